import RingGeometry
import RingImaging
import RingScenes
import Testing

struct SituationTests {
  static func lumas(of scene: Scene) -> [[UInt8]] {
    scene.frames().map { frame in
      withExtendedLifetime(frame) {
        Array(UnsafeBufferPointer(start: frame.picture.luma.base, count: scene.widthPx * scene.heightPx))
      }
    }
  }

  @Test(arguments: RingSituation.variants)
  func aRingSituationIsRealFakeOrNothing(variant: Variant<RingSituation>) {
    let scene = Scene.small(variant.situation, isFake: variant.isFake)
    let isQuiet = [.menu, .roundedTiles].contains(variant.situation)
    #expect(scene.truth.map { $0.verdict != .scale } == (isQuiet ? [] : [variant.isFake]))
    #expect(Self.lumas(of: scene) != Self.lumas(of: .small(variant.isFake ? .slideCrossfade : .scale)))
  }

  @Test(arguments: BoxSituation.variants)
  func aBoxSituationIsRealOrFake(variant: Variant<BoxSituation>) {
    let scene = Scene.small(variant.situation, isFake: variant.isFake)
    #expect(scene.truth.map(\.verdict) == [variant.isFake ? .slideCrossfade : .scale])
  }

  @Test(arguments: QuietSituation.allCases)
  func aQuietSituationMovesAndHasNoTransition(situation: QuietSituation) {
    let scene = Scene.small(situation)
    #expect(scene.truth.isEmpty && Set(Self.lumas(of: scene)).count > 15)
  }

  @Test(arguments: [RingSituation.zoomingCopies, .scaleThenSnap, .snapThenScale, .scaleThenCrossfade], 0..<5)
  func aPartialScaleSkipsAFifthOfTheSizes(situation: RingSituation, seed: Int) {
    let sizes = (Scene.small(situation, seed: seed).truth[0].samples.map(\.pose.diameter) + [40, 120])
      .sorted()
    #expect(zip(sizes, sizes.dropFirst()).contains { $1 - $0 > 0.2 * 80 })
    #expect(Set(sizes).count > 10)
  }

  @Test func aBoxCoversThePixelsThatItsTruthSays() throws {
    var scene = Scene.small(.newAspect)
    scene.rings[0].appearance = .box(BoxStyle(.flat, colour: .black))
    scene.recorder.stretch = 1.1
    let sample = scene.truth[0].samples[12]
    let luma = Self.lumas(of: scene)[try #require(scene.frameTimes.firstIndex(of: sample.time))]
    let ink = luma.map { Double(luma[0] - $0) / Double(luma[0] - 16) }
    let (row, column) = (Int(sample.pose.y) * scene.widthPx, Int(sample.pose.x))
    let across = ink[row..<row + scene.widthPx]
    let down = stride(from: column, to: ink.count, by: scene.widthPx).map { ink[$0] }
    let centre =
      across.enumerated().reduce(0) { $0 + (Double($1.offset) + 0.5) * $1.element } / sample.pose.width
    #expect(abs(across.reduce(0, +) - sample.pose.width) < 0.1 && abs(centre - sample.pose.x) < 0.2)
    #expect(abs(down.reduce(0, +) - sample.pose.height) < 0.1)
  }

  @Test(arguments: [RingSituation.blinkInFlight, .blinkAfterLanding])
  func aBlinkIsTheFramesWithNoRing(situation: RingSituation) {
    let scene = Scene.small(situation)
    let empty = zip(scene.frameTimes, Self.lumas(of: scene)).filter { Set($1).count == 1 }.map(\.0)
    let blink = scene.truth[0].glitches[0]
    #expect(blink.kind == .blink && blink.time == empty.first && blink.frameCount == empty.count)
  }

  @Test func aJumpIsTheLastChange() throws {
    let scene = Scene.small(.jumpOnLanding)
    let lumas = Self.lumas(of: scene)
    let settled = try #require(lumas.firstIndex { $0 == lumas.last })
    #expect(scene.truth[0].glitches.map(\.time) == [scene.frameTimes[settled]])
  }

  @Test func aStallRepeatsAFrameAndAHoleLeavesFramesOut() throws {
    let scene = Scene.small(.stall)
    let (lumas, stall) = (Self.lumas(of: scene), scene.truth[0].glitches[0])
    let held = lumas[try #require(scene.frameTimes.firstIndex(of: stall.time))]
    #expect(stall.frameCount >= 3 && lumas.count { $0 == held } == stall.frameCount)
    let times = Scene.small(.hole).frameTimes
    #expect(zip(times, times.dropFirst()).count { $1 - $0 > 0.55 } == 1)
  }

  @Test func theEndsOfAFileAreAsNamed() {
    let first = Self.lumas(of: .small(.staleFirstFrame))
    #expect(first[0] == first.last && first[0] != first[1])
    let last = Self.lumas(of: .small(.staleLastFrame))
    #expect(last[0] == last.last && last[0] != last[last.count - 2])
    let arrival = Self.lumas(of: .small(.endsOnArrival))
    #expect(arrival.last == first.last && arrival.count { $0 == arrival.last } == 1)
  }

  @Test(arguments: [SceneSet.awkward, .box])
  func randomScenesAreRepeatableAndWithinTheContract(set: SceneSet) {
    #expect(set.scene(seed: 7) == set.scene(seed: 7))
    for scene in (0..<300).map(set.scene) {
      for truth in scene.truth {
        let widths = [truth.from.width, truth.to.width].sorted()
        #expect(widths[0] >= 16 && widths[1] >= 1.2 * widths[0], "\(scene.summary)")
        #expect(truth.start >= 0.3 && truth.end <= scene.frameTimes.last ?? 0, "\(scene.summary)")
        #expect(truth.samples.allSatisfy { min($0.pose.width, $0.pose.height) > 0 })
      }
    }
  }
}
