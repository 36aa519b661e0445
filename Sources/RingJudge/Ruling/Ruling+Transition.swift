import RingGeometry

extension Ruling {
  /// The verdict with its times, tracks, evidence, curve and glitches.
  package func transition() -> Transition {
    let (route, frames): (Route, [AlignedFlight.Frame]) = (flight.route, flight.frames)
    let active: Range<Int> = activeFrames
    let finder: GlitchFinder? = inspected.map {
      GlitchFinder(frames: $0, route: route, frameSeconds: flight.frameSeconds, isStepped: isStepped)
    }
    let glitches: [Glitch] = finder?.glitches() ?? []
    // After a jump on landing, the curve has no more to say.
    let landing: Double =
      glitches.first { $0.kind == .jump && $0.before.map(route.sizeProgress) ?? 0 > 0.5 }?.time ?? .infinity
    let curve: Curve? = curve(in: active, before: landing)

    var times: [Double] = frames[active.lowerBound - 1...active.upperBound].map(\.time)
    times[0] = max(times[0], times[1] - flight.frameSeconds)
    let between: [Double] = frames[active].compactMap(\.whole?.pose)
      .filter { isOneObject && route.isBetweenSizes($0) }.map { route.sizeProgress(of: $0).clampedToUnit }
    let tracks: [Track] = (isOneObject ? [Track.Role.whole] : [.departing, .arriving]).map { role in
      Track(
        role: role,
        samples: zip(times, frames[active.lowerBound - 1...active.upperBound]).compactMap { time, frame in
          shown(role, in: frame).map { Sample(time: time, pose: $0.pose, opacity: $0.opacity) }
        })
    }
    var evidence = Evidence(
      framesInFlight: active.count, framesBetweenSizes: between.count,
      framesWithBoth: frames[active].count {
        !isOneObject && shown(.departing, in: $0) != nil && shown(.arriving, in: $0) != nil
      },
      sizeRangeSeen: 1 - ((between + [0, 1]).widestGap ?? 1), longestGapSeconds: times.widestGap ?? 0)
    evidence.margin = abs(margin)
    evidence.hitchMillisecondsPerSecond = finder?.hitchMillisecondsPerSecond
    evidence.isStepped = isStepped
    var transition = Transition(
      verdict: verdict, doubt: doubt, start: min(max(curve?.start ?? times[0], 0), times[1]),
      end: times[times.count - 1], from: route.from, to: route.to, curve: curve, tracks: tracks,
      evidence: evidence)
    transition.glitches = glitches.filter {
      $0.time + $0.duration >= transition.start - GlitchFinder.reachSeconds
        && $0.time <= transition.end + GlitchFinder.reachSeconds
    }
    // One frame may be measured poorly, so the second faintest counts.
    transition.minOpacity =
      inspected?.filter { transition.start < $0.time && $0.time < transition.end }
      .compactMap(\.opacity).sorted().dropFirst().first
    return transition
  }

  var isOneObject: Bool { [.scale, .slideSnap, .inconclusive].contains(verdict) }

  /// A look that was followed to the other object, or into clutter, is not drawn.
  func shown(_ role: Track.Role, in frame: AlignedFlight.Frame) -> Match? {
    guard role != .whole, let match: Match = frame[role] else { return frame[role] }
    let route: Route = role == .departing ? flight.route : flight.route.reversed
    guard match.score >= JudgingLimits.plainScore.0, !match.pose.hasSize(of: route.to) else { return nil }
    // A look that is past half way in size, and was never seen on the way there, has hopped to the other object.
    let hasHopped: Bool =
      route.sizeProgress(of: match.pose) > 0.5
      && !flight.frames.compactMap { $0[role] }.contains {
        route.isBetweenSizes($0.pose) && route.sizeProgress(of: $0.pose) <= 0.5
      }
    return hasHopped ? nil : match
  }

