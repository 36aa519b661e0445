import RingGeometry

/// Compares two recordings of one flight, on what both could measure. Dropped frames widen each tolerance.
struct FlightComparison {
  /// One sample that is off may be a wrong measurement.
  static let minOffCount: Int = 2
  /// A size is measured to about this, which matters where it changes little.
  private static let sizeErrorPx: Double = 1.5
  /// Opacity is measured to about this share.
  private static let opacityErrorShare: Double = 0.02
  /// An element fades out if it falls from above the first opacity to below the second. Dimming lies between.
  private static let fadedOpacities: (solid: Double, faint: Double) = (0.6, 0.3)
  /// An overshoot's peak lasts about this share of the flight, so a longer gap can hide it.
  private static let maxPeakGapShare: Double = 0.2
  /// Between two samples, an arc of a quarter turn leaves the straight line by this share of its length.
  private static let bulgeShare: Double = 0.21
  /// A wait this many times a glitch's length can hold it whole, with room for uneven frames.
  private static let hidingGapRatio: Double = 1.5

  let was: ApprovedTransition
  let now: ApprovedTransition
  let tolerance: Tolerance
  /// Of the picture.
  private let shorterSidePx: Double
  /// Nil unless both are real, and their samples were measured. The later one may have them for its start alone.
  let samples: (was: FlightSamples, now: FlightSamples)?

  init(was: ApprovedTransition, now: Transition, tolerance: Tolerance, shorterSidePx: Double) {
    var seen: Transition = now
    // Where an element begins or ceases to show depends on the frames, so both are measured from the approved place.
    if was.hasOneRest, was.verdict == now.verdict, was.gauge.measure != .opacity {
      let far: SIMD4<Double> = (now.kind == .exit ? was.to : was.from).pose.sides - was.rests[0].sides
      let end: WritableKeyPath<Transition, Pose> = now.kind == .exit ? \.to : \.from
      let rest: Pose = now.kind == .exit ? now.from : now.to
      seen[keyPath: end] =
        was.verdict == .slide
        ? rest.placed(at: rest.centre + far.lowHalf)
        : rest.spanning((rest.sides + far).lowHalf, (rest.sides + far).highHalf)
    }
    seen.glitches.removeAll { was.mayHaveMissed($0) && was.glitches?.contains($0.kind) != true }
    (self.was, self.now) = (was, ApprovedTransition(seen))
    (self.tolerance, self.shorterSidePx) = (tolerance, shorterSidePx)
    samples = was.trustedSamples.flatMap { before in FlightSampling(of: seen).samples.map { (before, $0) } }
  }

  /// A sentence if it all but vanishes in flight, and the baseline had the frames to show that it did not.
  var fadeChange: String? {
    guard let before: Double = was.opacity, let after: Double = now.opacity,
      before >= Self.fadedOpacities.solid, after <= Self.fadedOpacities.faint,
      was.gap ?? 0 <= Self.maxPeakGapShare * was.duration
    else { return nil }
    return "Its opacity falls to \(percent(after)) in flight, was \(percent(before))."
  }

  /// A sentence if an entrance or an exit that scales or slides has another opacity on its way.
  var opacityChange: String? {
    guard let (before, after) = samples, let old: [Double] = before.opacity, let new: [Double] = after.opacity
    else {
      return nil
    }
    let curve: [TimedValue] = zip(before.time, old).map { ($0, $1 / 100) }
    let slackSeconds: Double = max(was.gap ?? 0, now.gap ?? 0)
    // Outside its samples the element may have been too faint to be placed.
    let misses: [(time: Double, now: Double, was: Double)] = zip(after.time, new).compactMap {
      time, percent in
      let span: [Double] = [time - slackSeconds, time + slackSeconds]
      let isUnseen: Bool = was.kind == .exit ? span[1] > curve[curve.count - 1].time : span[0] < curve[0].time
      let values: [Double] = span.map { interpolate(curve, at: $0) }
      let (low, high): (Double, Double) = (values.min() ?? 0, values.max() ?? 1)
      let fits: Bool =
        percent / 100 <= high + tolerance.opacity
        && (percent / 100 >= low - tolerance.opacity || isUnseen && low < 0.5)
      return fits ? nil : (time, percent / 100, interpolate(curve, at: time))
    }
    guard misses.count >= Self.minOffCount,
      let worst = misses.max(by: { abs($0.now - $0.was) < abs($1.now - $1.was) })
    else { return nil }
    return "After \(seconds(worst.time)) its opacity is \(percent(worst.now)), was \(percent(worst.was))."
  }

  /// A sentence if it starts earlier or later after the action. Unless its times are exact, a start is known to a gap.
  var delayChange: String? {
    guard let before: Double = was.delay, let after: Double = now.delay else { return nil }
    let slackSeconds: Double = [was, now].map { $0.exact == true ? 0 : $0.gap ?? 0 }.max() ?? 0
    return abs(after - before) > tolerance.delay + slackSeconds
      ? "It starts \(seconds(after)) after the action, was \(seconds(before))." : nil
  }

