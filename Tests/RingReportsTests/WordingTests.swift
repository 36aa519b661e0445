import RingGeometry
import RingResults
import Testing

@testable import RingReports

@Suite struct WordingTests {
  @Test(arguments: [
    (1.005, 1, "1.0", "1"), (-0.0004, 2, "0.00", "0"), (-0.25, 3, "-0.250", "-0.25"),
    (659.6, 0, "660", "660"),
    (1e300, 2, "1e+300", "1e+300"), (Double.infinity, 2, "inf", "inf"),
  ])
  func numbers(value: Double, decimals: Int, asFixed: String, asTrimmed: String) {
    #expect(fixed(value, decimals) == asFixed)
    #expect(trimmed(value, decimals) == asTrimmed)
  }

  @Test(arguments: [
    (Curve.Kind.spring, ".spring(duration: 0.6, bounce: 0)"), (.linear, ".linear(duration: 0.6)"),
    (.easeIn, ".easeIn(duration: 0.6)"), (.easeOut, ".easeOut(duration: 0.6)"),
    (.easeInOut, ".easeInOut(duration: 0.6)"),
    (.fastOutSlowIn, ".timingCurve(0.4, 0, 0.2, 1, duration: 0.6)"),
  ])
  func aCurveReadsAsCode(kind: Curve.Kind, code: String) {
    #expect(Curve(kind: kind, start: 0, duration: 0.6012, bounce: -0.001).code(for: nil) == code)
  }

  @Test func aFailureGivesEvidenceCauseAndFixInPoints() {
    var result = RecordingResult.example("take.mp4", .example(.slideCrossfade))
    result.units = Units(pixelsPerPoint: 3)
    #expect(
      TextFormat().block(for: result).lines.prefix(6) == [
        "FAIL  take.mp4",
        "  slide-crossfade  1.00–2.00 s  220 pt at (133, 333) → 50 pt at (333, 67)",
        "    The large ring stayed at 220 pt while it travelled 333 pt and faded; a separate 50 pt ring faded",
        "    in as it travelled 333 pt.",
        "    9 frames in flight, longest gap 100 ms",
        "    Expected scale.",
      ])
    #expect(TextFormat().block(for: result).contains("`.frame`"))
  }

  @Test func aRingThatShrinksInPartIsNotSaidToStay() throws {
    var transition = Transition.example(.slideCrossfade)
    let track = try #require(transition.tracks.firstIndex { $0.role == .departing })
    transition.tracks[track].samples[transition.tracks[track].samples.count - 1].pose.diameter = 400
    #expect(
      TransitionWording(transition: transition, units: Units()).evidence
        .hasPrefix("The large ring went from 660 px to 400 px while it travelled"))
  }

  @Test func adviceIsGivenOnceARecording() {
    let text = TextFormat().block(for: .example("a", .example(.slideCrossfade), .example(.slideSnap)))
    #expect(text.lines.count { $0.contains("Likely cause") } == 1)
  }

  @Test func eachDoubtHasItsOwnReasonAndRemedy() {
    let transitions = Doubt.allCases.map { Transition.example(.inconclusive, doubt: $0) }
    let reasons = Set(transitions.map { TransitionWording(transition: $0, units: Units()).evidence })
    #expect(reasons.count == Doubt.allCases.count)
    #expect(
      Set(transitions.compactMap(Fault.init(behind:)).map { Advice(on: $0, platform: nil).fix }).count
        == Doubt.allCases.count)
  }

  @Test func aLostFlightSaysThatNoneWasFound() {
    var lost = Transition.example(.inconclusive, doubt: .ringLost)
    lost.evidence.framesInFlight = 0
    #expect(
      TransitionWording(transition: lost, units: Units()).evidence.contains("no flight between the two"))
  }

  @Test func restsAreListedOnlyWhenVerbose() {
    let pose = Pose(x: 10, y: 20, diameter: 30)
    var result = RecordingResult.example("a")
    result.rests = [RestingElement(pose: pose, start: 0, end: 1, fate: .unlikely(pose, chance: 0.25))]
    let line =
      "0.00–1.00 s  30 px at (10, 20)  not paired: the likeliest arrival, 30 px at (10, 20), has a chance of 25%"
    #expect(TextFormat(isVerbose: true).block(for: result).contains(line))
    #expect(!TextFormat().block(for: result).contains("paired"))
  }

  @Test func aLikelyPairIsOfferedWithItsFlagInPixels() {
    let route = Route(
      from: Pose(x: 10, y: 120, diameter: 40), to: Pose(left: 50, top: 60, width: 300, height: 200))
    let text = LikelyPair(route: route, seconds: 1...1.5).suggestion(in: Units(pixelsPerPoint: 2))
    #expect(
      text.contains("20 pt at (5, 60)") && text.hasSuffix("add `--element=-10,100,40,40:50,60,300,200`."))
  }

  @Test func absenceSaysWhatWasSeenInstead() {
    let (small, large) = (Pose(x: 1, y: 2, diameter: 30), Pose(x: 3, y: 4, diameter: 90))
    var findings = Findings()
    findings.rests = [
      RestingElement(pose: small, start: 0, end: 1, fate: .nothingArrived),
      RestingElement(pose: large, start: 0, end: 1, fate: .stayed),
    ]
    #expect(
      describeAbsence(of: findings, in: Units()).hasPrefix(
        "No transition: saw 2 rings at rest, the largest 90 px at (3, 4). Of these, 1 left"
      ))
  }

  @Test func aNameCannotDriveTheTerminal() {
    let text = TextFormat().block(for: .example("a\u{1B}[2J\n::error::x\u{202E}"))
    #expect(text == #"INCONCLUSIVE  a\u{1B}[2J\n::error::x\u{202E}"# + "\n")
    #expect(TextFormat(usesColour: true).block(for: .example("a")).hasPrefix("\u{1B}[1;33mINCONCLUSIVE"))
  }

  @Test(arguments: [
    ([Status.pass, .inconclusive, .fail, .error], 2), ([.pass, .inconclusive, .fail], 1),
    ([.pass, .inconclusive], 3), ([.skipped, .pass], 0), ([.skipped], 3), ([], 3),
  ])
  func theWorstStatusDecides(statuses: [Status], exitCode: Int) {
    #expect(Status.worst(of: statuses).exitCode == exitCode)
  }
}
