// Written by `make fit` from models/named-pair.csv. Do not edit.

extension LinearModel<PairFeature> {
  package static let namedPair: Self = LinearModel(bias: -8.75) { feature in
    switch feature {
    case .plainLikeness: 0.00
    case .likeness: 3.64
    case .colourOverlap: 2.98
    case .ink: 3.08
    case .unscaled: -2.61
    case .rival: 0.00
    case .way: 0.00
    case .unlikeWay: 0.00
    case .copies: 0.00
    case .focus: 4.34
    case .outline: 0.00
    case .smallCoverage: 2.59
    case .largeCoverage: 2.07
    case .faint: 0.00
    case .overrun: 0.00
    case .divided: 0.00
    case .inner: 0.00
    case .smallStays: -3.31
    case .largeStays: 0.12
    case .bothStay: -3.01
    case .unchanged: 0.00
    case .brief: -0.41
    case .pause: -6.70
    case .duration: 3.74
    case .revisit: -2.18
    case .slight: 0.00
    case .keptLength: 0.00
    case .aspectChange: 0.00
    case .smallSize: -0.74
    case .largeSize: 0.00
    case .travel: 0.00
    case .largeEdges: 0.27
    case .crowd: 0.00
    case .concentric: 0.00
    case .hollow: -1.13
    }
  }
}
