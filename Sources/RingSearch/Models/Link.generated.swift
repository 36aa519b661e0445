// Written by `make fit` from models/link.csv. Do not edit.

extension LinearModel<LinkFeature> {
  package static let link: Self = LinearModel(bias: -1.18) { feature in
    switch feature {
    case .named: 1.60
    case .open: 1.09
    case .pair: 0.57
    case .namedPair: 0.49
    case .flight: 0.43
    case .otherContent: -0.71
    case .samePhoto: 0.87
    case .sheet: -0.89
    case .discs: -1.41
    case .brief: -0.81
    case .piece: -1.19
    case .recurs: 2.10
    case .behindBest: -0.56
    }
  }
}
