import RingMotion
import RingReports
import Testing

@testable import RingCheckCore

@Suite struct JudgementTests {
  /// Each transition goes from 660 px to 150 px in 0.6 s.
  private func judge(
    _ verdicts: [Verdict], isDamaged: Bool = false, _ change: (inout Settings) -> Void = { _ in }
  ) -> RecordingResult {
    var findings = Findings()
    findings.transitions = verdicts.map {
      Transition(
        verdict: $0, start: 1, end: 1.6, from: Pose(x: 0, y: 0, diameter: 660),
        to: Pose(x: 9, y: 9, diameter: 150), tracks: [],
        evidence: Evidence(
          framesInFlight: 9, framesBetweenSizes: 9, framesWithBoth: 0, sizeRangeSeen: 1, longestGapSeconds: 0)
      )
    }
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
    #expect(judge([.cut]) { $0.verdicts = [.cut] }.status == .pass)
    #expect(judge([.scale]) { $0.verdicts = [.cut] }.status == .fail)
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
    func mismatches(_ change: (inout Settings) -> Void) -> [String] {
      judge([.scale]) {
        $0.pixelsPerPoint = 3
        change(&$0)
      }.transitions.flatMap(\.mismatches)
    }
    #expect(
      mismatches { ($0.fromDiameterPt, $0.toDiameterPt, $0.durationSeconds) = (230, 50, 0.5...0.7) } == [])
    #expect(mismatches { $0.toDiameterPt = 40 } == ["Expected it to end at 40 ± 4 pt, found 50 pt."])
    #expect(mismatches { ($0.fromDiameterPt, $0.diameterTolerancePt) = (222, 1) }.count == 1)
    #expect(
      mismatches { $0.durationSeconds = 0...0.5 } == ["Expected it to take at most 0.5 s, found 0.6 s."])
  }
}
