import RingGeometry
import RingResults
import Testing

@testable import RingCheckCore

extension Transition {
  /// From 660 px to 150 px in 0.6 s.
  static func shrinking(_ verdict: Verdict, _ change: (inout Transition) -> Void = { _ in }) -> Transition {
    var transition = Transition(
      verdict: verdict, doubt: verdict == .inconclusive ? .tooFewFrames : nil, start: 1, end: 1.6,
      from: Pose(x: 0, y: 0, diameter: 660),
      to: Pose(x: 9, y: 9, diameter: 150),
      tracks: [],
      evidence: Evidence(
        framesInFlight: 9, framesBetweenSizes: 9, framesWithBoth: 0, sizeRangeSeen: 1, longestGapSeconds: 0))
    change(&transition)
    return transition
  }
}

extension Analysis {
  static func of(_ transitions: [Transition], zoom: Int = 1, isDamaged: Bool = false) -> Analysis {
    var findings = Findings()
    findings.transitions = transitions
    return Analysis(
      findings: findings, width: 1000 * zoom, height: 2000 * zoom, frameCount: 9,
      damage: isDamaged ? "cut" : nil)
  }
}

@Suite struct JudgementTests {
  private func judge(
    _ verdicts: [Verdict], isDamaged: Bool = false, glitches: [Glitch] = [],
    _ change: (inout Settings) -> Void = { _ in }
  ) -> RecordingResult {
    var findings = Findings()
    findings.transitions = verdicts.map { verdict in .shrinking(verdict) { $0.glitches = glitches } }
    var settings = Settings()
    change(&settings)
    let analysis = Analysis(
      findings: findings, width: 9, height: 9, frameCount: 9, damage: isDamaged ? "cut" : nil)
    return Judgement(settings: settings).result(for: analysis, label: RecordingLabel(path: "a"))
  }

  @Test func onlyExpectedVerdictsPass() {
    #expect(judge([.scale, .scale]).status == .pass)
    #expect(judge([.scale, .inconclusive]).status == .inconclusive)
    #expect(judge([.inconclusive, .cut]).status == .fail)
    #expect(judge([.cut]) { $0.expectation.verdicts = [.cut] }.status == .pass)
    #expect(judge([.scale]) { $0.expectation.verdicts = [.cut] }.status == .fail)
  }

  @Test func aWrongCountFailsOnlyOnProof() {
    #expect(judge([.scale]) { $0.count = 2 }.notes == ["Expected 2 transitions, found 1."])
    #expect(judge([]) { $0.count = 1 }.status == .fail)
    #expect(judge([.scale]) { $0.count = 0 }.status == .fail)
    #expect(judge([.scale, .inconclusive]) { $0.count = 1 }.status == .inconclusive)
    #expect(judge([.scale], isDamaged: true) { $0.count = 2 }.status == .inconclusive)
  }

  @Test func anEmptyRecordingIsSkippedOnlyOnRequest() {
    #expect(judge([]).status == .inconclusive)
    #expect(judge([]) { $0.skipsEmpty = true }.status == .skipped)
    #expect(judge([]) { $0.count = 0 }.status == .skipped)
  }

  @Test func damageNeverPassesAndIsNeverSkipped() {
    #expect(judge([.scale], isDamaged: true).status == .inconclusive)
    #expect(judge([], isDamaged: true) { $0.skipsEmpty = true }.status == .inconclusive)
    #expect(judge([.cut], isDamaged: true).status == .fail)
  }

