import RingImaging

/// A straight stretch of edge, in pixels.
struct Segment {
  /// Line `n` lies between pixels `n - 1` and `n`.
  let line: Int
  let start: Int
  let end: Int

  var length: Int { end &- start }
}

/// Where a picture has edges of one upright direction, and how much of any stretch of a line is edge.
///
/// Lines are cut into cells of four pixels. A cell's mean keeps an upright edge and blurs everything else.
final class EdgeTable {
  static let cellPx: Int = 4

  /// The last line, which like line 0 is the screen's edge.
  private(set) var lastLine: Int = 0
  private(set) var cellCount: Int = 0
  /// The longest ones, in order of line.
  private(set) var segments: [Segment] = []

  private let isVertical: Bool
  private let capacity: Int
  private let means: UnsafeMutablePointer<UInt8>
  private let steps: UnsafeMutablePointer<UInt8>
  private let peaks: UnsafeMutablePointer<UInt8>
  /// For each cell boundary, then each line: the edge cells before it, and from bit 12 their summed steps.
  private let totals: UnsafeMutablePointer<UInt32>

  /// For pictures that `fits` accepts.
  init(isVertical: Bool, like picture: Picture) {
    self.isVertical = isVertical
    capacity = Self.capacity(for: picture)
    (means, steps) = (.allocate(capacity: capacity), .allocate(capacity: capacity))
    (peaks, totals) = (.allocate(capacity: capacity), .allocate(capacity: capacity))
  }

  deinit {
    for buffer in [means, steps, peaks] { buffer.deallocate() }
    totals.deallocate()
  }

  func fits(_ picture: Picture) -> Bool { Self.capacity(for: picture) <= capacity }

  private static func capacity(for picture: Picture) -> Int {
    (picture.width + 4 * EdgeKernels.reach) * (picture.height + 4 * EdgeKernels.reach) / cellPx
  }

  /// Takes in a 4:4:4 picture with sides of eight pixels or more.
  func read(_ picture: Picture) {
    lastLine = isVertical ? picture.width : picture.height
    cellCount = (isVertical ? picture.height : picture.width) / Self.cellPx
    // Until they are counted, cells lie in the picture's own order, so that each loop runs along memory.
    let (count, stride): (Int, Int) = (lastLine * cellCount, isVertical ? 1 : cellCount)
    let margin: Int = EdgeKernels.reach * stride
    steps.update(repeating: 0, count: count + 2 * margin)
    for plane in [picture.luma, picture.cb, picture.cr] {
      (isVertical ? EdgeKernels.averageRows : EdgeKernels.averageColumns)(plane, means)
      EdgeKernels.addSteps(
        of: means + stride, stride: stride, to: steps + margin + stride, count: count - stride)
    }
    // The step from the end of one row to the start of the next is no edge.
    if isVertical { for cell in 0..<cellCount { steps[margin + cell * lastLine] = 0 } }
    EdgeKernels.keepPeaks(of: steps + margin, stride: stride, into: peaks, count: count)
    accumulate()
    findSegments()
  }

  /// The edge cells of a line among `cells`, which must lie in the picture.
  @inline(__always) func count(on line: Int, cells: Range<Int>) -> Int {
    total(on: line, cells: cells) & 0xFFF
  }

  /// The mean step of those cells, in levels.
  @inline(__always) func contrast(on line: Int, cells: Range<Int>) -> Float {
    let total: Int = total(on: line, cells: cells)
    return Float(total &>> 12) / Float(max(total & 0xFFF, 1))
  }

  @inline(__always) private func total(on line: Int, cells: Range<Int>) -> Int {
    Int(
      totals[cells.upperBound &* (lastLine &+ 1) &+ line]
        &- totals[cells.lowerBound &* (lastLine &+ 1) &+ line])
  }

  /// The cells that lie wholly between two positions, or else the one in the middle.
  @inline(__always) func cells(from start: Int, to end: Int) -> Range<Int> {
    let (first, limit): (Int, Int) = ((start &+ 3) &>> 2, min(end &>> 2, cellCount))
    let middle: Int = min((start &+ end) &>> 3, cellCount &- 1)
    return Range(uncheckedBounds: first < limit ? (first, limit) : (middle, middle &+ 1))
  }

