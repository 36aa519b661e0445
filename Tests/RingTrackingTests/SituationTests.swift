import RingMotion
import RingScenes
import Testing

/// Ordinary but awkward scenes, each real and faked.
struct SituationTests {
  @Test(arguments: RingSituation.variants)
  func aRingIsJudgedRightly(variant: Variant<RingSituation>) {
    let scene = Scene.small(variant.situation, isFake: variant.isFake)
    let comparison = scene.compare(findings(in: scene.frames()))
    #expect(comparison.faults == [] && comparison.remarks == [])
  }

  @Test(arguments: BoxSituation.variants)
  func aBoxIsJudgedRightly(variant: Variant<BoxSituation>) {
    #expect(Scene.small(variant.situation, isFake: variant.isFake).faults == [])
  }

  @Test(arguments: QuietSituation.allCases)
  func whatIsNoTransitionIsPassedOver(situation: QuietSituation) {
    #expect(Scene.small(situation).faults == [])
  }

  @Test func boxesAreLeftAloneUnlessTheyAreAskedFor() {
    #expect(verdicts(in: Scene.small(.flatCard, isFake: true).frames()) == [])
  }
}
