import Foundation
import RingGeometry
import RingScenes
import Testing

struct ComparisonTests {
  let real = Scene.small(.scale)
  let fake = Scene.small(.slideCrossfade)

  @Test func theTruthScoresPerfectly() {
    let scorecard = Scorecard([real.compare(findings(of: real)), fake.compare(findings(of: fake))])
    #expect(
      scorecard.figures.hasSuffix("| 2 | 100.0% | 0 | 0 | 100.0% | 0.00 px | 0.00 px | 100.0% | 0 | - | 0 |"))
    #expect(scorecard.confusion.contains("| slide-crossfade | 0 | 0 | 0 | 1 | 0 | 0 | 0 | 0 | 0 | 0 |"))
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

  @Test func glitchesAreFoundMissedOrInvented() {
    let scene = Scene.small(.jumpOnLanding)
    #expect(scene.compare(findings(of: scene)).glitchesFound == [true])
    let mistaken = scene.compare(findings(of: scene) { $0.glitches[0].kind = .blink })
    #expect(mistaken.glitchesFound == [false] && mistaken.falseGlitches == 1 && mistaken.faults == [])
  }

  @Test func onlyANamedCurveCanBeWrong() {
    #expect(real.compare(findings(of: real) { $0.curve = nil }).wrongCurves == 0)
    #expect(real.compare(findings(of: real) { $0.curve?.kind = .ease }).wrongCurves == 1)
  }

  @Test func aBoxNeedsBothItsSidesRight() {
    let scene = Scene.small(.newAspect)
    let squared = findings(of: scene) { ($0.to.width, $0.to.height) = ($0.to.diameter, $0.to.diameter) }
    #expect(scene.compare(squared).faults.count == 2)
  }

  @Test(arguments: [(Verdict.scale, 0), (.crossfade, 1)])
  func aCardsPictureMayShareItsVerdict(verdict: Verdict, faultCount: Int) {
    let scene = Scene.small(.card)
    var found = findings(of: scene)
    found.transitions +=
      findings(of: scene) {
        ($0.verdict, $0.from.height, $0.to.height) = (verdict, 0.6 * $0.from.height, 0.6 * $0.to.height)
      }.transitions
    #expect(scene.compare(found).faults.count == faultCount)
  }

  @Test func aFloorAllowsNoFalsePassAndNoLowerFigure() throws {
    let json = """
      {"firstSeed": 1, "sceneCount": 2, "minRightPercent": 60, "minTrackedPercent": 90, "minCurvesPercent": 0,
       "minGlitchesPercent": 0, "maxFalseFails": 0, "maxWrongCurves": 0, "maxFalseGlitches": 0}
      """
    let floor = try JSONDecoder().decode(Floor.self, from: Data(json.utf8))
    let (right, wrong) = (
      real.compare(findings(of: real)), fake.compare(findings(of: fake) { $0.verdict = .scale })
    )
    #expect(floor.shortfalls(of: Scorecard([right])) == [])
    #expect(
      floor.shortfalls(of: Scorecard([right, wrong])) == [
        "false passes: 1, over 0", "right: 50.0%, under 60.0%",
      ])
  }

  private func findings(of scene: Scene, change: (inout Transition) -> Void = { _ in }) -> Findings {
    var findings = Findings()
    findings.transitions = scene.truth.map { truth in
      var transition = Transition(truth)
      change(&transition)
      return transition
    }
    return findings
  }
}
