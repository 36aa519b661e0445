import RingGeometry

extension GlitchFinder {
  /// The object in one distinct frame.
  package struct Frame: Sendable {
    package var time: Double
    /// Nil where it was not found.
    package var match: Match?
    /// Whether it was sought there, and the picture plainly shows nothing of it.
    package var isEmpty: Bool
    /// Since the last frame in which it was found.
    package var change: Change = Change()
    /// Whether its content is all of one colour.
    package var isFlat: Bool = false
    /// Whether that is the colour all round it too, so that nothing is there.
    package var isBlank: Bool = false
    /// Its content's aspect, over the nearest that the rests allow.
    package var distortion: Double = 1
    /// From 0 to 1: how much of the rests' colours and detail shows. Nil if the pixels do not tell.
    package var opacity: Double?
    /// From 0 to 1: how much of it lies under its siblings.
    package var coveredShare: Double = 0
    /// The one that begins with this frame.
    package var lapse: Lapse?
    /// In the first frame at its second rest: the side from which much of its rectangle is cut off.
    package var missingPart: (side: Glitch.Side, share: Double)?

    package init(time: Double, match: Match?, isEmpty: Bool = false) {
      (self.time, self.match, self.isEmpty) = (time, match, isEmpty)
    }
  }

  /// How the object's content differs between two frames, in its own coordinates.
  package struct Change: Sendable {
    /// The mean difference of colour.
    package var levels: Double = 0
    /// Whether the two show the very same picture, and not just one colour.
    package var isSamePicture: Bool = false
    /// Whether the two contents are unrelated, on a page that stays.
    package var isReplaced: Bool = false
    /// Whether a line of text looks otherwise, though it has all but stopped on a page that is still.
    package var isRestyled: Bool = false
    /// Whether the content went where the pose did, and no measuring error or recorder explains the move.
    package var confirmsMove: Bool = true
    /// Whether the corners changed where a new radius says that they did.
    package var confirmsCorners: Bool = true
    package var cut: Cut?

    package init() {}
  }

  /// A time in which the object, or a band of it, is not shown, though it looks alike before and after.
  package struct Lapse: Sendable {
    var kind: Glitch.Kind
    var detail: Glitch.Detail?
    /// When it is back, in seconds.
    var end: Double
  }

  /// A band along one side of the object that shows in only one of two frames.
  package struct Cut: Sendable {
    package var side: Glitch.Side
    /// Of the object's width or height.
    package var share: Double
    /// Whether it is the later frame that hides it.
    package var isHiding: Bool
    /// Whether one place on the screen both shows and hides the object. Under a still bar, none does.
    package var isInPlace: Bool

    package init(side: Glitch.Side, share: Double, isHiding: Bool, isInPlace: Bool) {
      (self.side, self.share, self.isHiding, self.isInPlace) = (side, share, isHiding, isInPlace)
    }
  }
}

extension Match {
  /// Whether the whole object shows plainly. One that slips behind something, or blurs, does not.
  var isWhole: Bool { min(score, opacity) >= GlitchLimits.wholeShare }
}