  /// A sentence if one flight overshoots, and the other had the frames to show that it does not.
  var bounceChange: String? {
    guard let (before, after) = samples, now.samples != nil else { return nil }
    func overshoot(_ samples: FlightSamples) -> Double {
      max((samples.shares.map(\.value).max() ?? 1) - 1, 0)
    }
    let calmer: ApprovedTransition = overshoot(after) > overshoot(before) ? was : now
    guard calmer.gap ?? 0 <= Self.maxPeakGapShare * min(was.duration, now.duration),
      abs(overshoot(after) - overshoot(before)) > tolerance.bounce + errorShare
    else { return nil }
    return "It overshoots by \(percent(overshoot(after))), was \(percent(overshoot(before)))."
  }

  /// A sentence if the centre of either flight leaves the line that the other took.
  func pathChange(in units: Units) -> String? {
    guard let (before, after) = samples else { return nil }
    let detoursPx: [Double] =
      strayDistancesPx(
        of: after.centres, from: [was.from.pose.centre] + before.centres + [was.to.pose.centre])
      + strayDistancesPx(
        of: now.samples == nil ? [] : before.centres,
        from: [now.from.pose.centre] + after.centres + [now.to.pose.centre])
    guard detoursPx.count >= Self.minOffCount, let widestPx: Double = detoursPx.max() else { return nil }
    return "It takes another path, up to \(units.length(widestPx)) from the baseline's."
  }

  /// Whether the baseline has as many glitches of this kind, and blinks that are as long.
  func knows(_ kind: Glitch.Kind) -> Bool {
    guard count(of: kind, in: was) > 0 else { return false }
    // Version 1 kept only the kinds.
    guard let gap: Double = was.gap else { return true }
    // Each end of a blink is timed to a frame.
    let marginSeconds: Double = 2 * max(gap, now.gap ?? 0) * Double(count(of: .blink, in: now))
    return count(of: kind, in: now) <= count(of: kind, in: was)
      && (kind != .blink || now.blinkTime ?? 0 <= (was.blinkTime ?? .infinity) + marginSeconds)
  }

  /// A sentence for each kind of glitch that is new or worse, and fails whatever `--fail-on` says.
  var glitchChanges: [String] {
    blinkAndJumpChanges + contentChanges
  }

  /// A flash, a clip or a stretch is new only if the baseline had frames enough to show it. Version 1 has no gap,
  /// and knew none of them.
  private var contentChanges: [String] {
    guard let gap: Double = was.gap, gap <= Self.hidingGapRatio * (now.gap ?? 0) else { return [] }
    return [Glitch.Kind.flash, .clip, .stretch].filter {
      count(of: $0, in: was) == 0 && count(of: $0, in: now) > 0
    }
    .map(sentence(forNew:))
  }

  private func sentence(forNew kind: Glitch.Kind) -> String {
    "It has a \(kind.noun), which the baseline does not."
  }

  private var blinkAndJumpChanges: [String] {
    [Glitch.Kind.blink, .jump].compactMap { kind in
      let (earlier, later): (Int, Int) = (count(of: kind, in: was), count(of: kind, in: now))
      guard later > 0, !knows(kind), kind != .blink || !couldHaveMissedBlinks else { return nil }
      if earlier == 0 { return sentence(forNew: kind) }
      if later > earlier { return "It has \(counted(later, kind.noun)), was \(earlier)." }
      return "It blinks for \(milliseconds(now.blinkTime ?? 0)), was \(milliseconds(was.blinkTime ?? 0))."
    }
  }

  /// Whether the new blinks fit between two frames of the recording that was approved.
  private var couldHaveMissedBlinks: Bool {
    was.gap ?? 0 > Self.hidingGapRatio * max((now.blinkTime ?? 0) - (was.blinkTime ?? 0), now.gap ?? 0)
  }

  /// The error of a measured progress.
  var errorShare: Double {
    switch was.gauge.measure {
    case .size: Self.sizeErrorPx / max(was.from.pose.sizeDifferencePx(from: was.to.pose), 1)
    case .place: Self.sizeErrorPx / max(was.from.pose.distance(to: was.to.pose), 1)
    case .opacity: Self.opacityErrorShare
    }
  }

  private func count(of kind: Glitch.Kind, in flight: ApprovedTransition) -> Int {
    flight.glitches?.count { $0 == kind } ?? 0
  }

  /// How far each point is from the line through `corners`, for those that are beyond the tolerance.
  private func strayDistancesPx(of points: [SIMD2<Double>], from corners: [SIMD2<Double>]) -> [Double] {
    points.compactMap { point in
      let legs: [(distancePx: Double, lengthPx: Double)] = zip(corners, corners.dropFirst()).map {
        start, end in
        let share: Double = (point - start).share(along: end - start).clampedToUnit
        return ((point - start - (end - start) * share).length, (end - start).length)
      }
      let isNear: Bool = legs.contains {
        $0.distancePx <= tolerance.path * shorterSidePx + Self.bulgeShare * $0.lengthPx
      }
      return isNear ? nil : legs.map(\.distancePx).min()
    }
  }
}
