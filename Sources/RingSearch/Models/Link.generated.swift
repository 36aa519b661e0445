// Written by `make fit` from models/link.csv. Do not edit.

extension LinearModel<LinkFeature> {
  package static let link: Self = LinearModel(bias: -1.11) { feature in
    switch feature {
    case .named: 1.14
    case .pair: 0.65
    case .namedPair: 0.61
    case .flight: 0.38
    case .scale: 0.79
    case .hasContent: -0.51
    case .sameContent: 1.47
    case .way: -1.59
    case .discs: -1.40
    case .brief: -0.94
    case .piece: -1.28
    case .recurs: 2.63
    case .sibling: 1.43
    case .behindBest: -0.45
    }
  }
}
