// Written by `make fit` from models/named-pair.csv. Do not edit.

extension LinearModel<PairFeature> {
  package static let namedPair: Self = LinearModel(bias: -8.79) { feature in
    switch feature {
    case .plainLikeness: 0.00
    case .likeness: 3.48
    case .colourOverlap: 2.99
    case .ink: 3.15
    case .unscaled: -2.63
    case .rival: 0.00
    case .way: 0.00
    case .unlikeWay: 0.00
    case .copies: 0.00
    case .focus: 4.32
    case .outline: 0.00
    case .smallCoverage: 2.59
    case .largeCoverage: 2.07
    case .faint: 0.00
    case .overrun: 0.00
    case .divided: 0.00
    case .inner: 0.00
    case .smallStays: -3.23
    case .largeStays: 0.22
    case .bothStay: -3.24
    case .unchanged: 0.00
    case .brief: -0.53
    case .pause: -6.71
    case .duration: 3.81
    case .revisit: -2.32
    case .slight: 0.00
    case .keptLength: 0.00
    case .aspectChange: 0.00
    case .smallSize: -0.76
    case .largeSize: 0.00
    case .travel: 0.00
    case .largeEdges: 0.28
    case .crowd: 0.00
    case .concentric: 0.00
    case .hollow: -1.09
    }
  }
}
