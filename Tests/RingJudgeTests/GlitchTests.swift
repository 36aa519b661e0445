import RingGeometry
import Testing

@testable import RingJudge

struct GlitchTests {
  static let from = Pose(x: 60, y: 500, width: 60, height: 60, cornerRadius: 30)
  static let to = Pose(x: 200, y: 150, width: 240, height: 240, cornerRadius: 120)

  /// An eased scale at 60 fps from frame 10 to frame 34, with a rest on either side.
  static func frames() -> [GlitchFinder.Frame] {
    let curve = Curve(kind: .easeInOut, start: 10.0 / 60, duration: 0.4)
    return (0..<60).map { index in
      let time = Double(index) / 60
      var match = Match(pose: from.moved(towards: to, by: curve.progress(at: time)))
      match.hasMeasuredCorners = true
      return GlitchFinder.Frame(time: time, match: match)
    }
  }

  static func finder(_ change: (inout [GlitchFinder.Frame]) -> Void) -> GlitchFinder {
    var frames = frames()
    change(&frames)
    return GlitchFinder(frames: frames, route: Route(from: Self.from, to: Self.to), frameSeconds: 1.0 / 60)
  }

  @Test func aFirstStepOffThePathIsAJumpThoughTheNextAreAsLong() {
    let finder = Self.finder { frames in
      for index in 11..<60 {
        let start = Self.from.placed(at: Self.from.centre + SIMD2(20, 12))
        frames[index].match?.pose = start.moved(towards: Self.to, by: min(Double(index - 11) / 12, 1))
      }
    }
    #expect(finder.glitches().map(\.kind) == [.jump])
  }

  @Test func aSmoothScaleHasNoGlitchAndNoHitch() {
    let finder = Self.finder { _ in }
    #expect(finder.glitches() == [] && finder.hitchMillisecondsPerSecond == 0)
  }

