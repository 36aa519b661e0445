import Foundation
import RingGeometry

/// Compares two flights' speed and curve. An end is hard to time, so their samples decide wherever there are enough.
extension FlightComparison {
  /// The file rounds a duration and its margins to hundredths of a second.
  private static let roundingSeconds: Double = 0.01
  /// A track that was not measured well may take this share too long or too short.
  private static let roughDurationShare: Double = 0.5
  /// Shifts in time are tried at this many steps, which is finer than half a frame.
  private static let shiftCount: Int = 80
  /// Ratios of duration are tried in steps of this factor, up to this many either way: to five times.
  private static let ratioStep: Double = 1.01
  private static let ratioStepCount: Int = 162
  /// It takes this many samples to tell a flight's speed.
  private static let minSampleCount: Int = 5
  /// Unless their times are exact, no wait between them may be longer than this share of the flight.
  private static let maxDenseGapShare: Double = 0.125
  /// Two curves have one shape if they differ, as a root mean square, by this share of the tolerance for progress.
  private static let sameShapeShare: Double = 0.4
  /// Where the fitted curves are of other kinds, this share of that tolerance is left.
  private static let otherKindShare: Double = 0.4
  /// Between two samples that are this many usual waits apart, the curve is not known.
  private static let maxKnownWaitRatio: Double = 1.6

  /// A sentence if the shortest that one can have taken is beyond the longest that the other can have.
  var durationChange: String? {
    func bounds(_ flight: ApprovedTransition) -> (min: Double, max: Double) {
      (flight.duration - (flight.slack ?? 0), flight.duration + (flight.missed ?? 0))
    }
    let isRough: Bool = [was, now].contains {
      $0.verdict.isReal && $0.gap != nil && $0.trustedSamples == nil
    }
    let share: Double = max(tolerance.duration, isRough ? Self.roughDurationShare : 0)
    let isSlower: Bool = bounds(now).min > bounds(was).max * (1 + share) + Self.roundingSeconds
    let shrinkage: Double = isRough ? min(1 / (1 + share), 1 - tolerance.duration) : 1 - share
    let isFaster: Bool = bounds(now).max < bounds(was).min * shrinkage - Self.roundingSeconds
    return isSlower || isFaster ? sentence(onTaking: now.duration) : nil
  }

  /// A sentence if one flight has another speed than the other, or else another curve.
  var timingChange: String? {
    guard let (before, after) = samples.map({ ($0.was.shares, $0.now.shares) }) else { return durationChange }
    let isExact: Bool = was.exact == true && now.exact == true
    let kinds: Set<Curve.Kind> = Set([was.curve, now.curve].compactMap(\.?.kind)).subtracting([.cubicBezier])
    let isOtherKind: Bool = isExact && kinds.count > 1
    let fit: (ratio: Double, error: Double)? =
      now.samples == nil ? nil : Self.bestRatio(of: after, to: before)
    // A machine that is busy enough to leave long gaps also shows its frames late.
    let isDense: Bool = [was, now].allSatisfy { $0.gap ?? 0 <= Self.maxDenseGapShare * $0.duration }
    if let (ratio, error) = fit, isExact || isDense, !isOtherKind,
      error <= Self.sameShapeShare * tolerance.progress * (isExact ? 1 : 2)
    {
      // Most of the way is made in about half of the time, and the slack is a share of that.
      let slackShare: Double = 2 * slackSeconds / max(min(was.duration, now.duration), Self.roundingSeconds)
      if abs(ratio - 1) > tolerance.duration + slackShare * min(ratio, 1) {
        return sentence(onTaking: durationChange == nil ? was.duration * ratio : now.duration)
      }
      if isExact { return nil }
    }
    let margin: Double = tolerance.progress * (isOtherKind ? Self.otherKindShare : 1) + errorShare
    // With other kinds, a change of speed could hide that of the curve.
    guard !fits(before, after, margin: margin, maxSpeedShare: isOtherKind ? 0 : tolerance.duration) else {
      return fit == nil ? durationChange : nil
    }
    let sentences: [String?] =
      isExact
      ? [curveSentence(before, after), durationChange] : [durationChange ?? curveSentence(before, after)]
    return sentences.compactMap { $0 }.joined(separator: " ")
  }

  /// Unless its times are exact, a frame may be up to a gap older than they say, which is half a gap either way.
  private var slackSeconds: Double { [was, now].reduce(0) { $0 + ($1.exact == true ? 0 : $1.gap ?? 0) } / 2 }

  private func sentence(onTaking duration: Double) -> String {
    // A curve's own duration is the number in the code.
    if let before = was.curve, let after = now.curve, before.kind == after.kind, before.kind != .spring,
      abs(after.duration / before.duration - 1) > tolerance.duration
    {
      return "It takes \(seconds(after.duration)), was \(seconds(before.duration))."
    }
    return "It takes \(seconds(duration)), was \(seconds(was.duration))."
  }

