// Written by `make fit` from models/pair.csv. Do not edit.

extension LinearModel<PairFeature> {
  package static let pair: Self = LinearModel(bias: -10.06) { feature in
    switch feature {
    case .likeness: 3.88
    case .colourOverlap: 2.31
    case .ink: 1.52
    case .unscaled: -3.89
    case .rival: -3.85
    case .way: 5.11
    case .slides: 0.28
    case .focus: 3.44
    case .outline: 1.11
    case .smallCoverage: 1.53
    case .largeCoverage: 3.29
    case .faint: -2.35
    case .overrun: -1.68
    case .divided: -2.28
    case .inner: -2.45
    case .smallStays: -1.35
    case .largeStays: -2.18
    case .bothStay: -3.04
    case .unchanged: -3.62
    case .brief: -2.68
    case .revisit: -0.59
    case .crosses: 1.15
    case .pause: -4.81
    case .duration: 2.30
    case .slight: -1.04
    case .keptLength: -1.03
    case .aspectChange: -0.89
    case .smallSize: 0.34
    case .largeSize: 1.06
    case .cutByScreen: -0.76
    case .isScreen: -0.98
    case .crowd: -0.19
    case .concentric: 1.03
    case .open: 0.90
    case .hollow: -1.11
    }
  }
}
