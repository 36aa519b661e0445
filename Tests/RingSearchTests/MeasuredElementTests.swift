import Foundation
import RingGeometry
import RingImaging
import RingSearch
import Testing

/// Elements whose rectangles a test has measured, as a baseline needs them.
struct MeasuredElementTests {
  static let route = Route(
    from: Pose(left: 20, top: 24, width: 64, height: 48),
    to: Pose(left: 24, top: 130, width: 192, height: 144))

  /// A grey photo on a dark page, at 60 fps.
  struct Page {
    var curve = Curve(kind: .ease, start: 0.2, duration: 0.4)
    /// Its level at a place from 0 to 1 in it.
    var photo: (SIMD2<Double>) -> Double = {
      150 + 45 * sin(9 * $0.x + 4 * $0.y * $0.y) + 40 * cos(11 * $0.y + 5 * $0.x)
    }
    var opacity: (_ progress: Double) -> Double = { _ in 1 }
    var progress: (_ planned: Double) -> Double = { $0 }
    /// Nothing of it shows below this line.
    var floorPx: Double = .infinity
    /// Another photo lies on its way, and fades out with the page.
    var sibling: (isInFront: Bool, pose: Pose)?

    var frames: KeptFrames {
      KeptFrames(
        frames: (0..<72).map { index in
          let share = progress(curve.progress(at: Double(index) / 60))
          let pose = route.pose(at: share)
          let drawn = picture(width: 240, height: 320) { plane, x, y in
            guard plane == 0 else { return 128 }
            let point = SIMD2(Double(x), Double(y)) + 0.5
            let cover =
              point.y > floorPx ? 0 : (0.5 - pose.signedDistance(to: point)).clampedToUnit * opacity(share)
            var layers = [
              (opacity: cover, level: cover == 0 ? 0 : photo((point - pose.sides.lowHalf) / pose.size))
            ]
            if let sibling, sibling.pose.signedDistance(to: point) < 0 {
              layers.insert(
                (1 - share, 90 + 30 * sin(point.x / 5) * cos(point.y / 7)), at: sibling.isInFront ? 1 : 0)
            }
            return UInt8(layers.reduce(40) { $0 + $1.opacity * ($1.level - $0) })
          }
          return Frame(time: Double(index) / 60, picture: drawn)
        })
    }

    func transition(_ origin: NamedElement.Origin = .test, to: Pose = route.to) throws -> Transition {
      let element = NamedElement(name: "photo", from: route.from, to: to, origin: origin)
      return try #require(judgeElements([element], in: frames)[0].transitions.first)
    }
  }

  @Test func aPhotoWhoseBottomIsLikeThePageKeepsTheRectangleOfItsTest() throws {
    var page = Page()
    page.photo = { [plain = page.photo] in $0.y > 0.92 ? 40 : plain($0) }
    #expect(try page.transition().to.sides == Self.route.to.sides)
    #expect(abs(try page.transition(.hand).to.height - 0.92 * 144) < 2)
  }

  @Test func aRectangleThatIsOffAllRoundYieldsToThePixels() throws {
    #expect(try Page().transition(to: Self.route.to.inset(by: -7)).to.offsetPx(from: Self.route.to) < 1.5)
  }

  @Test func aPlainFlightIsSolidAndHasNoGlitch() throws {
    let found = try Page().transition(.steppedTest)
    #expect(found.verdict == .scale && found.glitches == [] && found.minOpacity ?? 0 > 0.9)
    #expect(found.curve?.kind == .ease)
  }

  @Test func aDipInOpacityIsMeasured() throws {
    let found = try Page(opacity: { 1 - 0.85 * sin(.pi * $0) }).transition()
    #expect(found.verdict == .scale && abs((found.minOpacity ?? 1) - 0.15) < 0.1)
  }

  @Test func aLandingWithHalfOfItCutOffIsAClip() throws {
    let glitches = try Page(floorPx: 202).transition().glitches
    #expect(
      glitches.contains { $0.kind == .clip && $0.detail == .landsCutOff(.bottom, share: 0.5) }, "\(glitches)")
  }

  @Test(arguments: [(true, 1.0), (false, 1), (false, 0.6)])
  func aSiblingThatCoversItInFlightIsAClip(isInFront: Bool, solidity: Double) throws {
    let page = Page(
      opacity: { 1 - (1 - solidity) * sin(.pi * $0) },
      sibling: (isInFront, Pose(left: 20, top: 80, width: 64, height: 48)))
    let found = try page.transition()
    #expect(found.verdict == .scale && found.glitches.map(\.kind) == (isInFront ? [.clip] : []))
    for case .covered(let share, let time)? in found.glitches.map(\.detail) {
      let pose = Self.route.pose(at: page.curve.progress(at: time))
      #expect(abs(share - pose.share(within: try #require(page.sibling).pose)) < 0.12)
    }
  }

  @Test(arguments: [(NamedElement.Origin.test, [Glitch.Kind]()), (.steppedTest, [.jump])])
  func aLeapAlongTheWayIsTheAppsOnlyInASteppedRecording(origin: NamedElement.Origin, kinds: [Glitch.Kind])
    throws
  {
    let page = Page(
      curve: Curve(kind: .linear, start: 0.2, duration: 0.5), progress: { 0.85 * $0 + ($0 > 0.5 ? 0.15 : 0) })
    #expect(try page.transition(origin).glitches.map(\.kind) == kinds)
  }

  @Test func aScaleFromTheFirstFrameIsFoundThoughTheRecorderHoldsTheSecond() throws {
    let plain = Page(curve: Curve(kind: .linear, start: 0, duration: 0.5)).frames.frames
    let frames = plain.indices.map {
      Frame(time: plain[$0].time, picture: plain[$0 == 0 ? 0 : max($0, 10)].picture)
    }
    let element = NamedElement(name: "photo", from: Self.route.from, to: Self.route.to)
    #expect(
      try judgeElements([element], in: KeptFrames(frames: frames))[0].transitions.map(\.verdict) == [.scale])
  }

  @Test func theSecondRestOfACroppedThumbnailIsTheWholePhoto() throws {
    let (thumbnail, photo) = (Pose(left: 20, top: 24, width: 60, height: 60), Self.route.to)
    let frames = (0..<60).map { index in
      let pose = index < 30 ? thumbnail : photo
      let drawn = picture(width: 240, height: 320) { plane, x, y in
        let point = SIMD2(Double(x), Double(y)) + 0.5
        let level = Page().photo((point - pose.centre) / pose.height + 0.5)
        return plane > 0 ? 128 : pose.signedDistance(to: point) < 0 ? UInt8(level) : 40
      }
      return Frame(time: Double(index) / 60, picture: drawn)
    }
    let found = try judgeElements(
      [NamedElement(name: "a", from: thumbnail, to: nil)], in: KeptFrames(frames: frames))
    #expect(found[0].transitions.map { $0.verdict == .cut && $0.to.isNear(photo) } == [true])
  }

  @Test func aSteppedTestVouchesForAFlightBetweenUnlikeRests() throws {
    let (plain, other) = (Page().frames.frames, Page(photo: { 120 + 70 * sin(40 * $0.x) }).frames.frames)
    let frames = KeptFrames(
      frames: plain.indices.map {
        Frame(time: plain[$0].time, picture: $0 < 30 ? plain[0].picture : other[71].picture)
      })
    let element = NamedElement(name: "photo", from: Self.route.from, to: Self.route.to, origin: .steppedTest)
    #expect(try judgeElements([element], in: frames)[0].transitions.map(\.verdict) == [.cut])
  }
}
