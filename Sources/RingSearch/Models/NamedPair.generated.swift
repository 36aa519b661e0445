// Written by `make fit` from models/named-pair.csv. Do not edit.

extension LinearModel<PairFeature> {
  package static let namedPair: Self = LinearModel(bias: -8.76) { feature in
    switch feature {
    case .plainLikeness: 0.00
    case .likeness: 3.56
    case .colourOverlap: 3.00
    case .ink: 3.12
    case .unscaled: -2.67
    case .rival: 0.00
    case .way: 0.00
    case .unlikeWay: 0.00
    case .copies: 0.00
    case .focus: 4.40
    case .outline: 0.00
    case .smallCoverage: 2.56
    case .largeCoverage: 2.06
    case .faint: 0.00
    case .overrun: 0.00
    case .divided: 0.00
    case .inner: 0.00
    case .smallStays: -3.29
    case .largeStays: 0.15
    case .bothStay: -3.13
    case .unchanged: 0.00
    case .brief: -0.51
    case .pause: -6.72
    case .duration: 3.78
    case .revisit: -2.21
    case .slight: 0.00
    case .keptLength: 0.00
    case .aspectChange: 0.00
    case .smallSize: -0.76
    case .largeSize: 0.00
    case .travel: 0.00
    case .largeEdges: 0.28
    case .crowd: 0.00
    case .concentric: 0.00
    case .hollow: -1.10
    }
  }
}
