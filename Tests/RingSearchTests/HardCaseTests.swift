import RingGeometry
import RingImaging
import RingScenes
import RingSearch
import Testing

struct HardCaseTests {
  static let large = Pose(x: 120, y: 190, diameter: 130)
  static let small = Pose(x: 200, y: 40, diameter: 36)
  static let motions = [Motion.scale, .slideCrossfade]

  static func scene(_ rings: SceneRing..., seconds: Double? = nil) -> Scene {
    Scene(widthPt: 240, heightPt: 320, durationSeconds: seconds, rings: rings)
  }

  @Test(arguments: motions)
  func aRecordingThatIsPlayedTenTimesSlowerHasOneTransition(motion: Motion) {
    let scene = Self.scene(
      SceneRing(at: Self.large, steps: [Step(motion, to: Self.small, curve: spring(at: 0.3, duration: 0.6))]))
    let frames = scene.frames().enumerated().filter { $0.offset % 7 != 3 }.map {
      Frame(time: 10 * $0.element.time, picture: $0.element.picture)
    }
    #expect(verdicts(in: frames) == [motion.verdict])
  }

  @Test(arguments: motions + [.crossfade, .zoomCrossfade])
  func aTenTimesSlowerAnimationIsOneTransition(motion: Motion) {
    var scene = Self.scene(
      SceneRing(at: Self.large, steps: [Step(motion, to: Self.small, curve: spring(at: 1, duration: 5))]),
      seconds: 10)
    scene.recorder.framesPerSecond = 30
    let comparison = scene.compare(findings(in: scene.frames()))
    #expect(!comparison.isFalsePass && !comparison.isFalseFail)
    withKnownIssue("So slow a fade is missed, or inconclusive.", isIntermittent: true) {
      #expect(comparison.faults == [])
    } when: {
      [.crossfade, .zoomCrossfade].contains(motion)
    }
  }

  @Test func aFingerThatDragsSlowlyMakesOneScale() {
    let drag = Step(
      .scale, to: Pose(x: 120, y: 190, diameter: 80), curve: Curve(kind: .linear, start: 0.5, duration: 14))
    var scene = Self.scene(SceneRing(RingStyle(.disc), at: Self.large, steps: [drag]), seconds: 16)
    scene.recorder.framesPerSecond = 15
    #expect(scene.faults == [])
  }

  @Test(arguments: motions)
  func aBouncySpringIsOneTransition(motion: Motion) {
    let step = Step(motion, to: Self.large, curve: spring(at: 0.3, duration: 0.5, bounce: 0.55))
    #expect(Self.scene(SceneRing(at: Pose(x: 150, y: 70, diameter: 36), steps: [step])).faults == [])
  }

  @Test(arguments: motions + [.cut, .crossfade, .zoomCrossfade])
  func transitionsBackToBackAreEachFound(motion: Motion) {
    let steps = [Self.small, Self.large, Self.small].enumerated().map { index, end in
      Step(
        motion, to: end,
        curve: Curve(
          kind: .easeInOut, start: 0.3 + (motion == .cut ? 0.2 : 0.42) * Double(index), duration: 0.3))
    }
    withKnownIssue("Cuts this close together are taken for a slow recording's frames.", isIntermittent: true)
    {
      #expect(Self.scene(SceneRing(at: Self.large, steps: steps)).faults == [])
    } when: {
      motion == .cut
    }
  }

  @Test func aRealScaleDoesNotHideAFakeBesideIt() {
    let real = SceneRing(
      at: Pose(x: 70, y: 240, diameter: 100),
      steps: [Step(.scale, to: Pose(x: 40, y: 40, diameter: 36), curve: spring(at: 0.3))])
    let fake = SceneRing(
      RingStyle(.disc, colour: .orange, label: "MK"), at: Pose(x: 200, y: 280, diameter: 36),
      steps: [Step(.slideCrossfade, to: Pose(x: 170, y: 90, diameter: 100), curve: spring(at: 0.3))])
    #expect(Self.scene(real, fake).faults == [])
  }

  @Test(arguments: motions)
  func theOneOfSeveralTwinsThatLeavesIsTheOnePaired(motion: Motion) {
    var scene = Self.scene(seconds: 1.3)
    scene.rings = (0..<5).map { row in
      SceneRing(
        RingStyle(.disc), at: Pose(x: 30, y: 50 + 55 * Double(row), diameter: 36),
        steps: row == 2
          ? [Step(motion, to: Pose(x: 160, y: 120, diameter: 120), curve: spring(at: 0.3))] : [])
    }
    #expect(scene.faults == [])
  }

