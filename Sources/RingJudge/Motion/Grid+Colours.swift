import RingGeometry
import RingImaging

/// Y, Cb and Cr in levels above black, and a spare lane.
typealias Colour = SIMD4<Float>

extension Colour {
  @inline(__always) var squaredLength: Float { (self * self).sum() }
  @inline(__always) var length: Float { squaredLength.squareRoot() }
}

extension Grid {
  /// The square cells that cover `area` on the screen. A corner of one lies at `anchorPx`, so that grids with one
  /// anchor sample the same places.
  init(covering area: Pose, on screen: Pose, cellPx: Double, anchorPx: SIMD2<Double>) {
    func cells(_ pose: Pose) -> SIMD4<Double> {
      (pose.sides - SIMD4(lowHalf: anchorPx, highHalf: anchorPx)) / cellPx
    }
    let (wanted, allowed): (SIMD4<Double>, SIMD4<Double>) = (
      cells(area), cells(screen).rounded(.toNearestOrEven)
    )
    let first: SIMD2<Double> = pointwiseMax(wanted.lowHalf.rounded(.down), allowed.lowHalf)
    let counts = SIMD2<Int>(
      pointwiseMax(pointwiseMin(wanted.highHalf.rounded(.up), allowed.highHalf) - first, .one))
    self.init(originPx: anchorPx + first * cellPx, cellPx: .one * cellPx, columns: counts.x, rows: counts.y)
  }

  var cellCount: Int { columns * rows }

  func centrePx(of cell: Int) -> SIMD2<Double> {
    originPx + (SIMD2(Double(cell % columns), Double(cell / columns)) + 0.5) * cellPx
  }

  func patch(of picture: Pyramid) -> Patch {
    // With two of its pixels to a cell, a reduced picture shows a thin line alike wherever that lies.
    let levels: [Level] =
      picture.levels.prefix(1) + picture.levels.dropFirst().filter { 2 * Double($0.scale) <= cellPx.x }
    return Patch(self, of: Pyramid(levels: levels, sizePx: picture.sizePx))
  }

  func colours(of picture: Pyramid) -> [Colour] {
    let (patch, black): (Patch, SIMD3<Float>) = (patch(of: picture), SIMD3(16, 128, 128))
    return (0..<cellCount).map { Colour(patch[$0] - black, 0) }
  }
}

extension Pose {
  /// The side of a square cell of which it holds `count`, and a pixel at least.
  func cellPx(forCount count: Double) -> Double { max(diameter / count.squareRoot(), 1) }
}
