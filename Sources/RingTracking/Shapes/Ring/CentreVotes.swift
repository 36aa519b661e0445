import RingImaging

/// A range of radii whose centres are voted for on one grid.
struct VoteBand: Sendable {
  let radiiPx: ClosedRange<Float>
  let cellPx: Float
  /// In a block of four cells, beyond those of the blocks around. A third of the band's smallest circle gives
  /// about this many.
  let leastVotes: UInt16
  /// It bounds the work on a screen full of text or noise.
  let mostCentres: Int
}

/// Finds where edges point: each votes along its normal, so dashes and broken arcs add up.
final class CentreVotes {
  private var cells: [UInt16] = []
  private var blocks: [UInt16] = []

  /// The likely centres of circles through `points`, which all lie in `rect`. Likeliest first.
  func centres(of points: [EdgePoint], in rect: PixelRect, band: VoteBand) -> [SIMD2<Float>] {
    // The margin takes every vote, so voting needs no bounds check.
    let marginPx: Float = band.radiiPx.upperBound + 4 * band.cellPx
    let origin: SIMD2<Float> = SIMD2(Float(rect.x) - marginPx, Float(rect.y) - marginPx)
    let columns: Int = Int((Float(rect.width) + 2 * marginPx) / band.cellPx) + 1
    let rows: Int = Int((Float(rect.height) + 2 * marginPx) / band.cellPx) + 1
    if cells.count < columns * rows {
      cells = [UInt16](repeating: 0, count: columns * rows)
      blocks = cells
    }
    let peaks: [(index: Int, votes: UInt16)] = cells.withUnsafeMutableBufferPointer { cells in
      blocks.withUnsafeMutableBufferPointer { blocks in
        guard let cells = cells.baseAddress, let blocks = blocks.baseAddress else { return [] }
        cells.update(repeating: 0, count: columns * rows)
        Self.vote(points, origin: origin, band: band, into: cells, columns: columns)
        let count: Int = columns * (rows - 1) - 1
        Self.sumBlocks(cells, cells + columns, into: blocks, count: count)
        return Self.peaks(in: blocks, count: count, columns: columns, leastVotes: band.leastVotes)
      }
    }
    return peaks.sorted { $0.votes != $1.votes ? $0.votes > $1.votes : $0.index < $1.index }
      .prefix(band.mostCentres)
      .map { origin + SIMD2(Float($0.index % columns + 1), Float($0.index / columns + 1)) * band.cellPx }
  }

  private static func vote(
    _ points: [EdgePoint], origin: SIMD2<Float>, band: VoteBand, into cells: UnsafeMutablePointer<UInt16>,
    columns: Int
  ) {
    let one: Float = 65536
    let nearest: Float = band.radiiPx.lowerBound / band.cellPx + 0.25
    let steps: Int = Int((band.radiiPx.upperBound - band.radiiPx.lowerBound) / band.cellPx + 0.9)
    let perPx: Float = one / band.cellPx
    for point in points where min(abs(point.normalX), abs(point.normalY)) > RingLimits.axisSine {
      let (x, y): (Int, Int) = (Int((point.x - origin.x) * perPx), Int((point.y - origin.y) * perPx))
      let (stepX, stepY): (Int, Int) = (Int(point.normalX * one), Int(point.normalY * one))
      var (alongX, alongY): (Int, Int) = (
        Int(point.normalX * one * nearest), Int(point.normalY * one * nearest)
      )
      for _ in 0..<steps {
        cells[((y &+ alongY) &>> 16) &* columns &+ ((x &+ alongX) &>> 16)] &+= 1
        cells[((y &- alongY) &>> 16) &* columns &+ ((x &- alongX) &>> 16)] &+= 1
        alongX &+= stepX
        alongY &+= stepY
      }
    }
  }

  @inline(never)
  private static func sumBlocks(
    _ upper: UnsafePointer<UInt16>, _ lower: UnsafePointer<UInt16>, into blocks: UnsafeMutablePointer<UInt16>,
    count: Int
  ) {
    for index in 0..<count {
      blocks[index] = upper[index] &+ upper[index &+ 1] &+ lower[index] &+ lower[index &+ 1]
    }
  }

  private static func peaks(
    in blocks: UnsafePointer<UInt16>, count: Int, columns: Int, leastVotes: UInt16
  ) -> [(index: Int, votes: UInt16)] {
    var peaks: [(index: Int, votes: UInt16)] = []
    let surroundCells: Int = 3
    for index in surroundCells * columns..<count - surroundCells * columns where blocks[index] >= leastVotes {
      let (votes, here): (UInt16, UnsafePointer<UInt16>) = (blocks[index], blocks + index)
      let earlier: UInt16 = max(max(here[-1], here[-columns]), max(here[-columns - 1], here[-columns + 1]))
      let later: UInt16 = max(max(here[1], here[columns]), max(here[columns - 1], here[columns + 1]))
      guard votes > earlier && votes >= later else { continue }
      // Text and texture raise the votes all around. A circle raises them at one spot.
      let (side, row): (Int, Int) = (surroundCells, surroundCells * columns)
      let (corner, cornerRow): (Int, Int) = (side - 1, row - columns)
      let around: Int =
        Int(here[-side]) + Int(here[side]) + Int(here[-row]) + Int(here[row]) + Int(here[-cornerRow - corner])
        + Int(here[-cornerRow + corner]) + Int(here[cornerRow - corner]) + Int(here[cornerRow + corner])
      let prominence: Int = Int(votes) - around / 8
      if prominence >= leastVotes { peaks.append((index, UInt16(prominence))) }
    }
    return peaks
  }
}
