import RingGeometry
import RingImaging

/// Y, Cb and Cr in levels above black, and a spare lane.
typealias Colour = SIMD4<Float>

extension Colour {
  @inline(__always) var energy: Float { (self * self).sum() }
}

extension [Colour] {
  /// `place` is in cells from the middle of the first, and lies short of the last row and column.
  @inline(__always) func interpolated(at place: SIMD2<Float>, columns: Int) -> Colour {
    let (column, row): (Int, Int) = (Int(place.x), Int(place.y))
    let (index, right, down): (Int, Float, Float) = (
      row * columns + column, place.x - Float(column), place.y - Float(row)
    )
    let upper: Colour = self[index] + (self[index + 1] - self[index]) * right
    let lower: Colour = self[index + columns] + (self[index + columns + 1] - self[index + columns]) * right
    return upper + (lower - upper) * down
  }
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

  func colours(of picture: Pyramid) -> [Colour] {
    // With two of its pixels to a cell, a reduced picture shows a thin line alike wherever that lies.
    let levels: [Level] =
      picture.levels.prefix(1) + picture.levels.dropFirst().filter { 2 * Double($0.scale) <= cellPx.x }
    let patch = Patch(self, of: Pyramid(levels: levels, sizePx: picture.sizePx))
    let black = SIMD3<Float>(16, 128, 128)
    return (0..<cellCount).map { Colour(patch[$0] - black, 0) }
  }
}

extension Pose {
  /// The side of a square cell of which it holds `count`, and a pixel at least.
  func cellPx(forCount count: Double) -> Double { max(diameter / count.squareRoot(), 1) }
}
