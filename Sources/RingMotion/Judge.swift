import Foundation

/// Weighs a flight's paths against each other and gives the verdict.
package struct Judge {
  package let flight: Flight
  package let paths: FlightPaths
  /// The frames in which something shows that is neither rest. A flight also holds a few on either side.
  let active: Range<Int>

  package init(_ flight: Flight) {
    self.flight = flight
    let paths: FlightPaths = FlightPaths(flight)
    func isAtRest(_ own: Track.Role, _ other: Track.Role, _ rest: Pose, at moment: Int) -> Bool {
      guard let candidate: Flight.Candidate = paths[own][moment], paths[other][moment] == nil else {
        return false
      }
      return candidate.opacity(as: own) >= MotionLimits.solidOpacity
        && max(candidate.pose.distance(to: rest), abs(candidate.pose.diameter - rest.diameter))
          <= MotionLimits.measurablePx
    }
    let first: Int =
      flight.inFlight.first { !isAtRest(.departing, .arriving, flight.from, at: $0) }
      ?? flight.inFlight.upperBound
    let last: Int = flight.inFlight.last { !isAtRest(.arriving, .departing, flight.to, at: $0) } ?? 0
    self.paths = paths
    active = first..<max(last + 1, first)
  }

  /// The verdict, and the doubt if it is `inconclusive`.
  package var ruling: (verdict: Verdict, doubt: Doubt?) {
    let frameCount: Int = active.count
    if frameCount == 0 { return (.cut, nil) }
    let weakEvidence: Doubt = frameCount < MotionLimits.fewestFrames ? .tooFewFrames : .ringLost
    if passesThroughSizes && !isRivalled { return isCutOff ? (.inconclusive, .cutOff) : (.scale, nil) }
    let travels: Bool = travels(.departing) || travels(.arriving)
    if !travels && zoomsInPlace { return (.zoomCrossfade, nil) }
    // A fake has no size in between at all. One that shows outweighs all but plain sight of two rings.
    let strays: [Int] = framesAtOtherSizes.filter { !isOnFixedPath(at: $0) || !isFading(.whole, at: $0) }
    if strays.count >= max(framesWithBoth.count, strays.contains(where: framesWellBetween.contains) ? 1 : 2) {
      return (.inconclusive, doubtAboutScale)
    }
    let isHandedOver: Bool =
      framesWithBoth.count >= framesNeeded || fades
      || framesWithBoth.contains { isFading(.departing, at: $0) || isFading(.arriving, at: $0) }
    let isMostlyFound: Bool = foundShare(along: [.departing, .arriving]) >= MotionLimits.leastFoundShare
    if travels {
      if isHandedOver { return (.slideCrossfade, nil) }
      return isMostlyFound ? (.slideSnap, nil) : (.inconclusive, weakEvidence)
    }
    if isHandedOver { return (.crossfade, nil) }
    let staysPut: Bool = active.allSatisfy { moment in
      paths.departing[moment]?.pose.isStill(at: flight.from) == true
        || paths.arriving[moment]?.pose.isStill(at: flight.to) == true
    }
    return staysPut ? (.cut, nil) : (.inconclusive, weakEvidence)
  }

  /// Whether a fixed-size ring is seen on its way between the two rests, which links them as looks cannot.
  package var bridgesRests: Bool { nearsOtherRest(.departing) || nearsOtherRest(.arriving) }

  /// Whether both rings are, or one goes nearly all the way while the other fades.
  package var movesInStep: Bool {
    (nearsOtherRest(.departing) && nearsOtherRest(.arriving))
      || nearsOtherRest(.departing, within: 0.5) || nearsOtherRest(.arriving, within: 0.5)
  }

  /// Whether a ring travels to within `share` of the distance between the rests from the other's.
  private func nearsOtherRest(_ role: Track.Role, within share: Double = 0.75) -> Bool {
    let goal: Pose = role == .departing ? flight.to : flight.from
    let gapPx: Double = flight.from.distance(to: flight.to)
    // Rings that are pinned corner to corner keep their centres apart.
    let reachPx: Double = min(
      share * gapPx + abs(flight.sizeChangePx) / 2, (1 - MotionLimits.leastTravelShare) * gapPx)
    return travels(role)
      && paths[role].contains { $0.map { $0.pose.distance(to: goal) < reachPx } ?? false }
  }

  /// The share of the frames in flight in which a ring was found on any of these paths. 1 for a cut.
  package func foundShare(along roles: [Track.Role]) -> Double {
    let missed: Int = active.count { moment in roles.allSatisfy { paths[$0][moment] == nil } }
    return 1 - Double(missed) / Double(max(active.count, 1))
  }

  /// For how long both rings were solid, if they never touched. One did not give way to the other then.
  package var sideBySideSeconds: Double {
    var seconds: Double = 0
    for moment in framesWithBoth {
      guard let old: Pose = paths.departing[moment]?.pose,
        let new: Pose = paths.arriving[moment]?.pose
      else { continue }
      guard old.distance(to: new) > old.radius + new.radius else { return 0 }
      if !isFading(.departing, at: moment) && !isFading(.arriving, at: moment) {
        seconds += flight.moments[moment + 1].time - flight.moments[moment].time
      }
    }
    return seconds
  }

  /// The longest time for which neither ring was seen, between frames that show neither.
  package var longestAbsenceSeconds: Double {
    var (longest, since): (Double, Double?) = (0, nil)
    for moment in 1..<flight.moments.count {
      let time: Double = flight.moments[moment].time
      longest = max(longest, time - (since ?? time))
      let isSeen: Bool =
        paths.whole[moment] != nil || paths.departing[moment] != nil || paths.arriving[moment] != nil
      since = isSeen ? nil : since ?? time
    }
    return longest
  }

  // MARK: Evidence of a scale

  /// The frames in which the whole path's size measurably differs from both rests'.
  var framesOffSize: [Int] {
    active.filter { moment in
      guard let diameter: Double = paths.whole[moment]?.pose.diameter else { return false }
      return [flight.from.diameter, flight.to.diameter].allSatisfy {
        abs(diameter - $0) > max(MotionLimits.measurablePx, MotionLimits.measurableShare * $0)
      }
    }
  }

  /// Those in which it differs by more than a ring of fixed size ever seems to. Overshoot counts.
  private var framesAtOtherSizes: [Int] {
    framesOffSize.filter { moment in
      paths.whole[moment].map {
        !flight.hasSize($0.pose, of: flight.from) && !flight.hasSize($0.pose, of: flight.to)
      } ?? false
    }
  }

  private var framesWellBetween: [Int] {
    framesAtOtherSizes.filter { moment in
      paths.whole[moment].map {
        abs(flight.sizeProgress(of: $0.pose) - 0.5) <= MotionLimits.longestStep - 0.5
      } ?? false
    }
  }

  /// One step of the whole path, as shares of the whole change.
  private struct Step {
    var size: Double
    var place: Double
    var time: Double
    var missedFrames: Int
  }

  private var steps: [Step] {
    let found: [(moment: Int, pose: Pose)] = paths.whole.enumerated().compactMap { moment, candidate in
      candidate.map { (moment, $0.pose) }
    }
    func clamped(_ pose: Pose) -> Double { min(max(flight.sizeProgress(of: pose), 0), 1) }
    // A bent or overshooting path is longer than the straight line.
    let pathPx: Double = zip(found, found.dropFirst()).reduce(0) {
      $0 + $1.0.pose.distance(to: $1.1.pose)
    }
    // A spring's long tail says nothing of its speed, so time is measured against the rise alone.
    let risen: Int =
      found.first { flight.sizeProgress(of: $0.pose) >= MotionLimits.risenShare }?.moment ?? flight.moments
      .count - 1
    let riseSeconds: Double = max(flight.moments[risen].time - flight.moments[0].time, 1e-3)
    return zip(found, found.dropFirst()).map { earlier, later in
      Step(
        size: abs(clamped(later.pose) - clamped(earlier.pose)),
        place: earlier.pose.distance(to: later.pose) / max(flight.journeyPx, pathPx),
        time: (flight.moments[later.moment].time - flight.moments[earlier.moment].time) / riseSeconds,
        missedFrames: later.moment - earlier.moment - 1)
    }
  }

  private var passesThroughSizes: Bool {
    let offSize: [Int] = framesOffSize
    // One odd measurement proves nothing. Its neighbour must be on the way too.
    let isConfirmed: Bool = framesWellBetween.contains { moment in
      offSize.contains { $0 != moment && abs($0 - moment) <= 2 }
    }
    return isConfirmed
      && Double(offSize.count) >= MotionLimits.leastScalingShare * Double(active.count)
      && foundShare(along: [.whole]) >= MotionLimits.leastFoundShare
      && steps.allSatisfy { step in
        let pace: Double = MotionLimits.stepAllowance + MotionLimits.fastestPace * step.time
        let longest: Double = step.missedFrames > 1 ? MotionLimits.longestBlindStep : MotionLimits.longestStep
        return step.size <= min(pace, longest) && step.place <= MotionLimits.longestStep
      }
  }

  /// Whether the sizes in between are mostly those of a fading ring, while another takes its place.
  private var isRivalled: Bool {
    let between: [Int] = framesWellBetween
    let rivalled: Int = between.count { moment in
      guard let own: Flight.Candidate = paths.whole[moment] else { return false }
      let rivals: [Flight.Candidate] = [paths.departing[moment], paths.arriving[moment]].compactMap { $0 }
        .filter { !flight.hasSize($0.pose, of: own.pose) || !flight.hasPlace($0.pose, of: own.pose) }
      return rivals.count == 2 || (rivals.count == 1 && isFading(.whole, at: moment))
    }
    return 2 * rivalled > between.count
  }

  /// Whether the recording starts or ends while the size still has some way to go.
  private var isCutOff: Bool {
    // Steps that shrink by a steady factor add up to a known remainder.
    func isUnfinished(_ edgeFirst: [Step]) -> Bool {
      guard edgeFirst.count >= 2 else { return true }
      // Single steps are noisy where there are many, so compare runs of them.
      let run: Int = max(edgeFirst.count / 8, 1)
      let speeds: [Double] = [edgeFirst[..<run], edgeFirst[run..<2 * run]].map { steps in
        steps.reduce(0) { $0 + $1.size } / max(steps.reduce(0) { $0 + $1.time }, 1e-3)
      }
      let decay: Double = min(
        pow(speeds[0] / max(speeds[1], 1e-6), 1 / Double(run)), MotionLimits.slowestDecay)
      return speeds[0] * edgeFirst[0].time * decay / (1 - decay) > MotionLimits.cutOffShare
    }
    // A ring that travels as it scales is real wherever it began. One that grows in place may be half a zoom.
    return (flight.startsAtEdge && flight.hasPlace(flight.from, of: flight.to) && isUnfinished(steps))
      || (flight.endsAtEdge && isUnfinished(steps.reversed()))
  }

  private var doubtAboutScale: Doubt {
    let steps: [Step] = steps
    guard let widest: Step = steps.max(by: { $0.size < $1.size }), framesWithBoth.isEmpty else {
      return .conflictingEvidence
    }
    if widest.missedFrames > 0 { return .ringLost }
    return widest.size <= MotionLimits.stepAllowance + MotionLimits.fastestPace * widest.time
      ? .tooFewFrames : .conflictingEvidence
  }

  // MARK: Evidence of two rings

  var framesWithBoth: [Int] {
    active.filter { paths.departing[$0] != nil && paths.arriving[$0] != nil }
  }

  private func rest(of role: Track.Role) -> Pose { role == .arriving ? flight.to : flight.from }

  func travels(_ role: Track.Role) -> Bool {
    let rest: Pose = rest(of: role)
    return paths[role].contains { candidate in
      guard let pose: Pose = candidate?.pose else { return false }
      return !flight.hasPlace(pose, of: rest)
        && pose.distance(to: rest) >= MotionLimits.leastTravelShare * flight.journeyPx
    }
  }

  private func isFading(_ role: Track.Role, at moment: Int) -> Bool {
    paths[role][moment].map { $0.opacity(as: role) < MotionLimits.fadingOpacity } ?? false
  }

  private func isOnFixedPath(at moment: Int) -> Bool {
    paths.whole[moment] == paths.departing[moment] || paths.whole[moment] == paths.arriving[moment]
  }

  /// With few frames one must do. With more, a single odd measurement is not enough.
  private var framesNeeded: Int { active.count > 2 * MotionLimits.fewestFrames ? 2 : 1 }

  private var fades: Bool {
    let shortfall: Double = [Track.Role.departing, .arriving].reduce(0) { sum, role in
      paths[role].reduce(sum) { $0 + max(MotionLimits.fadingOpacity - ($1?.opacity(as: role) ?? 1), 0) }
    }
    return shortfall >= MotionLimits.leastFade
  }

  private var zoomsInPlace: Bool {
    let zooming: Int = [Track.Role.departing, .arriving].reduce(0) { count, role in
      count + paths[role].count { $0.map { !flight.hasSize($0.pose, of: rest(of: role)) } ?? false }
    }
    // Where the rests share a centre, only a second ring tells a zoom from a scale that was poorly seen.
    let isApart: Bool =
      !flight.hasPlace(flight.from, of: flight.to) && !flight.hasPlace(flight.to, of: flight.from)
    return zooming >= max(framesNeeded, active.count / 6)
      && (!framesWithBoth.isEmpty || (isApart && fades))
  }
}
