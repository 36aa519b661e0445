// Written by `make fit` from models/link.csv. Do not edit.

extension LinearModel<LinkFeature> {
  package static let link: Self = LinearModel(bias: -1.16) { feature in
    switch feature {
    case .named: 1.66
    case .open: 1.01
    case .pair: 0.51
    case .namedPair: 0.51
    case .flight: 0.41
    case .otherContent: -0.90
    case .lookAlike: -0.97
    case .samePhoto: 1.10
    case .sheet: -0.99
    case .discs: -1.07
    case .brief: -0.75
    case .piece: -1.10
    case .recurs: 2.28
    case .behindBest: -0.57
    }
  }
}
