import RingGeometry
import RingImaging

/// The colours at a pose, on a square grid in its own coordinates with a margin of one cell.
struct Surface {
  /// How two surfaces agree, over the cells that count in both.
  struct Agreement {
    /// From -1 to 1. It ignores dimming, and is 0 if either is flat.
    var correlation: Double
    /// The same, but 1 for two flat surfaces of one colour, and less for another colour or contrast.
    var concordance: Double
    /// The mean difference of colour.
    var levels: Double
  }

  /// Across the pose, without the margin.
  let cellCount: Int
  let colours: [SIMD4<Float>]
  /// Whether each cell counts.
  private(set) var mask: [Bool]

  var stride: Int { cellCount + 2 }
  var visibleShare: Double { Double(mask.count { $0 }) / Double(mask.count) }
  var variance: Float { moments(with: self).variances.x }
  var isFlat: Bool { variance < InspectionLimits.flatVariance }
  /// Whether it has the one colour that lies all round it, so that nothing is there.
  var isBlank: Bool {
    isFlat && Glitch.Side.allCases.allSatisfy { contrastLevels(at: $0) < InspectionLimits.blankLevels }
  }

  /// The cells that count are on the screen, and have a middle for which `counts` holds.
  init(
    of pose: Pose, in picture: Pyramid, cellCount: Int = InspectionLimits.surfaceCells,
    counts: (_ pointPx: SIMD2<Double>) -> Bool
  ) {
    let grid = Grid(centrePx: pose.centre, sizePx: pose.size, cells: SIMD2(repeating: cellCount), margin: 1)
    let patch = Patch(grid, of: picture)
    let (columns, rows): (Range<Int>, Range<Int>) = (
      patch.onScreen.x..<patch.onScreen.x + max(patch.onScreen.width, 0),
      patch.onScreen.y..<patch.onScreen.y + max(patch.onScreen.height, 0)
    )
    self.cellCount = cellCount
    colours = (0..<patch.cellCount).map { SIMD4(patch[$0], 0) }
    mask = (0..<patch.cellCount).map { cell in
      let (row, column): (Int, Int) = cell.quotientAndRemainder(dividingBy: grid.columns)
      return columns.contains(column) && rows.contains(row)
        && counts(grid.originPx + (SIMD2(Double(column), Double(row)) + 0.5) * grid.cellPx)
    }
  }

  /// What lies within the pose's outline.
  init(inside pose: Pose, in picture: Pyramid) {
    let insetPx: Double = pose.size.min() / Double(4 * InspectionLimits.surfaceCells)
    self.init(of: pose, in: picture) { pose.signedDistance(to: $0) < -insetPx }
  }

  /// The screen, but for the cells that touch any of `poses`.
  init(around poses: [Pose], in picture: Pyramid, cellCount: Int = InspectionLimits.surfaceCells) {
    let cellPx: SIMD2<Double> = picture.sizePx / Double(cellCount)
    self.init(of: picture.screen, in: picture, cellCount: cellCount) { point in
      !poses.contains {
        abs(point.x - $0.x) < $0.width / 2 + cellPx.x && abs(point.y - $0.y) < $0.height / 2 + cellPx.y
      }
    }
  }

  /// The same, with only these cells counting.
  func keeping(_ cells: Set<Int>) -> Surface {
    var part: Surface = self
    part.mask = mask.indices.map(cells.contains)
    return part
  }

  /// The mean colour just outside the pose.
  var marginColour: SIMD4<Float> {
    let cells: [Int] = Glitch.Side.allCases.flatMap { line(along: $0, depth: -1) }
    return cells.reduce(.zero) { $0 + colours[$1] } / Float(cells.count)
  }

  /// The mean difference from one colour.
  func levels(from colour: SIMD4<Float>) -> Float {
    let cells: [Int] = colours.indices.filter { mask[$0] }
    return cells.reduce(0) { $0 + (colours[$1] - colour).length }
      / Float(max(cells.count, 1))
  }

  func agreement(with other: Surface) -> Agreement {
    let (variances, covariance, shift, levels) = moments(with: other)
    let noise: Float = InspectionLimits.noiseVariance
    return Agreement(
      correlation: Double(covariance / ((variances.x + noise) * (variances.y + noise)).squareRoot()),
      concordance: Double((2 * covariance + noise) / (variances.sum() + shift.squaredLength + noise)),
      levels: Double(levels))
  }

  /// Whether the other shows something else, or nothing. The same picture in inverted colours is related.
  func isUnrelated(to other: Surface) -> Bool {
    abs(agreement(with: other).correlation) < InspectionLimits.relatedCorrelation
      && (other.isFlat && !isFlat || changes(since: other).trueShare >= InspectionLimits.minReplacedShare)
  }

  /// For each cell, whether it has changed. Nil where it does not count in both.
  func changes(since other: Surface) -> [Bool?] {
    let minLevels: Float = max(
      InspectionLimits.minChangeLevels,
      InspectionLimits.minChangeDeviations * moments(with: other).variances.min().squareRoot())
    return colours.indices.map {
      mask[$0] && other.mask[$0]
        ? (colours[$0] - other.colours[$0]).squaredLength > minLevels * minLevels : nil
    }
  }

  /// The cells of one row or column, `depth` cells in from a side. The margin has a depth of -1.
  func line(along side: Glitch.Side, depth: Int) -> [Int] {
    let place: Int = side == .left || side == .top ? depth + 1 : cellCount - depth
    return (1...cellCount).map { side == .left || side == .right ? $0 * stride + place : place * stride + $0 }
  }

  /// The mean difference between the margin and what lies just inside one side.
  func contrastLevels(at side: Glitch.Side) -> Float {
    zip(line(along: side, depth: -1), line(along: side, depth: 1)).reduce(0) {
      $0 + (colours[$1.0] - colours[$1.1]).length
    } / Float(cellCount)
  }

  private func moments(with other: Surface) -> (
    variances: SIMD2<Float>, covariance: Float, shift: SIMD4<Float>, levels: Float
  ) {
    let cells: [Int] = colours.indices.filter { mask[$0] && other.mask[$0] }
    let count = Float(max(cells.count, 1))
    let (mean, otherMean): (SIMD4<Float>, SIMD4<Float>) = (
      cells.reduce(.zero) { $0 + colours[$1] } / count, cells.reduce(.zero) { $0 + other.colours[$1] } / count
    )
    var sums: SIMD4<Float> = .zero
    for cell in cells {
      let (own, others): (SIMD4<Float>, SIMD4<Float>) = (
        colours[cell] - mean, other.colours[cell] - otherMean
      )
      sums += SIMD4(
        own.squaredLength, others.squaredLength, (own * others).sum(),
        (colours[cell] - other.colours[cell]).length)
    }
    return (sums.lowHalf / count, sums.z / count, mean - otherMean, sums.w / count)
  }
}

extension [Bool?] {
  /// The share that is true, of those that are known.
  var trueShare: Double { Double(count { $0 == true }) / Double(Swift.max(count { $0 != nil }, 1)) }
}

extension Pyramid {
  package var screen: Pose { Pose(left: 0, top: 0, width: sizePx.x, height: sizePx.y) }
}
