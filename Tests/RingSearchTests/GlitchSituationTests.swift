import RingGeometry
import RingImaging
import RingJudge
import RingScenes
import RingSearch
import Testing

struct GlitchSituationTests {
  static func transitions(in scene: Scene) throws -> [Transition] {
    try judgeElements(scene.namedElements, in: scene.footage())[0].transitions
  }

  static func glitch(in situation: GlitchSituation) throws -> Glitch {
    try #require(transitions(in: .small(situation)).first?.glitches.first)
  }

  /// The seeds give a plain light page at 60 fps, and a dark list at 30.
  @Test(arguments: GlitchSituation.allCases, 0...1)
  func eachFaultIsAScaleWithItsGlitchAndEachTwinHasNone(situation: GlitchSituation, seed: Int) throws {
    var scene = Scene.small(situation, seed: seed)
    scene.recorder.framesPerSecond = seed == 0 ? 60 : 30
    let found = try Self.transitions(in: scene)
    #expect(found.map(\.verdict) == [.scale])
    #expect(found.flatMap(\.glitches).map(\.kind) == [situation.glitch].compactMap { $0 })
    #expect(scene.compare(named: found).falseGlitches == 0)
  }

  @Test func aFlashSaysWhatShowedAndForHowLong() throws {
    let flash = try Self.glitch(in: .placeholderAfterLanding)
    #expect(flash.detail == .placeholder && flash.frameCount == 9)
    #expect(try Self.glitch(in: .wrongCell).detail == .otherPicture)
  }

  @Test func aPictureThatComesBackHasFlashedHoweverSlowTheRecording() throws {
    var scene = Scene.small(.placeholderAfterLanding)
    scene.recorder.framesPerSecond = 12
    #expect(try Self.transitions(in: scene).flatMap(\.glitches).map(\.detail) == [.placeholder])
  }

  @Test(arguments: Backdrop.Kind.allCases)
  func aBandThatIsMissingForAMomentAfterLandingIsOneClip(page: Backdrop.Kind) throws {
    var scene = Scene.small(.fadesAcross)
    scene.backdrop.kind = page
    var bare = scene
    bare.rings = []
    let (rest, landing) = (scene.truth[0].to, scene.heroStep.finishTime)
    let frames = zip(scene.frames(), bare.frames()).map { frame, empty in
      guard (landing + 0.05..<landing + 0.25).contains(frame.time) else { return frame }
      let cut = picture(width: frame.picture.width, height: frame.picture.height) { plane, x, y in
        let shown = Double(y) > rest.y ? empty : frame
        return UInt8(shown.picture.colour(x: Float(x) + 0.5, y: Float(y) + 0.5)[plane].rounded())
      }
      return Frame(time: frame.time, picture: cut)
    }
    let found = try judgeElements(scene.namedElements, in: KeptFrames(frames: frames))[0].transitions
    #expect(found.flatMap(\.glitches).map { [$0.kind: $0.frameCount] } == [[.clip: 12]])
  }

  @Test(arguments: [0.05, 0.4])
  func anElementThatVanishesAfterLandingBlinks(delaySeconds: Double) throws {
    var scene = Scene.smallBox(.scale)
    scene.durationSeconds = 2.4
    scene.heroStep.flaw = .blink(scene.heroStep.finishTime + delaySeconds..<9)
    let glitches = try Self.transitions(in: scene).flatMap(\.glitches)
    #expect(glitches.map(\.kind) == [.blink] && glitches.first?.detail == .staysAway)
  }

  @Test func anElementThatIsMissingOnlyFromTheLastFrameDoesNotBlink() throws {
    var scene = Scene.smallBox(.scale)
    scene.durationSeconds = scene.heroStep.finishTime + 0.5
    scene.heroStep.flaw = .blink(scene.durationSeconds - 0.04..<9)
    #expect(try Self.transitions(in: scene).map(\.glitches) == [[]])
  }

  @Test(arguments: [(0.0, [Glitch.Detail.otherText]), (0.5, [])])
  func textThatPopsAsItLandsFlashesAndLaterDoesNot(delaySeconds: Double, details: [Glitch.Detail]) throws {
    var scene = Scene.smallText(.scale)
    scene.durationSeconds = 2
    let (line, landing) = (scene.truth[0].to, scene.truth[0].end)
    // A bar is drawn over the lower part of its right half.
    let frames = scene.frames().map { frame in
      guard frame.time > landing + delaySeconds else { return frame }
      let marked = picture(width: frame.picture.width, height: frame.picture.height) { plane, x, y in
        let isBar = (line.x..<line.sides.z).contains(Double(x)) && (line.y..<line.sides.w).contains(Double(y))
        return isBar
          ? [90, 200, 90][plane]
          : UInt8(frame.picture.colour(x: Float(x) + 0.5, y: Float(y) + 0.5)[plane].rounded())
      }
      return Frame(time: frame.time, picture: marked)
    }
    let found = try judgeElements(scene.namedElements, in: KeptFrames(frames: frames))[0].transitions
    #expect(found.map(\.verdict) == [.scale] && found.flatMap(\.glitches).map(\.detail) == details)
  }

  @Test(arguments: [500_019, 500_036]) func aBlurredBarOverAPhotoIsNoSibling(seed: Int) throws {
    #expect(try Self.transitions(in: .small(.underBlurredBar, seed: seed)).map(\.glitches) == [[]])
  }

