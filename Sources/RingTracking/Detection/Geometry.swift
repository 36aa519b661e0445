import Foundation
import RingImaging

/// One circular edge: the rim of a disc, or either side of a stroke.
struct Outline: Sendable {
  var centre: SIMD2<Float>
  var radius: Float

  func scaled(by factor: Float) -> Outline { Outline(centre: centre * factor, radius: radius * factor) }

  /// The whole pixels that cover the circle and a margin around it.
  func bounds(marginPx: Float) -> PixelRect {
    let reach: Float = radius + marginPx
    let side: Int = Int(2 * reach) + 2
    return PixelRect(
      x: Int((centre.x - reach).rounded(.down)), y: Int((centre.y - reach).rounded(.down)), width: side,
      height: side)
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

extension YCbCr {
  @inline(__always) func dot(_ other: YCbCr) -> Float { x * other.x + y * other.y + z * other.z }
  @inline(__always) var length: Float { dot(self).squareRoot() }
}

/// A point to fit a circle to.
struct RimPoint {
  var position: SIMD2<Float>
  var weight: Float
}

extension Outline {
  /// The circle through three points. Nil if they lie in a line.
  init?(through first: SIMD2<Float>, _ second: SIMD2<Float>, _ third: SIMD2<Float>) {
    let (a, b): (SIMD2<Float>, SIMD2<Float>) = (second - first, third - first)
    let cross: Float = 2 * (a.x * b.y - a.y * b.x)
    guard abs(cross) > 1 else { return nil }
    let (aa, bb): (Float, Float) = (a.x * a.x + a.y * a.y, b.x * b.x + b.y * b.y)
    let offset: SIMD2<Float> = SIMD2(b.y * aa - a.y * bb, a.x * bb - b.x * aa) / cross
    self.init(centre: first + offset, radius: offset.length)
  }

  /// Fits the points that lie near this circle, letting "near" shrink from `capturePx` to `tolerancePx`.
  ///
  /// It is Gauss-Newton with Tukey's weights. Nil when the points pin no circle down.
  func fitted(to points: [RimPoint], capturePx: Float, tolerancePx: Float) -> Outline? {
    var circle: Outline = self
    var reach: Float = max(capturePx, tolerancePx)
    var roundsAtTolerance: Int = 0
    while roundsAtTolerance < 2 {
      if reach <= tolerancePx { roundsAtTolerance += 1 }
      guard let step: SIMD3<Float> = circle.correction(from: points, cutoffPx: 1.6 * reach) else {
        return nil
      }
      circle.centre += SIMD2(step.x, step.y)
      circle.radius += step.z
      reach = max(reach * 0.6, tolerancePx)
    }
    let drift: Float = (circle.centre - centre).length + abs(circle.radius - radius)
    return drift < radius && circle.radius > 1 ? circle : nil
  }

  private func correction(from points: [RimPoint], cutoffPx: Float) -> SIMD3<Float>? {
    var (total, sumX, sumY, sumError): (Float, Float, Float, Float) = (0, 0, 0, 0)
    var (xx, xy, yy, xError, yError): (Float, Float, Float, Float, Float) = (0, 0, 0, 0, 0)
    for point in points {
      let offset: SIMD2<Float> = point.position - centre
      let distance: Float = offset.length
      let error: Float = distance - radius
      guard abs(error) < cutoffPx, distance > 0 else { continue }
      let closeness: Float = 1 - error * error / (cutoffPx * cutoffPx)
      let weight: Float = point.weight * closeness * closeness
      let (x, y): (Float, Float) = (offset.x / distance, offset.y / distance)
      total += weight
      (sumX, sumY, sumError) = (sumX + weight * x, sumY + weight * y, sumError + weight * error)
      (xx, xy, yy) = (xx + weight * x * x, xy + weight * x * y, yy + weight * y * y)
      (xError, yError) = (xError + weight * x * error, yError + weight * y * error)
    }
    guard total > 0 else { return nil }
    // Centring the sums takes the radius out, which leaves two equations for the centre.
    (xx, xy, yy) = (xx - sumX * sumX / total, xy - sumX * sumY / total, yy - sumY * sumY / total)
    (xError, yError) = (xError - sumX * sumError / total, yError - sumY * sumError / total)
    let determinant: Float = xx * yy - xy * xy
    guard determinant > 1e-4 * total * total else { return nil }
    let stepX: Float = (yy * xError - xy * yError) / determinant
    let stepY: Float = (xx * yError - xy * xError) / determinant
    return SIMD3(stepX, stepY, (sumError - sumX * stepX - sumY * stepY) / total)
  }
}

extension ChangeMap {
  /// The greatest change on a rim, which is given in the working picture's pixels. Its inside does not count.
  func change(along rim: Outline) -> Change {
    var greatest: Change = .none
    for direction in Self.rimDirections where greatest != .shape {
      // Squares of this size leave no gap between one direction and the next.
      let spot: Outline = Outline(centre: rim.centre + direction * rim.radius, radius: 0.17 * rim.radius)
      greatest = max(greatest, change(in: spot.bounds(marginPx: 0)))
    }
    return greatest
  }

  private static let rimDirections: [SIMD2<Float>] = SIMD2<Float>.directions(count: 28)
}
