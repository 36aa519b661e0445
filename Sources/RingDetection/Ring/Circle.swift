import CKernels
import RingGeometry
import RingImaging

/// One circular edge: the rim of a disc, or either side of a stroke.
struct Circle: Sendable {
  var centre: SIMD2<Float>
  var radius: Float

  var pose: Pose { Pose(x: Double(centre.x), y: Double(centre.y), diameter: Double(2 * radius)) }

  var forKernels: KernelCircle { KernelCircle(centre: centre, radius: radius) }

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
  func fitted(to points: KernelRimPoints, capturePx: Float, tolerancePx: Float) -> Circle? {
    var (circle, points): (Circle, KernelRimPoints) = (self, points)
    var reach: Float = max(capturePx, tolerancePx)
    var roundsAtTolerance: Int = 0
    while roundsAtTolerance < 2 {
      if reach <= tolerancePx { roundsAtTolerance += 1 }
      guard let step: SIMD3<Float> = kernels.sumErrors(&points, circle.forKernels, 1.6 * reach).circleStep
      else { return nil }
      circle.centre += SIMD2(step.x, step.y)
      circle.radius += step.z
      reach = max(reach * 0.6, tolerancePx)
    }
    let drift: Float = (circle.centre - centre).length + abs(circle.radius - radius)
    return drift < radius && circle.radius > 1 ? circle : nil
  }

  func fitted(to points: [RimPoint], capturePx: Float, tolerancePx: Float) -> Circle? {
    let room: Int = points.count + Int(kernel_lanes)
    return withUnsafeTemporaryAllocation(of: Float.self, capacity: 3 * room) { memory in
      guard let x: UnsafeMutablePointer<Float> = memory.baseAddress else { return nil }
      let lists: KernelRimPoints = KernelRimPoints(
        x: x, y: x + room, weight: x + 2 * room, count: points.count)
      for (index, point) in points.enumerated() {
        (lists.x[index], lists.y[index], lists.weight[index]) = (
          point.position.x, point.position.y, point.weight
        )
      }
      return fitted(to: lists, capturePx: capturePx, tolerancePx: tolerancePx)
    }
  }
}

extension KernelSums {
  var determinant: Float { xx * yy - xy * xy }

  /// The move that best explains the errors.
  var shift: SIMD2<Float> { SIMD2(yy * xError - xy * yError, xx * yError - xy * xError) / determinant }

  /// The move of a circle's centre, and the change of its radius, that do so together.
  fileprivate var circleStep: SIMD3<Float>? {
    guard total > 0 else { return nil }
    // Centring the sums takes the radius out, which leaves two equations for the centre.
    let mean: SIMD3<Float> = SIMD3(x, y, error) / total
    var centred: KernelSums = self
    (centred.xx, centred.xy, centred.yy) = (xx - x * mean.x, xy - x * mean.y, yy - y * mean.y)
    (centred.xError, centred.yError) = (xError - x * mean.z, yError - y * mean.z)
    guard centred.determinant > 1e-4 * total * total else { return nil }
    let shift: SIMD2<Float> = centred.shift
    return SIMD3(shift, mean.z - mean.x * shift.x - mean.y * shift.y)
  }
}
