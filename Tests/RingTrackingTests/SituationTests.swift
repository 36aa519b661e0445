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
}
