// Written by `make fit` from models/link.csv. Do not edit.

extension LinearModel<LinkFeature> {
  package static let link: Self = LinearModel(bias: -1.07) { feature in
    switch feature {
    case .named: 1.50
    case .open: 1.23
    case .pair: 0.56
    case .namedPair: 0.46
    case .flight: 0.44
    case .otherContent: -0.58
    case .samePhoto: 0.88
    case .sheet: -1.43
    case .discs: -1.45
    case .brief: -0.80
    case .revisit: -1.00
    case .piece: -1.60
    case .recurs: 2.12
    case .behindBest: -0.67
    }
  }
}
