// Written by `make fit` from models/named-pair.csv. Do not edit.

extension LinearModel<PairFeature> {
  package static let namedPair: Self = LinearModel(bias: -8.78) { feature in
    switch feature {
    case .plainLikeness: 0.00
    case .likeness: 3.40
    case .colourOverlap: 3.03
    case .ink: 3.12
    case .unscaled: -2.42
    case .rival: 0.00
    case .way: 0.00
    case .unlikeWay: 0.00
    case .focus: 4.14
    case .outline: 0.00
    case .smallCoverage: 2.64
    case .largeCoverage: 2.18
    case .faint: 0.00
    case .overrun: 0.00
    case .divided: 0.00
    case .inner: 0.00
    case .smallStays: -3.07
    case .largeStays: 0.00
    case .bothStay: -3.23
    case .unchanged: 0.00
    case .brief: -0.84
    case .pause: -6.87
    case .duration: 3.82
    case .revisit: -2.17
    case .slight: 0.00
    case .keptLength: 0.00
    case .aspectChange: 0.00
    case .smallSize: -0.79
    case .largeSize: 0.00
    case .travel: 0.00
    case .largeEdges: 0.25
    case .centred: 0.00
    case .crowd: 0.00
    case .concentric: 0.00
    case .hollow: -0.91
    }
  }
}
