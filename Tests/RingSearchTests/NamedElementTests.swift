import RingGeometry
import RingImaging
import RingScenes
import RingSearch
import Testing

struct NamedElementTests {
  static let transitions = Motion.allCases.filter { $0.verdict != nil }

  static func faults(in scene: Scene, naming elements: [NamedElement]? = nil) throws -> [String] {
    scene.compare(
      named: try judgeElements(elements ?? scene.namedElements, in: scene.footage()).flatMap(\.transitions)
    ).faults
  }

  static func findings(from: Pose, to: Pose?, in scene: Scene) throws -> ElementFindings {
    try judgeElements([NamedElement(name: "hero", from: from, to: to)], in: scene.footage())[0]
  }

  @Test(arguments: transitions)
  func eachMotionOfARingOrAPhotoGetsItsVerdict(motion: Motion) throws {
    #expect(try Self.faults(in: .small(motion)) == [])
    #expect(try Self.faults(in: .smallBox(motion)) == [])
  }

  @Test(arguments: [Motion.scale, .slideCrossfade, .crossfade, .snapMidway, .cut])
  func textIconsAndNewCropsAreJudged(motion: Motion) throws {
    for scene in [Scene.smallText(motion), .smallIcon(motion), .smallRecropped(motion)] {
      #expect(try Self.faults(in: scene) == [], "\(scene.summary)")
    }
  }

  /// `matchedGeometryEffect` does this when only one of its two views has a fixed frame.
  @Test(arguments: [SIMD2(1.0, 0), SIMD2(0, 1.0)], [BoxSituation.photo, .card, .grid, .newAspect, .atEdge])
  func oneCopyThatScalesBesideOneThatDoesNotIsNoScale(scaledShares: SIMD2<Double>, situation: BoxSituation)
    throws
  {
    var scene = Scene.small(situation, isFake: true)
    scene.heroStep.scaledShares = scaledShares
    let found = try judgeElements(scene.namedElements, in: scene.footage())[0].transitions
    #expect(found.count == 1 && found[0].verdict != .scale)
  }

  @Test(arguments: [Motion.scale, .slideCrossfade], [50.0, 120, 180])
  func aCardThatUncoversItsPageIsFollowedByItsOutline(motion: Motion, cardTopPt: Double) throws {
    #expect(try Self.faults(in: .smallPageTop(motion, cardTopPt: cardTopPt)) == [])
  }

  @Test(arguments: [Motion.scale, .slideCrossfade], 1...3)
  func rectanglesMayBePaddedAndOff(motion: Motion, seed: Int) throws {
    let scene = Scene.smallBox(motion)
    #expect(try Self.faults(in: scene, naming: scene.roughNamedElements(seed: seed)) == [])
  }

  @Test(arguments: [Motion.scale, .slideCrossfade])
  func theSecondRestIsFound(motion: Motion) throws {
    for scene in [Scene.small(motion), .smallBox(motion), .smallIcon(motion)] {
      let elements = scene.namedElements.map { NamedElement(name: $0.name, from: $0.from, to: nil) }
      #expect(try Self.faults(in: scene, naming: elements) == [], "\(scene.summary)")
    }
  }

  /// The coarse search has fewer cells for it than usual.
  @Test(arguments: [Motion.scale, .slideCrossfade])
  func aSmallRingThatCrossesALargeScreenIsJudged(motion: Motion) throws {
    var scene = Scene.small(motion)
    (scene.widthPt, scene.heightPt) = (600, 900)
    scene.rings[0].start = Pose(x: 60, y: 820, diameter: 26)
    scene.rings[0].steps[0].to = Pose(x: 520, y: 120, diameter: 64)
    #expect(try Self.faults(in: scene) == [])
  }

