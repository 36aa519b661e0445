import Foundation

/// The evidence that two rests are one element, set against the model in which they are unrelated.
package struct Link: Sendable {
  /// What is known of the two rests, apart from the frames between them.
  package struct Prior: Sendable {

    /// Whether they have a colour or a pattern, so that their looking alike is no coincidence.
    package var isDistinctive: Bool
    /// Whether one track leads from the one to the other.
    package var isTracked: Bool
    /// How many of the two are over in a moment, as a touch dot or a highlight is.
    package var fleetingCount: Int
    /// How many other accounts there are of either, such as a track to some other rest.
    package var claimedCount: Int

    package init(
      isDistinctive: Bool = true, isTracked: Bool = false, fleetingCount: Int = 0, claimedCount: Int = 0
    ) {

      self.isDistinctive = isDistinctive
      self.isTracked = isTracked
      self.fleetingCount = fleetingCount
      self.claimedCount = claimedCount
    }
  }

  /// From -1 for unlike, since an element may change its colour, to 2 for identical.
  package let appearance: Double
  /// From 0 to 4.
  package let motion: Double
  /// By how much the link beats "unrelated". The two are one element if it is positive.
  package let score: Double

  /// What a likeness is worth as evidence.
  package static func appearance(of likeness: Double, hasBox: Bool, parameters: MotionParameters) -> Double {
    let neutral: Double = hasBox ? parameters.neutralBoxLikeness : parameters.neutralLikeness
    return max(2 * (likeness - neutral) / (1 - neutral), -1)
  }

  package init(_ prior: Prior, contest: Contest) {
    let (flight, parameters): (Flight, MotionParameters) = (contest.flight, contest.parameters)
    let hasBox: Bool = flight.from.shape == .box || flight.to.shape == .box
    let byLooks: Double = Self.appearance(of: flight.likeness, hasBox: hasBox, parameters: parameters)
    appearance = byLooks * (prior.isDistinctive || byLooks < 0 ? 1 : parameters.plainLookShare)
    let asOne: Double =
      3 * contest.continuity.witnessedShare * pow(contest.meanScore(along: .whole), 2)
      + (prior.isTracked && !contest.framesOffSize.isEmpty ? 1 : 0)
    // Among so many boxes, one is likely to head for another by chance.
    let asTwo: Double =
      (contest.reach(of: .departing) + contest.reach(of: .arriving) + contest.togetherness)
      * (hasBox ? 0.5 : 1)
    // Unrelated elements seldom share a centre.
    let concentric: Double =
      parameters.isStill(flight.from.placed(at: flight.to.centre), at: flight.from) && !hasBox ? 0.5 : 0
    // The evidence for a link must come from the model that won.
    let isOne: Bool =
      [.scale, .slideSnap, .inconclusive].contains(contest.verdict) || (prior.isTracked && !hasBox)
    motion = max(isOne ? asOne : 0, asTwo, concentric)
    // Elements that are on screen together are two, however alike, unless the one is seen to fly from the other.
    let coexist: Bool =
      flight.departure.remains || flight.arrival.remains
      || contest.sideBySideSeconds > parameters.minPauseSeconds
    // A list keeps the small one of the two. Small ones that come out of a large one that stays are its menu.
    let isMenu: Bool =
      flight.from.diameter > flight.to.diameter ? flight.departure.remains : flight.arrival.remains
    let evidence: Double =
      !coexist
      ? appearance + motion
      : contest.verdict == .scale
        ? min(appearance + asOne, 2 * asOne) : isMenu ? 0 : min(1.5 * appearance, 2 * asTwo)
    // Lines make boxes of every size, so a path through the sizes, or a lack of one, proves less of them.
    let chance: Double =
      parameters.linkPrice * (contest.verdict == .scale ? 0.7 : contest.verdict == .inconclusive ? 0.4 : 0)
    let aspects: SIMD2<Double> = SIMD2(
      flight.from.width / flight.from.height, flight.to.width / flight.to.height)
    // One picture is seldom cropped to three times its aspect. Only a container that is seen to scale does that.
    let isMisshapen: Bool = contest.verdict != .scale && !prior.isTracked && aspects.max() > 3 * aspects.min()
    let isBroken: Bool = contest.longestAbsenceSeconds > parameters.maxAbsenceSeconds
    score =
      (isBroken || isMisshapen ? 0 : evidence) - parameters.linkPrice
      * (1 + Double(prior.fleetingCount) * (hasBox ? 1 : 0.5) + Double(prior.claimedCount))
      - contest.longestAbsenceSeconds / 2 - (hasBox ? chance : 0)
  }
}

extension Contest {
  /// From 0 to 1: how much of the way to the other rest an object is seen to go, at its own size.
  fileprivate func reach(of role: Track.Role) -> Double {
    let goal: Pose = role == .departing ? flight.to : flight.from
    let wayPx: Double = flight.from.distance(to: flight.to)
    let away: [Int] = active.filter { isAway(role, in: $0) && !isZoomed(role, in: $0) }
    let nearestPx: Double = away.compactMap { paths[role][$0]?.pose.distance(to: goal) }.min() ?? wayPx
    // An object that fades is lost from sight before it arrives, and two that share a corner never share a centre.
    let reachablePx: Double = max(parameters.fadingOpacity * wayPx - flight.sizeChangePx / 4, wayPx / 2, 1)
    return ((wayPx - nearestPx) / reachablePx).clampedToUnit
      * min(away.reduce(0) { $0 + (paths[role][$1]?.score ?? 0) }, 1)
  }

  /// From 0 to 1: how plainly the two objects travel one on top of the other.
  fileprivate var togetherness: Double {
    let together: Double = evidence { role, frame in
      guard let old: Pose = paths.departing[frame]?.pose, let new: Pose = paths.arriving[frame]?.pose else {
        return false
      }
      return isAway(.departing, in: frame) && isAway(.arriving, in: frame) && old.overlaps(new)
        && min(paths.departing[frame]?.departingOpacity ?? 1, paths.arriving[frame]?.arrivingOpacity ?? 1)
          < parameters.fadingOpacity
    }
    return (together / 2).clampedToUnit
  }

  /// For how long both objects were solid and apart. One did not give way to the other then.
  fileprivate var sideBySideSeconds: Double {
    active.reduce(0) { seconds, frame in
      guard let old: Flight.Candidate = paths.departing[frame],
        let new: Flight.Candidate = paths.arriving[frame],
        flight.isAtRest(old.pose), flight.isAtRest(new.pose), !old.pose.overlaps(new.pose),
        min(old.departingOpacity, new.arrivingOpacity) >= parameters.fadingOpacity
      else { return seconds }
      return seconds + flight.frames[frame + 1].time - flight.frames[frame].time
    }
  }

  /// The longest time for which no object was seen.
  fileprivate var longestAbsenceSeconds: Double {
    var (longest, since): (Double, Double?) = (0, nil)
    for frame in 1..<flight.frames.count {
      let time: Double = flight.frames[frame].time
      longest = max(longest, time - (since ?? time))
      let isSeen: Bool = [paths.whole, paths.departing, paths.arriving].contains { $0[frame] != nil }
      since = isSeen ? nil : since ?? time
    }
    return longest
  }
}