  @Test(arguments: motions)
  func aRingMayRestHalfOffTheScreen(motion: Motion) {
    let step = Step(motion, to: Self.small, curve: spring(at: 0.3))
    #expect(
      Self.scene(SceneRing(RingStyle(.gradient), at: Pose(x: 5, y: 200, diameter: 150), steps: [step]))
        .faults == [])
  }

  @Test(arguments: motions)
  func tenFramesASecondAreEnough(motion: Motion) {
    var scene = Scene.reference(motion)
    scene.recorder.framesPerSecond = 10
    #expect(verdicts(in: scene.frames()) == [motion.verdict])
  }

  @Test(arguments: motions)
  func aRecordingMayStartAndEndAtTheEdgeOfTheMotion(motion: Motion) {
    let scene = Scene.reference(motion)
    let (start, end) = (scene.truth[0].start, scene.truth[0].end)
    #expect(
      verdicts(in: scene.frames().filter { (start - 0.01...end).contains($0.time) }) == [motion.verdict])
  }

  @Test(arguments: [0.2, 0.35])
  func aRecordingThatEndsInFlightDoesNotPass(seconds: Double) {
    let scene = Scene.reference(.scale)
    let end = scene.truth[0].start + seconds
    #expect(findings(in: scene.frames().prefix { $0.time <= end }).transitions.map(\.doubt) == [.cutOff])
  }

  @Test(arguments: [0.1, 0.2])
  func aRecordingThatStartsInFlightDoesNotPass(seconds: Double) {
    let scene = Scene.reference(.scale)
    let start = scene.truth[0].start + seconds
    #expect(findings(in: scene.frames().filter { $0.time >= start }).transitions.map(\.doubt) == [.cutOff])
  }

  @Test func aScaleBetweenTheFramesIsACutAndOneFrameOfItIsTooFew() {
    let frames = Array(Scene.reference(.scale).frames())
    let (before, after) = (frames.filter { $0.time < 0.45 }, frames.filter { $0.time > 1.6 })
    #expect(
      findings(in: before + after).transitions.map { $0.doubt?.rawValue ?? $0.verdict.rawValue } == ["cut"])
    let middle = frames.filter { abs($0.time - 0.667) < 0.005 }.map { Frame(time: 1.5, picture: $0.picture) }
    #expect(findings(in: before + middle + after).transitions.map(\.doubt) == [.tooFewFrames])
  }

  @Test func aTouchDotBeforeADismissalMakesNoTransition() {
    var scene = Self.scene(
      SceneRing(
        RingStyle(.disc), at: Self.large, steps: [Step(.dismiss, to: Self.large, curve: spring(at: 0.6))]))
    scene.backdrop = Backdrop(.list)
    scene.scrim = Scene.Scrim()
    scene.touches = [Scene.Touch(pose: Pose(x: 60, y: 60, diameter: 36), time: 0.6)]
    #expect(verdicts(in: scene.frames()) == [])
  }

  @Test func aScreenOfNoiseNeitherPassesNorFails() {
    var random = SeededRandom(seed: 5)
    let frames = (0..<20).map { index in
      Frame(
        time: Double(index) / 10,
        picture: picture(width: 301, height: 403) { _, _, _ in UInt8(truncatingIfNeeded: random.next()) })
    }
    #expect(verdicts(in: frames).allSatisfy { $0 == .inconclusive })
  }

  @Test(arguments: [(1, 1), (11, 400), (12, 12), (400, 13)])
  func aTinyFrameHasNoTransition(width: Int, height: Int) {
    let frames = (0..<4).map { index in
      Frame(
        time: Double(index),
        picture: picture(width: width, height: height) { _, x, y in
          UInt8(truncatingIfNeeded: 40 * (x + y + index))
        })
    }
    #expect(verdicts(in: frames) == [])
  }

  @Test func twoSolidRingsSideBySideAreTwoRings() {
    let leaving = SceneRing(
      at: Self.large,
      steps: [Step(.dismiss, to: Self.large, curve: Curve(kind: .linear, start: 1.2, duration: 0.1))])
    let empty = Self.scene(seconds: 2).frames().next()?.picture
    let frames = zip(
      Self.scene(leaving, seconds: 2).frames(), Self.scene(SceneRing(at: Self.small), seconds: 2).frames()
    )
    .map { lower, upper in
      let top = lower.time < 0.5 ? empty ?? upper.picture : upper.picture
      return Frame(
        time: lower.time,
        picture: picture(width: 240, height: 320) {
          UInt8(($2 < 100 ? top : lower.picture).colour(x: Float($1) + 0.5, y: Float($2) + 0.5)[$0].rounded())
        })
    }
    let found = findings(in: frames)
    #expect(found.transitions.allSatisfy { $0.verdict == .inconclusive })
    withKnownIssue("Discovery is unsure of the pair, so it is inconclusive.", isIntermittent: true) {
      #expect(found.transitions == [])
    }
  }
}
