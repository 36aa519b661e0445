/// A passing fault in a real scale.
package struct Glitch: Sendable, Hashable {
  package enum Kind: String, Sendable, CaseIterable {
    /// The object is missing for a moment, and nothing covers it.
    case blink
    /// Its centre or size changes in one frame, out of pace with the frames on both sides.
    case jump
    /// Its corner radius pops.
    case corner
    /// The picture holds in mid-flight. It may be the recorder's fault.
    case stall
  }

  package var kind: Kind
  /// The first frame that shows it, in seconds from the recording's first frame.
  package var time: Double
  /// In seconds: how long a blink or stall lasts, or the time since the frame before a jump or pop.
  package var duration: Double
  /// The frames that a blink spans, or the frame intervals of a stall. 1 for the others.
  package var frameCount: Int
  /// For a jump or pop: the object in the frame before it, and in the frame at `time`.
  package var before: Pose?
  package var after: Pose?

  package init(
    kind: Kind, time: Double, duration: Double, frameCount: Int = 1, before: Pose? = nil, after: Pose? = nil
  ) {
    self.kind = kind
    self.time = time
    self.duration = duration
    self.frameCount = frameCount
    self.before = before
    self.after = after
  }
}
