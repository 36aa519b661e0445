import RingGeometry

/// Compares two recordings of one flight, on what both could measure. Dropped frames widen each tolerance.
struct FlightComparison {
  /// The file rounds a duration and its margins to hundredths of a second.
  private static let roundingSeconds: Double = 0.01
  /// One sample that is off may be a wrong measurement.
  private static let minOffCount: Int = 2
  /// An overshoot's peak lasts about this share of the flight, so a longer gap can hide it.
  private static let maxPeakGapShare: Double = 0.2
  /// A size is measured to about this, which matters where it changes little.
  private static let sizeErrorPx: Double = 1.5
  /// Between two samples, an arc of a quarter turn leaves the straight line by this share of its length.
  private static let bulgeShare: Double = 0.21
  /// Shifts in time are tried at this many steps, which is finer than half a frame.
  private static let shiftCount: Int = 60
  /// A wait this many times a glitch's length can hold it whole, with room for uneven frames.
  private static let hidingGapRatio: Double = 1.5

  let was: ApprovedTransition
  let now: ApprovedTransition
  let tolerance: Tolerance
  /// Of the picture.
  let shorterSidePx: Double

  /// A sentence if the shortest that one can have taken is beyond the longest that the other can have.
  var durationChange: String? {
    func bounds(_ flight: ApprovedTransition) -> (min: Double, max: Double) {
      (flight.duration - (flight.slack ?? 0), flight.duration + (flight.missed ?? 0))
    }
    let isSlower: Bool = bounds(now).min > bounds(was).max * (1 + tolerance.duration) + Self.roundingSeconds
    let isFaster: Bool = bounds(now).max < bounds(was).min * (1 - tolerance.duration) - Self.roundingSeconds
    return isSlower || isFaster ? "It takes \(seconds(now.duration)), was \(seconds(was.duration))." : nil
  }

  /// A sentence if one scale overshoots, and the other had the frames to show that it does not.
  var bounceChange: String? {
    guard let (before, after) = samples else { return nil }
    func overshoot(_ samples: ApprovedTransition.Samples) -> Double {
      max((samples.shares.map(\.value).max() ?? 1) - 1, 0)
    }
    let calmer: ApprovedTransition = overshoot(after) > overshoot(before) ? was : now
    guard calmer.gap ?? 0 <= Self.maxPeakGapShare * min(was.duration, now.duration),
      abs(overshoot(after) - overshoot(before)) > tolerance.bounce + sizeErrorShare
    else { return nil }
    return "It overshoots by \(percent(overshoot(after))), was \(percent(overshoot(before)))."
  }

  /// A sentence if no likely shift in time, and no change of speed within the tolerance, lays one on the other.
  var paceChange: String? {
    guard let (before, after) = samples else { return nil }
    // A curve is drawn through the samples of the denser one, and the other's are held to it.
    let isWasDenser: Bool = was.gap ?? 0 <= now.gap ?? 0
    let (curve, points): ([TimedValue], [TimedValue]) =
      isWasDenser ? (before.shares, after.shares) : (after.shares, before.shares)
    // The durations may differ because the speed has changed, or only in how the ends were timed.
    let ratio: Double = min(
      max(
        (now.duration + Self.roundingSeconds) / (was.duration + Self.roundingSeconds), 1 - tolerance.duration),
      1 + tolerance.duration)
    let speeds: [Double] = [1, (1 + ratio) / 2, ratio].map { isWasDenser ? 1 / $0 : $0 }
    // Each start is known only to within a gap and the frames that were missed, and a slow one is hard to time.
    let longerSeconds: Double = max(was.duration, now.duration)
    let reachSeconds: Double =
      (was.gap ?? 0) + (now.gap ?? 0) + min(max(was.missed ?? 0, now.missed ?? 0), longerSeconds)
      + longerSeconds * tolerance.duration / 2
    let shifts: [Double] = (0...Self.shiftCount).map {
      reachSeconds * (2 * Double($0) / Double(Self.shiftCount) - 1)
    }
    let fits: Bool = speeds.contains { speed in
      shifts.contains { shift in
        points.lazy.filter { !isNear($0.value, to: curve, at: $0.time * speed + shift) }
          .prefix(Self.minOffCount).count < Self.minOffCount
      }
    }
    guard !fits else { return nil }
    func halfway(_ samples: ApprovedTransition.Samples, of flight: ApprovedTransition) -> String {
      percent(interpolate(samples.shares, at: flight.duration / 2))
    }
    return "Its timing curve has changed: at half time it is \(halfway(after, of: now)) of the way, "
      + "was \(halfway(before, of: was))."
  }

  /// A sentence if the centre of either scale leaves the line that the other took.
  func pathChange(in units: Units) -> String? {
    guard let (before, after) = samples else { return nil }
    let detoursPx: [Double] =
      strayDistancesPx(
        of: after.centres, from: [was.from.pose.centre] + before.centres + [was.to.pose.centre])
      + strayDistancesPx(
        of: before.centres, from: [now.from.pose.centre] + after.centres + [now.to.pose.centre])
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

  /// Nil unless both are scales whose samples were measured. Version 1 kept only interpolated ones.
  private var samples: (was: ApprovedTransition.Samples, now: ApprovedTransition.Samples)? {
    guard was.gap != nil, let before = was.samples, let after = now.samples else { return nil }
    return (before, after)
  }

  private var sizeErrorShare: Double {
    Self.sizeErrorPx / max(was.from.pose.sizeDifferencePx(from: was.to.pose), 1)
  }

  private func count(of kind: Glitch.Kind, in flight: ApprovedTransition) -> Int {
    flight.glitches?.count { $0 == kind } ?? 0
  }

  /// Whether the curve comes near this progress about then. In each recording, a frame may be up to a gap
  /// older than its time says, which is half a gap either way. Overshoots are left to `bounceChange`.
  private func isNear(_ progress: Double, to curve: [TimedValue], at time: Double) -> Bool {
    let gapSeconds: Double = ((was.gap ?? 0) + (now.gap ?? 0)) / 2
    let (early, late): (Double, Double) = (time - gapSeconds, time + gapSeconds)
    var values: [Double] = [interpolate(curve, at: early), interpolate(curve, at: late)]
    values += curve.filter { early < $0.time && $0.time < late }.map(\.value)
    // Before its first sample and after its last, the curve may be anywhere up to its rest.
    if early < curve.first?.time ?? 0 { values.append(0) }
    if late > curve.last?.time ?? 0 { values.append(1) }
    let margin: Double = tolerance.progress + sizeErrorShare
    return values.contains { $0.clampedToUnit <= progress.clampedToUnit + margin }
      && values.contains { $0.clampedToUnit >= progress.clampedToUnit - margin }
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
