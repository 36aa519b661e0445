import RingGeometry

/// The rests between which a transition should have been seen, by a name or by the baseline.
package struct MissingTransition: Sendable, Hashable {
  package var from: Pose
  /// Nil for an element that was given by its first rest alone.
  package var to: Pose?

  package init(from: Pose, to: Pose?) {
    (self.from, self.to) = (from, to)
  }
}
