// Written by `make fit` from models/pair.csv. Do not edit.

extension LinearModel<PairFeature> {
  package static let pair: Self = LinearModel(bias: -9.44) { feature in
    switch feature {
    case .plainLikeness: 1.90
    case .likeness: 3.99
    case .colourOverlap: 2.85
    case .ink: 2.25
    case .unscaled: -3.51
    case .rival: -5.31
    case .way: 4.60
    case .unlikeWay: 3.66
    case .copies: 2.19
    case .focus: 3.37
    case .outline: 2.95
    case .smallCoverage: 0.56
    case .largeCoverage: 2.73
    case .faint: -3.17
    case .overrun: -1.04
    case .divided: -2.72
    case .inner: -2.14
    case .smallStays: -1.95
    case .largeStays: -2.70
    case .bothStay: -2.75
    case .unchanged: -4.04
    case .brief: -4.37
    case .pause: -4.44
    case .duration: 1.85
    case .revisit: -3.54
    case .slight: -2.23
    case .keptLength: -1.39
    case .aspectChange: -1.17
    case .smallSize: 0.74
    case .largeSize: 1.33
    case .travel: -1.46
    case .largeEdges: -0.45
    case .crowd: -0.29
    case .concentric: 0.90
    case .hollow: -1.59
    }
  }
}
