/// The edges of one picture, by the axis along which their lines are counted.
struct EdgeTables {
  let vertical: EdgeTable
  let horizontal: EdgeTable

  @inline(__always) subscript(axis: Int) -> EdgeTable { axis == 0 ? vertical : horizontal }
}

/// A rectangle that may be a box, in whole pixels of the picture that was searched.
///
/// Sides are numbered from 0: left, top, right and bottom.
struct BoxProposal {
  /// Left and top.
  var low: SIMD2<Int>
  /// Right and bottom.
  var high: SIMD2<Int>
  /// How far short of the corners the straight edges stop.
  var cornerGap: Int = 0
  private(set) var coverage: Float = 1
  /// The mean step across each side, in levels. Infinite for the screen's edge.
  private(set) var contrasts: SIMD4<Float> = SIMD4(repeating: .infinity)
  /// Higher for a likelier box.
  var score: Float = 0

  /// Reads the evidence along the sides. False if there is too little.
  mutating func weigh(_ edges: EdgeTables) -> Bool {
    var (edgeCount, cellCount, weakest): (Int, Int, Float) = (0, 0, 1)
    for side in 0..<4 where !edges[side & 1].isScreenEdge(line(side)) {
      let table: EdgeTable = edges[side & 1]
      let cells: Range<Int> = straightCells(of: side, in: table)
      let count: Int = table.count(on: line(side), cells: cells)
      weakest = min(weakest, Float(count) / Float(cells.count))
      guard weakest >= BoxLimits.minSideCoverage else { return false }
      (edgeCount, cellCount) = (edgeCount + count, cellCount + cells.count)
      contrasts[side] = table.contrast(on: line(side), cells: cells)
    }
    guard cellCount > 0 else { return false }
    coverage = Float(edgeCount) / Float(cellCount)
    // A short outline or a faint one lines up by chance more often, so it has to be more complete.
    let faintness: Float = BoxLimits.minPlainStepLevels / (BoxLimits.minPlainStepLevels + contrasts.min())
    let discounted: Float =
      Float(edgeCount) / Float(cellCount + 2 + cornerGap / EdgeTable.cellPx) - faintness / 4
    score = discounted + weakest / 4
    return discounted >= BoxLimits.minCoverage - 0.1
  }

  /// The lines that run right across it, up to a few.
  func dividerCount(in edges: EdgeTables) -> Int {
    var count: Int = 0
    for axis in 0..<2 {
      let cells: Range<Int> = edges[axis].cells(from: low[1 - axis], to: high[1 - axis])
      var next: Int = low[axis] + BoxLimits.maxLineWidthPx
      while count < BoxLimits.maxDividerCount, next < high[axis] - BoxLimits.maxLineWidthPx,
        let line: Int = edges[axis].firstLine(
          in: next..<high[axis] - BoxLimits.maxLineWidthPx, cells: cells, least: cells.count - cells.count / 8
        )
      {
        (count, next) = (count + 1, line + BoxLimits.maxLineWidthPx)
      }
    }
    return count
  }

  /// From 0 to 1: how much its sides run on past its corners.
  func overrunShare(in edges: EdgeTables) -> Double {
    var count: Int = 0
    for side in 0..<4 where !edges[side & 1].isScreenEdge(line(side)) {
      let (first, last): (Int, Int) = (
        low[1 - side & 1] / EdgeTable.cellPx, high[1 - side & 1] / EdgeTable.cellPx
      )
      for step in 1...BoxLimits.overrunCellCount {
        count += [first - step, last + step].count { edges[side & 1].isEdge(line: line(side), cell: $0) }
      }
    }
    return Double(count) / Double(8 * BoxLimits.overrunCellCount)
  }

  /// Whether a side is only a faint line across something else, whose far stronger sides go on past it.
  func isOffcut(in edges: EdgeTables) -> Bool {
    (0..<4).contains { side in
      let rails: EdgeTable = edges[1 - side & 1]
      let start: Int = line(side) / EdgeTable.cellPx + (side < 2 ? -2 : 0)
      guard start >= 0, start + 3 <= rails.cellCount else { return false }
      func goesOn(_ line: Int) -> Bool {
        rails.count(on: line, cells: start..<start + 3) == 3
          && rails.contrast(on: line, cells: start..<start + 3) > 3 * contrasts[side]
      }
      return goesOn(low[1 - side & 1]) && goesOn(high[1 - side & 1])
    }
  }

  /// Whether it borrows much of its outline from `boxes`, and what is left does not stand on its own.
  func leans(on boxes: [BoxProposal], in edges: EdgeTables) -> Bool {
    var (sharedCount, ownCount, ownEdgeCount): (Int, Int, Int) = (0, 0, 0)
    // A side that goes on where another box ends is the usual way to borrow, so it has to show more.
    var minCoverage: Float = 1.5 * BoxLimits.minSideCoverage
    for side in 0..<4 where !edges[side & 1].isScreenEdge(line(side)) {
      let (axis, own): (Int, Int) = (side & 1, line(side))
      let table: EdgeTable = edges[axis]
      let cells: Range<Int> = straightCells(of: side, in: table)
      var (count, edgeCount): (Int, Int) = (cells.count, table.count(on: own, cells: cells))
      for box in boxes where abs(box.low[axis] &- own) <= 1 || abs(box.high[axis] &- own) <= 1 {
        let shared: Range<Int> = table.cells(from: box.low[1 - axis], to: box.high[1 - axis]).clamped(
          to: cells)
        (count, edgeCount) = (count - shared.count, edgeCount - table.count(on: own, cells: shared))
      }
      if count > 0, count < cells.count { minCoverage = BoxLimits.minCoverage }
      sharedCount += cells.count - max(count, 0)
      (ownCount, ownEdgeCount) = (
        ownCount + max(count, 0), ownEdgeCount + min(max(edgeCount, 0), max(count, 0))
      )
    }
    return 3 * sharedCount >= ownCount && Float(ownEdgeCount + 1) < minCoverage * Float(ownCount)
  }

  @inline(__always) private func line(_ side: Int) -> Int { side < 2 ? low[side & 1] : high[side & 1] }

  @inline(__always) private func straightCells(of side: Int, in table: EdgeTable) -> Range<Int> {
    let (start, end): (Int, Int) = (low[1 - side & 1], high[1 - side & 1])
    let inset: Int = min(cornerGap, (end &- start) / 2 &- EdgeTable.cellPx)
    return table.cells(from: start &+ inset, to: end &- inset)
  }
}
