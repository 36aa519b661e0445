import Foundation
import RingGeometry
import RingImaging

extension Pose {
  /// Corner radii are tried in this many steps from square to round, each at this many points of each corner.
  private static let radiusStepCount: Int = 24
  private static let cornerPointCount: Int = 16
  private static let cornerGridCells: Double = 72
  /// For each radius. Each point lies on a ray from the middle of the corner's square, which the roundest outline fills.
  private static let cornerPoints: [[(offset: SIMD2<Double>, normal: SIMD2<Double>)]] = (0...radiusStepCount)
    .map { step in
      (0..<cornerPointCount).map {
        outlinePoint(
          at: (Double($0) + 0.5) / Double(cornerPointCount) * .pi / 2,
          roundness: Double(step) / Double(radiusStepCount))
      }
    }

  /// The same pose with the corner radius whose outline the picture follows best, and that outline's score.
  func withMeasuredCorners(in picture: Pyramid) -> (pose: Pose, score: Double) {
    let cells: SIMD2<Int> = Template.cells(across: size, count: Self.cornerGridCells, maxPx: diameter)
    let field = EdgeField(Patch(Grid(centrePx: centre, sizePx: size, cells: cells, margin: 3), of: picture))
    let half: SIMD2<Double> = SIMD2(Double(cells.x), Double(cells.y)) / 2
    var best: (roundness: Double, score: Double) = (0, -1)
    for step in 0...Self.radiusStepCount {
      let roundness: Double = Double(step) / Double(Self.radiusStepCount)
      var (sum, count): (Double, Double) = (0, 0)
      for (offset, normal) in Self.cornerPoints[step] {
        for signs in [SIMD2<Double>(1, 1), SIMD2(-1, 1), SIMD2(1, -1), SIMD2(-1, -1)] {
          guard let seen: SIMD2<Float> = field.direction(at: (half + (offset - 1) * half.min()) * signs)
          else { continue }
          sum +=
            Double(seen.x) * (normal.x * normal.x - normal.y * normal.y) + Double(seen.y) * 2 * normal.x
            * normal.y * signs.x * signs.y
          count += 1
        }
      }
      let score: Double = sum / max(count, Double(Self.cornerPointCount))
      if score > best.score { best = (roundness, score) }
    }
    var pose: Pose = self
    pose.cornerRadius = best.roundness * size.min() / 2
    return (pose, best.score)
  }

  /// Where a ray from the origin meets a square of half side 1 with round corners, and the normal there.
  private static func outlinePoint(at angle: Double, roundness: Double) -> (SIMD2<Double>, SIMD2<Double>) {
    let ray = SIMD2(cos(angle), sin(angle))
    let onSquare: SIMD2<Double> = ray / ray.max()
    guard onSquare.min() > 1 - roundness else { return (onSquare, ray.x > ray.y ? SIMD2(1, 0) : SIMD2(0, 1)) }
    let along: Double = (1 - roundness) * ray.sum()
    let point: SIMD2<Double> =
      ray * (along + max(along * along - 2 * pow(1 - roundness, 2) + roundness * roundness, 0).squareRoot())
    return (point, (point - (1 - roundness)) / roundness)
  }
}

extension Match {
  /// The same match with the corner radius that the picture shows, if it shows one plainly.
  func withMeasuredCorners(in picture: Pyramid) -> Match {
    let corners: (pose: Pose, score: Double) = pose.withMeasuredCorners(in: picture)
    guard corners.score >= AlignmentLimits.sureScore else { return self }
    var match: Match = self
    (match.pose, match.hasMeasuredCorners) = (corners.pose, true)
    return match
  }
}

extension EdgeField {
  /// Interpolated, at a place in cells from the middle of the field. Nil off the screen.
  fileprivate func direction(at place: SIMD2<Double>) -> SIMD2<Float>? {
    let (x, y): (Double, Double) = (place.x + Double(columns - 1) / 2, place.y + Double(rows - 1) / 2)
    guard x >= Double(measured.x), y >= Double(measured.y), x < Double(measured.maxX - 1),
      y < Double(measured.maxY - 1)
    else { return nil }
    let cell: Int = Int(y) * columns + Int(x)
    let (right, down): (Float, Float) = (Float(x - x.rounded(.down)), Float(y - y.rounded(.down)))
    func inRow(from cell: Int) -> SIMD2<Float> {
      directions[cell] + (directions[cell + 1] - directions[cell]) * right
    }
    let (upper, lower): (SIMD2<Float>, SIMD2<Float>) = (inRow(from: cell), inRow(from: cell + columns))
    return upper + (lower - upper) * down
  }
}
