/// An element that held its place and size, and what became of it.
package struct RestingElement: Sendable, Hashable {
  package enum Fate: Sendable, Hashable {
    /// It was still there when the recording ended.
    case stayed
    /// It is the start of a transition.
    case paired(to: Pose)
    /// It left, and nothing of another size arrived about then.
    case nothingArrived
    /// It left, and the likeliest arrival has only this chance, from 0 to 1, of being the same element.
    case unlikely(Pose, chance: Double)
    /// It left, and a likelier pair holds it or its arrival.
    case outdone(Pose)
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

/// Two rests that were not taken for a transition, though they came nearest.
package struct LikelyPair: Sendable, Hashable {
  package var route: Route
  /// When the change between them is made.
  package var seconds: ClosedRange<Double>

  package init(route: Route, seconds: ClosedRange<Double>) { (self.route, self.seconds) = (route, seconds) }
}

/// Everything that was found in one recording.
package struct Findings: Sendable, Hashable {
  /// The size of the frames from one time on, in pixels. It can change in mid-stream.
  package struct FrameSize: Sendable, Hashable {
    package var since: Double
    package var width: Int
    package var height: Int

    package init(since: Double, width: Int, height: Int) {
      (self.since, self.width, self.height) = (since, width, height)
    }
  }

  /// In order of their start.
  package var transitions: [Transition] = []
  /// What became of each named element, in order. Their transitions are not among those above.
  package var elements: [ElementFindings] = []
  /// In order of their start. A long recording lists only some, so that memory stays flat.
  package var rests: [RestingElement] = []
  /// How many rests `rests` leaves out.
  package var unlistedRestCount: Int = 0
  /// Frames that differ from the one before, counting the first. 1 means that nothing ever changed.
  package var distinctFrameCount: Int = 0
  /// When the most of the screen changed, largest change first. There are a few at most.
  package var biggestChanges: [ClosedRange<Double>] = []
  /// Likeliest first. There are a few at most.
  package var likeliestPairs: [LikelyPair] = []
  /// In order. Frames that lie outside the region are left out.
  package var frameSizes: [FrameSize] = []

  package init() {}
}
