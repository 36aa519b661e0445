import CKernels
import RingImaging
import Testing

final class CircleKernelTests {
  static let counts = [0, 5, 8, 203]

  let circle = KernelCircle(centre: SIMD2(60.3, 55.8), radius: 21)
  let near = KernelCircle(centre: SIMD2(61, 55), radius: 20.5)
  let memory = ListMemory<Float>(listCount: 4)
  let rimMemory = ListMemory<Float>(listCount: 3)

  func biweight(_ error: Float, cutoff: Float) -> Float {
    let closeness = max(1 - error * error / (cutoff * cutoff), 0)
    return closeness * closeness
  }

  /// Both builds give the same bits, and those are the reference's to within rounding.
  func check(_ expected: [Float], _ result: (Kernels) -> [Float]) {
    let results = Build.allCases.map { result($0.kernels) }
    #expect(results[0] == results[1])
    #expect(
      results[0].count == expected.count && zip(results[0], expected).allSatisfy { abs($0 - $1) < 2e-3 })
  }

  @Test(arguments: counts) func missesAreSummed(count: Int) {
    let edges = Edge.scattered(count: count, around: circle, seed: 1)
    let expected = edges.reduce([Float](repeating: 0, count: 5)) { sums, edge in
      let (x, y, miss) = (edge.normal.y, -edge.normal.x, edge.miss(of: near.centre))
      return zip(sums, [x * x, x * y, y * y, x * miss, y * miss]).map { $0 + $1 * biweight(miss, cutoff: 3) }
    }
    var list = memory.list(of: edges)
    check(expected) {
      let sums = $0.sumMisses(&list, near.centre, 3)
      return [sums.xx, sums.xy, sums.yy, sums.xError, sums.yError]
    }
  }

  @Test(arguments: counts) func distancesAreSharedBetweenBins(count: Int) {
    let edges = Edge.scattered(count: count, around: circle, seed: 2)
    let distances = edges.map { $0.distance(from: near.centre) }.filter { $0 < 24 }
    var list = memory.list(of: edges)
    check((0..<25).map { bin in distances.reduce(0) { $0 + max(1 - abs($1 - Float(bin)), 0) } }) {
      var counts = [Float](repeating: .nan, count: 27)
      $0.countDistances(&list, near.centre, &counts, 25)
      return counts.dropLast(2)
    }
  }

  @Test(arguments: counts) func theErrorsOfNearPointsAreSummed(count: Int) {
    let edges = Edge.scattered(count: count, around: circle, seed: 3)
    let kept = edges.filter { abs($0.distance(from: near.centre) - near.radius) < 1.5 }
    let expected = kept.reduce([Float](repeating: 0, count: 9)) { sums, edge in
      let distance = edge.distance(from: near.centre)
      let (unit, error) = ((edge.place - near.centre) / distance, distance - near.radius)
      let (x, y) = (unit.x, unit.y)
      let terms: [Float] = [1, x, y, error, x * x, x * y, y * y, x * error, y * error]
      return zip(sums, terms).map { $0 + $1 * biweight(error, cutoff: 2) }
    }
    var list = memory.list(of: edges)
    rimMemory.reserve(count)
    check(expected) {
      var rim = KernelRimPoints(x: rimMemory[0], y: rimMemory[1], weight: rimMemory[2], count: 0)
      $0.keepNear(&list, near, 1.5, &rim)
      #expect((0..<rim.count).map { SIMD2(rim.x[$0], rim.y[$0]) } == kept.map(\.place))
      let sums = $0.sumErrors(&rim, near, 2)
      return [sums.total, sums.x, sums.y, sums.error, sums.xx, sums.xy, sums.yy, sums.xError, sums.yError]
    }
  }

  @Test(arguments: counts) func anArcIsAsLongAsItsFacingPoints(count: Int) {
    let edges = Edge.scattered(count: count, around: circle, seed: 4)
    let onRim = edges.filter {
      let distance = $0.distance(from: near.centre)
      return abs(distance - near.radius) < 1 && abs($0.miss(of: near.centre)) < 0.2 * distance
    }
    var list = memory.list(of: edges)
    check([onRim.reduce(0) { $0 + 1 / max(abs($1.normal.x), abs($1.normal.y)) }]) {
      [$0.measureArc(&list, near, 1, 0.2)]
    }
  }

  @Test(arguments: Build.allCases, [5, 203, 900])
  func centresAreThePeaksOfTheVotes(build: Build, count: Int) {
    let edges = Edge.scattered(count: count, around: circle, seed: 5).map {
      // On these steps no place is rounded.
      Edge(place: ($0.place * 64).rounded(.down) / 64, normal: ($0.normal * 256).rounded(.towardZero) / 256)
    }
    let (columns, rows) = (67, 61)
    var cells = [Int](repeating: 0, count: columns * rows)
    for edge in edges {
      for reach in (0..<6).flatMap({ [Float($0) + 6.25, -Float($0) - 6.25] }) {
        let cell = SIMD2<Int>(edge.place / 2 + edge.normal * reach, rounding: .down)
        cells[cell.y * columns + cell.x] += 1
      }
    }
    let blocks = (0..<columns * (rows - 1) - 1).map { index in
      [0, 1, columns, columns + 1].reduce(0) { $0 + cells[index + $1] }
    }
    let expected: [Int64] = (3 * columns..<blocks.count - 3 * columns).compactMap { index in
      let around = [3, 3 * columns, 2 * columns - 2, 2 * columns + 2].reduce(0) {
        $0 + blocks[index - $1] + blocks[index + $1]
      }
      let isPeak = [1, columns - 1, columns, columns + 1].allSatisfy {
        blocks[index] > blocks[index - $0] && blocks[index] >= blocks[index + $0]
      }
      let votes = blocks[index] - around / 8
      return isPeak && votes >= 3 ? Int64(votes << 32 - index) : nil
    }
    let grids = ListMemory<UInt16>(listCount: 2)
    grids.reserve(columns * rows + 32)
    var (list, peaks) = (memory.list(of: edges), [Int64](repeating: 0, count: columns * rows / 3))
    var ballot = KernelBallot(
      origin: .zero, cellPx: 2, nearestCells: 6.25, steps: 6, columns: columns, rows: rows, cells: grids[0],
      blocks: grids[1])
    let found = withExtendedLifetime(grids) { build.kernels.findCentres(&list, &ballot, 3, &peaks) }
    #expect(found > 0 && Array(peaks.prefix(found)) == expected)
  }
}
