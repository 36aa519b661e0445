import CKernels
import Foundation
import RingGeometry
import RingImaging

/// Correlates templates with a frame on coarse grids, each at one size and over a range of places.
///
/// Only what is new counts: from each score goes what the same pose scores in the known pictures. That silences
/// siblings and the page's own lines.
struct Correlator {
  /// One thing to look for.
  struct Query {
    /// Its size and corners.
    let pose: Pose
    /// See `Correlator.cellPx`.
    var wantedCellPx: Double = 1
    /// The least and the greatest place of its centre.
    let centresPx: (low: SIMD2<Double>, high: SIMD2<Double>)
    /// Given the cells across the pose.
    let template: (SIMD2<Int>) -> Template

    fileprivate var cellPx: Double { Correlator.cellPx(for: pose, wantedPx: wantedCellPx) }
    fileprivate var cells: SIMD2<Int> {
      pointwiseMax(SIMD2<Int>(pose.size / cellPx, rounding: .toNearestOrEven), SIMD2(2, 2))
    }
  }

  private struct Probe {
    let pose: Pose
    /// Across the pose.
    let cells: SIMD2<Int>
    let gridIndex: Int
    /// The cells of the grid on which the centre is tried.
    let places: PixelRect
    let taps: [KernelTap]
    /// The sum that the template's own picture would give.
    let fullSum: Double
    var knownSums: [Int16] = []

    var placeCounts: SIMD2<Int> { SIMD2(places.width, places.height) }
  }

  private let grids: [Grid]
  private var probes: [Probe]

  /// The side of a cell in the search for `pose`. It is a power of two, so that sizes share their grids.
  ///
  /// - Parameter wantedPx: A larger cell that would save time. It is granted as far as the pose keeps its shape.
  static func cellPx(for pose: Pose, wantedPx: Double) -> Double {
    let gaugePx: Double = pose.size.gaugePx
    let cellPx: Double = max(
      gaugePx / AlignmentLimits.coarseCells, min(wantedPx, gaugePx / AlignmentLimits.minCoarseCells))
    return exp2(max(log2(cellPx).rounded(.down), 0))
  }

  /// - Parameter known: One picture at least.
  init(_ queries: [Query], known: [Pyramid]) {
    let cellSizes: [Double] = Set(queries.map(\.cellPx)).sorted()
    let gridIndices: [Int] = queries.map { cellSizes.firstIndex(of: $0.cellPx) ?? 0 }
    let places: [PixelRect] = queries.map { Self.places(of: $0, screenPx: known[0].sizePx) }
    var areas = [PixelRect?](repeating: nil, count: cellSizes.count)
    for (index, query) in queries.enumerated() {
      let reach: SIMD2<Int> = query.cells / 2 &+ AlignmentLimits.marginCells &+ 2
      let own = PixelRect(
        x: places[index].x - reach.x, y: places[index].y - reach.y, width: places[index].width + 2 * reach.x,
        height: places[index].height + 2 * reach.y)
      areas[gridIndices[index]] = areas[gridIndices[index]]?.union(own) ?? own
    }
    let covered: [PixelRect] = areas.compactMap { $0 }
    grids = zip(covered, cellSizes).map { area, cellPx in
      Grid(
        originPx: SIMD2(Double(area.x), Double(area.y)) * cellPx, cellPx: SIMD2(repeating: cellPx),
        columns: area.width,
        rows: area.height)
    }
    probes = queries.indices.map {
      Self.probe(queries[$0], places: places[$0], in: covered[gridIndices[$0]], gridIndex: gridIndices[$0])
    }
    let fields: [[RoundedField]] = known.map(fields)
    for (index, probe) in probes.enumerated() {
      probes[index].knownSums =
        fields.map { $0[probe.gridIndex].sums(of: probe.taps, places: probe.placeCounts) }.highest
    }
  }

  /// For each query, the place at which it is newest in `picture`, and its novelty there.
  func peaks(in picture: Pyramid) -> [(pose: Pose, novelty: Double)] {
    let fields: [RoundedField] = fields(of: picture)
    return probes.map { probe in
      let sums: [Int16] = fields[probe.gridIndex].sums(of: probe.taps, places: probe.placeCounts)
      let best: Int = kernels.findLargestExcess(sums, probe.knownSums, sums.count)
      let (row, column): (Int, Int) = best.quotientAndRemainder(dividingBy: probe.places.width)
      let grid: Grid = grids[probe.gridIndex]
      // A template of an odd number of cells has its centre in the middle of one.
      let odd: SIMD2<Int> = probe.cells & 1
      let place = SIMD2(
        Double(2 * (probe.places.x + column) + odd.x), Double(2 * (probe.places.y + row) + odd.y))
      return (
        probe.pose.placed(at: grid.originPx + place / 2 * grid.cellPx),
        (Double(sums[best]) - Double(probe.knownSums[best])) / probe.fullSum
      )
    }
  }

  /// In cells from the frame's corner. Nothing is seen of an element that has left the screen.
  private static func places(of query: Query, screenPx: SIMD2<Double>) -> PixelRect {
    func cell(_ placePx: SIMD2<Double>, _ rule: FloatingPointRoundingRule) -> SIMD2<Int> {
      let half: SIMD2<Double> = query.pose.size / 2
      return SIMD2<Int>(
        placePx.clamped(lowerBound: -half, upperBound: screenPx + half) / query.cellPx,
        rounding: rule)
    }
    let (start, end): (SIMD2<Int>, SIMD2<Int>) = (
      cell(query.centresPx.low, .down), cell(query.centresPx.high, .up)
    )
    return PixelRect(x: start.x, y: start.y, width: end.x - start.x + 1, height: end.y - start.y + 1)
  }

  private static func probe(_ query: Query, places: PixelRect, in area: PixelRect, gridIndex: Int) -> Probe {
    let own = PixelRect(
      x: places.x - area.x, y: places.y - area.y, width: places.width, height: places.height)
    let template = SparseTemplate(query.template(query.cells))
    return Probe(
      pose: query.pose, cells: query.cells, gridIndex: gridIndex, places: own,
      taps: template.taps(from: SIMD2(own.x, own.y) &- query.cells / 2, gridColumns: area.width),
      fullSum: template.fullSum)
  }

  private func fields(of picture: Pyramid) -> [RoundedField] {
    grids.map { RoundedField(EdgeField(Patch($0, of: picture))) }
  }
}
