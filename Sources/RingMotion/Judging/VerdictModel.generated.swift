// Written by `make fit` from models/verdict.csv. Do not edit.

extension LinearModel<VerdictFeature> {
  package static let fitted: Self = LinearModel(bias: 0.57) { feature in
    switch feature {
    case .sizesSeen: 8.72
    case .snap: -9.66
    case .faint: -6.89
    case .blind: -3.84
    case .vanishes: -9.96
    case .fixedCopy: -2.76
    case .fading: -3.97
    case .blend: -1.46
    }
  }
}
