import RingGeometry
import RingImaging
import RingJudge
import RingScenes
import RingSearch
import Testing

/// A named disc opens with a true scale. Whatever it does next, a pass must account for it.
struct AccountingTests {
  static let (small, large) = (Pose(x: 50, y: 60, diameter: 44), Pose(x: 130, y: 210, diameter: 130))
  static let element = NamedElement(name: "hero", from: small.bounds, to: large.bounds)

  static func frames(then steps: [Step], seconds: Double = 2.8) -> [Frame] {
    let open = Step(.scale, to: large, curve: Curve(kind: .easeInOut, start: 0.3, duration: 0.4))
    var scene = Scene(
      widthPt: 240, heightPt: 320, durationSeconds: seconds,
      rings: [SceneRing(RingStyle(.disc, label: "MK"), at: small, steps: [open] + steps)])
    scene.recorder.framesPerSecond = 30
    return Array(scene.frames())
  }

  static func step(_ motion: Motion, to rest: Pose = small, seconds: Double = 0.4) -> Step {
    Step(motion, to: rest, curve: Curve(kind: .linear, start: 1.8, duration: seconds))
  }

  static func found(in frames: [Frame]) throws -> ElementFindings {
    try judgeElements([element], in: KeptFrames(frames: frames))[0]
  }

  static func passes(_ frames: [Frame]) throws -> Bool {
    let found = try found(in: frames)
    return found.transitions.allSatisfy { $0.verdict == .scale }
      && found.departures.allSatisfy { !$0.isPictureReshaped }
  }

  @Test(arguments: [0.0, 9, 30], [Motion.scale, .slideCrossfade, .crossfade, .cut])
  func aClosingIsJudgedThoughItLandsOffItsRest(offsetPx: Double, motion: Motion) throws {
    let frames = Self.frames(then: [
      Self.step(motion, to: Self.small.placed(at: Self.small.centre + SIMD2(0, offsetPx)))
    ])
    let found = try Self.found(in: frames)
    #expect(
      found.transitions.map { $0.verdict == .scale } == [true, motion == .scale] && found.departures == [])
  }

  @Test func aFakeDoesNotStartWithThePressThatDimsItsElement() throws {
    let dimmed = try #require(
      Self.frames(then: [Self.step(.dismiss, to: Self.large)]).first { $0.time > 1.88 })
    let frames = Self.frames(then: [Self.step(.crossfade)]).map {
      (1.5...1.88).contains($0.time) ? Frame(time: $0.time, picture: dimmed.picture) : $0
    }
    let fake = try #require(Self.found(in: frames).transitions.last)
    #expect(fake.verdict == .crossfade && abs(fake.start - 1.87) < 0.05)
  }

  @Test(arguments: [Motion.crossfade, .cut])
  func aFakeBetweenTwoScalesIsFoundThoughItsRestsAreBrief(motion: Motion) throws {
    let steps = [(motion, Self.small, 1.0), (.scale, Self.large, 1.6)].map {
      Step($0, to: $1, curve: Curve(kind: .linear, start: $2, duration: 0.3))
    }
    #expect(
      try Self.found(in: Self.frames(then: steps)).transitions.map(\.verdict) == [
        .scale, motion.verdict, .scale,
      ])
  }

  @Test func aSlowFakeDoesNotPass() throws {
    #expect(try !Self.passes(Self.frames(then: [Self.step(.crossfade, seconds: 9)], seconds: 11.5)))
  }

  @Test func aCutJustBeforeTheEndDoesNotPass() throws {
    #expect(try !Self.passes(Self.frames(then: [Self.step(.cut)], seconds: 1.95)))
  }

  @Test func aReturnAfterALongAbsenceDoesNotPass() throws {
    let (gone, start) = (
      Self.frames(then: [Self.step(.dismiss, to: Self.large)], seconds: 4), Self.frames(then: [])[0]
    )
    let found = try Self.found(in: gone + [5, 6].map { Frame(time: $0, picture: start.picture) })
    let lost = try #require(found.transitions.last)
    #expect(lost.doubt == .ringLost && lost.start < 2.1 && lost.end == 5 && lost.to.width < lost.from.width)
    #expect(found.departures == [])
  }

  @Test func aBlankPageBeforeACutIsNotTakenForTheElement() throws {
    let cut = Step(.cut, to: Self.large, curve: Curve(kind: .linear, start: 2, duration: 0.4))
    let rings = [SceneRing(RingStyle(.disc, label: "MK"), at: Self.small, steps: [cut])]
    let (blank, shown) = (
      Scene(widthPt: 240, heightPt: 320, durationSeconds: 1, rings: []).frames(),
      Scene(widthPt: 240, heightPt: 320, durationSeconds: 3, rings: rings).frames()
    )
    let found = try Self.found(in: Array(blank).filter { $0.time < 1 } + Array(shown).filter { $0.time >= 1 })
    #expect(found.transitions.map(\.verdict) == [.cut] && found.departures == [])
  }

  @Test func anElementThatOnlyLeavesIsToldOf() throws {
    let found = try Self.found(in: Self.frames(then: [Self.step(.dismiss, to: Self.large)]))
    #expect(
      found.transitions.map(\.verdict) == [.scale] && found.departures.map(\.isPictureReshaped) == [false])
  }

  @Test func aPageThatScrollsIsToldFromAnElementThatLeavesIt() throws {
    var scene = Scene(widthPt: 240, heightPt: 320, durationSeconds: 1, rings: [])
    scene.backdrop = Backdrop(.list)
    scene.scroll = Scene.Scroll(distancePt: 37, curve: Curve(kind: .linear, start: 0.3, duration: 0.3))
    let route = Route(from: Self.small.placed(at: SIMD2(50, 130)), to: Self.large)
    let isScrolled = try [scene, .small(.scale)].map { scene in
      let pictures = scene.frames().map { Pyramid(of: $0.picture, pool: PicturePool()) }
      return route.isScrolled(from: pictures[0], to: try #require(pictures.last))
    }
    #expect(isScrolled == [true, false])
  }

  @Test(arguments: [Motion.scale, .crossfade])
  func theRectanglesFollowAChangeOfTheFramesSize(motion: Motion) throws {
    let frames = Self.frames(then: [Self.step(motion)]).map {
      $0.time < 1.2 ? $0 : Frame(time: $0.time, picture: $0.picture.halved(pool: PicturePool()))
    }
    #expect(try Self.found(in: frames).transitions.map(\.verdict) == [.scale, motion.verdict])
  }
}
