// Written by `make fit` from models/link.csv. Do not edit.

import RingMotion

extension LinearModel<LinkFeature> {
  package static let fitted: Self = LinearModel(bias: -1.88) { feature in
    switch feature {
    case .ends: 0.55
    case .plainEnds: 4.42
    case .flight: 0.75
    case .behindBest: -0.43
    }
  }
}
