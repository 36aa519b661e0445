// Written by `make fit` from models/pair.csv. Do not edit.

extension LinearModel<PairFeature> {
  package static let pair: Self = LinearModel(bias: -11.91) { feature in
    switch feature {
    case .plainLikeness: 1.88
    case .likeness: 3.04
    case .colourOverlap: 3.36
    case .ink: 1.59
    case .unscaled: -3.11
    case .rival: -4.25
    case .way: 6.75
    case .focus: 3.99
    case .outline: 3.83
    case .smallCoverage: 1.29
    case .largeCoverage: 2.87
    case .faint: -3.14
    case .overrun: -2.02
    case .divided: -2.43
    case .inner: -1.99
    case .smallStays: -1.94
    case .largeStays: -2.96
    case .bothStay: -2.94
    case .unchanged: -4.51
    case .brief: -3.54
    case .crosses: 0.85
    case .pause: -5.32
    case .duration: 2.19
    case .slight: -2.40
    case .keptLength: -2.11
    case .aspectChange: -1.16
    case .smallSize: 0.50
    case .largeSize: 0.96
    case .travel: -1.02
    case .largeAspect: 0.45
    case .smallEdges: -0.38
    case .largeEdges: -0.38
    case .centred: 0.97
    case .crowd: -0.27
    case .concentric: 0.63
    case .hollow: -1.03
    }
  }
}
