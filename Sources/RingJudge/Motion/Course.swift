import RingGeometry

/// One object's way through a move, an entrance or an exit: how evenly it goes, when, on what curve, with what glitches.
struct Course {
  struct Stop {
    var time: Double
    /// Nil where it was not found.
    var match: Match?
    var isEmpty: Bool = false
    /// Whether this frame is before an entrance, or after an exit.
    var isAbsent: Bool = false
  }

  let kind: Transition.Kind
  let route: Route
  /// In time order. The first and the last are at the two ends.
  let stops: [Stop]
  let isStepped: Bool
  /// The frames in flight. The one before them and the one after are at the ends.
  let active: Range<Int>
  /// Each new progress, from the one end to the other.
  private var points: [Curve.Point] = []
  /// For each of those, the frames since the last in which it could not be measured.
  private var missedCounts: [Int] = []

  init(kind: Transition.Kind, route: Route, stops: [Stop], isStepped: Bool) {
    (self.kind, self.route, self.stops, self.isStepped) = (kind, route, stops, isStepped)
    let gauge = ProgressGauge(of: kind, along: route)
    let shares: [Double?] = stops.map { stop in
      stop.isAbsent
        ? (kind == .exit ? 1 : 0) : stop.match.map { gauge.share(at: $0.pose, opacity: $0.opacity) }
    }
    let wayPx: Double = route.to.offsetPx(from: route.from)
    /// Nil if the frame does not tell.
    func isAway(_ stop: Stop, from rest: Pose, isShown: Bool, withinPx: Double) -> Bool? {
      guard let match: Match = stop.match, !stop.isAbsent else { return stop.isAbsent ? isShown : nil }
      return !isShown || match.pose.offsetPx(from: rest) > max(withinPx, JudgingLimits.stillPx)
        || kind.hasOneRest && match.opacity < JudgingLimits.settledOpacity
    }
    // The flight spreads from where it passes half way, until it has rested for a moment.
    let middle: Int = max(shares.lastIndex { $0 ?? 1 < 0.5 }.map { $0 + 1 } ?? 1, 1)
    var (first, end): (Int, Int) = (min(middle, stops.count - 1), min(middle, stops.count - 1))
    for index in (1..<first).reversed() {
      let isAway: Bool? = isAway(stops[index], from: route.from, isShown: kind != .entrance, withinPx: 0)
      guard first == index + 1 || stops[first].time - stops[index].time <= JudgingLimits.minRestSeconds else {
        break
      }
      if isAway ?? (first == index + 1) { first = index }
    }
    for index in end..<stops.count - 1 {
      let isAway: Bool? = isAway(
        stops[index], from: route.to, isShown: kind != .exit, withinPx: JudgingLimits.arrivedShare * wayPx)
      guard end == index || stops[index].time - stops[end].time <= JudgingLimits.minRestSeconds else { break }
      if isAway ?? (end == index) { end = index + 1 }
    }
    active = first..<end
    var missedCount: Int = 0
    for index in first - 1...end {
      let isMeasured: Bool =
        gauge.measure == .opacity || stops[index].match?.opacity ?? 1 >= MotionLimits.measuredShare
      guard let share: Double = index < first ? 0 : index == end ? 1 : isMeasured ? shares[index] : nil
      else {
        missedCount += stops[index].isEmpty ? 0 : 1
        continue
      }
      if abs(share - (points.last?.progress ?? -1)) > JudgingLimits.minStepShare / 2 {
        points.append(Curve.Point(time: stops[index].time, progress: share))
        missedCounts.append(missedCount)
      }
      missedCount = 0
    }
  }

  var gauge: ProgressGauge { ProgressGauge(of: kind, along: route) }

  /// The progress in each distinct frame that is plainly between the ends.
  var between: [Double] {
    points.map(\.progress).filter { abs($0 - 0.5) < 0.5 - MotionLimits.restShare }
  }
  /// All of the way but its widest unseen stretch.
  var seenShare: Double { 1 - ((between + [0, 1]).widestGap ?? 1) }
  /// The frames in flight that show something else where the element should be.
  var lostCount: Int { stops[active].count { $0.match == nil && !$0.isEmpty && !$0.isAbsent } }

  /// Those in which it is solid enough to fit plainly, and does not.
  private var looseCount: Int {
    stops[active].compactMap(\.match).count {
      $0.score < MotionLimits.plainQuality && $0.opacity >= MotionLimits.faintShare
    }
  }

  /// Whether a break in it is the app's: the recorder lost no frame, and each plainly shows the element or its absence.
  var isBeyondDoubt: Bool { isStepped && lostCount + looseCount == 0 }

  var pace: FramePace { FramePace(waitsSeconds: active.map { stops[$0 + 1].time - stops[$0].time }) }
  var frameSeconds: Double { pace.usualSeconds }

  /// Whether it covers much of its way in one step that is out of pace with those on both sides.
  var leaps: Bool {
    let steps: [(share: Double, speed: Double)] = zip(points, points.dropFirst()).enumerated().map {
      index, step in
      let share: Double = abs(step.1.progress - step.0.progress)
      // The end before may have lasted any time. A stepped recorder holds no frame, so a pause excuses no leap.
      let seconds: Double = frameSeconds * Double(1 + missedCounts[index + 1])
      return (share, share / (isStepped || index == 0 ? seconds : max(step.1.time - step.0.time, seconds)))
    }
    return steps.indices.contains { index in
      let beside: [Double] = [index - 1, index + 1].filter(steps.indices.contains).map { steps[$0].speed }
      // A busy machine often drops the first frames of a flight.
      return (isStepped || index > 0) && steps[index].share >= MotionLimits.minLeapShare
        && steps[index].speed > JudgingLimits.maxPaceRatio * (beside.max() ?? 0)
    }
  }

