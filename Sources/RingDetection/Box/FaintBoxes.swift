import RingMotion

/// Proposes boxes for recall: any rectangle on the longest rows and columns of edge, the screen's included.
struct FaintBoxes {
  /// A cell is part of a line with this much of an edge, and a line may be broken for this many cells.
  private static let minEdge: Float = 0.4
  private static let maxGapCells: Int = 1
  /// Letters make runs up to this long.
  private static let minRunCells: Int = 6
  /// The lines of each direction that are paired, and the boxes that are kept.
  private static let lineCount: Int = 40
  private static let boxCount: Int = 24
  /// A side shows with this much of an edge.
  private static let minSideScore: Float = 0.25
  /// What a box loses if all its sides run on past its corners, and for each line that divides it.
  private static let overrunCost: Float = 0.35
  private static let dividerCost: Float = 0.06
  private static let minDividerScore: Float = 0.7
  /// Two boxes that overlap by this share are one.
  private static let sameShare: Double = 0.85

  private let lines: EdgeLines
  private let other: EdgeLines

  init(in lines: EdgeLines, against other: EdgeLines) { (self.lines, self.other) = (lines, other) }

  /// Best first.
  func best() -> [Pose] {
    let (columns, rows): ([Int], [Int]) = (longestLines(axis: 0), longestLines(axis: 1))
    let minCells = SIMD2<Int>(Double(BoxLimits.minSidePx) / lines.cellPx, rounding: .up).max()
    var found: [(sides: SIMD4<Int>, score: Float)] = []
    for (index, left) in columns.enumerated() {
      for right in columns[index...] where right - left >= max(minCells, Self.minRunCells) {
        let rungs: [(line: Int, score: Float)] = rows.map {
          ($0, score(axis: 1, line: $0, from: left, to: right))
        }
        .filter { $0.score >= Self.minSideScore }
        for (first, top) in rungs.enumerated() {
          var dividerCount: Float = 0
          for bottom in rungs[first...] where bottom.line - top.line >= max(minCells, Self.minRunCells) {
            defer { dividerCount += bottom.score >= Self.minDividerScore ? 1 : 0 }
            let scores = SIMD4(
              score(axis: 0, line: left, from: top.line, to: bottom.line), top.score,
              score(axis: 0, line: right, from: top.line, to: bottom.line), bottom.score)
            guard scores.min() >= Self.minSideScore else { continue }
            found.append(
              (
                SIMD4(left, top.line, right, bottom.line),
                (scores.sum() / 4 + scores.min()) / 2 - Self.dividerCost * dividerCount.squareRoot()
              ))
          }
        }
      }
    }
    let ranked: [(sides: SIMD4<Int>, score: Float)] = found.sorted { $0.score > $1.score }.prefix(
      50 * Self.boxCount
    ).map { sides, score in
      let dividerCount: Int = columns.count {
        $0 > sides.x + 3 && $0 < sides.z - 3
          && self.score(axis: 0, line: $0, from: sides.y, to: sides.w) >= Self.minDividerScore
      }
      return (
        sides,
        score - Self.overrunCost * lines.overrun(of: sides) - 2 * Self.dividerCost
          * Float(dividerCount).squareRoot()
      )
    }.sorted { $0.score > $1.score }
    var kept: [Pose] = [pose(of: SIMD4(0, 0, lines.size.x, lines.size.y))]
    for own in ranked.lazy.map({ pose(of: $0.sides) })
    where !kept.contains(where: { $0.overlapShare(with: own) > Self.sameShare }) {
      kept.append(own)
      if kept.count > Self.boxCount { break }
    }
    return kept
  }

  /// Round corners take up the ends of a side.
  @inline(__always) private func score(axis: Int, line: Int, from start: Int, to end: Int) -> Float {
    let inset: Int = min((end - start) / 6, Self.minRunCells)
    return lines.coverage(axis: axis, line: line, from: start + inset, to: end - inset + 1)
      ?? EdgeLines.screenEdgeScore
  }

  private func pose(of sides: SIMD4<Int>) -> Pose {
    let limits = SIMD4<Double>(SIMD4(lowHalf: lines.size, highHalf: lines.size))
    let cells: SIMD4<Double> = pointwiseMin(SIMD4<Double>(sides) + 0.5, limits).replacing(
      with: 0, where: SIMD4<Double>(sides) .== 0)
    let (low, high): (SIMD2<Double>, SIMD2<Double>) = (
      cells.lowHalf * lines.cellPx, cells.highHalf * lines.cellPx
    )
    return Pose(
      x: (low.x + high.x) / 2, y: (low.y + high.y) / 2, width: high.x - low.x, height: high.y - low.y,
      cornerRadius: 0)
  }

  /// In order, between the screen's two edges. An edge that the other picture has too counts for little.
  private func longestLines(axis: Int) -> [Int] {
    let (across, along): (Int, Int) = axis == 0 ? (1, lines.size.x) : (lines.size.x, 1)
    let (edges, others, strengths): ([SIMD2<Float>], [SIMD2<Float>], [Float]) = (
      lines.edges, other.edges, lines.strengths
    )
    let worths: [Float] = (0..<lines.size[axis]).map { line in
      guard lines.isInside(line, axis: axis) else { return 0 }
      var (total, longest, run, gap): (Float, Float, Float, Int) = (0, 0, 0, 0)
      var length: Int = 0
      for place in 0..<lines.size[1 - axis] {
        let cell: Int = line &* across &+ place &* along
        let edge: Float = edges[cell][axis]
        if edge >= Self.minEdge, strengths[cell] >= strengths[cell &- across],
          strengths[cell] > strengths[cell &+ across]
        {
          (run, gap, length) = (run + edge - 0.7 * min(edge, others[cell][axis]), 0, length + 1)
          continue
        }
        gap += 1
        guard gap > Self.maxGapCells || place == lines.size[1 - axis] - 1 else { continue }
        if length >= Self.minRunCells { (total, longest) = (total + run, max(longest, run)) }
        (run, length) = (0, 0)
      }
      return longest + total / 4
    }
    var kept: [Int] = []
    for line in worths.indices.filter({ worths[$0] > 0 }).sorted(by: { worths[$0] > worths[$1] })
    where kept.count < Self.lineCount && !kept.contains(where: { abs($0 - line) <= 2 }) {
      kept.append(line)
    }
    return [0] + kept.sorted() + [lines.size[axis]]
  }
}
