// Written by `make fit` from models/named-pair.csv. Do not edit.

extension LinearModel<PairFeature> {
  package static let namedPair: Self = LinearModel(bias: -8.92) { feature in
    switch feature {
    case .plainLikeness: 0.00
    case .likeness: 3.57
    case .colourOverlap: 2.94
    case .ink: 3.10
    case .unscaled: -2.79
    case .rival: 0.00
    case .way: 0.00
    case .focus: 4.36
    case .outline: 0.00
    case .smallCoverage: 2.57
    case .largeCoverage: 2.09
    case .faint: 0.00
    case .overrun: 0.00
    case .divided: 0.00
    case .inner: 0.00
    case .smallStays: -3.22
    case .largeStays: 0.00
    case .bothStay: -3.09
    case .unchanged: 0.00
    case .brief: -0.44
    case .crosses: -0.45
    case .pause: -4.29
    case .duration: 4.06
    case .slight: 0.00
    case .keptLength: 0.00
    case .aspectChange: 0.00
    case .smallSize: -0.78
    case .largeSize: 0.00
    case .travel: 0.00
    case .largeAspect: 0.00
    case .smallEdges: 0.00
    case .largeEdges: 0.28
    case .centred: 0.00
    case .crowd: 0.00
    case .concentric: 0.00
    case .hollow: -1.31
    }
  }
}
