/// A line across two rails, and how far short of it they stop.
struct Rung {
  let line: Int
  let gap: Int
}

extension EdgeTable {
  /// The line that best closes two rails which stop at `end`. A round corner puts it up to `reach` further.
  /// `span` runs from one rail to the other.
  func cap(at end: Int, outward: Int, reach: Int, span: Range<Int>) -> Rung? {
    var (best, bestScore): (Rung?, Float) = (nil, BoxLimits.minSideCoverage / 2)
    let discountPerPx: Float = 1 / Float(span.count + 2 * Self.cellPx)
    // A nearer line wins, as the further a line is, the less of it has to be straight.
    func discount(distance: Int) -> Float { 1 - Float(max(distance, 0)) * discountPerPx }
    func consider(distance: Int) {
      let (line, gap): (Int, Int) = (end &+ outward &* distance, max(distance, 0))
      let score: Float = discount(distance: distance) * self.score(of: Rung(line: line, gap: gap), span: span)
      if score > bestScore {
        (best, bestScore) = (Rung(line: line, gap: isScreenEdge(line) ? 0 : gap), score)
      }
    }
    let (nearEdge, farEdge): (Int, Int) = outward > 0 ? (-end, lastLine - end) : (end - lastLine, end)
    var first: Int = max(-Self.cellPx, nearEdge)
    let limit: Int = min(reach + 3, farEdge)
    if first == nearEdge {
      consider(distance: first)
      first += 1
    }
    while first < limit {
      guard discount(distance: first) > bestScore else { return best }
      let count: Int = min(limit &- first, Self.batchCount)
      // No line of the batch can win with fewer cells than this.
      let share: Float = max(BoxLimits.minSideCoverage, 0.999 * bestScore / discount(distance: first))
      let least: Int = Int(share * Float(straightCells(of: span, gap: first &+ count &- 1).count)) &+ 1
      let lowest: Int = outward > 0 ? end &+ first : end &- first &- count &+ 1
      var bits: UInt8 = batch(from: lowest, cells: straightCells(of: span, gap: first), least: least)
      bits &= 255 &>> UInt8(truncatingIfNeeded: 8 &- count)
      while bits != 0 {
        let bit: Int = outward > 0 ? bits.trailingZeroBitCount : 7 &- bits.leadingZeroBitCount
        consider(distance: outward &* (lowest &+ bit &- end))
        bits ^= 1 &<< UInt8(truncatingIfNeeded: bit)
      }
      first &+= count
    }
    if (-Self.cellPx..<reach + 3).contains(farEdge) { consider(distance: farEdge) }
    return best
  }

  /// The cells between two rails that corners of this gap leave straight.
  @inline(__always) private func straightCells(of span: Range<Int>, gap: Int) -> Range<Int> {
    let inset: Int = min(max(gap, 0), (span.upperBound &- span.lowerBound) &>> 1 &- Self.cellPx)
    return cells(from: span.lowerBound &+ inset, to: span.upperBound &- inset)
  }

  /// From 0 to 1: how whole and plain a rung is.
  @inline(__always) private func score(of rung: Rung, span: Range<Int>) -> Float {
    guard !isScreenEdge(rung.line) else { return BoxLimits.minCoverage }
    let cells: Range<Int> = straightCells(of: span, gap: rung.gap)
    let count: Int = count(on: rung.line, cells: cells)
    guard Float(count) > BoxLimits.minSideCoverage * Float(cells.count) else { return 0 }
    let contrast: Float = contrast(on: rung.line, cells: cells)
    let score: Float =
      Float(count) / Float(cells.count) * contrast / (contrast + Float(BoxLimits.minStepLevels))
    // A round corner leaves this line too. One that goes right across is more likely a neighbour's.
    let goesAcross: Bool =
      rung.gap > 2 * Self.cellPx && spans(rung.line, from: span.lowerBound, to: span.upperBound)
    return goesAcross ? score / 2 : score
  }
}

extension EdgeTable {
  /// Whether an edge runs the whole way between two positions. That of inset content stops short.
  func spans(_ line: Int, from start: Int, to end: Int) -> Bool {
    let cells: Range<Int> = cells(from: start, to: end)
    return isEdge(line: line, cell: cells.lowerBound) && isEdge(line: line, cell: cells.upperBound - 1)
      && coverage(of: line, from: start, to: end) >= BoxLimits.minClearCoverage
  }
}
