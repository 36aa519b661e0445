import Foundation
import RingGeometry
import RingResults
import Testing

@Suite struct FlightComparisonTests {
  private static let spring = Curve(kind: .spring, start: 1, duration: 0.6)

  /// A scale as it is measured in the frames that a recorder at 60 fps keeps, numbered from the start.
  private static func flight(
    _ curve: Curve = spring, detourPx: Double = 0, keeping isKept: (Int) -> Bool = { _ in true }
  ) -> Transition {
    let (from, to) = (Pose(x: 200, y: 900, diameter: 400), Pose(x: 800, y: 100, diameter: 100))
    let times = (0...120).filter { $0 == 0 || isKept($0) }.map { 1 + Double($0) / 60 }
    let last = (times.lastIndex { abs(curve.progress(at: $0) - 1) > 0.01 } ?? 0) + 1
    let samples = times[...last].map { time in
      var pose = from.moved(towards: to, by: curve.progress(at: time))
      pose.x += detourPx * sin(.pi * curve.progress(at: time))
      return Sample(time: time, pose: pose, opacity: 1)
    }
    // A wait before the first frame in flight looks like rest.
    let start = times[1] - 1.0 / 60
    let shown = [start] + times[1...last]
    return Transition(
      verdict: .scale, start: start, end: times[last], from: from, to: to,
      tracks: [Track(role: .whole, samples: samples)],
      evidence: Evidence(
        framesInFlight: last - 1, framesBetweenSizes: last - 1, framesWithBoth: 0, sizeRangeSeen: 1,
        longestGapSeconds: zip(shown, shown.dropFirst()).map { $1 - $0 }.max() ?? 0))
  }

  private func changes(was: Transition, now: Transition) -> String {
    let approved = ApprovedTransition(was)
    return BaselineComparison(
      [now], size: (1000, 2000), against: [approved], approvedSize: (1000, 2000), tolerance: Tolerance()
    ).changes(in: now, since: approved, units: Units()).joined(separator: " ")
  }

  @Test(arguments: [
    (flight(Curve(kind: .linear, start: 1, duration: 0.64)), "Its timing curve has changed"),
    (flight(Curve(kind: .easeInOut, start: 1, duration: 0.68)), "Its timing curve has changed"),
    (flight(Curve(kind: .linear, start: 1, duration: 0.64)) { $0 % 2 == 0 }, "Its timing curve has changed"),
    (flight(Curve(kind: .spring, start: 1, duration: 0.6, bounce: 0.3)), "It overshoots by"),
    (flight(detourPx: 120), "It takes another path"),
    (flight(Curve(kind: .spring, start: 1, duration: 0.4)), "It takes 0."),
    (flight(Curve(kind: .spring, start: 1, duration: 1.2)) { $0 % 5 == 0 }, "It takes "),
  ])
  func aChangeOfMotionIsSeenBothWays(now: Transition, words: String) {
    #expect(changes(was: Self.flight(), now: now).hasPrefix(words))
    #expect(changes(was: now, now: Self.flight()).hasPrefix(words))
  }

  @Test(arguments: [
    spring, Curve(kind: .spring, start: 1, duration: 0.5, bounce: 0.4),
    Curve(kind: .linear, start: 1, duration: 0.5),
    Curve(kind: .easeIn, start: 1, duration: 0.5), Curve(kind: .fastOutSlowIn, start: 1, duration: 0.5),
  ])
  func droppedFramesChangeNothing(curve: Curve) {
    let recorders: [(Int) -> Bool] = [
      { _ in true }, { $0 > 8 }, { $0 > 18 }, { $0 % 3 == 1 }, { $0 % 7 == 0 }, { !(6...20).contains($0) },
      { !(15...45).contains($0) },
    ]
    let flights = recorders.map { Self.flight(curve, detourPx: 150, keeping: $0) }
    for (first, was) in flights.enumerated() {
      for (second, now) in flights.enumerated() {
        #expect(changes(was: was, now: now) == "", "\(first) \(second)")
      }
    }
  }

  private static func brief(_ kind: Curve.Kind, seconds: Double = 0.25, isNamed: Bool = true) -> Transition {
    var own = flight(Curve(kind: kind, start: 1, duration: seconds))
    own.curve = isNamed ? Curve(kind: kind, start: 1, duration: seconds) : nil
    return own
  }

