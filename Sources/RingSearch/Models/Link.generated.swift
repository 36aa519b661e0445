// Written by `make fit` from models/link.csv. Do not edit.

extension LinearModel<LinkFeature> {
  package static let link: Self = LinearModel(bias: -1.13) { feature in
    switch feature {
    case .named: 1.47
    case .open: 1.00
    case .pair: 0.54
    case .namedPair: 0.47
    case .flight: 0.44
    case .otherContent: -0.71
    case .samePhoto: 0.94
    case .sheet: -0.90
    case .discs: -1.53
    case .brief: -0.70
    case .revisit: 0.21
    case .piece: -1.18
    case .recurs: 2.08
    case .behindBest: -0.57
    }
  }
}
