/// An element at rest.
package struct Rest: Sendable, Hashable {
  /// The track that it lies on.
  package var track: Int
  /// Its outer edge.
  package var pose: Pose
  /// When it is there, in seconds.
  package var since: Double
  package var until: Double
  /// The part of that in which it is not fading in or out.
  package var solid: ClosedRange<Double>

  package var seconds: Double { until - since }

  package init(track: Int, pose: Pose, since: Double, until: Double, solid: ClosedRange<Double>? = nil) {
    self.track = track
    self.pose = pose
    self.since = since
    self.until = until
    self.solid = solid ?? since...until
  }

  /// Whether the two are one rest, perhaps as it was known at two times.
  package func isSame(as other: Rest) -> Bool {
    track == other.track && since <= other.until && other.since <= until
      && !pose.differsInSize(from: other.pose)
  }

  /// Whether this is `other`, or lies inside it for half of the shorter one's time.
  package func isWithin(_ other: Rest) -> Bool {
    isSame(as: other)
      || ((other.pose.contains(pose) || pose.isVariant(of: other.pose))
        && min(until, other.until) - max(since, other.since) >= min(seconds, other.seconds) / 2)
  }
}