  @Test(arguments: [Curve.Kind.linear, .easeIn, .easeOut, .easeInOut])
  func anotherEasingOfABriefFlightFailsAndIsNamed(kind: Curve.Kind) {
    let words = changes(was: Self.brief(.ease), now: Self.brief(kind))
    #expect(
      words.hasPrefix("Its timing curve has changed from ease to \(kind.rawValue): after 0."), "\(words)")
  }

  @Test func anotherEasingFailsThoughNoCurveWasFitted() {
    let words = changes(was: Self.brief(.ease, isNamed: false), now: Self.brief(.linear, isNamed: false))
    #expect(words.hasPrefix("Its timing curve has changed: after"), "\(words)")
  }

  @Test(arguments: [(0.5, "0.50"), (0.31, "0.31"), (0.2, "0.20")])
  func anotherDurationIsGivenAsInTheCode(seconds: Double, text: String) {
    #expect(
      changes(was: Self.brief(.ease), now: Self.brief(.ease, seconds: seconds))
        == "It takes \(text) s, was 0.25 s.")
  }

  @Test func aStartOrAnEndThatIsBadlyTimedIsNoChange() {
    var (early, late) = (Self.brief(.ease), Self.brief(.ease))
    (early.start, late.end) = (early.start - 0.2, late.end + 0.2)
    for now in [early, late] { #expect(changes(was: Self.brief(.ease), now: now) == "") }
  }

  @Test func timesAreExactIfTheTestSaysSoOrTheSamplesShowIt() {
    var uneven = Self.brief(.ease)
    for index in uneven.tracks[0].samples.indices.dropFirst() where index % 2 == 0 {
      uneven.tracks[0].samples[index].time += 0.008
    }
    #expect(ApprovedTransition(Self.brief(.ease)).exact == true && ApprovedTransition(uneven).exact == false)
    uneven.evidence.isStepped = true
    #expect(ApprovedTransition(uneven).exact == true)
  }

  @Test(arguments: [
    (1.0, 0.1, "Its opacity falls to 10% in flight, was 100%."), (1, 0.5, ""), (0.2, 0.1, ""),
  ])
  func aDipInOpacityIsNamed(before: Double, after: Double, words: String) {
    var (was, now) = (Self.flight(), Self.flight())
    (was.minOpacity, now.minOpacity) = (before, after)
    #expect(changes(was: was, now: now) == words)
  }

  @Test func aChangeOfSpeedWithinTheTolerancePasses() {
    #expect(
      changes(was: Self.flight(), now: Self.flight(Curve(kind: .spring, start: 1, duration: 0.68))) == "")
  }

  @Test(arguments: [Glitch.Kind.flash, .clip, .stretch])
  func aGlitchOfContentIsNewIfTheBaselineCouldHaveShownIt(kind: Glitch.Kind) {
    var flawed = Self.flight()
    flawed.glitches = [Glitch(kind: kind, time: 1.2, duration: 0.1)]
    #expect(changes(was: Self.flight(), now: flawed) == "It has a \(kind.noun), which the baseline does not.")
    #expect(changes(was: flawed, now: flawed) == "")
    #expect(changes(was: Self.flight { $0 % 6 == 0 }, now: flawed) == "")
  }

  @Test func aKnownBlinkExcusesOnlyOneAsLong() {
    func blinking(_ durations: [Double], keeping isKept: (Int) -> Bool = { _ in true }) -> Transition {
      var flight = Self.flight(keeping: isKept)
      flight.glitches = durations.map { Glitch(kind: .blink, time: 1.2, duration: $0) }
      return flight
    }
    #expect(changes(was: blinking([0.017]), now: blinking([0.033])) == "")
    #expect(
      changes(was: blinking([0.017]), now: blinking([0.017, 0.017, 0.017])) == "It has 3 blinks, was 1.")
    #expect(changes(was: blinking([0.017]), now: blinking([0.2])) == "It blinks for 200 ms, was 17 ms.")
    #expect(
      changes(was: blinking([]), now: blinking([0.017])) == "It has a blink, which the baseline does not.")
    #expect(changes(was: blinking([]) { $0 % 6 == 0 }, now: blinking([0.017])) == "")
  }
}
