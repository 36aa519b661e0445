// Written by `make fit` from models/link.csv. Do not edit.

extension LinearModel<LinkFeature> {
  package static let link: Self = LinearModel(bias: -0.55) { feature in
    switch feature {
    case .named: 1.48
    case .open: 1.05
    case .pair: 0.54
    case .namedPair: 0.50
    case .flight: 0.38
    case .scale: 0.16
    case .otherContent: -1.30
    case .way: -1.45
    case .discs: -1.06
    case .brief: -1.07
    case .revisit: -2.85
    case .piece: -1.58
    case .recurs: 2.00
    case .behindBest: -0.56
    }
  }
}
