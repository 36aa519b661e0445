// Written by `make fit` from models/pair.csv. Do not edit.

extension LinearModel<PairFeature> {
  package static let pair: Self = LinearModel(bias: -9.31) { feature in
    switch feature {
    case .plainLikeness: 1.89
    case .likeness: 4.00
    case .colourOverlap: 2.75
    case .ink: 2.02
    case .unscaled: -3.59
    case .rival: -5.27
    case .way: 4.40
    case .unlikeWay: 3.75
    case .copies: 2.18
    case .focus: 3.11
    case .outline: 2.94
    case .smallCoverage: 0.00
    case .largeCoverage: 3.31
    case .faint: -3.29
    case .overrun: -1.11
    case .divided: -2.48
    case .inner: -2.18
    case .smallStays: -2.23
    case .largeStays: -2.78
    case .bothStay: -2.16
    case .unchanged: -3.95
    case .brief: -3.82
    case .pause: -4.53
    case .duration: 1.64
    case .revisit: -3.19
    case .slight: -2.18
    case .keptLength: -1.40
    case .aspectChange: -1.17
    case .smallSize: 0.74
    case .largeSize: 1.28
    case .travel: -1.47
    case .largeEdges: -0.45
    case .crowd: -0.27
    case .concentric: 0.94
    case .hollow: -1.46
    }
  }
}
