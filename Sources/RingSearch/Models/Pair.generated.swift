// Written by `make fit` from models/pair.csv. Do not edit.

extension LinearModel<PairFeature> {
  package static let pair: Self = LinearModel(bias: -9.48) { feature in
    switch feature {
    case .plainLikeness: 2.01
    case .likeness: 3.71
    case .colourOverlap: 2.79
    case .ink: 2.30
    case .unscaled: -3.15
    case .rival: -5.22
    case .way: 4.46
    case .unlikeWay: 3.63
    case .copies: 2.15
    case .focus: 3.09
    case .outline: 3.08
    case .smallCoverage: 0.02
    case .largeCoverage: 3.18
    case .faint: -3.05
    case .overrun: -1.13
    case .divided: -2.75
    case .inner: -2.10
    case .smallStays: -2.09
    case .largeStays: -2.78
    case .bothStay: -2.45
    case .unchanged: -3.96
    case .brief: -3.95
    case .pause: -4.40
    case .duration: 1.80
    case .revisit: -3.59
    case .slight: -2.20
    case .keptLength: -1.52
    case .aspectChange: -1.19
    case .smallSize: 0.73
    case .largeSize: 1.31
    case .travel: -1.46
    case .largeEdges: -0.46
    case .crowd: -0.24
    case .concentric: 0.91
    case .hollow: -1.44
    }
  }
}
