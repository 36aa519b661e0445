import RingGeometry

/// An element's outline, as measured in one frame.
package struct Detection: Sendable {
  /// Its outer edge, which does not jump when a stroke's inner edge comes and goes.
  package var pose: Pose
  /// 0 for a filled shape.
  package var strokePx: Double
  /// How much of the on-screen outline shows an edge, from 0 to 1.
  package var coverage: Double
  /// Whether it is plainly an element, and no letter or chance arc.
  package var isClear: Bool

  /// The lines that run right across a box. Several tiles or rows together have many.
  package var dividerCount: Int = 0
  /// From 0 to 1: how much a box's sides run on past its corners, as the lines of a page do.
  package var overrunShare: Double = 0

  package init(pose: Pose, strokePx: Double = 0, coverage: Double = 0, isClear: Bool = false) {
    (self.pose, self.strokePx, self.coverage, self.isClear) = (pose, strokePx, coverage, isClear)
  }

  /// As it is reported: along the middle of a stroke.
  package var middlePose: Pose { pose.inset(by: strokePx / 2) }
}
