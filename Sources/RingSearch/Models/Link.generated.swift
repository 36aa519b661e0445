// Written by `make fit` from models/link.csv. Do not edit.

extension LinearModel<LinkFeature> {
  package static let link: Self = LinearModel(bias: -1.06) { feature in
    switch feature {
    case .named: 1.33
    case .pair: 0.84
    case .namedPair: 0.55
    case .flight: 0.41
    case .scale: 0.54
    case .scalePair: -0.46
    case .rings: -0.49
    case .brief: -1.16
    case .piece: -1.24
    case .recurs: 3.02
    case .behindBest: -0.46
    }
  }
}
