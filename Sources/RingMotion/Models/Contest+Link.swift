/// What a flight's paths show of whether its two rests are one element.
extension Contest {
  /// From 0 to 1: how much of the way to the other rest an object is seen to go, at its own size.
  func reach(of role: Track.Role) -> Double {
    let goal: Pose = role == .departing ? flight.to : flight.from
    let wayPx: Double = flight.from.distance(to: flight.to)
    let away: [Int] = active.filter { isAway(role, in: $0) && !isZoomed(role, in: $0) }
    let nearestPx: Double = away.compactMap { paths[role][$0]?.pose.distance(to: goal) }.min() ?? wayPx
    // An object that fades is lost from sight before it arrives, and two that share a corner never share a centre.
    let reachablePx: Double = max(parameters.fadingOpacity * wayPx - flight.sizeChangePx / 4, wayPx / 2, 1)
    return ((wayPx - nearestPx) / reachablePx).clampedToUnit
      * min(away.reduce(0) { $0 + (paths[role][$1]?.score ?? 0) }, 1)
  }

  /// Whether the smaller rest still shows in the larger at the flight's other end, so that it is part of it.
  var isContentOfOther: Bool {
    let (role, frame): (Track.Role, Int?) =
      flight.from.diameter < flight.to.diameter
      ? (.departing, flight.inFlight.last) : (.arriving, flight.inFlight.first)
    guard let frame, let small: Flight.Candidate = paths[role][frame],
      let large: Flight.Candidate = paths[role == .departing ? .arriving : .departing][frame]
    else { return false }
    return flight.isAtRest(small.pose) && flight.isAtRest(large.pose) && large.pose.contains(small.pose)
      && min(small.opacity(as: role), small.score) >= parameters.fadingOpacity
  }

  /// Whether both objects are solid from the flight's start to its end, as two that scroll by are.
  var showsBothThroughout: Bool {
    let both: Int = flight.inFlight.count { frame in
      min(paths.departing[frame]?.departingOpacity ?? 0, paths.arriving[frame]?.arrivingOpacity ?? 0)
        >= parameters.fadingOpacity
    }
    return Double(both) >= parameters.independentFrames && both >= flight.inFlight.count - 1
  }

  /// From 0 to 1: how much of the straight way between the rests the one object is seen to take.
  var straightWayShare: Double {
    let way: StraightWay = StraightWay(from: flight.from, to: flight.to, parameters: parameters)
    return way.seenShare(in: paths.whole.compactMap { $0?.pose }.filter(way.isMidway).map { [$0] })
  }

  /// Whether the sizes in between have wide round corners, which lines that cross do not make.
  var isRoundInFlight: Bool {
    let between: [Pose] = paths.whole.compactMap { $0?.pose }.filter { !flight.isAtRestSize($0) }
    return between.count >= 2
      && 2 * between.count { $0.cornerRadius > LinkWeights.roundCornerShare * $0.size.min() } > between.count
  }

  /// From 0 to 1: how plainly the two objects travel one on top of the other.
  var togetherness: Double {
    func fading(where isTogether: (_ old: Pose, _ new: Pose) -> Bool) -> Double {
      evidence { _, frame in
        guard let old: Flight.Candidate = paths.departing[frame],
          let new: Flight.Candidate = paths.arriving[frame]
        else { return false }
        return isAway(.departing, in: frame) && isAway(.arriving, in: frame) && isTogether(old.pose, new.pose)
          && min(old.departingOpacity, new.arrivingOpacity) < parameters.fadingOpacity
      }
    }
    // Two that overlap may be passing. Two that share a centre are not.
    return (fading { $0.overlaps($1) } / 2 + fading { $0.distance(to: $1) <= parameters.stillPx })
      .clampedToUnit
  }

  /// For how long both objects were solid and apart. One did not give way to the other then.
  var sideBySideSeconds: Double {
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
  var longestAbsenceSeconds: Double {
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
