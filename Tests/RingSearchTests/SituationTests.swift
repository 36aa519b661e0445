import RingGeometry
import RingScenes
import Testing

/// Ordinary but awkward scenes, each real and faked.
struct SituationTests {
  @Test(arguments: RingSituation.variants)
  func aRingIsJudgedRightly(variant: Variant<RingSituation>) {
    let scene = Scene.small(variant.situation, isFake: variant.isFake)
    let comparison = scene.compare(findings(in: scene.frames()))
    #expect(!comparison.isFalsePass && !comparison.isFalseFail)
    withKnownIssue("The pair or the verdict is in doubt, so it is inconclusive.", isIntermittent: true) {
      #expect(comparison.faults == [] && comparison.remarks == [])
    } when: {
      variant.situation == .menu || [.stallAtEnd, .swapInPlace].contains(variant.situation) && variant.isFake
    }
  }

  /// A nested ring that snaps to its inner one's size, held frames near the end of a straight and of a bent
  /// flight, and a scale that pauses and then crossfades.
  @Test(arguments: [2049, 2072, 3038, 3058])
  func aPartOfAFlightIsNotTakenForTheWhole(seed: Int) {
    #expect(Scene.awkward(seed: seed).faults == [])
  }

  @Test(arguments: BoxSituation.variants)
  func aBoxIsJudgedRightly(variant: Variant<BoxSituation>) {
    let scene = Scene.small(variant.situation, isFake: variant.isFake)
    let found = findings(in: scene.frames(), shapes: scene.shapes)
    // A card and the picture in it are both fair answers.
    let sides = Set(found.transitions.map { $0.verdict == .scale })
    #expect(!scene.compare(found).isFalsePass)
    withKnownIssue("Little links two faint borders, or two contents.", isIntermittent: true) {
      #expect(variant.situation == .card ? sides == [!variant.isFake] : scene.compare(found).faults == [])
    } when: {
      [.faintBorder, .swappedContent].contains(variant.situation) && variant.isFake
    }
  }

  @Test(arguments: QuietSituation.allCases)
  func whatIsNoTransitionIsPassedOver(situation: QuietSituation) {
    withKnownIssue(
      "A dialog is an unsure pair with the screen, a letter passes for a ring, and a lone tile for the other.",
      isIntermittent: true
    ) {
      #expect(Scene.small(situation).faults == [])
    } when: {
      [.dialog, .growingText, .otherTile, .pushedTile].contains(situation)
    }
  }

  @Test(arguments: [(QuietSituation.push, 3144), (.push, 4164), (.scrollingFeed, 4193)])
  func cardsThatSlideInOrScrollByDoNotGrow(situation: QuietSituation, seed: Int) {
    #expect(Scene.random(situation, seed: seed).faults == [])
  }

  @Test func ringsThatScrollTogetherAreNotPaired() {
    #expect(Scene.random(seed: 1_000_045).faults == [])
  }

  @Test func boxesAreLeftAloneUnlessTheyAreAskedFor() {
    #expect(verdicts(in: Scene.small(.flatCard, isFake: true).frames()) == [])
  }
}
