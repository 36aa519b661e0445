// Written by `make fit` from models/pair.csv. Do not edit.

extension LinearModel<PairFeature> {
  package static let pair: Self = LinearModel(bias: -11.35) { feature in
    switch feature {
    case .plainLikeness: 1.90
    case .likeness: 2.93
    case .colourOverlap: 3.51
    case .ink: 1.43
    case .unscaled: -3.19
    case .rival: -4.24
    case .way: 7.16
    case .focus: 3.95
    case .outline: 3.53
    case .smallCoverage: 1.26
    case .largeCoverage: 2.97
    case .faint: -3.48
    case .overrun: -2.00
    case .divided: -2.60
    case .inner: -1.49
    case .smallStays: -1.77
    case .largeStays: -3.05
    case .bothStay: -2.51
    case .unchanged: -4.46
    case .brief: -3.77
    case .crosses: 0.35
    case .pause: -4.69
    case .duration: 1.28
    case .revisit: -4.24
    case .slight: -2.60
    case .keptLength: -1.86
    case .aspectChange: -1.19
    case .smallSize: 0.54
    case .largeSize: 0.82
    case .travel: -0.95
    case .largeAspect: 0.44
    case .smallEdges: -0.49
    case .largeEdges: -0.36
    case .centred: 1.02
    case .crowd: -0.29
    case .concentric: 0.35
    case .hollow: -0.99
    }
  }
}
