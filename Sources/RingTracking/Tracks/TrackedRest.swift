import RingMotion

/// A rest, with the track that leads to it and away from it.
final class TrackedRest {
  let track: ElementTrack
  let rest: Rest
  /// Its holds' places on the track.
  let span: ClosedRange<Int>
  /// The hold that gives the rest its pose and appearance.
  let core: ObservedHold
  /// The places on the track of the last hold of the rest before this one, and the first of the rest after.
  let previous: Int?
  let next: Int?
  /// The cores of those two rests.
  let neighbours: (before: ObservedHold?, after: ObservedHold?)

  var holds: ArraySlice<ObservedHold> { track.holds[span] }
  var first: ObservedHold { track.holds[span.lowerBound] }
  var last: ObservedHold { track.holds[span.upperBound] }
  /// The outer edge.
  var pose: Pose { rest.pose }
  var touchesEdge: Bool { holds.contains(where: \.hold.touchesEdge) }

  /// The holds on the way here, and on the way from here.
  var approach: ArraySlice<ObservedHold> { track.holds[((previous ?? -1) + 1)..<span.lowerBound] }
  var retreat: ArraySlice<ObservedHold> { track.holds[(span.upperBound + 1)..<(next ?? track.holds.count)] }
  /// When the element set out for this rest, or was first seen.
  var approachSince: Double { approach.first?.hold.since ?? rest.since }
  /// When it next came to rest, or was last seen.
  var retreatUntil: Double { retreat.last?.hold.until ?? rest.until }
  /// Whether the element is still here.
  var isOngoing: Bool { span.upperBound == track.holds.count - 1 && isInLatestFrame }
  private let isInLatestFrame: Bool

  var isArrivalClosed: Bool { holds.contains(where: \.isArrivalClosed) }
  var isDepartureClosed: Bool { holds.contains(where: \.isDepartureClosed) }

  private init(
    _ spans: [RestSpan], at index: Int, on track: ElementTrack, lastFrame: Int, parameters: MotionParameters
  ) {
    let (span, core): (ClosedRange<Int>, ObservedHold) = (spans[index].holds, track.holds[spans[index].core])
    let (before, after): (RestSpan?, RestSpan?) = (
      index > 0 ? spans[index - 1] : nil, index + 1 < spans.count ? spans[index + 1] : nil
    )
    // An element may shift a little while it rests, so any hold that lasts and is not faded is solid.
    let solid: [ObservedHold] = track.holds[span].filter {
      $0 === core
        || ($0.hold.seconds >= parameters.minPauseSeconds
          && $0.hold.contrast >= parameters.fadingOpacity * core.hold.contrast)
    }
    let solidSince: Double = solid.first?.solidSince ?? core.solidSince
    rest = Rest(
      track: track.id, pose: core.hold.pose, since: track.holds[span.lowerBound].hold.since,
      until: track.holds[span.upperBound].hold.until,
      solid: solidSince...max(solid.last?.solidUntil ?? 0, solidSince))
    (self.track, self.span, self.core) = (track, span, core)
    (previous, next) = (before?.holds.upperBound, after?.holds.lowerBound)
    neighbours = (before.map { track.holds[$0.core] }, after.map { track.holds[$0.core] })
    isInLatestFrame = track.holds[span.upperBound].lastFrame == lastFrame
  }

  /// - Parameter lastFrame: The number of the latest distinct frame.
  static func all(on track: ElementTrack, lastFrame: Int, parameters: MotionParameters) -> [TrackedRest] {
    let spans: [RestSpan] = RestFinder(
      holds: track.holds.map(\.hold), hasEnded: track.hasEnded, parameters: parameters
    )
    .rests()
    return spans.indices.map {
      TrackedRest(spans, at: $0, on: track, lastFrame: lastFrame, parameters: parameters)
    }
  }

  func hasBox(with other: TrackedRest) -> Bool { pose.shape == .box || other.pose.shape == .box }

  /// Whether the element was followed from here to `arrival`.
  func leads(to arrival: TrackedRest) -> Bool { neighbours.after === arrival.core }

  /// Whether it was followed there, or for a box nearly so: a box's track breaks as it nears the screen's edges.
  func isTracked(to arrival: TrackedRest) -> Bool {
    leads(to: arrival)
      || (hasBox(with: arrival) && next == nil && arrival.previous == nil
        && retreat.count + arrival.approach.count >= 2
        && affinity(to: arrival) > 0.75)
  }

  /// From 0 to 1: how much of the line to `arrival` the two were followed along, if both were and at their own sizes.
  func convergence(with arrival: TrackedRest, _ parameters: MotionParameters) -> Double {
    let way: SIMD2<Double> = arrival.pose.centre - pose.centre
    func reach(of holds: ArraySlice<ObservedHold>, from rest: Pose, along way: SIMD2<Double>) -> Double {
      holds.map(\.hold.pose).reduce(0) { reach, seen in
        let share: Double = (seen.centre - rest.centre).share(along: way)
        return parameters.isNear(seen, rest.placed(at: rest.centre + way * share)) ? max(reach, share) : reach
      }
    }
    let (leaving, coming): (Double, Double) = (
      reach(of: retreat, from: pose, along: way), reach(of: arrival.approach, from: arrival.pose, along: -way)
    )
    return min(leaving, coming) > parameters.looseShare && max(leaving, coming) < 1
      ? min(leaving + coming, 1) : 0
  }

  /// From 0 to 1: how near the way from here comes to the way to `arrival`, against the rests' own distance.
  func affinity(to arrival: TrackedRest) -> Double {
    if leads(to: arrival) { return 1 }
    let wayPx: Double = pose.distance(to: arrival.pose) + pose.sizeDifferencePx(from: arrival.pose) / 2
    // A few holds of a long way tell as much as all of them.
    func poses(_ rest: TrackedRest, _ holds: ArraySlice<ObservedHold>) -> [Pose] {
      [rest.pose]
        + stride(from: holds.startIndex, to: holds.endIndex, by: holds.count / 8 + 1).map {
          holds[$0].hold.pose
        }
        + holds.suffix(1).map(\.hold.pose)
    }
    let (leaving, coming): ([Pose], [Pose]) = (poses(self, retreat), poses(arrival, arrival.approach))
    let nearestPx: Double = leaving.reduce(wayPx) { nearest, old in
      coming.reduce(nearest) { min($0, old.distance(to: $1) + old.sizeDifferencePx(from: $1) / 2) }
    }
    return 1 - nearestPx / wayPx
  }
}
