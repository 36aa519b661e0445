import RingGeometry
import RingImaging
import RingScenes
import RingSearch
import Testing

/// Kernels work in blocks, so odd sizes and the picture's edges are where they would read or write out of bounds.
struct OddPictureTests {
  static func footage(of motion: Motion, width: Int, height: Int) -> KeptFrames {
    var scene = Scene.smallBox(motion)
    scene.recorder.framesPerSecond = 30
    let part = PixelRect(x: 0, y: 0, width: width, height: height)
    return KeptFrames(
      frames: scene.frames().map { Frame(time: $0.time, picture: $0.picture.cropped(to: part)) })
  }

  @Test(arguments: [Motion.scale, .slideCrossfade])
  func aPictureOfOddSizeIsJudgedAsAnyOther(motion: Motion) throws {
    let footage = Self.footage(of: motion, width: 233, height: 317)
    let named = try judgeElements(Scene.smallBox(motion).namedElements, in: footage)[0].transitions
    #expect(named.map(\.verdict) == [motion.verdict])
    #expect(
      try findTransitions(of: [.shapes([.box])], in: footage).transitions.map(\.verdict) == [motion.verdict])
  }

  @Test(arguments: [(233, 317), (187, 65), (201, 3), (3, 211), (17, 13), (1, 1)])
  func noRectangleAtOrPastTheEdgeMakesAScaleOfACut(width: Int, height: Int) throws {
    let footage = Self.footage(of: .cut, width: width, height: height)
    var random = SeededRandom(seed: width)
    func rectangle() -> Pose {
      let size = SIMD2(random.number(in: 1...300), random.number(in: 1...300))
      return Pose(
        left: random.pick([0, 1 - size.x, Double(width) - size.x, Double(width) - 1, -size.x / 2]),
        top: random.pick([0, 1 - size.y, Double(height) - size.y, Double(height) - 1, -size.y / 2]),
        width: size.x, height: size.y)
    }
    let elements = (0..<12).map {
      NamedElement(name: "\($0)", from: rectangle(), to: $0 < 2 ? nil : rectangle())
    }
    let found =
      try judgeElements(elements, in: footage).flatMap(\.transitions)
      + findTransitions(of: [.shapes([.ring, .box])], in: footage).transitions
    #expect(!found.contains { $0.verdict == .scale })
  }
}
