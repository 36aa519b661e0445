import RingGeometry

/// How an element gets from one rest to the next.
package enum Motion: String, Sendable, CaseIterable {
  /// One ring changes size.
  case scale
  /// Two superimposed copies change size while one fades into the other, as SwiftUI does it.
  case twinScale
  /// Two rings of fixed size share a travelling centre.
  case slideCrossfade
  /// Two rings of fixed size share a travelling top left corner.
  case offsetSlideCrossfade
  /// The old ring travels and fades, while the new one fades in where it will rest.
  case parkedSlideCrossfade
  case crossfade
  case zoomCrossfade
  case snapAtStart
  case snapMidway
  case snapAtEnd
  case cut
  /// The ring travels and keeps its size.
  case move
  /// The ring fades away where it is. It takes no further step.
  case dismiss
  /// The ring fades away as an unrelated one fades in. It takes no further step.
  case replace

  /// Nil for a motion that is no transition.
  package var verdict: Verdict? {
    switch self {
    case .scale, .twinScale: .scale
    case .slideCrossfade, .offsetSlideCrossfade, .parkedSlideCrossfade: .slideCrossfade
    case .crossfade: .crossfade
    case .zoomCrossfade: .zoomCrossfade
    case .snapAtStart, .snapMidway, .snapAtEnd: .slideSnap
    case .cut: .cut
    case .move, .dismiss, .replace: nil
    }
  }
}

extension Curve {
  /// Animations end when they are this close to rest, which is under a pixel on any screen.
  static let finishedShare: Double = 0.0005
}
