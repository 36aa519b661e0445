import Foundation
import RingGeometry
import RingImaging

/// A pose in the form that pixel loops want.
struct Outline {
  let centre: SIMD2<Float>
  let halfSize: SIMD2<Float>
  let cornerRadius: Float
  let isRound: Bool

  init(_ pose: Pose) {
    centre = SIMD2(Float(pose.x), Float(pose.y))
    halfSize = SIMD2(Float(pose.width / 2), Float(pose.height / 2))
    cornerRadius = min(Float(pose.cornerRadius), halfSize.min())
    isRound = pose.shape == .ring
  }
}

extension ChangeMap {
  /// The greatest change on an outline, which is given in the frame's pixels. Its inside does not count.
  package func change(along pose: Pose, workingScale: Float) -> Change {
    let outline: Outline = Outline(pose)
    let (centre, halfSize) = (outline.centre / workingScale, outline.halfSize / workingScale)
    // Squares of this size leave no gap between one direction and the next.
    let reach: SIMD2<Float> = halfSize * 0.17
    func change(at offset: SIMD2<Float>, within reach: SIMD2<Float>) -> Change {
      let (low, high): (SIMD2<Float>, SIMD2<Float>) = (centre + offset - reach, centre + offset + reach)
      return self.change(
        in: PixelRect(
          x: Int(low.x), y: Int(low.y), width: Int(high.x) - Int(low.x) + 1,
          height: Int(high.y) - Int(low.y) + 1))
    }
    let most: Change = change(at: .zero, within: halfSize + reach)
    var greatest: Change = .none
    for direction in outline.isRound ? Self.directions : Self.sides where greatest < most {
      let length: SIMD2<Float> =
        outline.isRound ? .zero : SIMD2(abs(direction.y), abs(direction.x)) * halfSize
      greatest = max(greatest, change(at: direction * halfSize, within: reach + length))
    }
    return greatest
  }

  private static let sides: [SIMD2<Float>] = [SIMD2(-1, 0), SIMD2(0, -1), SIMD2(1, 0), SIMD2(0, 1)]
  private static let directions: [SIMD2<Float>] = SIMD2<Float>.directions(count: 28)
}

extension SIMD2<Float> {
  @inline(__always) var length: Float { (x * x + y * y).squareRoot() }

  /// `count` unit vectors, in order around the circle. Their spacing varies, or all might fall between
  /// dashes.
  static func directions(count: Int) -> [SIMD2<Float>] {
    (0..<count).map { index in
      let goldenJitter: Float = (Float(index) * 0.618034).truncatingRemainder(dividingBy: 1)
      let angle: Float = 2 * .pi * (Float(index) + 0.15 + 0.7 * goldenJitter) / Float(count)
      return SIMD2(cos(angle), sin(angle))
    }
  }
}
