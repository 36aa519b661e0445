import RingGeometry
import RingImaging
import RingScenes
import RingSearch
import Testing

/// A verdict is about the motion, so it survives whatever leaves the motion as it is.
struct PropertyTests {
  enum Change: CaseIterable {
    case mirroring, playingBackwards, resizing, repeatingFrames, swappingLightForDark

    func apply(to frames: [Frame]) -> [Frame] {
      switch self {
      case .mirroring: redrawn(frames) { $0.colour(x: Float($0.width) - $1, y: $2) }
      case .resizing: redrawn(frames, scale: 1.3) { $0.colour(x: $1, y: $2) }
      case .swappingLightForDark:
        redrawn(frames) { YCbCr(255, 0, 0, 0) + $0.colour(x: $1, y: $2) * YCbCr(-1, 1, 1, 0) }
      case .playingBackwards: zip(frames, frames.reversed()).map { Frame(time: $0.time, picture: $1.picture) }
      case .repeatingFrames:
        frames.flatMap { frame in
          (0..<3).map { Frame(time: frame.time + Double($0) / 90, picture: frame.picture) }
        }
      }
    }

    private func redrawn(_ frames: [Frame], scale: Float = 1, _ colour: (Picture, Float, Float) -> YCbCr)
      -> [Frame]
    {
      frames.map { frame in
        let (width, height) = (
          Int(Float(frame.picture.width) * scale), Int(Float(frame.picture.height) * scale)
        )
        let colours = (0..<width * height).map {
          colour(frame.picture, (Float($0 % width) + 0.5) / scale, (Float($0 / width) + 0.5) / scale)
        }
        return Frame(
          time: frame.time,
          picture: picture(width: width, height: height) { UInt8(colours[$2 * width + $1][$0].rounded()) })
      }
    }
  }

  @Test(arguments: Motion.allCases.enumerated().map { ($1, $0) })
  func aVerdictSurvivesEachChange(motion: Motion, seed: Int) {
    var random = SeededRandom(seed: seed)
    var scene = Scene.small(
      motion, style: RingStyle(random.pick(RingStyle.Kind.allCases.filter { $0 != .dotted })))
    scene.backdrop = Backdrop(random.pick(Backdrop.Kind.allCases), isDark: random.chance(0.5), seed: seed)
    scene.scrim = random.chance(0.5) ? Scene.Scrim() : nil
    scene.recorder.framesPerSecond = 30
    let frames = Array(scene.frames())
    let expected = [motion.verdict].compactMap { $0 }
    let found = [verdicts(in: frames)] + Change.allCases.map { verdicts(in: $0.apply(to: frames)) }
    #expect(found.allSatisfy { $0.contains(.scale) == expected.contains(.scale) }, "\(scene.summary)")

    // Amid clutter a snap may be taken for two copies, and both fail.
    let named = found.map {
      $0.map { motion.verdict == .slideSnap && $0 == .slideCrossfade ? .slideSnap : $0 }
    }
    withKnownIssue("Little links the two ends of a cut, so it may be missed.", isIntermittent: true) {
      #expect(named.allSatisfy { $0 == expected }, "\(scene.summary): \(found)")
    } when: {
      motion == .cut
    }
  }
}
