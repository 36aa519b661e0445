// Written by `make fit` from models/link.csv. Do not edit.

extension LinearModel<LinkFeature> {
  package static let link: Self = LinearModel(bias: -1.04) { feature in
    switch feature {
    case .named: 1.45
    case .open: 1.01
    case .pair: 0.54
    case .namedPair: 0.48
    case .flight: 0.38
    case .scale: 0.70
    case .otherContent: -0.79
    case .samePhoto: 1.49
    case .way: -1.83
    case .discs: -0.95
    case .brief: -0.52
    case .revisit: -1.76
    case .piece: -2.23
    case .recurs: 1.92
    case .behindBest: -0.53
    }
  }
}
