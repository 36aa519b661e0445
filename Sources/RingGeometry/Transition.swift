/// What is on screen between an element's two rests.
package enum Verdict: String, Sendable, CaseIterable {
  case scale
  case slide
  case fade
  case slideCrossfade = "slide-crossfade"
  case crossfade
  case zoomCrossfade = "zoom-crossfade"
  case slideSnap = "slide-snap"
  case cut
  case inconclusive

  /// Whether one object is animated all the way. Only such a transition has glitches.
  package var isReal: Bool { [.scale, .slide, .fade].contains(self) }
}

/// Why a transition is `inconclusive`.
package enum Doubt: String, Sendable, CaseIterable {
  /// The recording has too few frames in flight to tell a real scale from a fake.
  case tooFewFrames = "too-few-frames"
  /// There are frames in flight, but the element could not be found in enough of them.
  case ringLost = "ring-lost"
  /// Some sizes in between were seen, but the size also jumps, or the network is unsure.
  case conflictingEvidence = "conflicting-evidence"
  /// The recording starts or ends while the element is still changing size.
  case cutOff = "cut-off"
  /// The frames show a fake if the two rests are one element, and discovery is not sure that they are.
  case unsurePair = "unsure-pair"
}

/// The counts that a verdict rests on.
package struct Evidence: Sendable, Hashable {
  /// Distinct frames between the two rests. Repeated frames do not count.
  package var framesInFlight: Int
  /// Those in which one object, on its way from rest to rest, had a size in between, or for a slide or a
  /// fade a place or an opacity.
  package var framesBetweenSizes: Int
  /// Those in which the departing and the arriving object were both seen.
  package var framesWithBoth: Int
  /// How much of that range was really seen, from 0 to 1: all but its widest unseen stretch.
  package var sizeRangeSeen: Double
  /// The longest wait for a new frame while in flight.
  package var longestGapSeconds: Double
  /// The log odds of the verdict's side: a scale against a fake, or the reverse.
  package var margin: Double = 0
  /// Milliseconds by which frames came late, for each second of the flight. Nil with too few frames to tell.
  package var hitchMillisecondsPerSecond: Double?
  /// Whether the test says that its recorder dropped and held no frame.
  package var isStepped: Bool = false

  package init(
    framesInFlight: Int, framesBetweenSizes: Int, framesWithBoth: Int, sizeRangeSeen: Double,
    longestGapSeconds: Double
  ) {
    self.framesInFlight = framesInFlight
    self.framesBetweenSizes = framesBetweenSizes
    self.framesWithBoth = framesWithBoth
    self.sizeRangeSeen = sizeRangeSeen
    self.longestGapSeconds = longestGapSeconds
  }
}

/// An element that changes its size, moves, comes or goes.
package struct Transition: Sendable, Hashable {
  package enum Kind: String, Sendable, CaseIterable {
    case resize
    case move
    case entrance
    case exit

    package var hasOneRest: Bool { self == .entrance || self == .exit }

    /// The verdicts that pass unless others are asked for.
    package var realVerdicts: [Verdict] {
      hasOneRest ? [.scale, .slide, .fade] : self == .move ? [.slide] : [.scale]
    }
  }

  package var kind: Kind = .resize
  package var verdict: Verdict
  /// Set exactly when the verdict is `inconclusive`.
  package var doubt: Doubt?
  /// When the motion begins, in seconds from the recording's first frame.
  package var start: Double
  /// When it is within 1% of rest, in seconds.
  package var end: Double
  /// An entrance is from where the element begins to show, and an exit to where it ceases to. For a fade or a cut,
  /// that is its rest.
  package var from: Pose
  package var to: Pose
  /// Absent when none fits.
  package var curve: Curve?
  /// One `whole` track for a real verdict, a `slide-snap`, an entrance and an exit; a `departing` and an `arriving` one for the
  /// crossfades and `cut`; either for `inconclusive`.
  package var tracks: [Track]
  package var evidence: Evidence
  /// In time order. Only a real verdict has any.
  package var glitches: [Glitch] = []
  /// For a real verdict with two rests: how much of it shows when it is faintest in flight, from 0 to 1. Nil if the pixels do not tell.
  package var minOpacity: Double?
  /// The element's name, if it was named.
  package var element: String?
  /// Seconds from the test's action to `start`, if this is the element's first transition after it.
  package var delay: Double?

  package init(
    verdict: Verdict, doubt: Doubt? = nil, start: Double, end: Double, from: Pose, to: Pose,
    curve: Curve? = nil, tracks: [Track], evidence: Evidence
  ) {
    self.verdict = verdict
    self.doubt = doubt
    self.start = start
    self.end = end
    self.from = from
    self.to = to
    self.curve = curve
    self.tracks = tracks
    self.evidence = evidence
  }
}

extension Transition {
  package var route: Route { Route(from: from, to: to) }

  package func isDuring(_ other: Transition) -> Bool { start <= other.end && other.start <= end }
  package var gauge: ProgressGauge { ProgressGauge(of: kind, along: route) }

  /// The same transition with no verdict.
  package func doubted(_ doubt: Doubt) -> Transition {
    var result: Transition = self
    (result.verdict, result.doubt, result.curve, result.glitches) = (.inconclusive, doubt, nil, [])
    return result
  }

  /// The same transition with every pose changed.
  package func mapped(by change: (Pose) -> Pose) -> Transition {
    var result: Transition = self
    (result.from, result.to) = (change(from), change(to))
    result.tracks = tracks.map { track in
      Track(
        role: track.role,
        samples: track.samples.map { Sample(time: $0.time, pose: change($0.pose), opacity: $0.opacity) })
    }
    for index in glitches.indices {
      result.glitches[index].before = glitches[index].before.map(change)
      result.glitches[index].after = glitches[index].after.map(change)
    }
    return result
  }
}
