import Foundation
import RingGeometry
import RingImaging

/// What the frames of a flight show at each size of its element. A scale is a diagonal ridge, and a fake two stripes.
///
/// It always runs from the small rest to the large, so the frames of an element that shrinks are in reverse.
package struct FlightMap: Sendable {
  /// The two rests as the pictures show them, in the order in which they are flown.
  package let route: Route
  /// For each row, the index of its frame.
  package let frameIndices: [Int]
  /// For each row, and each size in it.
  package let peaks: [[[Peak]]]
  /// The network's input: for each row, and each size in it, `channelCount` numbers.
  package let values: [Float]
  let history: FrameHistory
  let bank: TemplateBank

  package var isReversed: Bool { route.from.diameter > route.to.diameter }
  package var sizeCount: Int { peaks[0].count }
  package var channelCount: Int { values.count / (peaks.count * sizeCount) }

  /// - Parameters:
  ///   - given: The two rests, which may be padded or a little off.
  ///   - frames: Distinct frames, two at least. The first and the last show the rests.
  ///   - frameCount: How many of them to map, if fewer than usual.
  ///   - threadCount: How many sizes may be searched at once. It never changes the result.
  package init(_ given: Route, frames: [TimedPyramid], keeping frameCount: Int? = nil, threadCount: Int = 1) {
    let (before, after): (Pyramid, Pyramid) = (frames[0].pyramid, frames[frames.count - 1].pyramid)
    let route: Route = RestOutline.settled(given, before: before, after: after)
    let isReversed: Bool = route.from.diameter > route.to.diameter
    let bank = TemplateBank(
      route: isReversed ? route.reversed : route, before: isReversed ? after : before,
      after: isReversed ? before : after)
    let history = FrameHistory(frames, along: route)
    let kept: [Int] = history.indices(keeping: frameCount ?? MapLimits.maxFrameCount)
    let indices: [Int] = isReversed ? kept.reversed() : kept
    let ladder = SizeLadder(bank.route)
    let columns: [[[Peak]]] = concurrentMap(count: ladder.rungs.count, threadCount: threadCount) { size in
      let (pose, progress): (Pose, Double) = ladder.rungs[size]
      let search = SizeSearch(
        for: pose, progress: progress, cellCount: ladder.cellCount,
        mayBeDragged: history.movingSeconds >= MapLimits.minDragSeconds, bank: bank)
      return search.peaks(between: indices.dropFirst().dropLast().map { frames[$0].pyramid })
    }
    let peaks: [[[Peak]]] = indices.indices.map { row in columns.map { $0[row] } }

    let ofFlight: [Double] = Self.measures(of: bank, isReversed: isReversed)
    var values: [Float] = []
    for (row, own) in peaks.enumerated() {
      let ofFrame: [Float] = (history.measures(ofRow: row, among: indices) + ofFlight).map(Float.init)
      let bestNovelties: [Double] = (0..<SizeSearch.peakCount).map { peak in
        own.map { $0[peak].novelty }.max() ?? 0
      }
      for (cell, rung) in zip(own, ladder.rungs) {
        for (peak, best) in zip(cell, bestNovelties) {
          values += peak.measures
          values.append(Float(peak.novelty - best))
        }
        values += [Float(rung.progress), rung.progress == 0 ? 1 : 0, rung.progress == 1 ? 1 : 0]
        values.append(Float(log(rung.pose.diameter / Double(before.finest.scale))))
        values += ofFrame
      }
    }
    (self.route, self.bank, frameIndices, self.peaks, self.values) = (route, bank, indices, peaks, values)
    self.history = history
  }

  /// How the size and the place change, and how alike the two rests are.
  private static func measures(of bank: TemplateBank, isReversed: Bool) -> [Double] {
    let (small, large): (Pose, Pose) = (bank.route.from, bank.route.to)
    let distancePx: Double = small.distance(to: large)
    let looks: [Thumbnail] = End.allCases.map {
      Thumbnail(of: bank.rest($0), in: bank.picture($0))
    }
    return [
      log(large.diameter / small.diameter), abs(log(large.aspect / small.aspect)),
      distancePx / (distancePx + bank.route.sizeChangePx / 2 + 1), log(1 + distancePx / small.diameter),
      looks[0].correlation(with: looks[1]), looks[0].sharedColour(with: looks[1]), looks[0].detail,
      looks[1].detail, isReversed ? 1 : 0,
    ]
  }
}

/// The sizes that are searched, each where a straight scale would have it.
private struct SizeLadder {
  /// Each with its share of the change of size.
  let rungs: [(pose: Pose, progress: Double)]
  let cellCount: Double

  init(_ route: Route) {
    let ratios: SIMD2<Double> = route.to.size / route.from.size
    let ratio: Double = max(ratios.max(), 1 / ratios.min(), MapLimits.overshootShare)
    let stepCount = Double(MapLimits.sizeCount - 1)
    let between: [Double] = (1..<MapLimits.sizeCount - 1).map {
      (pow(ratio, Double($0) / stepCount) - 1) / (ratio - 1)
    }
    rungs =
      MapLimits.undershootShares.map { (route.from.scaled(by: $0), $0 - 1) }
      + ([0] + between + [1]).map { (route.pose(at: $0), $0) }
      + [(route.to.scaled(by: MapLimits.overshootShare), MapLimits.overshootShare)]
    cellCount = min(
      max(2 * MapLimits.stepCells * stepCount / log(ratio), MapLimits.cellCounts.lowerBound),
      MapLimits.cellCounts.upperBound)
  }
}
