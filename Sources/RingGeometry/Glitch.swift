/// A passing fault in a real scale.
package struct Glitch: Sendable, Hashable {
  package enum Kind: String, Sendable, CaseIterable {
    /// The object is missing for a moment, or vanishes after landing, and nothing covers it.
    case blink
    /// Its centre or size changes in one frame, out of pace with the frames on both sides.
    case jump
    /// Its corner radius pops.
    case corner
    /// The picture holds in mid-flight. It may be the recorder's fault.
    case stall
    /// Its content pops to a placeholder or another picture, or its text to another style.
    case flash
    /// Part of it is cut off in flight or as it lands, siblings cover it, or it pops over or under a bar.
    case clip
    /// Its content is distorted against both rests.
    case stretch
  }

  /// In the order of a pose's `sides`.
  package enum Side: String, Sendable, CaseIterable {
    case left
    case top
    case right
    case bottom
  }

  /// What a blink, a flash, a clip or a stretch does to the content.
  package enum Detail: Sendable, Hashable {
    case placeholder
    case otherPicture
    /// A line of text changes its style, or wraps anew.
    case otherText
    /// The object does not come back.
    case staysAway
    /// This share of the width or height is hidden in the frame at `time`, in seconds.
    case cutOff(Side, share: Double, time: Double)
    /// Other elements lie over this share of it in the frame at `time`, where it is worst.
    case covered(share: Double, time: Double)
    /// It lands with this share of its width or height hidden.
    case landsCutOff(Side, share: Double)
    /// The content's aspect is this many times the right one in the frame at `time`, where it is worst.
    case distorted(ratio: Double, time: Double)
  }

  package var kind: Kind
  /// The first frame that shows it, in seconds from the recording's first frame.
  package var time: Double
  /// In seconds: how long it lasts. For a change in one frame, such as a jump, the time since the frame before.
  package var duration: Double
  /// The frame intervals that it lasts.
  package var frameCount: Int
  /// For a jump or pop: the object in the frame before it, and in the frame at `time`.
  package var before: Pose?
  package var after: Pose?
  package var detail: Detail?

  package init(
    kind: Kind, time: Double, duration: Double, frameCount: Int = 1, before: Pose? = nil, after: Pose? = nil,
    detail: Detail? = nil
  ) {
    self.kind = kind
    self.time = time
    self.duration = duration
    self.frameCount = frameCount
    self.before = before
    self.after = after
    self.detail = detail
  }
}
