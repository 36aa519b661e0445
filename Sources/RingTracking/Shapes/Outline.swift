import Foundation
import RingImaging
import RingMotion

/// A pose in the form that pixel loops want.
struct Outline {
  let centre: SIMD2<Float>
  let halfSize: SIMD2<Float>
  private let cornerRadius: Float
  private let isRound: Bool

  init(_ pose: Pose) {
    centre = SIMD2(Float(pose.x), Float(pose.y))
    halfSize = SIMD2(Float(pose.width / 2), Float(pose.height / 2))
    cornerRadius = min(Float(pose.cornerRadius), halfSize.min())
    isRound = pose.shape == .ring
  }

  /// The point in a direction from the centre, and the outward normal there.
  ///
  /// Directions stretch with the outline, so that one direction is the same spot of a picture at any aspect.
  @inline(__always) func point(towards direction: SIMD2<Float>) -> (
    position: SIMD2<Float>, normal: SIMD2<Float>
  ) {
    if isRound { return (centre + direction * halfSize, direction) }
    let onRectangle: SIMD2<Float> = direction / max(abs(direction.x), abs(direction.y)) * halfSize
    let reach: SIMD2<Float> = halfSize - max(cornerRadius, 0.01)
    let anchor: SIMD2<Float> = SIMD2(
      min(max(onRectangle.x, -reach.x), reach.x), min(max(onRectangle.y, -reach.y), reach.y))
    let normal: SIMD2<Float> = (onRectangle - anchor) / max((onRectangle - anchor).length, 1e-6)
    return (centre + anchor + normal * cornerRadius, normal)
  }
}

extension ChangeMap {
  /// The greatest change on an outline, which is given in the frame's pixels. Its inside does not count.
  func change(along pose: Pose, workingScale: Float) -> Change {
    let outline: Outline = Outline(pose)
    // Squares of this size leave no gap between one direction and the next.
    let reach: SIMD2<Float> = outline.halfSize * 0.17 / workingScale
    var greatest: Change = .none
    for direction in Self.directions where greatest != .shape {
      let corner: SIMD2<Float> = outline.point(towards: direction).position / workingScale - reach
      let square: PixelRect = PixelRect(
        x: Int(corner.x.rounded(.down)), y: Int(corner.y.rounded(.down)), width: Int(2 * reach.x) + 2,
        height: Int(2 * reach.y) + 2)
      greatest = max(greatest, change(in: square))
    }
    return greatest
  }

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