  @Test func anObjectThatCreepsByLessThanAPixelAFrameHasNoHitch() {
    let (from, to) = (Pose(x: 50, y: 50, diameter: 22), Pose(x: 50, y: 50, diameter: 42))
    let frames = (0...40).map {
      GlitchFinder.Frame(
        time: Double($0) / 60, match: Match(pose: from.moved(towards: to, by: Double($0) / 40)))
    }
    #expect(
      GlitchFinder(frames: frames, route: Route(from: from, to: to), frameSeconds: 1.0 / 60)
        .hitchMillisecondsPerSecond == 0)
  }

  @Test(arguments: [20, 40])
  func emptyFramesAreABlinkAndFramesThatWereOnlyMissedAreNot(first: Int) throws {
    func glitches(isEmpty: Bool) -> [Glitch] {
      Self.finder { frames in
        for index in first..<first + 3 { (frames[index].match, frames[index].isEmpty) = (nil, isEmpty) }
      }.glitches()
    }
    let blink = try #require(glitches(isEmpty: true).first)
    #expect(blink.kind == .blink && blink.frameCount == 3 && abs(blink.duration - 0.05) < 1e-6)
    #expect(glitches(isEmpty: false) == [])
  }

  @Test func landingLowAndThenMovingUpIsAJump() throws {
    let glitches = Self.finder { frames in
      for index in 11..<42 { frames[index].match?.pose.y += 10 * min(Double(index - 10) / 24, 1) }
    }.glitches()
    let jump = try #require(glitches.first)
    #expect(glitches.map(\.kind) == [.jump] && jump.time == 42.0 / 60)
    #expect(jump.after == Self.to && abs((jump.before?.y ?? 0) - Self.to.y - 10) < 1.3)
  }

  @Test(arguments: [(60.0, [Glitch.Kind.flash]), (25.0, [Glitch.Kind]())])
  func newContentInFlightIsAPopOnlyIfNoFadeFitsInAFrame(rate: Double, kinds: [Glitch.Kind]) {
    var frames = Self.frames()
    for index in frames.indices { frames[index].time = Double(index) / rate }
    (frames[22].change.levels, frames[22].change.isReplaced) = (40, true)
    let finder = GlitchFinder(
      frames: frames, route: Route(from: Self.from, to: Self.to), frameSeconds: 1 / rate)
    #expect(finder.glitches().map(\.kind) == kinds)
  }

  @Test func droppedFramesAreAStallAndAHitchButNoJump() throws {
    let finder = Self.finder { $0.removeSubrange(19..<24) }
    #expect(finder.glitches().map(\.kind) == [.stall] && finder.glitches().first?.frameCount == 6)
    #expect(try #require(finder.hitchMillisecondsPerSecond) > 200)
  }

  @Test func aLateFrameIsNoJump() {
    #expect(Self.finder { $0[20].match = $0[19].match }.glitches() == [])
  }

  @Test func aStaleFrameIsNoJump() {
    #expect(Self.finder { $0[24].match = $0[0].match }.glitches() == [])
  }

  @Test func aMoveThatThePixelsDoNotBearOutIsNoJump() {
    func kinds(confirmsMove: Bool) -> [Glitch.Kind] {
      Self.finder { frames in
        for index in 42..<60 { frames[index].match?.pose.x += 10 }
        frames[42].change.confirmsMove = confirmsMove
      }.glitches().map(\.kind)
    }
    #expect(kinds(confirmsMove: true) == [.jump] && kinds(confirmsMove: false) == [])
  }

  /// Each list is the change of content in the steps round one that ends in another picture.
  @Test(arguments: [([1.0, 40, 1], true), ([30, 40, 1], false), ([1, 40, 30], false)])
  func aPopIsAFlashAndAFadeIsNone(levels: [Double], isFlash: Bool) {
    let glitches = Self.finder { frames in
      for (index, own) in zip(39...41, levels) { frames[index].change.levels = own }
      frames[40].change.isReplaced = true
    }.glitches()
    #expect(glitches.map(\.kind) == (isFlash ? [.flash] : []))
  }

  @Test func aFadeThatTheRecorderDroppedIsNoFlash() {
    let glitches = Self.finder { frames in
      (frames[28].change.levels, frames[28].change.isReplaced) = (40, true)
      frames.removeSubrange(18..<28)
    }.glitches()
    #expect(glitches.map(\.kind) == [.stall])
  }

  @Test func aPlaceholderThatGivesWayToItsPictureIsNoFlash() {
    let glitches = Self.finder { frames in
      for index in 0..<40 { frames[index].isFlat = true }
      (frames[40].change.levels, frames[40].change.isReplaced) = (40, true)
    }.glitches()
    #expect(glitches == [])
  }

  @Test(arguments: [(1.14, false), (1.16, true), (1 / 1.16, true)])
  func aStretchBeginsAtFifteenPercent(ratio: Double, isStretch: Bool) {
    let glitches = Self.finder { frames in
      for index in 20..<24 { frames[index].distortion = ratio }
    }.glitches()
    #expect(glitches.map(\.kind) == (isStretch ? [.stretch] : []))
  }

  @Test func aRadiusThatWasNotMeasuredDoesNotPop() {
    let glitches = Self.finder { frames in
      for index in 11..<34 {
        frames[index].match?.pose.cornerRadius = 0
        frames[index].match?.hasMeasuredCorners = false
      }
    }.glitches()
    #expect(glitches == [])
  }

  @Test func aRadiusThatChangesWhileTheObjectIsUnseenDoesNotPop() {
    let glitches = Self.finder { frames in
      for index in 0..<20 { frames[index].match?.pose.cornerRadius = 0 }
      for index in 20..<23 { frames[index].match = nil }
    }.glitches()
    #expect(glitches == [])
  }

  @Test func aSlowRecordingCannotTellACornerThatPopsFromOneThatIsQuick() {
    var frames = Self.frames()
    for index in frames.indices { frames[index].time *= 5 }
    for index in 11..<34 { frames[index].match?.pose.cornerRadius = 0 }
    let finder = GlitchFinder(
      frames: frames, route: Route(from: Self.from, to: Self.to), frameSeconds: 1.0 / 12)
    #expect(finder.glitches() == [])
  }

  @Test func aRoundElementThatIsSquareInFlightPopsTwice() {
    let glitches = Self.finder { frames in
      for index in 11..<34 { frames[index].match?.pose.cornerRadius = 0 }
    }.glitches()
    #expect(glitches.map(\.kind) == [.corner, .corner])
  }
}
