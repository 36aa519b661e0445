import Foundation
import RingGeometry

/// How the part of the screen that a flight crosses changes from frame to frame.
struct FrameHistory {
  private let overviews: [Overview]
  private let times: [Double]
  /// All the change from the first frame to each. Steps add up by their roots, so that a small element keeps its
  /// frames beside a page that changes.
  private let totals: [Double]
  /// The median time from one frame to the next.
  private let usualSeconds: Double

  init(_ frames: [TimedPyramid], along route: Route) {
    let overviews: [Overview] = frames.map { Overview(of: route, in: $0.pyramid) }
    totals = zip(overviews, overviews.dropFirst()).reduce(into: [0]) { totals, pair in
      totals.append(totals[totals.count - 1] + pair.0.levels(from: pair.1).squareRoot())
    }
    (self.overviews, times) = (overviews, frames.map(\.time))
    let waits: [Double] = zip(times, times.dropFirst()).dropFirst().map { $1 - $0 }.sorted()
    usualSeconds = max(waits.isEmpty ? 0 : waits[(waits.count - 1) / 2], 1e-3)
  }

  /// How long the frames between the rests take to make all but the slow tail of the change.
  var movingSeconds: Double {
    times[totals.firstIndex { $0 >= MapLimits.landedShare * totals[totals.count - 1] } ?? 1] - times[1]
  }

  /// How a frame differs from the nearer rest's picture, and from any blend of the two.
  func differences(ofFrame index: Int) -> (plain: Double, unblended: Double) {
    overviews[index].differences(from: overviews[0], and: overviews[overviews.count - 1])
  }

  /// The first frame, the last, and those between that spread the change most evenly.
  func indices(keeping count: Int) -> [Int] {
    var kept = Array(times.indices)
    while kept.count > count {
      func span(_ middle: Int) -> Double { totals[kept[middle + 1]] - totals[kept[middle - 1]] }
      kept.remove(at: kept.indices.dropFirst().dropLast().min { span($0) < span($1) } ?? 1)
    }
    return kept
  }

  /// What the network is told of one row of a map.
  ///
  /// - Parameter indices: The frame of each row.
  func measures(ofRow row: Int, among indices: [Int]) -> [Double] {
    let index: Int = indices[row]
    let ends: [Overview] = [indices[0], indices[indices.count - 1]].map { overviews[$0] }
    let toEnds: [Double] = ends.map(overviews[index].levels)
    let steps: [Double] = [row - 1, row + 1].flatMap { other -> [Double] in
      guard indices.indices.contains(other) else { return [1, 0, 0, 0] }
      let own: ClosedRange<Int> = min(index, indices[other])...max(index, indices[other])
      // How long the rest before had lasted says nothing of the first step.
      let waits: [Double] = own.dropLast().map { $0 == 0 ? usualSeconds : times[$0 + 1] - times[$0] }
      return [
        0, log(Double(waits.count)),
        log(min(max((waits.max() ?? 0) / usualSeconds, 0.5), MapLimits.maxGapRatio)),
        (totals[own.upperBound] - totals[own.lowerBound]) / (totals[totals.count - 1] + 1e-3),
      ]
    }
    let own: (plain: Double, unblended: Double) = differences(ofFrame: index)
    return steps + [
      toEnds[0] / (toEnds[0] + toEnds[1] + 1e-3), min(own.plain, 2),
      min(own.unblended, 2).squareRoot(),
    ]
  }
}
