/// A ring that held its place and size, and what became of it.
package struct RestingRing: Sendable, Hashable {
  package enum Fate: Sendable, Hashable {
    /// It was still there when the recording ended.
    case stayed
    /// It is the start of a transition, and the same object was followed to the other rest.
    case followed(to: Pose)
    /// It is the start of a transition, paired by looks. `likeness` runs from 0 to 1.
    case matched(to: Pose, likeness: Double)
    /// It came to rest again at about the same size.
    case moved(to: Pose)
    /// It lies inside this larger ring, which is judged in its place.
    case partOf(Pose)
    /// It faded, blurred or was partly covered, but never left.
    case obscured
    /// It left, and no ring of another size arrived about then.
    case nothingArrived
    /// It left, and the most similar ring to arrive about then does not look enough like it.
    case unlike(Pose, likeness: Double)
    /// It left, and a similar ring arrived, but the frames between do not make them one ring.
    case unlinked(Pose)
    /// It left, and the similar ring that arrived is better explained by another departure.
    case partnerTaken(Pose)
  }

  package var pose: Pose
  /// Seconds from the recording's first frame.
  package var start: Double
  package var end: Double
  package var fate: Fate

  package init(pose: Pose, start: Double, end: Double, fate: Fate) {
    self.pose = pose
    self.start = start
    self.end = end
    self.fate = fate
  }
}

/// Everything that was found in one recording.
package struct Findings: Sendable, Hashable {
  /// In order of their start.
  package var transitions: [Transition] = []
  /// In order of their start. A long recording lists only some, so that memory stays flat.
  package var rests: [RestingRing] = []
  /// How many rests `rests` leaves out.
  package var unlistedRestCount: Int = 0
  /// Frames that differ from the one before, counting the first. 1 means that nothing ever changed.
  package var distinctFrameCount: Int = 0
  /// When the most of the screen changed, largest change first. There are a few at most.
  package var biggestChanges: [ClosedRange<Double>] = []

  /// A circle's width over its height, if the picture's ovals suggest that a recorder has stretched it.
  package var suspectedStretch: Double?

  package init() {}
}
