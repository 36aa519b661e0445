import CKernels
import Foundation
import RingGeometry
import RingImaging

/// The best place of one cue, at one size and in one frame.
package struct Peak: Sendable {
  /// What the network is told of it.
  enum Measure: Int, CaseIterable {
    /// By how much its score exceeds that of the same pose before and after the flight.
    case novelty
    case score
    /// The strength of its edges, over the template's.
    case contrast
    /// How far it lies from where a straight scale would be, in journeys along the way and beside it.
    case along
    case beside
    /// The same distance in its own sizes, as a logarithm.
    case offset
    /// How far its colours are from the small rest's and from the large one's, and on its edges from the nearer.
    case smallColour
    case largeColour
    case edgeColour
    /// How far they are from those of the same place before or after the flight.
    case pageColour
    /// The share of it that lies on the screen.
    case visible
    /// The novelty of the outline in a picture's place, and of the pictures in an outline's. A page that is uncovered
    /// matches its picture at any height, but its outline at only one.
    case support
  }

  let cue: Cue
  package let pose: Pose
  /// One for each `Measure`.
  let measures: [Float]

  package var novelty: Double { Double(measures[Measure.novelty.rawValue]) }
  var score: Double { Double(measures[Measure.score.rawValue]) }
}

/// Seeks the element at one size: as the small rest's picture, as the large one's, and as a bare outline.
struct SizeSearch {
  /// Each of the three has its best place anywhere, and its best near the straight way. Something else that
  /// scales nearby can take the first, but not the second.
  static let peakCount: Int = 6
  private static let marginCells: Int = AlignmentLimits.marginCells + 1

  private struct Probe {
    let cue: Cue
    let fullSum: Double
    let taps: [KernelTap]
    /// The sums before and after the flight at each place, and the higher of the two.
    let pageSums: [[Int16]]
    let knownSums: [Int16]
    /// The points at which contrast and colour are read, and their cells.
    let edges: [Template.Point]
    let edgeCells: [SIMD2<Int>]

    func novelty(of sum: Int16, at place: Int) -> Double {
      let known = Double(knownSums[place])
      return (Double(sum) - known) / max(fullSum - known, MapLimits.minHeadroom * fullSum)
    }
  }

  /// Where a straight scale would be at this size.
  private let pose: Pose
  private let route: Route
  private let isRest: Bool
  private let cells: SIMD2<Int>
  private let grid: Grid
  /// How many places are tried, which of them is the pose's, and which are near it.
  private let places: SIMD2<Int>
  private let home: SIMD2<Int>
  private let near: PixelRect
  private let groups: [[Probe]]
  /// The same grid in the pictures before and after, and the two rests on cells like the element's.
  private let pages: [Patch]
  private let pageFields: [EdgeField]
  private let rests: [Patch]
  private let colourPoints: [SIMD2<Int>]
  private let screen: Pose
  private let zeros: [Int16]

