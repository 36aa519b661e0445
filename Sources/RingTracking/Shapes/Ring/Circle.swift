import Foundation
import RingImaging
import RingMotion

/// One circular edge: the rim of a disc, or either side of a stroke.
struct Circle: Sendable {
  var centre: SIMD2<Float>
  var radius: Float

  var pose: Pose { Pose(x: Double(centre.x), y: Double(centre.y), diameter: Double(2 * radius)) }

  func scaled(by factor: Float) -> Circle { Circle(centre: centre * factor, radius: radius * factor) }
}

/// A point to fit a circle to.
struct RimPoint {
  var position: SIMD2<Float>
  var weight: Float
}

extension Circle {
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
  func fitted(to points: [RimPoint], capturePx: Float, tolerancePx: Float) -> Circle? {
    var circle: Circle = self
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