  @Test(arguments: [500_122, 500_242]) func aRoundPhotoThatFliesSquareHasACornerWithBothRadii(seed: Int)
    throws
  {
    let found = try #require(Self.transitions(in: .random(.cornerPop, seed: seed)).first)
    let pop = try #require(found.glitches.last)
    #expect(pop.kind == .corner && pop.before?.roundness ?? 1 < 0.1 && pop.after?.roundness ?? 0 > 0.9)
  }

  @Test func aLongBlinkIsTimed() throws {
    #expect(try Self.glitch(in: .longBlink).frameCount == 30)
  }

  @Test(arguments: [(GlitchSituation.clipped, true), (.overTheBar, false)])
  func aClipSaysWhichPartIsHiddenAndWhen(situation: GlitchSituation, isHiddenInFlight: Bool) throws {
    let clip = try Self.glitch(in: situation)
    guard case .cutOff(let side, let share, let time) = clip.detail else {
      Issue.record("\(clip)")
      return
    }
    #expect(side == .top && abs(share - 1.0 / 3) < 0.06 && (time == clip.time) == isHiddenInFlight)
  }

  @Test func aStretchIsMeasuredWhereItIsWorst() throws {
    let stretch = try Self.glitch(in: .squashed)
    guard case .distorted(let ratio, let time) = stretch.detail else {
      Issue.record("\(stretch)")
      return
    }
    #expect(abs(ratio - 1.4) < 0.05 && abs(time - 0.505) < 0.04)
  }

  @Test func aStarvedEncoderMakesNoGlitch() throws {
    var scene = Scene.smallBox(.scale)
    scene.recorder.compression = 42
    let found = try judgeElements(scene.namedElements, in: scene.encodedFootage())[0].transitions
    #expect(found.map(\.verdict) == [.scale] && found.flatMap(\.glitches) == [])
  }

  @Test(arguments: [true, false])
  func aStaleFrameAtEitherEndMakesNoCut(isFirst: Bool) throws {
    var scene = Scene.smallBox(.scale)
    (scene.recorder.hasStaleFirstFrame, scene.recorder.hasStaleLastFrame) = (isFirst, !isFirst)
    let found = try judgeElements(scene.namedElements, in: scene.footage())[0]
    #expect(found.transitions.map(\.verdict) == [.scale] && found.departures == [])
  }

  @Test(arguments: [12.0, 20, 28])
  func aTapMarkerOverPartOfItIsNoClip(offsetPt: Double) throws {
    var scene = Scene.small(.scale, style: RingStyle(.disc))
    let rest = Pose(x: 196, y: 44, diameter: 40)
    scene.touches = [Scene.Touch(pose: rest.placed(at: rest.centre - SIMD2(offsetPt, 0)), time: 1.05)]
    #expect(try Self.transitions(in: scene).map(\.glitches) == [[]])
  }

  @Test func aScaleThatPlaysAfterAFakeDoesNotVouchForIt() {
    let (fake, real) = (
      Array(Scene.smallBox(.slideCrossfade).frames()), Array(Scene.smallBox(.scale).frames())
    )
    let (pool, truth) = (PicturePool(), Scene.smallBox(.scale).truth[0])
    let frames = (fake[16..<46] + real[20..<46]).enumerated().map {
      TimedPyramid(time: Double($0) / 60, pyramid: Pyramid(of: $1.picture, pool: pool))
    }
    #expect(
      MappedFlight(Route(from: truth.from, to: truth.to), frames: frames).refined().verdict
        == .slideCrossfade)
  }

  static func pictures(of scene: Scene, at times: [Double]) -> [Pyramid] {
    let frames = Array(scene.frames())
    return times.compactMap { time in
      frames.first { $0.time >= time }.map { Pyramid(of: $0.picture, pool: PicturePool()) }
    }
  }

  @Test(arguments: 1...3)
  func aScreenshotResizesTheWholePictureAndACutDoesNot(seed: Int) {
    let scene = Scene.small(.screenshot, seed: seed)
    let (small, large) = (scene.truth[0].from, scene.truth[0].to)
    let pictures = Self.pictures(of: scene, at: [0, 0.8, 1])
    // The pose is a pixel off, as a measured one is.
    let shrinking = Route(
      from: large, to: large.scaled(by: 0.6).inset(by: 0.5).placed(at: large.centre * 0.6 + 1))
    #expect(isWholePictureResized(from: pictures[1], to: pictures[2], along: shrinking))
    #expect(isWholePictureResized(from: pictures[2], to: pictures[1], along: shrinking.reversed))
    let screen = Pose(left: 0, top: 0, width: 240, height: 320)
    let corner = Pose(left: 0, top: 0, width: 144, height: 192)
    #expect(isWholePictureResized(from: pictures[1], to: pictures[2], along: Route(from: screen, to: corner)))
    #expect(!isWholePictureResized(from: pictures[0], to: pictures[1], along: Route(from: small, to: large)))
  }

  @Test func aCutOnABlankPageIsNoResize() {
    let scene = Scene.smallBox(.cut)
    let pictures = Self.pictures(of: scene, at: [0, 1])
    #expect(
      !isWholePictureResized(
        from: pictures[0], to: pictures[1], along: Route(from: scene.truth[0].from, to: scene.truth[0].to)))
  }
}
