import RingGeometry
import RingScenes
import RingSearch
import Testing

@testable import ringcheck_dev

struct ExplanationTests {
  let scene = Scene.small(.scale)
  let expected: ExpectedTransition
  let steps: SearchLog.Steps
  let findings: Findings

  init() throws {
    let real = try #require(scene.truth.first)
    expected = ExpectedTransition(route: Route(from: real.from, to: real.to), seconds: real.start...real.end)
    let log = SearchLog(for: [.shapes(scene.shapes)])
    findings = try SearchLog.run([log], on: scene.footage())[0]
    steps = log.steps[0]
  }

  @Test func theFirstStageWithNothingIsNamed() {
    var (late, elsewhere) = (expected, expected)
    (late.seconds, elsewhere.route.to.x) = (30...30, 30)
    var (untaken, unjudged) = (steps, steps)
    (untaken.choices, unjudged.choices, unjudged.judged) = ([], [], [])
    let stages = [
      (expected, steps), (expected, untaken), (expected, unjudged), (elsewhere, steps), (late, steps),
    ].map {
      Explanation(of: $0, steps: $1).stage
    }
    #expect(stages == [.judged, .outdone, .notJudged, .noRest, .noEpisode])
  }

  @Test func onlyAMissHasALoss() {
    let losses = [findings, Findings()].map {
      Accuracy.losses(in: scene.compare($0), of: scene, steps: steps)
    }
    #expect(losses.map(\.count) == [0, 1])
  }
}
