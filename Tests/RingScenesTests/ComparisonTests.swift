import RingMotion
import RingScenes
import Testing

struct ComparisonTests {
  let real = Scene.small(.scale)
  let fake = Scene.small(.slideCrossfade)

  @Test func theTruthScoresPerfectly() {
    let scorecard = Scorecard([real.compare(findings(of: real)), fake.compare(findings(of: fake))])
    #expect(scorecard.figures.hasSuffix("| 2 | 100.0% | 0 | 0 | 100.0% | 0.00 px | 0.00 px | 100.0% |"))
    #expect(scorecard.confusion.contains("| slide-crossfade | 0 | 1 | 0 | 0 | 0 | 0 | 0 | 0 |"))
  }

  @Test func aFakeCalledScaleIsAFalsePass() {
    let comparison = fake.compare(findings(of: fake) { $0.verdict = .scale })
    #expect(comparison.isFalsePass && !comparison.isFalseFail)
    #expect(comparison.faults == ["called slideCrossfade at 0.30 s scale"])
  }

  @Test func aScaleCalledCutIsAFalseFail() {
    let comparison = real.compare(findings(of: real) { $0.verdict = .cut })
    #expect(comparison.isFalseFail && !comparison.isFalsePass)
  }

  @Test func theWrongRingIsMissedAndInvented() {
    let comparison = real.compare(findings(of: real) { $0.to.x -= 30 })
    #expect(comparison.faults.map { $0.prefix(6) } == ["missed", "invent"])
    #expect(comparison.ringsInFlight > 0 && comparison.diameterErrorsPx.isEmpty)
  }

  @Test(arguments: [(5.0, true), (60, false)])
  func inconclusiveIsRightOnlyWithTooFewFrames(rate: Double, isRight: Bool) {
    var scene = real
    scene.recorder.framesPerSecond = rate
    #expect(scene.compare(findings(of: scene) { $0.verdict = .inconclusive }).faults.isEmpty == isRight)
  }

  private func findings(of scene: Scene, change: (inout Transition) -> Void = { _ in }) -> Findings {
    var findings = Findings()
    findings.transitions = scene.truth.map { truth in
      var transition = Transition(
        verdict: truth.verdict, start: truth.start, end: truth.end, from: truth.from, to: truth.to,
        curve: truth.curve, tracks: [Track(role: .whole, samples: truth.samples)],
        evidence: Evidence(
          framesInFlight: 0, framesBetweenSizes: 0, framesWithBoth: 0, sizeRangeSeen: 0, longestGapSeconds: 0)
      )
      change(&transition)
      return transition
    }
    return findings
  }
}
