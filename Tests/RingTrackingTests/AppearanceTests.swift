import RingImaging
import RingMotion
import Testing

@testable import RingTracking

struct AppearanceTests {
  static let screen = Pose(x: 80, y: 80, width: 160, height: 160, cornerRadius: 0)

  /// A grey picture of 160x160 px. `luma` takes a point from -1 to 1.
  static func pyramid(_ luma: (_ x: Double, _ y: Double) -> Double) -> Pyramid {
    let picture = picture(width: 160, height: 160) { plane, x, y in
      plane == 0 ? UInt8(luma(Double(x) / 80 - 1, Double(y) / 80 - 1)) : 128
    }
    return Pyramid(working: Level(picture: picture, scale: 1), frame: nil, pool: PicturePool())
  }

  static func likeness(_ first: Pyramid, _ second: Pyramid) -> Double {
    let box = Detection(pose: screen.inset(by: 4), strokePx: 0, coverage: 1, isClear: true, resolutionPx: 1)
    return Comparer(parameters: TrackingParameters()).likeness(
      Appearance(of: box, in: first), Appearance(of: box, in: second))
  }

  static func blotches(_ x: Double, _ y: Double) -> Double {
    let spots = [SIMD2(-0.4, -0.3), SIMD2(0.3, 0.1), SIMD2(-0.1, 0.45), SIMD2(0.8, -0.7)]
    return 60 + 160 * (1 - 3 * (spots.map { ($0 - SIMD2(x, y)).length }.min() ?? 0)).clampedToUnit
  }

  @Test(arguments: [0, 37, 101, 254])
  func flatAndStripedBoxesAreLikeThemselves(level: Double) {
    for pyramid in [Self.pyramid { _, _ in level }, Self.pyramid { _, y in y < 0.3 ? level : 200 }] {
      #expect(Self.likeness(pyramid, pyramid) > 0.95)
    }
  }

  @Test func aThumbnailOfThePicturesMiddleIsLikeThePicture() {
    let whole = Self.pyramid(Self.blotches)
    #expect(Self.likeness(Self.pyramid { Self.blotches($0 / 1.5, $1 / 1.5) }, whole) > 0.8)
    #expect(Self.likeness(Self.pyramid { Self.blotches(-$1, -$0 + 0.3) }, whole) < 0.72)
  }

  @Test func anEmblemIsKnownAtAnotherSizeAndToldFromAnother() throws {
    func emblem(size: Double, _ isInk: (Double, Double) -> Bool) -> Emblem? {
      let level = Self.pyramid { max(abs($0), abs($1)) < size && isInk($0 / size, $1 / size) ? 240 : 90 }
        .finest
      return Emblem(on: Self.screen, in: level, parameters: TrackingParameters())
    }
    func cross(_ x: Double, _ y: Double) -> Bool { abs(abs(x) - abs(y)) < 0.3 }
    let small = try #require(emblem(size: 0.3, cross))
    #expect(!small.differs(from: try #require(emblem(size: 0.45, cross))))
    #expect(small.differs(from: try #require(emblem(size: 0.3) { abs(SIMD2($0, $1).length - 0.8) < 0.2 })))
    #expect(Emblem(on: Self.screen, in: Self.pyramid(Self.blotches).finest, parameters: .init()) == nil)
  }

  @Test func aPageIsStillUnderAScrimButNotWhenItScrolls() throws {
    func page(_ x: Double, _ y: Double) -> Double { (Int(7 * x + 9) * Int(11 * y + 20)) % 3 == 0 ? 40 : 220 }
    func agreement(_ luma: (Double, Double) -> Double) throws -> Double {
      try #require(
        Sketch(of: Self.pyramid(luma)).agreement(with: Sketch(of: Self.pyramid(page)), outside: []))
    }
    #expect(try agreement { page($0, $1) / 2 } > 0.95)
    #expect(try agreement { page($0, $1 + 0.13) } < 0.5)
  }
}