  @Test func sizesAreInPointsAndDurationsInSeconds() {
    func mismatches(_ change: (inout RingResults.Expectation) -> Void) -> [String] {
      judge([.scale]) {
        $0.pixelsPerPoint = 3
        change(&$0.expectation)
      }.transitions.flatMap(\.mismatches)
    }
    #expect(
      mismatches {
        ($0.lengths, $0.durationSeconds) = ([.from: [.diameter: 230], .to: [.diameter: 50]], 0.5...0.7)
      } == [])
    #expect(
      mismatches { $0.lengths = [.to: [.diameter: 40]] } == ["Expected it to end at 40 ± 4 pt, found 50 pt."])
    #expect(
      mismatches { $0.lengths = [.to: [.width: 50, .height: 80]] } == [
        "Expected it to end at a height of 80 ± 8 pt, found 50 pt."
      ])
    #expect(mismatches { ($0.lengths, $0.sizeTolerance) = ([.from: [.diameter: 222]], 1) }.count == 1)
    #expect(
      mismatches { $0.durationSeconds = 0...0.5 } == ["Expected it to take at most 0.5 s, found 0.6 s."])
  }

  @Test func aGlitchFailsOnlyOnRequest() {
    let blink = [Glitch(kind: .blink, time: 1.7, duration: 0.1)]
    #expect(judge([.scale], glitches: blink).status == .pass)
    #expect(judge([.scale], glitches: blink) { $0.expectation.failOn = [.jump] }.status == .pass)
    #expect(judge([.scale], glitches: blink) { $0.expectation.failOn = [.blink] }.status == .fail)
  }

  @Test func aCurveThatCannotBeFittedProvesNothing() {
    #expect(judge([.scale]) { $0.expectation.curve = .init(kind: .spring) }.status == .inconclusive)
  }

  @Test func anAllowedDoubtCountsNeitherWay() {
    #expect(judge([.scale, .inconclusive]) { ($0.allowsInconclusive, $0.count) = (true, 1) }.status == .pass)
    #expect(judge([.inconclusive]) { $0.allowsInconclusive = true }.status == .skipped)
    #expect(judge([.inconclusive, .cut]) { $0.allowsInconclusive = true }.status == .fail)
    #expect(judge([.inconclusive], isDamaged: true) { $0.allowsInconclusive = true }.status == .inconclusive)
  }

  @Test(arguments: Doubt.allCases)
  func onlyTheRecordersDoubtsAreAllowed(doubt: Doubt) {
    var settings = Settings()
    settings.allowsInconclusive = true
    let result = Judgement(settings: settings).result(
      for: .of([.shrinking(.scale), .shrinking(.inconclusive) { $0.doubt = doubt }]),
      label: RecordingLabel(path: "a"))
    #expect(result.status == ([.tooFewFrames, .cutOff].contains(doubt) ? .pass : .inconclusive))
  }

  @Test func aDoubtHidesNoBrokenRuleUnlessItIsAStray() {
    func status(_ verdicts: [Verdict], _ change: (inout RingResults.Expectation) -> Void) -> Status {
      judge(verdicts) {
        $0.allowsInconclusive = true
        change(&$0.expectation)
      }.status
    }
    #expect(status([.inconclusive]) { $0.lengths = [.to: [.diameter: 40]] } == .fail)
    #expect(status([.inconclusive]) { $0.durationSeconds = 0...0.3 } == .fail)
    #expect(status([.inconclusive]) { $0.lengths = [.to: [.diameter: 150]] } == .skipped)
    var settings = Settings()
    (settings.allowsInconclusive, settings.expectation.lengths) = (true, [.to: [.diameter: 150]])
    let dot = Transition.shrinking(.inconclusive) { $0.to.diameter = 20 }
    #expect(
      Judgement(settings: settings).result(
        for: .of([.shrinking(.scale), dot]), label: RecordingLabel(path: "a")
      )
      .status == .pass)
  }

  @Test func aStrayDoubtDoesNotShiftARulesList() {
    var cut = RingResults.Expectation()
    cut.verdicts = [.cut]
    func status(_ verdicts: [Verdict]) -> Status {
      judge(verdicts) { ($0.transitions, $0.count, $0.allowsInconclusive) = ([.init(), cut], 2, true) }.status
    }
    #expect(status([.inconclusive, .scale, .cut]) == .pass)
    #expect(status([.inconclusive, .cut, .scale]) == .fail)
  }
}
