// Written by `make fit` from models/pair.csv. Do not edit.

extension LinearModel<PairFeature> {
  package static let pair: Self = LinearModel(bias: -11.34) { feature in
    switch feature {
    case .plainLikeness: 1.85
    case .likeness: 2.94
    case .colourOverlap: 3.37
    case .ink: 1.45
    case .unscaled: -2.93
    case .rival: -4.12
    case .way: 7.08
    case .focus: 3.95
    case .outline: 3.82
    case .smallCoverage: 1.13
    case .largeCoverage: 2.82
    case .faint: -3.13
    case .overrun: -1.88
    case .divided: -2.53
    case .inner: -1.87
    case .smallStays: -1.79
    case .largeStays: -2.86
    case .bothStay: -2.77
    case .unchanged: -4.53
    case .brief: -3.44
    case .crosses: 0.37
    case .pause: -4.63
    case .duration: 1.49
    case .revisit: -3.97
    case .slight: -2.41
    case .keptLength: -2.07
    case .aspectChange: -1.22
    case .smallSize: 0.52
    case .largeSize: 0.95
    case .travel: -0.99
    case .largeAspect: 0.48
    case .smallEdges: -0.50
    case .largeEdges: -0.38
    case .centred: 0.93
    case .crowd: -0.25
    case .concentric: 0.55
    case .hollow: -0.89
    }
  }
}
