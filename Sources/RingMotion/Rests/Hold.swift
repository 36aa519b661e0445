/// A stretch of time for which a tracked element kept one pose. In flight it lasts one frame.
package struct Hold: Sendable {
  package var pose: Pose
  /// Seconds. `until` is when it was first seen elsewhere or gone, or the present while it lasts.
  package var since: Double
  package var until: Double
  /// Whether it was plainly an element for much of that time.
  package var isClear: Bool
  /// Whether the recording starts or ends during it, so that it may have lasted much longer.
  package var touchesEdge: Bool
  /// How much it stood out at its best, in levels.
  package var contrast: Double
  /// Whether it was fading when it was last seen.
  package var endsFading: Bool

  package var seconds: Double { until - since }

  package init(
    pose: Pose, since: Double, until: Double, isClear: Bool = true, touchesEdge: Bool = false,
    contrast: Double = 100, endsFading: Bool = false
  ) {
    self.pose = pose
    self.since = since
    self.until = until
    self.isClear = isClear
    self.touchesEdge = touchesEdge
    self.contrast = contrast
    self.endsFading = endsFading
  }
}

/// The holds of one track that make up one rest.
package struct RestSpan: Sendable, Equatable {
  package var holds: ClosedRange<Int>
  /// The longest of them, which gives the rest its pose.
  package var core: Int
}
