import RingImaging
import RingMotion

/// A frame at several sizes, and when it was first shown.
package struct TimedPyramid: Sendable {
  package var time: Double
  package var pyramid: Pyramid

  package init(time: Double, pyramid: Pyramid) { (self.time, self.pyramid) = (time, pyramid) }
}

/// The pose and opacity of each object in each frame between two rests.
package struct Alignment: Sendable {
  package let flight: AlignedFlight
  package let map: FlightMap
  /// What the network made of the map.
  package let output: Network.Output

  /// - Parameters:
  ///   - given: The two rests, which may be padded or a little off.
  ///   - frames: Distinct frames, two at least. The first and the last show the rests.
  ///   - earlier: Distinct frames that lead up to those, in time order. They bear only on glitches.
  ///   - later: The same for those that follow.
  ///   - threadCount: How many frames may be searched at once. It never changes the result.
  ///   - isWorthTracking: Whether to follow the objects through the frames. If not, only the rests are known.
  package init(
    _ given: Route, frames: [TimedPyramid], earlier: [TimedPyramid] = [], later: [TimedPyramid] = [],
    threadCount: Int = 1, isWorthTracking: (Reading) -> Bool = { _ in true }
  ) {
    let map = FlightMap(given, frames: frames, threadCount: threadCount)
    let output: Network.Output = Network.trained.read(map)
    let reading = Reading(logits: output.classes)
    (self.map, self.output) = (map, output)
    guard isWorthTracking(reading) else {
      flight = AlignedFlight(
        restsOf: map.route, times: frames.map(\.time), differences: map.differences, reading: reading)
      return
    }
    let matcher = Matcher(bank: map.bank)
    let tracker = ObjectTracker(map: map, objects: output.objects, matcher: matcher, frames: frames)
    let whole: ObjectTracker.Path? =
      reading.mayBeOneObject ? tracker.path(of: End.allCases, threadCount: threadCount) : nil
    let looks: [ObjectTracker.Path] = (map.isReversed ? [End.to, .from] : [.from, .to]).map { end in
      guard reading.isScale, let whole else { return tracker.path(of: [end], threadCount: threadCount) }
      return tracker.path(of: end, along: whole)
    }
    let hasOutline: Bool = map.route.from.shape == .box && map.route.to.shape == .box
    var flight = AlignedFlight(
      route: map.route,
      frames: concurrentMap(count: frames.count, threadCount: threadCount) { index in
        let picture: Pyramid = frames[index].pyramid
        // Only the tracks that are reported are measured finely.
        let own: [Match?] = looks.map { path in
          path[index].map { reading.margin < 0 ? matcher.polished($0, in: picture) : $0.match }
        }
        let one: Match? = whole?[index].map { found in
          let match: Match = matcher.polished(found, in: picture)
          return hasOutline ? match.withMeasuredCorners(in: picture) : match
        }
        // The first and the last frame are the rests, whatever else they show.
        let present: [Match?] = index == 0 ? [own[0]] : index == frames.count - 1 ? [own[1]] : own
        let plainer: Match? = present.compactMap { $0 }.max { $0.score * $0.opacity < $1.score * $1.opacity }
        return AlignedFlight.Frame(
          time: frames[index].time, whole: whole == nil ? plainer : one, departing: own[0], arriving: own[1],
          difference: map.differences[index])
      }, reading: reading, likeness: matcher.likeness)
    // Only a scale has glitches, so only a scale is worth inspecting.
    if Ruling(flight).verdict == .scale {
      flight.inspected = Trail(of: flight, frames: frames, earlier: earlier, later: later).inspected()
    }
    self.flight = flight
  }
}