  @Test(arguments: [Motion.scale, .slideCrossfade])
  func anElementThatIsDraggedOffItsWayIsJudged(motion: Motion) throws {
    let (large, small) = (Pose(x: 120, y: 150, diameter: 130), Pose(x: 50, y: 60, diameter: 44))
    let steps = [
      Step(
        .move, to: large.placed(at: SIMD2(130, 330)), curve: Curve(kind: .linear, start: 0.3, duration: 0.7)),
      Step(motion, to: small, curve: Curve(kind: .easeOut, start: 1, duration: 0.4)),
    ]
    var scene = Scene(
      widthPt: 240, heightPt: 440, durationSeconds: 2,
      rings: [SceneRing(RingStyle(.disc, label: "MK"), at: large, steps: steps)])
    scene.recorder.framesPerSecond = 30
    #expect(
      try Self.findings(from: large.bounds, to: small.bounds, in: scene).transitions.map(\.verdict) == [
        motion.verdict
      ])
  }

  @Test(arguments: [0.15, 0.3, 0.5])
  func aJumpAfterLandingBelongsToItsFlight(pauseSeconds: Double) throws {
    var scene = Scene.smallBox(.scale)
    let step = scene.rings[0].steps[0]
    scene.rings[0].steps[0].flaw = .jump(x: 0, y: 10, time: step.curve.time(whenWithin: 0.01) + pauseSeconds)
    scene.durationSeconds += 1.5
    let found = try judgeElements(scene.namedElements, in: scene.footage())[0].transitions
    #expect(found.map { $0.glitches.map(\.kind) } == [[.jump]])
  }

  @Test func theThreadCountChangesNothing() throws {
    let scene = Scene.smallRecropped(.scale)
    let found = try [1, 5].map {
      try judgeElements(scene.namedElements, in: scene.footage(), threadCount: $0)[0].transitions
    }
    #expect(found[0].count == 1 && found[0] == found[1])
  }

  /// An icon whose two ends look unalike fakes its first flight, and then scales.
  @Test func aFakeIsNotDroppedBesideTheScalesOfItsElement() throws {
    let scene = Scene.named(seed: 700_015)
    let found = try judgeElements(scene.namedElements, in: scene.footage())[0]
    #expect(found.transitions.contains { $0.start < 1 && $0.verdict != .scale })
    #expect(found.transitions.contains { $0.verdict == .scale })
  }

  @Test func aFlightIsFoundInEitherDirection() throws {
    let scene = Scene.small(.scale)
    let element = scene.namedElements[0]
    let found = try Self.findings(from: try #require(element.to), to: element.from, in: scene)
    #expect(scene.compare(named: found.transitions).faults == [])
  }

  @Test(arguments: [Motion.twinScale, .slideCrossfade])
  func aRingIsMeasuredToAFractionOfAPixel(motion: Motion) throws {
    let scene = Scene.reference(motion, pixelsPerPoint: 2)
    let found = try judgeElements(scene.namedElements, in: scene.footage())[0].transitions
    let (transition, comparison) = (try #require(found.first), scene.compare(named: found))
    #expect(
      comparison.faults == [] && comparison.diameterErrorsPx.count >= comparison.ringsInFlight * 95 / 100)
    #expect(transition.from.shape == .ring && transition.to.shape == .ring)
    #expect(abs(transition.from.diameter - 440) < 0.5 && abs(transition.to.diameter - 100) < 0.5)
    #expect(comparison.diameterErrorsPx.sorted()[comparison.diameterErrorsPx.count / 2] < 0.25)
    #expect(comparison.centreErrorsPx.sorted()[comparison.centreErrorsPx.count / 2] < 0.25)
    let curve = try #require(transition.curve)
    #expect(curve.kind == .spring && abs(curve.duration - 0.6) < 0.02 && abs(curve.bounce) < 0.03)
  }

  @Test(arguments: [Motion.move, .dismiss])
  func anElementThatNeverReachesItsSecondRestHasNoTransition(motion: Motion) throws {
    let element = Scene.small(.scale).namedElements[0]
    let found = try Self.findings(from: element.from, to: element.to, in: .small(motion))
    #expect(found.transitions == [] && found.absence != nil)
  }

  @Test func rectanglesOfOneSizeSaySo() throws {
    let from = Scene.small(.scale).namedElements[0].from
    #expect(
      try Self.findings(from: from, to: from.placed(at: from.centre + 20), in: .small(.scale)).absence
        == .alike)
  }

  /// Each has a sliver on the screen, an extreme aspect, or a size far from the screen's.
  @Test(arguments: [
    [239.0, 319, 100, 100], [-99, -99, 100, 100], [-1000, 150, 2300, 3], [100, -1000, 2, 3000],
    [-800, -800, 2000, 2000], [7, 9, 1, 1],
  ])
  func anAbsurdRectangleNeverPasses(numbers: [Double]) throws {
    let scene = Scene.small(.slideCrossfade)
    let (absurd, real) = (
      Pose(left: numbers[0], top: numbers[1], width: numbers[2], height: numbers[3]), scene.namedElements[0]
    )
    for (from, to) in [(absurd, real.to), (real.from, absurd)] {
      #expect(
        !(try Self.findings(from: from, to: to, in: scene).transitions.contains { $0.verdict == .scale }))
    }
    #expect(
      !(try Self.findings(from: absurd, to: nil, in: scene).transitions.contains { $0.verdict == .scale }))
  }
}
