import RingGeometry
import RingImaging

/// How upright and how level the edges of a reduced picture are, summed so that any side is read at once.
package struct EdgeLines: Sendable {
  /// The picture is reduced to about this many cells. A 16 px element on a phone's screen keeps seven a side.
  private static let cellCount: Double = 70_000
  /// A side this many cells from the screen's edge, or less, cannot be seen.
  private static let borderCells: Int = 2

  let cellPx: SIMD2<Double>
  let size: SIMD2<Int>
  /// For each cell and axis, from 0 to 1: how much of an edge across that axis it holds.
  let edges: [SIMD2<Float>]
  /// Of the upright edges above each cell's corner, and of the level ones to its left.
  private let uprightTotals: [Float]
  private let levelTotals: [Float]

  package init(of picture: Pyramid) { self.init(of: picture, known: []) }

  /// Only the edges that none of `known` has count.
  package init(of picture: Pyramid, known: [EdgeLines]) {
    let stepPx: Double = max((picture.sizePx.x * picture.sizePx.y / Self.cellCount).squareRoot(), 1)
    let size: SIMD2<Int> =
      known.first?.size ?? pointwiseMax(SIMD2<Int>(picture.sizePx / stepPx, rounding: .down), SIMD2(4, 4))
    (self.size, cellPx) = (size, picture.sizePx / SIMD2<Double>(size))
    var field = EdgeField(
      Patch(Grid(originPx: .zero, cellPx: cellPx, columns: size.x, rows: size.y), of: picture))
    // The field's memory is used again, as fresh pages cost more than the sums do.
    var edges: [SIMD2<Float>] = []
    swap(&edges, &field.directions)
    let cellCount: Int = size.x * size.y
    edges.withUnsafeMutableBufferPointer { edges in
      for cell in 0..<cellCount { edges[cell] = SIMD2(max(edges[cell].x, 0), max(-edges[cell].x, 0)) }
      guard let first: [SIMD2<Float>] = known.first?.edges, let second: [SIMD2<Float>] = known.last?.edges
      else { return }
      for cell in 0..<cellCount {
        let new: SIMD2<Float> =
          edges[cell] - first[cell].replacing(with: second[cell], where: second[cell] .> first[cell])
        edges[cell] = new.replacing(with: 0, where: new .< 0)
      }
    }
    var upright = [Float](repeating: 0, count: (size.x + 1) * (size.y + 1))
    var level: [Float] = upright
    upright.withUnsafeMutableBufferPointer { upright in
      level.withUnsafeMutableBufferPointer { level in
        for row in 0..<size.y {
          var levelSum: Float = 0
          for column in 0..<size.x {
            let (own, corner): (SIMD2<Float>, Int) = (
              edges[row &* size.x &+ column], row &* (size.x &+ 1) &+ column
            )
            levelSum += own.y
            (upright[corner &+ size.x &+ 1], level[corner &+ 1]) = (upright[corner] + own.x, levelSum)
          }
        }
      }
    }
    (self.edges, uprightTotals, levelTotals) = (edges, upright, level)
  }

  func isInside(_ line: Int, axis: Int) -> Bool {
    line >= Self.borderCells && line < size[axis] - Self.borderCells
  }

  /// The mean edge on a line across `axis`, between two cells along it. Nil if none of that can be seen.
  @inline(__always) func coverage(axis: Int, line: Int, from start: Int, to end: Int) -> Float? {
    let (low, high): (Int, Int) = (max(start, 1), min(end, size[1 - axis] - 1))
    guard high > low, isInside(line, axis: axis) else { return nil }
    let stride: Int = size.x &+ 1
    return
      (axis == 0
      ? uprightTotals[high &* stride &+ line] - uprightTotals[low &* stride &+ line]
      : levelTotals[line &* stride &+ high] - levelTotals[line &* stride &+ low]) / Float(high &- low)
  }

  /// The mean edge along the straight part of one side: 0 is the left, then top, right and bottom.
  @inline(__always) private func coverage(ofSide side: Int, sides: SIMD4<Float>, insets: SIMD2<Float>)
    -> Float?
  {
    let (axis, along): (Int, Int) = (side & 1, 1 - side & 1)
    return coverage(
      axis: axis, line: Int(sides[side]), from: Int(sides[along] + insets[along]),
      to: Int(sides[along + 2] - insets[along]) + 1)
  }

  /// In cells: its sides, and how far short of the corners they stop being straight.
  private func layout(of pose: Pose) -> (sides: SIMD4<Float>, insets: SIMD2<Float>) {
    let insetPx: Double = max(0.7 * pose.cornerRadius, 0.1 * pose.size.min())
    return (
      SIMD4<Float>(pose.sides / SIMD4(lowHalf: cellPx, highHalf: cellPx)), SIMD2<Float>(insetPx / cellPx)
    )
  }

  /// The outline that shows best on the straight way between two poses, and how far along it lies.
  ///
  /// - Returns: A score from 0 to 1. Lines make boxes anywhere, but seldom one whose sides are all equally far along.
  package func bestOutline(from start: Pose, to end: Pose) -> (score: Double, progress: Double) {
    let (first, last) = (layout(of: start), layout(of: end))
    let moves: SIMD4<Float> = last.sides - first.sides
    let moving: [Int] = (0..<4).filter { abs(moves[$0]) >= 3 }.sorted { abs(moves[$0]) > abs(moves[$1]) }
    guard let fastest: Int = moving.first else { return (0, 0) }
    let stepCount = Int(min(abs(moves[fastest]) / 1.5, 120)) + 2
    var best: (score: Float, progress: Float) = (0, 0)
    steps: for step in 1..<stepCount {
      let progress: Float = 0.04 + 0.92 * Float(step) / Float(stepCount)
      let sides: SIMD4<Float> = first.sides + moves * progress
      let insets: SIMD2<Float> = first.insets + (last.insets - first.insets) * progress
      var (sum, weakest, count): (Float, Float, Int) = (0, 1, 0)
      for side in moving {
        guard let own: Float = coverage(ofSide: side, sides: sides, insets: insets) else { continue }
        if own < 0.1 { continue steps }
        (sum, weakest, count) = (sum + own, min(weakest, own), count + 1)
      }
      // The fewer the sides, the likelier they line up by chance.
      let score: Float = (sum / Float(max(count, 1)) + weakest) / 2 * Float(count) / (Float(count) + 1) * 1.25
      if score > best.score { best = (score, progress) }
    }
    return (Double(best.score), Double(best.progress))
  }

  /// From 0 to 1: how much the sides run on past the corners.
  package func overrun(of pose: Pose) -> Double {
    let sides = SIMD4<Int>(layout(of: pose).sides, rounding: .down)
    var sum: Float = 0
    for side in 0..<4 {
      let (axis, along): (Int, Int) = (side & 1, 1 - side & 1)
      sum += coverage(axis: axis, line: sides[side], from: sides[along] - 5, to: sides[along] - 2) ?? 0
      sum +=
        coverage(axis: axis, line: sides[side], from: sides[along + 2] + 3, to: sides[along + 2] + 6) ?? 0
    }
    return Double(sum) / 8
  }
}
