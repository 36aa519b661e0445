import RingMotion
import RingScenes
import RingTracking
import Testing

@testable import ringcheck_dev

struct ExplanationTests {
  let scene = Scene.small(.scale)
  let expected: ExpectedTransition

  init() throws {
    let real = try #require(scene.truth.first)
    expected = ExpectedTransition(from: real.from, to: real.to, time: (real.start + real.end) / 2)
  }

  func search(_ scene: Scene, parameters: TrackingParameters = TrackingParameters()) throws -> StageRecord {
    try StageRecord(shapes: scene.shapes, parameters: parameters, nextFrame: scene.frames().next)
  }

  @Test(arguments: [Motion.scale, .slideCrossfade])
  func aJudgedTransitionHasItsVerdictAndCosts(motion: Motion) throws {
    let explanation = Explanation(of: expected, in: try search(.small(motion)))
    #expect(explanation.text.hasPrefix("judged: \(try #require(motion.verdict).rawValue), margin "))
    #expect(explanation.detail.contains("slide-snap "))
  }

  @Test func nothingChangesLongAfterTheFlight() throws {
    var late = expected
    late.time = 30
    #expect(Explanation(of: late, in: try search(scene)).stage == .noChange)
  }

  @Test func aBoxIsNotDetectedAmongRings() throws {
    var boxes = Scene.smallBox(.scale)
    let real = try #require(boxes.truth.first)
    boxes.shapes = [.ring]
    let explanation = Explanation(
      of: ExpectedTransition(from: real.from, to: real.to, time: real.start), in: try search(boxes))
    #expect(
      explanation.text.hasPrefix("not detected: the departure, 60×60 px at (186, 54), was seen in 0 of"))
  }

  @Test func theFirstStageWithNothingIsNamed() throws {
    var record = try search(scene)
    record.pairings = []
    #expect(Explanation(of: expected, in: record).stage == .notProposed)
    record.rests.removeAll { expected.matches($0.pose, at: .arrival) }
    #expect(Explanation(of: expected, in: record).text.hasPrefix("detected but no rest: the arrival"))
  }

  @Test func aWeakLinkLosesToUnrelated() throws {
    var parameters = TrackingParameters()
    parameters.motion.linkPrice = 100
    let record = try search(scene, parameters: parameters)
    #expect(Explanation(of: expected, in: record).stage == .unrelated)
    let losses = Accuracy.losses(in: scene.compare(record.findings), of: scene, record: record)
    #expect(losses.count == 1 && losses[0].contains("link lost to \"unrelated\": link -"))
  }

  @Test func aRightSceneHasNoLoss() throws {
    let record = try search(scene)
    #expect(Accuracy.losses(in: scene.compare(record.findings), of: scene, record: record) == [])
  }

  @Test func aLinkedPairingThatWasNotChosenNamesTheWinner() throws {
    var record = try search(scene)
    let own = try #require(record.pairings.first { $0.isChosen }).pairing
    let other = try #require(try search(.smallBox(.scale)).pairings.first { $0.isChosen }).pairing
    let rival = Pairing(
      departure: own.departure, arrival: other.arrival, contest: other.contest, link: other.link)
    record.pairings = [(own, false), (rival, true)]
    let explanation = Explanation(of: expected, in: record)
    #expect(explanation.stage == .outdone && explanation.detail.contains(rival.text))
  }
}
