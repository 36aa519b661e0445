import RingGeometry
import RingImaging
import RingScenes
import Testing

/// Accuracy figures are only as good as the truth that they are scored against.
struct SceneTests {
  @Test func theReferenceSceneIsTheTimer() throws {
    let scene = Scene.reference(.twinScale, pixelsPerPoint: 3)
    let truth = try #require(scene.truth.first)
    #expect(scene.widthPx == 1170 && scene.heightPx == 2100)
    #expect(truth.from == Pose(x: 585, y: 1050, diameter: 660) && truth.to.diameter == 150)
    #expect(abs(truth.end - 1.134) < 0.002)
    #expect(abs(try #require(truth.samples.map(\.opacity).min()) - 0.75) < 0.01)
  }

  /// A disc's ink gives its area and centre with no circle fit to trust.
  @Test(arguments: [Motion.scale, .snapMidway])
  func thePixelsAreWhereTheTruthSays(motion: Motion) throws {
    let scene = Scene.small(motion, style: RingStyle(.disc, colour: .black))
    let sample = try #require(scene.truth.first).samples[9]
    let luma = try #require(scene.frames().first { $0.time == sample.time }).picture
    var (area, x, y) = (0.0, 0.0, 0.0)
    withExtendedLifetime(luma) {
      let (plane, paper) = (luma.luma, Double(luma.luma.base[0]))
      for index in 0..<plane.width * plane.height {
        let ink = (paper - Double(plane.base[index])) / (paper - 16)
        area += ink
        x += ink * (Double(index % plane.width) + 0.5)
        y += ink * (Double(index / plane.width) + 0.5)
      }
    }
    #expect(abs(2 * (area / .pi).squareRoot() - sample.pose.diameter) < 0.02)
    #expect(Pose(x: x / area, y: y / area, diameter: 0).distance(to: sample.pose) < 0.02)
  }

  @Test(arguments: Motion.allCases)
  func onlyARealScalePassesThroughTheSizesBetween(motion: Motion) {
    let truth = Scene.small(motion).truth
    #expect(truth.first?.verdict == motion.verdict)
    let isBetween = truth.flatMap(\.samples).contains { (45...55).contains($0.pose.diameter) }
    #expect(isBetween == (motion.verdict == .scale))
  }

  @Test func everyStyleLooksDifferent() throws {
    let pictures = try RingStyle.Kind.allCases.map { kind in
      let picture = try #require(Scene.small(.scale, style: RingStyle(kind)).frames().next()).picture
      return withExtendedLifetime(picture) {
        Array(UnsafeBufferPointer(start: picture.luma.base, count: 240 * 320))
      }
    }
    #expect(Set(pictures).count == RingStyle.Kind.allCases.count)
  }

  @Test func randomScenesAreRepeatableVariedAndFair() {
    let scenes = (0..<200).map(Scene.random)
    #expect(scenes[7] == Scene.random(seed: 7))
    #expect(Set(scenes.flatMap(\.rings).flatMap(\.steps).map(\.motion)) == Set(Motion.allCases))
    for scene in scenes {
      for truth in scene.truth {
        let (small, large) = (
          min(truth.from.diameter, truth.to.diameter), max(truth.from.diameter, truth.to.diameter)
        )
        #expect(small >= 16 && large >= 1.2 * small)
        #expect(truth.start >= 0.3 && truth.end <= scene.durationSeconds - 0.3)
        #expect(truth.samples.allSatisfy { $0.pose.diameter > 0 })
      }
    }
  }
}