  /// The frames in flight. The one before them and the one after show the rests.
  private var activeFrames: Range<Int> {
    let (route, frames): (Route, [AlignedFlight.Frame]) = (flight.route, flight.frames)
    let inner: Range<Int> = 1..<frames.count - 1
    let slidesIn: Bool =
      route.travels
      && frames.compactMap { shown(.arriving, in: $0) }.contains {
        $0.plainnessInMotion > 0.5 && route.placeProgress(of: $0.pose) < 1 - JudgingLimits.copyTravelShare.1
      }
    func isShortOfRest(_ match: Match) -> Bool {
      let errorPx: Double = max(match.errorPx, 1)
      return match.pose.distance(to: route.to)
        > max(JudgingLimits.arrivedShare * route.from.distance(to: route.to), errorPx)
        || match.pose.sizeDifferencePx(from: route.to)
          > max(JudgingLimits.arrivedShare * route.sizeChangePx, errorPx)
    }
    /// Whether a frame is not yet, or no longer, one rest's. Nil if it does not tell.
    func isAway(_ index: Int, from role: Track.Role) -> Bool? {
      if flight.holdsStill(isOneObject ? .whole : role, from: index, forwards: role == .arriving) {
        return false
      }
      guard isOneObject else {
        // Place is measured more truly than opacity, so an object that slides in has arrived by its place.
        if role == .arriving, slidesIn, let match: Match = shown(.arriving, in: frames[index]) {
          return match.opacity < JudgingLimits.solidOpacity || isShortOfRest(match)
        }
        let opacity: Double? = flight.resting(role, in: frames[index])?.opacity
        let minOpacity: Double =
          role == .arriving ? JudgingLimits.settledOpacity : JudgingLimits.pressedOpacity
        return flight.showsMotion(frames[index])
          || opacity.map { $0 < minOpacity } ?? (frames[index].difference > JudgingLimits.minDifference)
          || frames[index][role]?.novelty ?? 0 > JudgingLimits.movingNovelty.0
      }
      guard let match: Match = frames[index].whole else { return nil }
      guard role == .arriving else {
        return match.pose.offsetPx(from: route.from) > max(route.stillPx, match.errorPx)
      }
      // Once its size is reached, the path may wander to content that is still changing. The best match decides.
      let rival: Match? = frames[index].arriving.flatMap {
        match.pose.hasSize(of: $0.pose) && $0.score > match.score ? $0 : nil
      }
      return isShortOfRest(rival ?? match)
    }
    // The flight spreads from where the size passes half way, until the object has rested for a moment.
    let middle: Int =
      frames.dropFirst().firstIndex { $0.whole.map { route.sizeProgress(of: $0.pose) > 0.5 } == true }
      ?? inner.upperBound
    if verdict == .cut { return middle..<middle }
    var (departure, arrival): (Int, Int) = (middle, middle)
    for index in (1..<middle).reversed() {
      let isLongHeld: Bool = frames[departure].time - frames[index].time > JudgingLimits.minRestSeconds
      let hasLeft: Bool =
        frames[index].whole.map {
          abs(route.sizeProgress(of: $0.pose)) > JudgingLimits.snapShare.0 || $0.plainnessInMotion > 0.5
        } ?? true
      if isLongHeld, !hasLeft { break }
      if isAway(index, from: .departing) ?? (departure == index + 1) { departure = index }
    }
    for index in middle..<inner.upperBound {
      let hasLanded: Bool =
        frames[index].whole.map {
          abs(route.sizeProgress(of: $0.pose) - 1) < JudgingLimits.snapShare.0 && $0.plainnessInMotion < 0.5
        } ?? true
      if hasLanded, frames[index].time - frames[max(arrival - 1, middle)].time > JudgingLimits.minRestSeconds
      {
        break
      }
      if isAway(index, from: .arriving) ?? (arrival == index) { arrival = index + 1 }
    }
    return departure..<arrival
  }
}

extension Transition {
  /// The same transition in terms of other outlines of its rests.
  package func translated(to route: Route) -> Transition {
    var result: Transition = mapped { Route(from: from, to: to).translating($0, to: route) }
    (result.from, result.to) = (route.from, route.to)
    // A ring whose corners pop is no ring on one side of that.
    for (index, own) in glitches.enumerated() where own.kind == .corner {
      result.glitches[index].before = result.glitches[index].before?.cornered(as: own.before)
      result.glitches[index].after = result.glitches[index].after?.cornered(as: own.after)
    }
    return result
  }
}

extension Pose {
  fileprivate func cornered(as other: Pose?) -> Pose {
    Pose(x: x, y: y, width: width, height: height, cornerRadius: (other ?? self).roundness * size.min() / 2)
  }
}
