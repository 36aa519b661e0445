// Written by `make fit` from models/link.csv. Do not edit.

extension LinearModel<LinkFeature> {
  package static let link: Self = LinearModel(bias: -1.22) { feature in
    switch feature {
    case .named: 1.48
    case .open: 1.27
    case .pair: 0.58
    case .namedPair: 0.48
    case .flight: 0.44
    case .scale: 0.20
    case .otherContent: -0.61
    case .samePhoto: 0.89
    case .way: -1.69
    case .discs: -0.68
    case .brief: -0.88
    case .revisit: -1.39
    case .piece: -1.82
    case .recurs: 2.13
    case .behindBest: -0.58
    }
  }
}
