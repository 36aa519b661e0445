import RingGeometry
import RingImaging
import RingScenes
import RingSearch
import Testing

struct VerdictTests {
  @Test(arguments: Motion.allCases)
  func eachMotionGetsItsVerdictOrNone(motion: Motion) {
    #expect(Scene.small(motion).faults == [])
  }

  /// Sparse dots over text are a known limit, so they have the next test.
  @Test(arguments: RingStyle.Kind.allCases.filter { $0 != .dotted }, [Motion.scale, .slideCrossfade])
  func eachStyleIsJudgedOverAList(kind: RingStyle.Kind, motion: Motion) {
    var scene = Scene.small(motion, style: RingStyle(kind))
    scene.backdrop = Backdrop(.list)
    scene.scrim = Scene.Scrim()
    let comparison = scene.compare(findings(in: scene.frames()))
    #expect(!comparison.isFalsePass && !comparison.isFalseFail)
    withKnownIssue(
      "A pie's fake is inconclusive, and that of nested rings is told of an inner one.", isIntermittent: true
    ) {
      #expect(comparison.faults == [])
    } when: {
      [.pie, .nested].contains(kind) && motion == .slideCrossfade
    }
  }

  @Test(arguments: [Motion.scale, .slideCrossfade])
  func aDottedRingIsJudgedOnAPlainScreen(motion: Motion) {
    #expect(Scene.small(motion, style: RingStyle(.dotted)).faults == [])
  }

  @Test(arguments: [Motion.twinScale, .slideCrossfade])
  func theReferenceSceneIsMeasuredToAFractionOfAPixel(motion: Motion) throws {
    let scene = Scene.reference(motion, pixelsPerPoint: 2)
    let found = findings(in: scene.frames())
    let (transition, comparison) = (try #require(found.transitions.first), scene.compare(found))
    #expect(
      comparison.faults == [] && comparison.diameterErrorsPx.count >= comparison.ringsInFlight * 97 / 100)
    #expect(abs(transition.from.diameter - 440) < 0.5 && abs(transition.to.diameter - 100) < 0.5)
    #expect(comparison.diameterErrorsPx.sorted()[comparison.diameterErrorsPx.count / 2] < 0.25)
    #expect(comparison.centreErrorsPx.sorted()[comparison.centreErrorsPx.count / 2] < 0.12)
    let curve = try #require(transition.curve)
    #expect(curve.kind == .spring && abs(curve.duration - 0.6) < 0.01 && abs(curve.bounce) < 0.02)
    #expect(abs(transition.start - scene.truth[0].start) < 0.005)
  }

  @Test func opacityIsMeasuredWhileTheScrimFades() throws {
    let scene = Scene.reference(.slideCrossfade)
    let samples = try #require(findings(in: scene.frames()).transitions.first).tracks.flatMap(\.samples)
    let errors = scene.truth[0].samples.compactMap { truth in
      samples.first {
        abs($0.time - truth.time) < 1e-3 && abs($0.pose.diameter - truth.pose.diameter) < 5
      }
      .map { abs($0.opacity - truth.opacity) }
    }
    // Opacity is contrast against that at rest, and the scrim changes the contrast too.
    #expect(errors.count > 40 && errors.sorted()[errors.count / 2] < 0.09 && errors.allSatisfy { $0 < 0.25 })
  }

  @Test func theThreadCountChangesNothing() {
    let frames = Array(Scene.reference(.slideCrossfade).frames())
    let alone = findings(in: frames)
    #expect(alone.transitions.count == 1 && findings(in: frames, threadCount: 8) == alone)
  }

  /// Large enough for its pairs to be shared among threads.
  @Test func everyDiscOfACrowdScalesWhateverTheThreadCount() {
    let rings = (0..<81).map { index in
      let (x, y) = (25 + 50 * Double(index % 9), 25 + 50 * Double(index / 9))
      let step = Step(
        .scale, to: Pose(x: x, y: y, diameter: 42), curve: Curve(kind: .easeInOut, start: 0.2, duration: 0.3))
      return SceneRing(RingStyle(.disc, colour: .cyan), at: Pose(x: x, y: y, diameter: 22), steps: [step])
    }
    let frames = Array(Scene(widthPt: 450, heightPt: 450, durationSeconds: 0.8, rings: rings).frames())
    let alone = findings(in: frames)
    #expect(alone.transitions.map(\.verdict) == Array(repeating: .scale, count: 81))
    #expect(alone.transitions.allSatisfy { $0.from.distance(to: $0.to) < 1 && $0.glitches.isEmpty })
    #expect(findings(in: frames, threadCount: 8) == alone)
  }

  @Test func aRegionKeepsTheFramesCoordinatesAndHidesTheRest() throws {
    var scene = Scene.small(.scale)
    scene.widthPt = 520
    scene.rings = [(Motion.scale, 100.0), (.cut, 380)].map { motion, x in
      let step = Step(motion, to: Pose(x: x, y: 60, diameter: 40), curve: spring(at: 0.3))
      return SceneRing(
        RingStyle(colour: x < 200 ? .cyan : .orange), at: Pose(x: x, y: 200, diameter: 120), steps: [step])
    }
    let found = findings(in: scene.frames(), region: PixelRect(x: 271, y: 11, width: 900, height: 900))
      .transitions
    #expect(found.map(\.verdict) == [.cut])
    #expect(try #require(found.first).from.distance(to: Pose(x: 380, y: 200, diameter: 0)) < 0.3)
  }

  @Test func restsSayWhatBecameOfThem() {
    func fate(_ motion: Motion) -> RestingElement.Fate? {
      findings(in: Scene.small(motion).frames()).rests.filter { $0.start == 0 }
        .max { $0.pose.diameter < $1.pose.diameter }?.fate
    }
    func name(_ motion: Motion) -> String {
      fate(motion).map { "\($0)".prefix { $0 != "(" } }.map(String.init) ?? ""
    }
    #expect(
      [Motion.scale, .cut, .move, .dismiss, .replace].map(name) == [
        "paired", "paired", "nothingArrived", "nothingArrived", "unlikely",
      ])
  }
}
