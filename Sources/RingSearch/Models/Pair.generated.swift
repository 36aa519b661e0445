// Written by `make fit` from models/pair.csv. Do not edit.

extension LinearModel<PairFeature> {
  package static let pair: Self = LinearModel(bias: -9.51) { feature in
    switch feature {
    case .plainLikeness: 2.01
    case .likeness: 3.75
    case .colourOverlap: 2.78
    case .ink: 2.31
    case .unscaled: -3.32
    case .rival: -5.27
    case .way: 4.47
    case .unlikeWay: 3.67
    case .copies: 2.14
    case .focus: 3.07
    case .outline: 3.08
    case .smallCoverage: 0.06
    case .largeCoverage: 3.22
    case .faint: -3.04
    case .overrun: -1.04
    case .divided: -2.57
    case .inner: -2.11
    case .smallStays: -2.06
    case .largeStays: -2.83
    case .bothStay: -2.38
    case .unchanged: -3.94
    case .brief: -3.96
    case .pause: -4.41
    case .duration: 1.77
    case .revisit: -3.63
    case .slight: -2.16
    case .keptLength: -1.41
    case .aspectChange: -1.23
    case .smallSize: 0.73
    case .largeSize: 1.31
    case .travel: -1.48
    case .largeEdges: -0.46
    case .crowd: -0.25
    case .concentric: 0.87
    case .hollow: -1.45
    }
  }
}
