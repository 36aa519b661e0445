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
  /// An edge that votes, in 256ths of a pixel. Its normal is in 65536ths.
  private struct Voter {
    let x: Int32
    let y: Int32
    let normalX: Int32
    let normalY: Int32
  }

  private var voters: [Voter] = []
  private var cells: [UInt16] = []
  private var blocks: [UInt16] = []

  /// Takes the edges that vote from now on.
  func enrol(_ points: [EdgePoint]) {
    voters.removeAll(keepingCapacity: true)
    for point in points where min(abs(point.normalX), abs(point.normalY)) > RingLimits.axisSine {
      voters.append(
        Voter(
          x: Int32(point.x * 256), y: Int32(point.y * 256), normalX: Int32(point.normalX * 65536),
          normalY: Int32(point.normalY * 65536)))
    }
  }

  /// The likely centres of circles through those edges, which all lie in `rect`. Likeliest first.
  func centres(in rect: PixelRect, band: VoteBand) -> [SIMD2<Float>] {
    guard !voters.isEmpty else { return [] }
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
        Self.vote(voters, origin: origin, band: band, into: cells, columns: columns)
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
    _ voters: [Voter], origin: SIMD2<Float>, band: VoteBand, into cells: UnsafeMutablePointer<UInt16>,
    columns: Int
  ) {
    // Places are in 65536ths of a cell.
    let nearest: Int = Int((band.radiiPx.lowerBound / band.cellPx + 0.25) * 65536)
    let steps: Int = Int((band.radiiPx.upperBound - band.radiiPx.lowerBound) / band.cellPx + 0.9)
    let perPx: Int = Int(65536 * 65536 / Double(band.cellPx))
    let (left, top): (Int, Int) = (Int(origin.x * 256), Int(origin.y * 256))
    for voter in voters {
      let (x, y): (Int, Int) = (
        ((Int(voter.x) &- left) &* perPx) &>> 24, ((Int(voter.y) &- top) &* perPx) &>> 24
      )
      let (stepX, stepY): (Int, Int) = (Int(voter.normalX), Int(voter.normalY))
      var (alongX, alongY): (Int, Int) = ((stepX &* nearest) &>> 16, (stepY &* nearest) &>> 16)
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
