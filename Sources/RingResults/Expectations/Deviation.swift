import RingGeometry

/// One way in which a transition is not as expected. Lengths are in the expectation's units.
package enum Deviation: Sendable, Equatable {
  case verdict(expected: [Verdict])
  case glitch(Glitch.Kind)
  case length(Expectation.End, Expectation.Length, expected: Double, tolerance: Double, found: Double)
  case place(Expectation.End)
  case duration(expected: ClosedRange<Double>, found: Double)
  case delay(expected: ClosedRange<Double>, found: Double?)
  case curve(expected: Expectation.Timing, found: Curve?)

  /// That no curve fits does not show that the curve is wrong, nor does a delay that was not measured.
  package var isProof: Bool {
    switch self {
    case .curve(_, found: nil), .delay(_, found: nil): false
    default: true
    }
  }

  /// Which rest it is about, if it is about a size or a place.
  var end: Expectation.End? {
    switch self {
    case .length(let end, _, _, _, _), .place(let end): end
    default: nil
    }
  }
}

extension Expectation {
  /// A curve's duration may be off by this share, and its bounce by this much: half as much again as a
  /// good fit's error.
  private static let curveDurationToleranceShare: Double = 0.15
  private static let bounceTolerance: Double = 0.075

  package func deviations(of transition: Transition, in units: Units) -> [Deviation] {
    var found: [Deviation] = []
    let passing: [Verdict] = passingVerdicts(for: transition.kind)
    if !passing.contains(transition.verdict) { found.append(.verdict(expected: passing)) }
    found += Glitch.Kind.allCases
      .filter { kind in failOn?.contains(kind) == true && transition.glitches.contains { $0.kind == kind } }
      .map(Deviation.glitch)
    found += deviations(of: transition.from, at: .from, in: units)
    found += deviations(of: transition.to, at: .to, in: units)
    let takenSeconds: Double = transition.end - transition.start
    if let durationSeconds, !durationSeconds.contains(takenSeconds) {
      found.append(.duration(expected: durationSeconds, found: takenSeconds))
    }
    if let delaySeconds, transition.delay.map(delaySeconds.contains) != true {
      found.append(.delay(expected: delaySeconds, found: transition.delay))
    }
    if let curve, !Self.matches(transition.curve, curve) {
      found.append(.curve(expected: curve, found: transition.curve))
    }
    return found
  }

  /// Those that stand whatever the verdict is: in the rests, and in a duration that no dropped frame explains.
  package func deviations(ofInconclusive transition: Transition, in units: Units) -> [Deviation] {
    let all: [Deviation] = deviations(of: transition, in: units)
    // A recording that is cut off in flight never shows one of the rests.
    let isUnseenRest: Bool = transition.doubt == .cutOff && Set(all.compactMap(\.end)).count == 1
    return all.filter { deviation in
      guard case .duration(let expected, let found) = deviation else {
        return deviation.end != nil && !isUnseenRest
      }
      return transition.doubt == .tooFewFrames
        && !expected.overlaps(
          (found - transition.durationSlackSeconds)...(found + transition.missedStartSeconds))
    }
  }

  private func deviations(of pose: Pose, at end: End, in units: Units) -> [Deviation] {
    var found: [Deviation] = Length.allCases.compactMap { length in
      guard let expected: Double = lengths[end]?[length] else { return nil }
      let tolerance: Double = sizeTolerance ?? max(expected * sizeToleranceShare, minSizeTolerance)
      let measured: Double = units.converted(length.of(pose))
      return abs(measured - expected) <= tolerance
        ? nil : .length(end, length, expected: expected, tolerance: tolerance, found: measured)
    }
    if let place: Place = places[end] {
      let (offX, offY): (Double, Double) = (
        units.converted(pose.x) - place.x, units.converted(pose.y) - place.y
      )
      if !((offX * offX + offY * offY).squareRoot() <= place.tolerance) { found.append(.place(end)) }
    }
    return found
  }

  private static func matches(_ curve: Curve?, _ timing: Timing) -> Bool {
    guard let curve, curve.kind == timing.kind else { return false }
    return timing.duration.map { abs(curve.duration - $0) <= $0 * curveDurationToleranceShare } != false
      && timing.bounce.map { abs(curve.bounce - $0) <= bounceTolerance } != false
  }
}
