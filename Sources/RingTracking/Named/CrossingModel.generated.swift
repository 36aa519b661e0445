// Written by `make fit` from models/crossing.csv. Do not edit.

import RingMotion

extension LinearModel<CrossingFeature> {
  package static let fitted: Self = LinearModel(bias: -4.31) { feature in
    switch feature {
    case .likeness: 3.77
    case .shortfall: -1.80
    case .outline: 4.72
    case .isolation: 0.59
    case .wasThere: -2.23
    case .unchanged: -0.47
    case .calm: 2.82
    case .duration: 0.59
    case .pause: -6.28
    case .roundTrip: -6.26
    case .slightness: -3.32
    }
  }
}
