// Written by `make fit` from models/pair.csv. Do not edit.

extension LinearModel<PairFeature> {
  package static let pair: Self = LinearModel(bias: -11.39) { feature in
    switch feature {
    case .plainLikeness: 2.01
    case .likeness: 2.90
    case .colourOverlap: 3.63
    case .ink: 1.32
    case .unscaled: -3.19
    case .rival: -4.24
    case .way: 6.98
    case .focus: 3.72
    case .outline: 3.71
    case .smallCoverage: 1.03
    case .largeCoverage: 3.18
    case .faint: -3.44
    case .overrun: -1.78
    case .divided: -3.18
    case .inner: -1.75
    case .smallStays: -1.92
    case .largeStays: -3.08
    case .bothStay: -2.71
    case .unchanged: -4.92
    case .brief: -3.94
    case .crosses: 0.35
    case .pause: -4.89
    case .duration: 1.42
    case .revisit: -3.94
    case .slight: -2.94
    case .keptLength: -1.80
    case .aspectChange: -1.14
    case .smallSize: 0.54
    case .largeSize: 0.76
    case .travel: -1.26
    case .largeAspect: 0.21
    case .smallEdges: -0.31
    case .largeEdges: -0.32
    case .centred: 1.05
    case .crowd: -0.28
    case .concentric: 0.53
    case .hollow: -0.93
    }
  }
}
