// Written by `make fit` from models/second-rest.csv. Do not edit.

import RingMotion

extension LinearModel<SecondRestFeature> {
  package static let fitted: Self = LinearModel(bias: -3.60) { feature in
    switch feature {
    case .likeness: 2.93
    case .edgeLikeness: -0.11
    case .colourOverlap: 2.01
    case .templateScore: 1.98
    case .outline: 5.04
    case .calm: 0.74
    case .lateness: 0.13
    case .wasThere: -4.33
    case .stays: 0.10
    case .isScreen: -0.57
    case .aspectChange: -2.04
    case .size: 1.07
    }
  }
}
