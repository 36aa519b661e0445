extension Judge {
  /// The verdict with its times, tracks, evidence and curve.
  package func transition() -> Transition {
    let (verdict, doubt): (Verdict, Doubt?) = ruling
    let tracks: [Track] = tracks(for: verdict)
    let curve: Curve? = Curve.fitted(to: progress(for: verdict))
    let arrival: Int = arrivalMoment(for: verdict)
    let departure: Int = min(active.lowerBound, arrival)
    var times: [Double] = flight.moments[departure - 1...arrival].map(\.time)
    times[0] = max(times[0], times[1] - flight.usualGapSeconds)
    let showsOneRing: Bool = verdict == .scale || verdict == .inconclusive
    let evidence: Evidence = Evidence(
      framesInFlight: arrival - departure,
      framesBetweenSizes: showsOneRing ? framesOffSize.count { $0 < arrival && isBetweenSizes(at: $0) } : 0,
      framesWithBoth: verdict == .scale ? 0 : framesWithBoth.count { $0 < arrival },
      sizeRangeSeen: showsOneRing ? sizeRangeSeen : 0,
      longestGapSeconds: zip(times, times.dropFirst()).map { $1 - $0 }.max() ?? 0)
    return Transition(
      verdict: verdict, doubt: doubt, start: min(max(curve?.start ?? times[0], 0), times[1]),
      end: flight.moments[arrival].time, from: flight.from, to: flight.to, curve: curve, tracks: tracks,
      evidence: evidence)
  }

  private func isBetweenSizes(at moment: Int) -> Bool {
    paths.whole[moment].map { (0...1).contains(flight.sizeProgress(of: $0.pose)) } ?? false
  }

  private var sizeRangeSeen: Double {
    let seen: [Double] = framesOffSize.filter(isBetweenSizes).compactMap { paths.whole[$0] }
      .map { flight.sizeProgress(of: $0.pose) }
    let marks: [Double] = [0] + seen.sorted() + [1]
    return 1 - (zip(marks, marks.dropFirst()).map { $1 - $0 }.max() ?? 1)
  }

  private func tracks(for verdict: Verdict) -> [Track] {
    func track(_ role: Track.Role, along path: FlightPaths.Path) -> Track {
      let samples: [Sample] = zip(flight.moments, path).compactMap { moment, candidate in
        candidate.map { Sample(time: moment.time, pose: $0.pose, opacity: $0.opacity(as: role)) }
      }
      return Track(role: role, samples: samples)
    }
    switch verdict {
    case .slideSnap:
      return [track(.whole, along: zip(paths.departing, paths.arriving).map { $0 ?? $1 })]
    case .scale:
      return [track(.whole, along: paths.whole)]
    case .inconclusive where framesWithBoth.isEmpty:
      return [track(.whole, along: paths.whole)]
    case .zoomCrossfade where !flight.hasPlace(flight.from, of: flight.to):
      // Each ring may pass through the other's size, which only the whole path allows.
      return [(Track.Role.departing, flight.from), (.arriving, flight.to)].map { role, rest in
        let inPlace: FlightPaths.Path = paths.whole.map {
          $0.flatMap { flight.hasPlace($0.pose, of: rest) ? $0 : nil }
        }
        return track(role, along: zip(paths[role], inPlace).map { $0 ?? $1 })
      }
    default:
      return [track(.departing, along: paths.departing), track(.arriving, along: paths.arriving)]
    }
  }

  /// The first frame from which the ring stays within 1% of its rest.
  private func arrivalMoment(for verdict: Verdict) -> Int {
    let isOneRing: Bool = verdict == .scale || verdict == .inconclusive
    let path: FlightPaths.Path = isOneRing ? paths.whole : paths.arriving
    func tolerancePx(_ changePx: Double) -> Double {
      max(MotionLimits.arrivedShare * abs(changePx), MotionLimits.measurablePx)
    }
    let lastAway: Int? = active.last { moment in
      guard let candidate: Flight.Candidate = path[moment] else { return true }
      return candidate.pose.distance(to: flight.to) > tolerancePx(flight.from.distance(to: flight.to))
        || abs(candidate.pose.diameter - flight.to.diameter) > tolerancePx(flight.sizeChangePx)
        || (!isOneRing
          && (paths.departing[moment] != nil || candidate.arrivingOpacity < MotionLimits.solidOpacity))
    }
    return lastAway.map { $0 + 1 } ?? active.lowerBound
  }

  /// How far the animation had got in each frame: by size for a scale, by place for a slide.
  private func progress(for verdict: Verdict) -> [Curve.Point] {
    func points(_ path: FlightPaths.Path, _ share: (Pose) -> Double) -> [Curve.Point] {
      zip(flight.moments, path).compactMap { moment, candidate in
        candidate.map { Curve.Point(time: moment.time, progress: share($0.pose)) }
      }
    }
    if verdict == .scale { return points(paths.whole, flight.sizeProgress) }
    let (alongX, alongY): (Double, Double) = (flight.to.x - flight.from.x, flight.to.y - flight.from.y)
    guard verdict == .slideCrossfade || verdict == .slideSnap, !flight.hasPlace(flight.from, of: flight.to)
    else { return [] }
    let moving: [FlightPaths.Path] = [Track.Role.departing, .arriving].filter(travels).map { paths[$0] }
    let lengthPx: Double = flight.from.distance(to: flight.to)
    func offset(_ pose: Pose, _ x: Double, _ y: Double) -> Double {
      ((pose.x - flight.from.x) * x + (pose.y - flight.from.y) * y) / (lengthPx * lengthPx)
    }
    // Off the straight line, distance along it is not the animation's progress.
    let isStraight: Bool = moving.joined().allSatisfy {
      $0.map { abs(offset($0.pose, alongY, -alongX)) < 2 * MotionLimits.largestCurveError } ?? true
    }
    guard isStraight else { return [] }
    return moving.flatMap { points($0) { offset($0, alongX, alongY) } }.sorted { $0.time < $1.time }
  }
}
