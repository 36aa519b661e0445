// Written by `make fit` from models/pair.csv. Do not edit.

extension LinearModel<PairFeature> {
  package static let pair: Self = LinearModel(bias: -11.51) { feature in
    switch feature {
    case .plainLikeness: 1.90
    case .likeness: 3.65
    case .colourOverlap: 3.77
    case .ink: 1.49
    case .unscaled: -2.38
    case .rival: -4.50
    case .way: 4.65
    case .unlikeWay: 4.11
    case .focus: 3.81
    case .outline: 4.16
    case .smallCoverage: 0.72
    case .largeCoverage: 2.93
    case .faint: -3.39
    case .overrun: -1.31
    case .divided: -2.60
    case .inner: -1.64
    case .smallStays: -1.90
    case .largeStays: -3.33
    case .bothStay: -2.56
    case .unchanged: -4.88
    case .brief: -4.17
    case .pause: -4.07
    case .duration: 1.35
    case .revisit: -3.94
    case .slight: -2.96
    case .keptLength: -2.44
    case .aspectChange: -1.13
    case .smallSize: 0.49
    case .largeSize: 0.78
    case .travel: -1.35
    case .largeEdges: -0.35
    case .centred: 1.27
    case .crowd: -0.30
    case .concentric: 0.39
    case .hollow: -1.11
    }
  }
}
