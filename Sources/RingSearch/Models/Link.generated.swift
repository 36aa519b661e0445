// Written by `make fit` from models/link.csv. Do not edit.

extension LinearModel<LinkFeature> {
  package static let link: Self = LinearModel(bias: -1.13) { feature in
    switch feature {
    case .named: 1.52
    case .open: 1.09
    case .pair: 0.56
    case .namedPair: 0.50
    case .flight: 0.43
    case .otherContent: -0.75
    case .samePhoto: 0.92
    case .sheet: -0.97
    case .discs: -1.49
    case .brief: -0.73
    case .piece: -1.29
    case .recurs: 2.03
    case .behindBest: -0.57
    }
  }
}
