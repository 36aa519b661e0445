import RingImaging

/// Proposes rectangles: two parallel segments are the rails of a ladder, whose ends and rungs close them.
final class BoxProposer {
  let edges: EdgeTables = EdgeTables(
    vertical: EdgeTable(isVertical: true), horizontal: EdgeTable(isVertical: false))
  private var minSidePx: Int = 0
  private var found: [BoxProposal] = []
  private var seen: Set<Int> = []

  /// The rectangles of a 4:4:4 picture, best first.
  func proposals(in picture: Picture, minSidePx: Int) -> [BoxProposal] {
    self.minSidePx = minSidePx
    found.removeAll(keepingCapacity: true)
    seen.removeAll(keepingCapacity: true)
    for axis in 0..<2 { edges[axis].read(picture) }
    for axis in 0..<2 { pairSegments(axis: axis) }
    return found.sorted { $0.score > $1.score }
  }

  /// The page between the bars of the picture that was searched last, if it has any.
  func page() -> BoxProposal? {
    let (width, rows): (Int, EdgeTable) = (edges[0].lastLine, edges[1])
    let barPx: Int = Int(BoxLimits.maxBarShare * Float(rows.lastLine))
    func isBarEdge(_ line: Int) -> Bool {
      min(line, rows.lastLine - line) >= minSidePx / 2 && rows.spans(line, from: 0, to: width)
    }
    let top: Int = (0...barPx).last(where: isBarEdge) ?? 0
    let bottom: Int = (rows.lastLine - barPx...rows.lastLine).first(where: isBarEdge) ?? rows.lastLine
    return bottom - top < rows.lastLine ? BoxProposal(low: SIMD2(0, top), high: SIMD2(width, bottom)) : nil
  }

  private func pairSegments(axis: Int) {
    let (rails, across): (EdgeTable, EdgeTable) = (edges[axis], edges[1 - axis])
    let segments: [Segment] = rails.segments
    for (index, first) in segments.enumerated() {
      func pair(_ first: Segment, _ second: Segment) {
        let distance: Int = second.line &- first.line
        let overlap: Int = min(first.end, second.end) &- max(first.start, second.start)
        let longer: Int = max(first.length, second.length)
        guard 2 &* overlap > min(first.length, second.length), 5 &* overlap > longer, distance >= minSidePx,
          distance <= BoxLimits.maxPairAspect &* longer
        else { return }
        close(first, second, axis: axis, rails: rails, across: across)
      }
      pair(Segment(line: 0, start: first.start, end: first.end), first)
      pair(first, Segment(line: rails.lastLine, start: first.start, end: first.end))
      for other in index + 1..<segments.count { pair(first, segments[other]) }
    }
  }

  private func close(_ first: Segment, _ second: Segment, axis: Int, rails: EdgeTable, across: EdgeTable) {
    let span: Range<Int> = first.line..<second.line
    // Either rail may be broken, or run on into another edge, so the ends of both are tried.
    func caps(_ one: Int, _ other: Int, outward: Int) -> (Rung?, Rung?) {
      guard abs(one - other) > 2 * EdgeTable.cellPx else {
        return (
          across.cap(
            at: (one + other) / 2, outward: outward,
            reach: min(span.count / 2, max(first.length, second.length) * 2), span: span), nil
        )
      }
      let reach: Int = min(span.count / 4, 6 * EdgeTable.cellPx)
      return (
        across.cap(at: one, outward: outward, reach: reach, span: span),
        across.cap(at: other, outward: outward, reach: reach, span: span)
      )
    }
    func add(_ start: Rung?, _ end: Rung?) {
      guard let start, let end, end.line - start.line >= minSidePx else { return }
      var proposal: BoxProposal = BoxProposal(
        low: SIMD2(repeating: start.line), high: SIMD2(repeating: end.line))
      (proposal.low[axis], proposal.high[axis]) = (first.line, second.line)
      proposal.cornerGap = min(start.gap, end.gap)
      consider(proposal)
    }
    let starts: (Rung?, Rung?) = caps(first.start, second.start, outward: -1)
    // The edges of touching tiles run together, so only the rungs tell where each tile ends.
    let from: Int = max(first.start, second.start) + minSidePx / 2
    let to: Int = max(min(first.end, second.end) - minSidePx / 2, from)
    let cells: Range<Int> = across.cells(from: span.lowerBound, to: span.upperBound)
    let needed: Int = max(Int((BoxLimits.minCoverage * Float(cells.count)).rounded(.up)), min(cells.count, 5))
    var next: Int? = across.firstLine(in: from..<to, cells: cells, least: needed)
    guard starts.0 != nil || starts.1 != nil || next != nil else { return }
    let ends: (Rung?, Rung?) = caps(first.end, second.end, outward: 1)
    add(starts.0, ends.0)
    add(starts.0, ends.1)
    add(starts.1, ends.0)
    add(starts.1, ends.1)
    guard next != nil else { return }
    var previous: (Rung?, Rung?) = starts
    while let line: Int = next {
      let rung: Rung = Rung(line: line, gap: 0)
      add(previous.0, rung)
      add(previous.1, rung)
      (previous, next) = ((rung, nil), across.firstLine(in: line + 1..<to, cells: cells, least: needed))
    }
    add(previous.0, ends.0)
    add(previous.0, ends.1)
  }

  private func consider(_ rectangle: BoxProposal) {
    var proposal: BoxProposal = rectangle
    let (low, high): (SIMD2<Int>, SIMD2<Int>) = (proposal.low, proposal.high)
    guard proposal.weigh(edges), !proposal.isOffcut(in: edges),
      seen.insert(low.x | low.y &<< 16 | high.x &<< 32 | high.y &<< 48).inserted
    else { return }
    proposal.score -= BoxLimits.dividerCost * Float(proposal.dividerCount(in: edges))
    found.append(proposal)
  }
}