  /// Names the two kinds, and the moment at which they differ most.
  private func curveSentence(_ before: [TimedValue], _ after: [TimedValue]) -> String {
    let worst: TimedValue =
      after.max {
        abs($0.value - interpolate(before, at: $0.time)) < abs($1.value - interpolate(before, at: $1.time))
      } ?? (0, 0)
    var kinds: String = ""
    if let old: Curve.Kind = was.curve?.kind, let new: Curve.Kind = now.curve?.kind, old != new {
      kinds = " from \(old.rawValue) to \(new.rawValue)"
    }
    return
      "Its timing curve has changed\(kinds): after \(seconds(worst.time)) it is \(percent(worst.value)) of "
      + "the way, was \(percent(interpolate(before, at: worst.time)))."
  }

  /// By least squares, how many times as long the one takes as the other. Nil if they share too few samples.
  private static func bestRatio(of now: [TimedValue], to was: [TimedValue]) -> (ratio: Double, error: Double)?
  {
    let low: Double = max(now[0].value, was[0].value)
    let high: Double = [now, was].map { $0.map(\.value).reduce(0, max) }.reduce(1, min)
    // Each is timed from when it passes the middle of the way that both were seen on.
    let timed: [[TimedValue]] = [now, was].map { curve in
      let middle: Double = interpolate(curve.map { ($0.value, $0.time) }, at: (low + high) / 2)
      return curve.map { ($0.time - middle, $0.value) }
    }
    let shared: [[TimedValue]] = timed.map { $0.filter { low <= $0.value && $0.value < high } }
    guard shared.allSatisfy({ $0.count >= minSampleCount }) else { return nil }
    return (-ratioStepCount...ratioStepCount).map { step in
      let ratio: Double = pow(ratioStep, Double(step))
      let residuals: [Double] =
        shared[0].map { $0.value - interpolate(timed[1], at: $0.time / ratio) }
        + shared[1].map { $0.value - interpolate(timed[0], at: $0.time * ratio) }
      return (ratio, (residuals.reduce(0) { $0 + $1 * $1 } / Double(residuals.count)).squareRoot())
    }.min { $0.1 < $1.1 }
  }

  /// Whether a likely shift in time, and a change of speed up to this share, lay the one on the other.
  private func fits(_ before: [TimedValue], _ after: [TimedValue], margin: Double, maxSpeedShare: Double)
    -> Bool
  {
    // A curve is drawn through the samples of the denser one, and the other's are held to it.
    let isWasDenser: Bool = now.samples == nil || was.gap ?? 0 <= now.gap ?? 0
    let (curve, points): ([TimedValue], [TimedValue]) = isWasDenser ? (before, after) : (after, before)
    let speeds: [Double] = [0, -0.5, 0.5, -1, 1].map { 1 + $0 * maxSpeedShare }.map {
      isWasDenser ? 1 / $0 : $0
    }
    // Each start is known only to within a gap and the frames that were missed, and a slow one is hard to time.
    let longerSeconds: Double = max(was.duration, now.duration)
    let reachSeconds: Double =
      (was.gap ?? 0) + (now.gap ?? 0) + min(max(was.missed ?? 0, now.missed ?? 0), longerSeconds)
      + longerSeconds * tolerance.duration / 2
    let waits: [Double] = zip(curve, curve.dropFirst()).map { $1.time - $0.time }.sorted()
    let maxWaitSeconds: Double = waits.isEmpty ? 0 : Self.maxKnownWaitRatio * waits[waits.count / 2]
    return speeds.contains { speed in
      (0...Self.shiftCount).contains { step in
        let shift: Double = reachSeconds * (2 * Double(step) / Double(Self.shiftCount) - 1)
        return points.lazy.filter { point in
          let time: Double = point.time * speed + shift
          let reach: ClosedRange<Double> = Self.progresses(
            of: curve, during: (time - slackSeconds)...(time + slackSeconds), maxWaitSeconds: maxWaitSeconds)
          return !((reach.lowerBound - margin)...(reach.upperBound + margin)).contains(
            point.value.clampedToUnit)
        }.prefix(Self.minOffCount).count < Self.minOffCount
      }
    }
  }

  /// Where the curve may be about then. Overshoots are left to `bounceChange`.
  private static func progresses(
    of curve: [TimedValue], during span: ClosedRange<Double>, maxWaitSeconds: Double
  )
    -> ClosedRange<Double>
  {
    let values: [Double] =
      curve.filter { span.contains($0.time) }.map(\.value)
      + [span.lowerBound, span.upperBound].flatMap { time -> [Double] in
        // Before its first sample, after its last and in a long wait, it may be anywhere between what was seen.
        guard let next: Int = curve.firstIndex(where: { $0.time > time }) else {
          return [curve[curve.count - 1].value, 1]
        }
        guard next > 0 else { return [0, curve[0].value] }
        return curve[next].time - curve[next - 1].time > maxWaitSeconds
          ? [curve[next - 1].value, curve[next].value] : [interpolate(curve, at: time)]
      }
    return values.reduce(1, min).clampedToUnit...values.reduce(0, max).clampedToUnit
  }
}
