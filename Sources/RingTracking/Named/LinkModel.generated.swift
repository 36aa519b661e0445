// Written by `make fit` from models/link.csv. Do not edit.

import RingMotion

extension LinearModel<LinkFeature> {
  package static let fitted: Self = LinearModel(bias: -2.02) { feature in
    switch feature {
    case .ends: 0.67
    case .plainEnds: 4.56
    case .likeness: 3.02
    case .outlined: 1.03
    case .remains: -2.18
    case .scaleSeen: 3.33
    case .scaleLeaps: -9.62
    case .scaleStrays: -3.51
    case .approach: 1.40
    case .twoObjects: -2.56
    case .sameAsBest: 0.57
    case .behindBest: -0.42
    }
  }
}
