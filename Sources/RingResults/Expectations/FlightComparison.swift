import RingGeometry

/// Compares two recordings of one flight, on what both could measure. Dropped frames widen each tolerance.
struct FlightComparison {
  /// One sample that is off may be a wrong measurement.
  static let minOffCount: Int = 2
  /// A size is measured to about this, which matters where it changes little.
  private static let sizeErrorPx: Double = 1.5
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
  /// Nil unless both are scales whose samples were measured. The later one may have them for its start alone.
  let samples: (was: FlightSamples, now: FlightSamples)?

  init(was: ApprovedTransition, now: Transition, tolerance: Tolerance, shorterSidePx: Double) {
    var seen: Transition = now
    seen.glitches.removeAll { was.mayHaveMissed($0) && was.glitches?.contains($0.kind) != true }
    (self.was, self.now) = (was, ApprovedTransition(seen))
    (self.tolerance, self.shorterSidePx) = (tolerance, shorterSidePx)
    samples = was.trustedSamples.flatMap { before in FlightSampling(of: now).samples.map { (before, $0) } }
  }

  /// A sentence if it all but vanishes in flight, and the baseline had the frames to show that it did not.
  var fadeChange: String? {
    guard let before: Double = was.opacity, let after: Double = now.opacity,
      before >= Self.fadedOpacities.solid, after <= Self.fadedOpacities.faint,
      was.gap ?? 0 <= Self.maxPeakGapShare * was.duration
    else { return nil }
    return "Its opacity falls to \(percent(after)) in flight, was \(percent(before))."
  }

  /// A sentence if one scale overshoots, and the other had the frames to show that it does not.
  var bounceChange: String? {
    guard let (before, after) = samples, now.samples != nil else { return nil }
    func overshoot(_ samples: FlightSamples) -> Double {
      max((samples.shares.map(\.value).max() ?? 1) - 1, 0)
    }
    let calmer: ApprovedTransition = overshoot(after) > overshoot(before) ? was : now
    guard calmer.gap ?? 0 <= Self.maxPeakGapShare * min(was.duration, now.duration),
      abs(overshoot(after) - overshoot(before)) > tolerance.bounce + sizeErrorShare
    else { return nil }
    return "It overshoots by \(percent(overshoot(after))), was \(percent(overshoot(before)))."
  }

  /// A sentence if the centre of either scale leaves the line that the other took.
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

  var sizeErrorShare: Double {
    Self.sizeErrorPx / max(was.from.pose.sizeDifferencePx(from: was.to.pose), 1)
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
