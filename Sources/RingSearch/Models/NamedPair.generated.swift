// Written by `make fit` from models/named-pair.csv. Do not edit.

extension LinearModel<PairFeature> {
  package static let namedPair: Self = LinearModel(bias: -9.71) { feature in
    switch feature {
    case .likeness: 3.83
    case .colourOverlap: 3.14
    case .ink: 3.37
    case .unscaled: -3.19
    case .rival: 0.00
    case .way: 0.00
    case .slides: 0.00
    case .focus: 4.51
    case .outline: 0.00
    case .smallCoverage: 2.87
    case .largeCoverage: 2.16
    case .faint: 0.00
    case .overrun: 0.00
    case .divided: 0.00
    case .inner: 0.00
    case .smallStays: -3.64
    case .largeStays: 0.00
    case .bothStay: -3.45
    case .unchanged: 0.00
    case .brief: -0.38
    case .revisit: -1.27
    case .crosses: -0.37
    case .pause: -3.28
    case .duration: 5.03
    case .slight: 0.00
    case .keptLength: 0.00
    case .aspectChange: 0.00
    case .smallSize: -0.68
    case .largeSize: 0.00
    case .cutByScreen: 0.00
    case .isScreen: 2.34
    case .crowd: 0.00
    case .concentric: 0.00
    case .open: 0.00
    case .hollow: -2.42
    }
  }
}
