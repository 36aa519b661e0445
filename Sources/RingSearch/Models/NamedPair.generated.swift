// Written by `make fit` from models/named-pair.csv. Do not edit.

extension LinearModel<PairFeature> {
  package static let namedPair: Self = LinearModel(bias: -8.57) { feature in
    switch feature {
    case .plainLikeness: 0.00
    case .likeness: 3.44
    case .colourOverlap: 2.84
    case .ink: 3.17
    case .unscaled: -2.55
    case .rival: 0.00
    case .way: 0.00
    case .focus: 4.28
    case .outline: 0.00
    case .smallCoverage: 2.56
    case .largeCoverage: 2.05
    case .faint: 0.00
    case .overrun: 0.00
    case .divided: 0.00
    case .inner: 0.00
    case .smallStays: -3.14
    case .largeStays: 0.00
    case .bothStay: -2.98
    case .unchanged: 0.00
    case .brief: -0.86
    case .crosses: -0.59
    case .pause: -5.31
    case .duration: 3.80
    case .revisit: -1.95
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
    case .hollow: -1.16
    }
  }
}
