// Written by `make fit` from models/link.csv. Do not edit.

extension LinearModel<LinkFeature> {
  package static let link: Self = LinearModel(bias: -1.15) { feature in
    switch feature {
    case .named: 1.63
    case .open: 1.62
    case .pair: 0.53
    case .namedPair: 0.50
    case .flight: 0.42
    case .otherContent: -0.88
    case .lookAlike: -1.14
    case .samePhoto: 1.01
    case .sheet: -1.02
    case .discs: -1.12
    case .brief: -0.99
    case .piece: -1.11
    case .recurs: 2.22
    case .behindBest: -0.57
    }
  }
}
