// Written by `make fit` from models/transition.csv. Do not edit.

import RingMotion

extension LinearModel<TransitionFeature> {
  package static let fitted: Self = LinearModel(bias: -0.86) { feature in
    switch feature {
    case .pair: 1.11
    case .plainPair: -0.54
    case .sizeChange: 0.37
    case .brief: -0.66
    case .faint: -1.16
    case .behind: -0.49
    case .recurs: 3.39
    case .strays: -3.21
    case .detour: -2.24
    case .scaleSeen: 3.47
    case .fakeLikeness: 2.46
    case .fakeMoved: -2.86
    }
  }
}
