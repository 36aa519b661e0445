// Written by `make fit` from models/link.csv. Do not edit.

extension LinearModel<LinkFeature> {
  package static let link: Self = LinearModel(bias: -0.48) { feature in
    switch feature {
    case .named: 1.43
    case .open: 1.03
    case .pair: 0.54
    case .namedPair: 0.51
    case .flight: 0.38
    case .scale: 0.21
    case .otherContent: -1.34
    case .way: -1.41
    case .discs: -1.01
    case .brief: -1.18
    case .revisit: -2.23
    case .lengthy: -1.65
    case .piece: -1.73
    case .recurs: 2.14
    case .behindBest: -0.55
    }
  }
}
