// Written by `make fit` from models/pair.csv. Do not edit.

extension LinearModel<PairFeature> {
  package static let pair: Self = LinearModel(bias: -9.48) { feature in
    switch feature {
    case .plainLikeness: 1.99
    case .likeness: 3.71
    case .colourOverlap: 2.82
    case .ink: 2.31
    case .unscaled: -3.11
    case .rival: -5.23
    case .way: 4.45
    case .unlikeWay: 3.62
    case .copies: 2.18
    case .focus: 3.07
    case .outline: 3.07
    case .smallCoverage: 0.02
    case .largeCoverage: 3.18
    case .faint: -3.04
    case .overrun: -1.14
    case .divided: -2.77
    case .inner: -2.11
    case .smallStays: -2.11
    case .largeStays: -2.75
    case .bothStay: -2.47
    case .unchanged: -3.96
    case .brief: -3.94
    case .pause: -4.36
    case .duration: 1.81
    case .revisit: -3.61
    case .slight: -2.22
    case .keptLength: -1.54
    case .aspectChange: -1.19
    case .smallSize: 0.74
    case .largeSize: 1.31
    case .travel: -1.49
    case .largeEdges: -0.46
    case .crowd: -0.24
    case .concentric: 0.92
    case .hollow: -1.42
    }
  }
}