  /// - Parameters:
  ///   - progress: The share of the change of size that `pose` has made. It may lie outside 0 to 1.
  ///   - mayBeDragged: Whether it is sought far off its way too.
  init(for pose: Pose, progress: Double, cellCount: Double, mayBeDragged: Bool, bank: TemplateBank) {
    (self.pose, route, isRest, screen) = (
      pose, bank.route, progress == 0 || progress == 1, bank.before.screen
    )
    var (low, high): (SIMD2<Double>, SIMD2<Double>) = Self.centresPx(
      of: pose, along: route, isRest: isRest, screenPx: screen.size)
    let wantedPx: Double = max(
      ((high.x - low.x) * (high.y - low.y) / MapLimits.usualPlaceCount).squareRoot(),
      Double(bank.before.finest.scale))
    let count: Double = min(cellCount, max(pose.size.gaugePx / wantedPx, MapLimits.minCells))
    let aspectSteps: Double = (log(pose.aspect / route.from.aspect) / MapLimits.aspectStep).rounded()
    let cells: SIMD2<Int> = Template.cells(
      across: SIMD2(route.from.aspect * exp(aspectSteps * MapLimits.aspectStep), 1),
      count: 2 * (count / 2).rounded())
    let cellPx: SIMD2<Double> = pose.size / SIMD2<Double>(cells)
    if mayBeDragged {
      // The margin, in cells, with which the places come to that count.
      let own: SIMD2<Double> = (high - low) / cellPx
      let margin: Double =
        max((pow(own.x - own.y, 2) + 4 * MapLimits.dragPlaceCount).squareRoot() - own.sum(), 0) / 4
      low = pointwiseMin(low, pointwiseMax(low - margin * cellPx, .zero))
      high = pointwiseMax(high, pointwiseMin(high + margin * cellPx, screen.size))
    }
    let home = SIMD2<Int>((pose.centre - low) / cellPx, rounding: .up)
    let places: SIMD2<Int> = home &+ SIMD2<Int>((high - pose.centre) / cellPx, rounding: .up) &+ 1
    let size: SIMD2<Int> = places &+ cells &+ (2 * Self.marginCells - 1)
    let grid = Grid(
      originPx: pose.sides.lowHalf - SIMD2<Double>(home &+ Self.marginCells) * cellPx, cellPx: cellPx,
      columns: size.x, rows: size.y)
    let nearPx: Double =
      MapLimits.nearShares.size * pose.diameter
      + (isRest ? 0 : MapLimits.nearShares.way * route.from.distance(to: route.to))
    let reach = SIMD2<Int>(nearPx / cellPx, rounding: .up)
    near = PixelRect(
      x: home.x - reach.x, y: home.y - reach.y, width: 2 * reach.x + 1, height: 2 * reach.y + 1
    )
    .clipped(toWidth: places.x, height: places.y)
    (self.cells, self.home, self.places, self.grid) = (cells, home, places, grid)

    pages = [bank.before, bank.after].map { Patch(grid, of: $0) }
    rests = End.allCases.map { end in
      let rest: Pose = bank.rest(end)
      return Patch(
        Grid(centrePx: rest.centre, sizePx: rest.size, cells: cells, margin: Self.marginCells),
        of: bank.picture(end))
    }
    pageFields = pages.map(EdgeField.init)
    let known: [RoundedField] = pageFields.map(RoundedField.init)
    groups = [End.from, End.to, nil].map { end in
      bank.cues.filter { $0.end == end }.map { cue in
        let template = SparseTemplate(bank.template(cue, for: pose, cells: cells))
        let taps: [KernelTap] = template.taps(from: SIMD2(repeating: Self.marginCells), gridColumns: size.x)
        let read = Array(stride(from: 0, to: taps.count, by: taps.count / MapLimits.edgePointCount + 1))
        let sums: [[Int16]] = known.map { $0.sums(of: taps, places: places) }
        return Probe(
          cue: cue, fullSum: template.fullSum, taps: taps,
          pageSums: sums, knownSums: sums.highest,
          edges: read.map { template.points[$0] }, edgeCells: read.map { template.offsets[$0] })
      }
    }
    let side: Int = MapLimits.colourPointCount
    colourPoints = (0..<side * side).map { (SIMD2($0 % side, $0 / side) &* 2 &+ 1) &* cells / (2 * side) }
    zeros = Array(repeating: 0, count: places.x * places.y)
  }

  /// The peaks of the picture before, of those between and of the one after.
  func peaks(between pictures: [Pyramid]) -> [[Peak]] {
    let ends: [[Peak]] = (0..<2).map { end in
      peaks(in: pages[end], field: pageFields[end]) { $0.pageSums[end] }
    }
    let between: [[Peak]] = pictures.map { picture in
      let patch = Patch(grid, of: picture)
      let field = EdgeField(patch)
      let rounded = RoundedField(field)
      return peaks(in: patch, field: field) { rounded.sums(of: $0.taps, places: places) }
    }
    return [ends[0]] + between + [ends[1]]
  }

  /// For each of the three cues in turn, its best peak anywhere and then its best near the way.
  private func peaks(in patch: Patch, field: EdgeField, sums ofProbe: (Probe) -> [Int16]) -> [Peak] {
    let all: [[[Int16]]] = groups.map { $0.map(ofProbe) }
    func support(for cue: Cue, at place: Int) -> Double {
      var best: Double = -.infinity
      for group in groups.indices where groups[group][0].cue.isOutline != cue.isOutline {
        for index in groups[group].indices {
          best = max(best, groups[group][index].novelty(of: all[group][index][place], at: place))
        }
      }
      return best
    }
    return zip(groups, all).flatMap { probes, sums -> [Peak] in
      [false, true].compactMap { isNear in
        let found: [(probe: Int, place: Int, excess: Double)] = probes.enumerated().map { index, probe in
          // At a rest's size the near peak tells whether the element is still there, so it need not be new.
          let floors: [Int16] = isNear && isRest ? zeros : probe.knownSums
          let place: Int =
            isNear
            ? bestNearPlace(of: sums[index], over: floors)
            : kernels.findLargestExcess(sums[index], floors, floors.count)
          return (index, place, (Double(sums[index][place]) - Double(floors[place])) / probe.fullSum)
        }
        return found.max { $0.excess < $1.excess }.map {
          peak(
            of: probes[$0.probe], at: $0.place, sum: sums[$0.probe][$0.place],
            support: support(for: probes[$0.probe].cue, at: $0.place), in: patch, field: field)
        }
      }
    }
  }

  private func bestNearPlace(of sums: [Int16], over floors: [Int16]) -> Int {
    sums.withUnsafeBufferPointer { sums in
      floors.withUnsafeBufferPointer { floors in
        var best: Int = home.y * places.x + home.x
        guard let values = sums.baseAddress, let known = floors.baseAddress else { return best }
        for start in stride(from: near.y * places.x + near.x, to: near.maxY * places.x, by: places.x) {
          let place: Int = start + kernels.findLargestExcess(values + start, known + start, near.width)
          if values[place] &- known[place] > values[best] &- known[best] { best = place }
        }
        return best
      }
    }
  }

