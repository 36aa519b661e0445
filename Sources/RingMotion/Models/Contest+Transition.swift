extension Contest {
  /// The contract: a transition ends within this share of its rest.
  private static let arrivedShare: Double = 0.01

  /// The verdict with its times, tracks, evidence and curve.
  package func transition(glitches: [Glitch] = []) -> Transition {
    // After a jump on landing, the curve has no more to say.
    let landing: Double =
      glitches.first { $0.kind == .jump && $0.before.map(flight.sizeProgress) ?? 0 > 0.5 }?.time ?? .infinity
    let curve: Curve? = Curve.fitted(to: progress.filter { $0.time < landing })
    let arrival: Int = arrivalFrame
    let departure: Int = min(departureFrame, arrival)
    var times: [Double] = flight.frames[departure - 1...arrival].map(\.time)
    times[0] = max(times[0], times[1] - flight.usualGapSeconds)
    let between: [Double] = framesOffSize.filter { $0 < arrival && showsOneObject }
      .compactMap { paths.whole[$0].map { flight.sizeProgress(of: $0.pose) } }.filter((0...1).contains)
    var evidence: Evidence = Evidence(
      framesInFlight: arrival - departure, framesBetweenSizes: between.count,
      framesWithBoth: verdict == .scale ? 0 : framesWithBoth.count { $0 < arrival },
      sizeRangeSeen: 1 - ((between + [0, 1]).widestGap ?? 1),
      longestGapSeconds: times.widestGap ?? 0)
    evidence.margin = margin
    var transition: Transition = Transition(
      verdict: verdict, doubt: verdict == .inconclusive ? doubt ?? .conflictingEvidence : nil,
      start: min(max(curve?.start ?? times[0], 0), times[1]), end: flight.frames[arrival].time,
      from: flight.from, to: flight.to, curve: curve, tracks: tracks, evidence: evidence)
    transition.glitches = glitches
    return transition
  }

  private var showsOneObject: Bool { verdict == .scale || verdict == .inconclusive }

  private var framesWithBoth: [Int] {
    active.filter { paths.departing[$0] != nil && paths.arriving[$0] != nil }
  }

  private var tracks: [Track] {
    let isOne: Bool = [.scale, .slideSnap].contains(verdict) || (showsOneObject && framesWithBoth.isEmpty)
    return (isOne ? [Track.Role.whole] : [.departing, .arriving]).map { role in
      let samples: [Sample] = zip(flight.frames, paths[role]).compactMap { frame, candidate in
        candidate.map { Sample(time: frame.time, pose: $0.pose, opacity: min($0.opacity(as: role), 1)) }
      }
      return Track(role: role, samples: samples)
    }
  }

  /// The first frame in flight. Copies that fade at the rests do not lengthen a scale.
  private var departureFrame: Int {
    guard verdict == .scale else { return verdict == .cut ? arrivalFrame : active.lowerBound }
    return active.first { frame in
      paths.whole[frame].map { !parameters.isStill($0.pose, at: flight.from) } ?? true
    }
      ?? active.lowerBound
  }

  /// The first frame from which the element stays within 1% of its rest.
  private var arrivalFrame: Int {
    if verdict == .cut { return active.first { paths.arriving[$0] != nil } ?? active.upperBound }
    let path: FlightPaths.Path = showsOneObject ? paths.whole : paths.arriving
    func tolerancePx(_ changePx: Double) -> Double { max(Self.arrivedShare * changePx, 1) }
    let lastAway: Int? = active.last { frame in
      guard let candidate: Flight.Candidate = path[frame] else { return true }
      let isLeaving: Bool = paths.departing[frame] != nil && !flight.departure.remains
      return candidate.pose.distance(to: flight.to) > tolerancePx(flight.from.distance(to: flight.to))
        || candidate.pose.sizeDifferencePx(from: flight.to) > tolerancePx(flight.sizeChangePx)
        || (!showsOneObject && (isLeaving || candidate.arrivingOpacity < 0.95))
    }
    return lastAway.map { $0 + 1 } ?? active.lowerBound
  }

  /// How far the animation had got in each frame: by size for a scale, by place for a straight slide.
  private var progress: [Curve.Point] {
    func points(_ path: FlightPaths.Path, _ share: (Pose) -> Double) -> [Curve.Point] {
      zip(flight.frames, path).compactMap { frame, candidate in
        candidate.map { Curve.Point(time: frame.time, progress: share($0.pose)) }
      }
    }
    if verdict == .scale { return points(paths.whole, flight.sizeProgress) }
    guard verdict == .slideCrossfade || verdict == .slideSnap, flight.travels else { return [] }
    let way: SIMD2<Double> = flight.to.centre - flight.from.centre
    func share(of pose: Pose, along axis: SIMD2<Double>) -> Double {
      (pose.centre - flight.from.centre).share(along: axis)
    }
    let moving: [FlightPaths.Path] = [Track.Role.departing, .arriving]
      .filter { role in active.contains { isAway(role, in: $0) } }.map { paths[$0] }
    // Off the straight line, distance along it is not the animation's progress.
    let isStraight: Bool = moving.joined().allSatisfy { candidate in
      candidate.map { abs(share(of: $0.pose, along: SIMD2(way.y, -way.x))) < 2.5 * Self.arrivedShare } ?? true
    }
    guard isStraight else { return [] }
    return moving.flatMap { points($0) { share(of: $0, along: way) } }.sorted { $0.time < $1.time }
  }
}
