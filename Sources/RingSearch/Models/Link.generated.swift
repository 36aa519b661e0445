// Written by `make fit` from models/link.csv. Do not edit.

extension LinearModel<LinkFeature> {
  package static let link: Self = LinearModel(bias: -1.10) { feature in
    switch feature {
    case .named: 1.57
    case .open: 1.06
    case .pair: 0.52
    case .namedPair: 0.51
    case .flight: 0.40
    case .scale: 0.39
    case .otherContent: -0.69
    case .samePhoto: 1.39
    case .way: -0.92
    case .discs: -0.86
    case .brief: -1.22
    case .revisit: -1.47
    case .piece: -2.14
    case .recurs: 2.31
    case .behindBest: -0.54
    }
  }
}
