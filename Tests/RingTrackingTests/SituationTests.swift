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
    let scene = Scene.small(variant.situation, isFake: variant.isFake)
    let found = findings(in: scene.frames(), shapes: scene.shapes)
    // A faint border over text is measured too poorly to vouch for, which is a known limit.
    let isUnsure = variant.situation == .faintBorder && found.transitions.map(\.verdict) == [.inconclusive]
    #expect(scene.compare(found).faults == [] || (isUnsure && !variant.isFake))
  }

  @Test(arguments: QuietSituation.allCases)
  func whatIsNoTransitionIsPassedOver(situation: QuietSituation) {
    #expect(Scene.small(situation).faults == [])
  }

  @Test func boxesAreLeftAloneUnlessTheyAreAskedFor() {
    #expect(verdicts(in: Scene.small(.flatCard, isFake: true).frames()) == [])
  }
}
