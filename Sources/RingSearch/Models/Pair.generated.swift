// Written by `make fit` from models/pair.csv. Do not edit.

extension LinearModel<PairFeature> {
  package static let pair: Self = LinearModel(bias: -9.44) { feature in
    switch feature {
    case .plainLikeness: 2.10
    case .likeness: 3.69
    case .colourOverlap: 2.70
    case .ink: 2.29
    case .unscaled: -3.19
    case .rival: -5.42
    case .way: 4.50
    case .unlikeWay: 3.62
    case .copies: 2.07
    case .focus: 3.12
    case .outline: 3.05
    case .smallCoverage: 0.05
    case .largeCoverage: 3.15
    case .faint: -3.05
    case .overrun: -1.10
    case .divided: -2.48
    case .inner: -2.39
    case .smallStays: -1.83
    case .largeStays: -2.67
    case .bothStay: -2.59
    case .unchanged: -3.99
    case .brief: -4.11
    case .pause: -4.50
    case .duration: 1.82
    case .revisit: -3.39
    case .slight: -2.18
    case .keptLength: -1.50
    case .aspectChange: -1.24
    case .smallSize: 0.72
    case .largeSize: 1.32
    case .travel: -1.40
    case .largeEdges: -0.47
    case .crowd: -0.25
    case .concentric: 0.84
    case .hollow: -1.42
    }
  }
}
