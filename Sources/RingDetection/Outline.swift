import Foundation
import RingGeometry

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
