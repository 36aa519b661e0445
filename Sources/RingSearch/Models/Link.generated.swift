// Written by `make fit` from models/link.csv. Do not edit.

extension LinearModel<LinkFeature> {
  package static let link: Self = LinearModel(bias: -0.74) { feature in
    switch feature {
    case .named: 1.21
    case .pair: 0.65
    case .namedPair: 0.59
    case .flight: 0.37
    case .scale: 0.32
    case .hasContent: -0.93
    case .sameContent: 1.40
    case .way: -1.82
    case .discs: -1.48
    case .brief: -0.52
    case .piece: -1.22
    case .recurs: 2.10
    case .behindBest: -0.42
    }
  }
}