  private func peak(
    of probe: Probe, at index: Int, sum: Int16, support: Double, in patch: Patch, field: EdgeField
  ) -> Peak {
    let place = SIMD2(index % places.x, index / places.x)
    let shiftPx: SIMD2<Double> = SIMD2<Double>(place &- home) * grid.cellPx
    let found: Pose = pose.placed(at: pose.centre + shiftPx)
    let way: SIMD2<Double> = route.to.centre - route.from.centre
    let heading: SIMD2<Double> = way.length > 1 ? way / way.length : SIMD2(1, 0)
    let journeyPx: Double = way.length + route.sizeChangePx / 2 + 1
    let corner: SIMD2<Int> = place &+ Self.marginCells
    let own = SIMD2(repeating: Self.marginCells)
    func distance(at points: [SIMD2<Int>], to other: Patch, from otherCorner: SIMD2<Int>) -> Double {
      patch.colourDistance(at: points, from: corner, to: other, from: otherCorner)
    }
    let measures: [Double] = Peak.Measure.allCases.map { measure in
      switch measure {
      case .novelty: probe.novelty(of: sum, at: index)
      case .score: Double(sum) / probe.fullSum
      case .contrast: field.contrast(against: probe.edges, at: probe.edgeCells, from: corner)
      case .along: (shiftPx * heading).sum() / journeyPx
      case .beside: (shiftPx.y * heading.x - shiftPx.x * heading.y) / journeyPx
      case .offset: log(1 + shiftPx.length / pose.radius)
      case .smallColour: distance(at: colourPoints, to: rests[0], from: own)
      case .largeColour: distance(at: colourPoints, to: rests[1], from: own)
      case .edgeColour:
        min(
          distance(at: probe.edgeCells, to: rests[0], from: own),
          distance(at: probe.edgeCells, to: rests[1], from: own))
      case .pageColour:
        min(
          distance(at: colourPoints, to: pages[0], from: corner),
          distance(at: colourPoints, to: pages[1], from: corner))
      case .visible: found.inset(by: -grid.cellPx.max()).share(within: screen)
      case .support: support
      }
    }
    return Peak(cue: probe.cue, pose: found, measures: measures.map(Float.init))
  }

  /// A copy of a rest's size may be anywhere on the way. Any other size is about as far along as its place.
  private static func centresPx(of pose: Pose, along route: Route, isRest: Bool, screenPx: SIMD2<Double>) -> (
    low: SIMD2<Double>, high: SIMD2<Double>
  ) {
    let way: SIMD2<Double> = route.to.centre - route.from.centre
    let slackPx: Double = MapLimits.slackShares.way * way.length + MapLimits.slackShares.size * pose.diameter
    let strayPx: SIMD2<Double> = pointwiseMax(way, -way) * (isRest ? 1 : MapLimits.strayShare)
    let low: SIMD2<Double> = pointwiseMax(
      pointwiseMin(route.from.centre, route.to.centre), pose.centre - strayPx)
    let high: SIMD2<Double> = pointwiseMin(
      pointwiseMax(route.from.centre, route.to.centre), pose.centre + strayPx)
    // Little is seen of an element whose centre has left the screen.
    return (
      pointwiseMin(pointwiseMax(low - slackPx, .zero), pose.centre),
      pointwiseMax(pointwiseMin(high + slackPx, screenPx), pose.centre)
    )
  }
}

extension Patch {
  /// The root of the mean difference at some cells, each counted from a corner in its own patch.
  fileprivate func colourDistance(
    at points: [SIMD2<Int>], from corner: SIMD2<Int>, to other: Patch, from otherCorner: SIMD2<Int>
  ) -> Double {
    var levels: Float = 0
    let counts = SIMD2(columns * rows, other.columns * other.rows)
    for point in points {
      let own: Int = (corner.y &+ point.y) &* columns &+ corner.x &+ point.x
      let others: Int = (otherCorner.y &+ point.y) &* other.columns &+ otherCorner.x &+ point.x
      func step(inPlane plane: Int) -> Float {
        abs(samples[own &+ plane &* counts.x] - other.samples[others &+ plane &* counts.y])
      }
      levels += step(inPlane: 0) + step(inPlane: 1) + step(inPlane: 2)
    }
    return Double(levels / (MapLimits.colourLevels * Float(max(points.count, 1)))).squareRoot()
  }
}

extension EdgeField {
  /// The strength of the edges that run as the template's do, over the template's own. It is 2 at most.
  fileprivate func contrast(
    against points: [Template.Point], at offsets: [SIMD2<Int>], from corner: SIMD2<Int>
  ) -> Double {
    var (seen, own): (Float, Float) = (0, 1)
    for (point, offset) in zip(points, offsets) {
      let cell: Int = (corner.y &+ offset.y) &* columns &+ corner.x &+ offset.x
      own += point.strength
      if (directions[cell] * point.direction).sum() > 0 { seen += min(strengths[cell], 2 * point.strength) }
    }
    return Double(seen / own)
  }
}