  @inline(__always) func coverage(of line: Int, from start: Int, to end: Int) -> Float {
    let cells: Range<Int> = cells(from: start, to: end)
    return Float(count(on: line, cells: cells)) / Float(cells.count)
  }

  /// False for a cell outside the picture.
  @inline(__always) func isEdge(line: Int, cell: Int) -> Bool {
    cell >= 0 && cell < cellCount && count(on: line, cells: Range(uncheckedBounds: (cell, cell &+ 1))) > 0
  }

  @inline(__always) func isScreenEdge(_ line: Int) -> Bool { line == 0 || line == lastLine }

  /// A line within two pixels of the screen's edge is the recorder's, or as good as the edge itself.
  private var innerLines: Range<Int> { 3..<lastLine - 2 }

  private func accumulate() {
    let (rowLength, lines, cellCount): (Int, Range<Int>, Int) = (lastLine + 1, innerLines, cellCount)
    func entry(_ peak: UInt8) -> UInt32 { UInt32(peak) &<< 12 | UInt32(min(peak, 1)) }
    totals.update(repeating: 0, count: rowLength)
    for cell in 0..<cellCount {
      let before: UnsafeMutablePointer<UInt32> = totals + cell * rowLength
      let after: UnsafeMutablePointer<UInt32> = before + rowLength
      let source: UnsafeMutablePointer<UInt8> = peaks + (isVertical ? cell * lastLine : cell)
      after.update(repeating: 0, count: lines.lowerBound)
      (after + lines.upperBound).update(repeating: 0, count: rowLength - lines.upperBound)
      if isVertical {
        for line in lines { after[line] = before[line] &+ entry(source[line]) }
      } else {
        for line in lines { after[line] = before[line] &+ entry(source[line &* cellCount]) }
      }
    }
  }

  private func findSegments() {
    segments.removeAll(keepingCapacity: true)
    let (lineStride, cellStride): (Int, Int) = isVertical ? (1, lastLine) : (cellCount, 1)
    for line in innerLines where count(on: line, cells: 0..<cellCount) >= 3 {
      let source: UnsafeMutablePointer<UInt8> = peaks + line * lineStride
      var (start, end, cell): (Int, Int, Int) = (0, 0, 0)
      while cell < cellCount {
        var word: UInt64 = 0
        let batch: Int = min(64, cellCount - cell)
        for bit in 0..<batch {
          word |= UInt64(min(source[(cell &+ bit) &* cellStride], 1)) &<< UInt64(truncatingIfNeeded: bit)
        }
        while word != 0 {
          let first: Int = word.trailingZeroBitCount
          let length: Int = (~(word &>> UInt64(first))).trailingZeroBitCount
          word &= word &+ (1 &<< UInt64(first))
          // A gap is bridged when it is short beside the stretches on both sides of it.
          if cell + first - end > min(end - start, length, 6) / 2 {
            addSegment(on: line, cells: start..<end)
            start = cell + first
          }
          end = cell + first + length
        }
        cell += batch
      }
      addSegment(on: line, cells: start..<end)
    }
    if segments.count > BoxLimits.maxSegmentCount {
      let cutoff: Int = segments.map(\.length).sorted(by: >)[BoxLimits.maxSegmentCount]
      segments.removeAll { $0.length <= cutoff }
    }
  }

  /// An edge that falls between two lines shows on both, and the longer stretch stands for it.
  @inline(__always) private func addSegment(on line: Int, cells: Range<Int>) {
    guard cells.count >= 3 else { return }
    let new: Segment = Segment(
      line: line, start: cells.lowerBound * Self.cellPx, end: cells.upperBound * Self.cellPx)
    for index in segments.indices.reversed() {
      let old: Segment = segments[index]
      if old.line < line - 1 { break }
      if old.start <= new.start && new.end <= old.end { return }
      if new.start <= old.start && old.end <= new.end { segments.remove(at: index) }
    }
    segments.append(new)
  }
}
