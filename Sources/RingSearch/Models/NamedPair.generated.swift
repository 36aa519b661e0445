// Written by `make fit` from models/named-pair.csv. Do not edit.

extension LinearModel<PairFeature> {
  package static let namedPair: Self = LinearModel(bias: -8.67) { feature in
    switch feature {
    case .plainLikeness: 0.00
    case .likeness: 3.37
    case .colourOverlap: 2.99
    case .ink: 3.10
    case .unscaled: -2.45
    case .rival: 0.00
    case .way: 0.00
    case .focus: 4.14
    case .outline: 0.00
    case .smallCoverage: 2.59
    case .largeCoverage: 2.15
    case .faint: 0.00
    case .overrun: 0.00
    case .divided: 0.00
    case .inner: 0.00
    case .smallStays: -3.15
    case .largeStays: 0.00
    case .bothStay: -3.07
    case .unchanged: 0.00
    case .brief: -0.87
    case .crosses: -0.62
    case .pause: -5.40
    case .duration: 3.84
    case .revisit: -1.94
    case .slight: 0.00
    case .keptLength: 0.00
    case .aspectChange: 0.00
    case .smallSize: -0.79
    case .largeSize: 0.00
    case .travel: 0.00
    case .largeAspect: 0.00
    case .smallEdges: 0.00
    case .largeEdges: 0.24
    case .centred: 0.00
    case .crowd: 0.00
    case .concentric: 0.00
    case .hollow: -1.16
    }
  }
}
