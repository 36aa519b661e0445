// Written by `make fit` from models/pair.csv. Do not edit.

extension LinearModel<PairFeature> {
  package static let pair: Self = LinearModel(bias: -11.86) { feature in
    switch feature {
    case .plainLikeness: 1.91
    case .likeness: 3.00
    case .colourOverlap: 3.45
    case .ink: 1.60
    case .unscaled: -3.04
    case .rival: -4.28
    case .way: 6.73
    case .focus: 4.01
    case .outline: 3.88
    case .smallCoverage: 1.20
    case .largeCoverage: 2.96
    case .faint: -3.20
    case .overrun: -1.92
    case .divided: -2.53
    case .inner: -1.99
    case .smallStays: -1.92
    case .largeStays: -2.99
    case .bothStay: -2.84
    case .unchanged: -4.49
    case .brief: -3.53
    case .crosses: 0.88
    case .pause: -5.28
    case .duration: 2.12
    case .slight: -2.49
    case .keptLength: -2.17
    case .aspectChange: -1.15
    case .smallSize: 0.53
    case .largeSize: 0.93
    case .travel: -1.11
    case .largeAspect: 0.44
    case .smallEdges: -0.33
    case .largeEdges: -0.38
    case .centred: 0.86
    case .crowd: -0.27
    case .concentric: 0.63
    case .hollow: -1.08
    }
  }
}
