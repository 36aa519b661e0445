import RingGeometry

/// How well an element fits at each place on its straight way, frame by frame.
///
/// A free search may slip by a line of text, or go off with a sibling that it crosses. The best path through the whole
/// map does neither.
struct WayMap {
  private let sprite: Sprite
  private let way: SIMD2<Double>
  /// Shares of the way, a cell apart.
  private let shares: [Double]
  /// For each frame, and each of those.
  private var rows: [[Overlay]] = []

  init(of sprite: Sprite, along way: SIMD2<Double>) {
    let step: Double = 1 / min((way.length / sprite.cellPx + 1).rounded(.down), MotionLimits.maxWayStepCount)
    (self.sprite, self.way) = (sprite, way)
    shares =
      Array(stride(from: 0, through: MotionLimits.wayShares.upperBound, by: step))
      + stride(from: -step, through: MotionLimits.wayShares.lowerBound, by: -step)
  }

  mutating func add(_ view: Page.View) {
    rows.append(shares.map { sprite.overlay(Placement(shiftPx: $0 * way), on: view) })
  }

  /// From the rest, the path with the most evidence less the cost of its steps. It has nil where nothing was found.
  ///
  /// There is none if it leaps, as it has then gone over to another copy.
  var path: [Overlay?]? {
    let stiffness: Double = MotionLimits.evenPathCost * Double(rows.count)
    var totals: [Double] = shares.map { $0 == 0 ? 0 : -.infinity }
    let origins: [[Int]] = rows.dropFirst().map { row in
      let best: [(origin: Int, total: Double)] = shares.map { share in
        shares.indices.reduce((0, -.infinity)) { best, origin in
          let step: Double = share - shares[origin]
          let total: Double = totals[origin] - min(stiffness * step * step, MotionLimits.leapCost)
          return total > best.1 ? (origin, total) : best
        }
      }
      totals = zip(best, row).map { $0.total + $1.quality * $1.opacity }
      return best.map(\.origin)
    }
    let last: Int = totals.indices.max { totals[$0] < totals[$1] } ?? 0
    let places: [Int] = origins.reversed().reduce(into: [last]) { $0.append($1[$0[$0.count - 1]]) }
    guard
      zip(places, places.dropFirst()).allSatisfy({ abs(shares[$0] - shares[$1]) < MotionLimits.minLeapShare })
    else { return nil }
    return zip(rows, places.reversed()).map { $0[$1].isFound ? $0[$1] : nil }
  }
}