  /// Whether a loose track takes back more of its way than any curve does.
  private var strays: Bool {
    let shares: [Double] = points.map(\.progress.clampedToUnit)
    return looseCount > 0
      && zip(shares, shares.dropFirst()).reduce(0) { $0 + max($1.0 - $1.1, 0) }
        > MotionLimits.maxBackwardShare
  }

  /// The verdict, if the object is not seen to go all the way evenly.
  ///
  /// - Parameter snap: What to call a leap that no recorder can have caused.
  func fault(snap: Verdict) -> (verdict: Verdict, doubt: Doubt?)? {
    let minCount: Int = gauge.measure == .opacity && !isStepped ? JudgingLimits.minFrameCount : 2
    if seenShare < (gauge.measure == .opacity ? MotionLimits.polishShare : MotionLimits.restShare) {
      let strayCount: Int = points.count { abs($0.progress - 0.5) > 0.5 + MotionLimits.polishShare }
      // One odd frame may be a cut that the recorder blended, unless it lasts long enough to hold a motion.
      let maxOddCount: Int = frameSeconds < MotionLimits.slowFrameSeconds ? 1 : 0
      return lostCount + looseCount + strayCount > maxOddCount ? (.inconclusive, .ringLost) : (.cut, nil)
    }
    if strays { return (.inconclusive, .ringLost) }
    guard leaps || between.count < minCount || seenShare < MotionLimits.minSeenShare else { return nil }
    if isBeyondDoubt, between.count > 1 { return (snap, nil) }
    let isRecorders: Bool = !isStepped && !leaps && !pace.isAmple
    return (
      .inconclusive,
      lostCount > between.count ? .ringLost : isRecorders ? .tooFewFrames : .conflictingEvidence
    )
  }

  /// With its times, evidence and track, and for a real verdict its curve and glitches.
  func transition(_ verdict: Verdict, doubt: Doubt? = nil) -> Transition {
    let shown: ClosedRange<Int> = active.lowerBound - 1...active.upperBound
    var times: [Double] = stops[shown].map(\.time)
    times[0] = max(times[0], times[1] - frameSeconds)
    let samples: [Sample] = zip(times, stops[shown]).compactMap { time, stop in
      stop.match.map { Sample(time: time, pose: $0.pose, opacity: $0.opacity) }
    }
    var transition = Transition(
      verdict: verdict, doubt: doubt, start: times[0], end: times[times.count - 1], from: route.from,
      to: route.to,
      tracks: [Track(role: .whole, samples: samples)],
      evidence: Evidence(
        framesInFlight: active.count, framesBetweenSizes: between.count, framesWithBoth: 0,
        sizeRangeSeen: seenShare,
        longestGapSeconds: times.widestGap ?? 0))
    (transition.kind, transition.evidence.isStepped) = (kind, isStepped)
    guard verdict.isReal else { return transition }

    let finder = GlitchFinder(
      frames: stops.map {
        GlitchFinder.Frame(time: $0.time, match: $0.isAbsent ? nil : $0.match, isEmpty: $0.isEmpty)
      },
      route: route, kind: kind, frameSeconds: frameSeconds, isStepped: isStepped)
    transition.glitches = finder.glitches()
    transition.evidence.hitchMillisecondsPerSecond = finder.hitchMillisecondsPerSecond
    let tail: [Sample] = stops[(active.upperBound + 1)...].compactMap { stop in
      stop.match.map { Sample(time: stop.time, pose: $0.pose, opacity: $0.opacity) }
    }
    let fits: (named: Curve?, nearest: Curve?) = Curve.fits(
      to: (samples + tail).filter { gauge.measure == .opacity || $0.opacity >= MotionLimits.measuredShare }
        .map {
          Curve.Point(time: $0.time, progress: gauge.share(at: $0))
        })
    transition.curve = fits.named
    // Where a motion starts out of sight is a guess, but a fade beside it starts from nothing.
    let fade: Curve? =
      fits.named != nil || !kind.hasOneRest || gauge.measure == .opacity
        || samples.allSatisfy { $0.opacity > 0.5 }
      ? nil
      : Curve.fits(
        to: (samples + tail).map {
          Curve.Point(time: $0.time, progress: kind == .exit ? 1 - $0.opacity : $0.opacity)
        }
      ).nearest
    guard
      let curve: Curve = fits.named
        ?? [fits.nearest, fade].compactMap({ $0 }).min(by: { $0.fitError < $1.fitError })
    else { return transition }
    // The first and the last of a motion are lost in a codec's noise, and its curve tells when they were. A fade beside
    // the motion may plainly start sooner, or end later.
    let plain: [Double] = samples.filter {
      abs(gauge.share(at: $0) - 0.5) < 0.5 - MotionLimits.polishShare
        || kind.hasOneRest && MotionLimits.fadingOpacity.contains($0.opacity)
    }.map(\.time)
    let (arrival, reachSeconds): (Double, Double) = (
      curve.time(whenWithin: JudgingLimits.arrivedShare),
      (fits.named == nil ? MotionLimits.maxRetimingShare : 1) * (transition.end - transition.start)
    )
    // A curve that arrives long after the element has come to rest fits only a part of its way.
    if arrival - transition.end > transition.end - transition.start { transition.curve = nil }
    if curve.start < plain.first ?? times[1], abs(curve.start - transition.start) <= reachSeconds {
      transition.start = max(curve.start, 0)
    }
    if arrival > plain.last ?? transition.start, abs(arrival - transition.end) <= reachSeconds {
      transition.end = arrival
    }
    return transition
  }
}
