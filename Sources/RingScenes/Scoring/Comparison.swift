import RingGeometry

/// How the findings for one scene differ from its truth.
package struct Comparison: Sendable {
  /// A true and a found verdict for one transition. Nil is one that was invented, or missed.
  package struct Outcome: Sendable, Hashable {
    package let truth: Verdict?
    package let found: Verdict?
  }

  /// A rest is the true one when its size and centre are within this share of its size.
  private static let restTolerance: Double = 0.15
  /// The same for a ring in flight.
  private static let sampleTolerance: Double = 0.1
  /// On small rings, that share is less than a codec's blur.
  private static let minTolerancePx: Double = 3
  /// Two frames of the slowest recorder.
  static let timeToleranceSeconds: Double = 0.2
  /// Containers round times to the millisecond. This is well under the time between two frames.
  private static let sameFrameSeconds: Double = 0.004
  /// With fewer, curves cannot be told apart.
  private static let minFramesForCurve: Int = 8
  private static let durationTolerance: Double = 0.1
  private static let bounceTolerance: Double = 0.05
  /// Fainter rings need not be tracked.
  private static let minTrackedOpacity: Double = 0.5

  /// Each missed, misjudged or invented transition, in words. Empty when the scene is right.
  package internal(set) var faults: [String] = []
  package private(set) var outcomes: [Outcome] = []
  /// The gate would pass a scene that should not pass.
  package let isFalsePass: Bool
  /// The gate would fail a scene that has no fake.
  package let isFalseFail: Bool
  /// Rings in flight that are at least half opaque. Each that was tracked has an entry in the errors.
  package private(set) var ringsInFlight: Int = 0
  package private(set) var diameterErrorsPx: [Double] = []
  package private(set) var centreErrorsPx: [Double] = []
  /// For each true scale with enough frames, whether its curve was named rightly.
  package private(set) var curvesRight: [Bool] = []
  /// Curves that were named for a true scale, and are not the one that it used.
  package private(set) var wrongCurves: Int = 0
  /// For each kind of glitch that a scale has, whether it was reported at the right time.
  package private(set) var glitchesFound: [Bool] = []
  /// Glitches that were reported and not staged.
  package private(set) var falseGlitches: Int = 0
  /// Each missed or false glitch and each wrong curve, in words. They do not make a scene wrong.
  package private(set) var remarks: [String] = []

  init(isFalsePass: Bool, isFalseFail: Bool) {
    (self.isFalsePass, self.isFalseFail) = (isFalsePass, isFalseFail)
  }

  /// `paddingPx` is the most that the rests of named elements are padded by. It is nil for an unaided search.
  fileprivate init(found: [Transition], truth: [TrueTransition], recorder: Recorder, paddingPx: Double? = nil)
  {
    func passes(_ verdicts: [Verdict]) -> Bool { Set(verdicts) == [.scale] }
    func fails(_ verdicts: [Verdict]) -> Bool { !Set(verdicts).isSubset(of: [.scale, .inconclusive]) }
    isFalsePass = passes(found.map(\.verdict)) && !passes(truth.map(\.verdict))
    isFalseFail = fails(found.map(\.verdict)) && !fails(truth.map(\.verdict))

    var unclaimed: [Transition] = found
    for real in truth {
      let index: Int? = unclaimed.firstIndex { candidate in
        paddingPx.map { Self.isSame(named: candidate, real, paddingPx: $0) } ?? Self.isSame(candidate, real)
      }
      let match: Transition? = index.map { unclaimed.remove(at: $0) }
      compareVerdict(
        of: match, with: [real.verdict] + real.alsoRight,
        name: "\(real.motion.rawValue) at \(real.start.fixed(2)) s")
      compareSamples(match?.tracks.flatMap(\.samples) ?? [], with: real.samples)
      guard real.verdict == .scale else { continue }
      compareCurve(match?.curve, with: real.curve, framesInFlight: real.framesInFlight)
      compareGlitches(match?.glitches ?? [], with: real.glitches, allowsStalls: recorder.droppedShare > 0)
    }
    for extra in unclaimed where paddingPx != nil || !truth.contains(where: { Self.isContent(extra, of: $0) })
    {
      noteInvented(extra)
    }
  }

  mutating func noteInvented(_ extra: Transition) {
    outcomes.append(Outcome(truth: nil, found: extra.verdict))
    faults.append(
      "invented \(extra.verdict.rawValue) at \(extra.start.fixed(2)) s, \(extra.from.text) to \(extra.to.text)"
    )
  }

  /// - Parameter fair: The verdict that was drawn, and any others that are right too.
  mutating func compareVerdict(of match: Transition?, with fair: [Verdict], name: String) {
    outcomes.append(Outcome(truth: fair[0], found: match?.verdict))
    guard let verdict: Verdict = match?.verdict else { return faults.append("missed \(name)") }
    if !fair.contains(verdict) {
      faults.append("called \(name) \(match?.doubt?.rawValue ?? verdict.rawValue)")
    }
  }

  mutating func compareSamples(_ found: [Sample], with real: [Sample]) {
    for drawn in real where drawn.opacity >= Self.minTrackedOpacity {
      ringsInFlight += 1
      let measured: Sample? = found.first {
        abs($0.time - drawn.time) < Self.sameFrameSeconds
          && Self.isSame($0.pose, drawn.pose, within: Self.sampleTolerance)
      }
      guard let pose: Pose = measured?.pose else { continue }
      diameterErrorsPx.append(Self.sizeErrorPx(pose, drawn.pose))
      centreErrorsPx.append(pose.distance(to: drawn.pose))
    }
  }

  mutating func compareCurve(_ found: Curve?, with real: Curve, framesInFlight: Int) {
    let isRight: Bool = found.map { Self.isSame($0, real) } ?? false
    if framesInFlight >= Self.minFramesForCurve { curvesRight.append(isRight) }
    guard let found, !isRight else { return }
    wrongCurves += 1
    remarks.append("called \(real.text) \(found.text)")
  }

  mutating func compareGlitches(_ found: [Glitch], with real: [Glitch], allowsStalls: Bool) {
    func isStaged(_ glitch: Glitch) -> Bool {
      real.contains {
        $0.kind == glitch.kind && abs($0.time - glitch.time) <= Self.timeToleranceSeconds
      }
    }
    for kind in Glitch.Kind.allCases where real.contains(where: { $0.kind == kind }) {
      let isFound: Bool = found.contains { $0.kind == kind && isStaged($0) }
      glitchesFound.append(isFound)
      if !isFound { remarks.append("missed a \(kind.rawValue)") }
    }
    for glitch in found where !isStaged(glitch) && !(allowsStalls && glitch.kind == .stall) {
      falseGlitches += 1
      remarks.append("invented a \(glitch.kind.rawValue) at \(glitch.time.fixed(2)) s")
    }
  }

  private static func isSame(_ found: Transition, _ real: TrueTransition) -> Bool {
    isAtSameTime(found, real) && isSame(found.from, real.from, within: restTolerance)
      && isSame(found.to, real.to, within: restTolerance)
  }

  /// A named element's rests may be as rough as the rectangles that were given.
  private static func isSame(named found: Transition, _ real: TrueTransition, paddingPx: Double) -> Bool {
    func isRoughly(_ found: Pose, _ real: Pose) -> Bool {
      let allowedPx: SIMD2<Double> = real.size * Scene.maxEdgeError + paddingPx + minTolerancePx
      return [-0.5, 0.5].allSatisfy { (side: Double) in
        let errorPx: SIMD2<Double> = (found.centre - real.centre) + (found.size - real.size) * side
        return abs(errorPx.x) <= allowedPx.x && abs(errorPx.y) <= allowedPx.y
      }
    }
    return found.element == real.element && isAtSameTime(found, real) && isRoughly(found.from, real.from)
      && isRoughly(found.to, real.to)
  }

  private static func isAtSameTime(_ found: Transition, _ real: TrueTransition) -> Bool {
    let slack: Double = timeToleranceSeconds + real.end - real.start
    return found.start <= real.end + timeToleranceSeconds && found.end >= real.start - timeToleranceSeconds
      && abs(found.start - real.start) <= slack && abs(found.end - real.end) <= slack
  }

  private static func isSame(_ found: Pose, _ real: Pose, within share: Double) -> Bool {
    max(sizeErrorPx(found, real), found.distance(to: real)) <= max(share * real.diameter, minTolerancePx)
  }

  private static func sizeErrorPx(_ found: Pose, _ real: Pose) -> Double {
    max(abs(found.width - real.width), abs(found.height - real.height))
  }

  /// The picture in a card may be reported beside the card, with the card's verdict.
  private static func isContent(_ found: Transition, of real: TrueTransition) -> Bool {
    real.from.shape == .box && found.verdict == real.verdict && !isSame(found, real)
      && real.from.contains(found.from, slack: minTolerancePx)
      && real.to.contains(found.to, slack: minTolerancePx)
  }

  private static func isSame(_ found: Curve, _ real: Curve) -> Bool {
    found.kind == real.kind && abs(found.duration / real.duration - 1) <= durationTolerance
      && abs(found.bounce - real.bounce) <= bounceTolerance
  }
}

extension Scene {
  package func compare(_ findings: Findings) -> Comparison {
    Comparison(found: findings.transitions, truth: truth, recorder: recorder)
  }

  /// Scores what was found for `namedElements`, exact or rough. Each transition must have its element's name.
  package func compare(named transitions: [Transition]) -> Comparison {
    Comparison(
      found: transitions, truth: namedTruth, recorder: recorder, paddingPx: Self.maxPaddingPt * pixelsPerPoint
    )
  }
}
