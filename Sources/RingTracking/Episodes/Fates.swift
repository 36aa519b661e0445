import RingMotion

extension Pairing {
  /// What became of the departure, if this is the best pairing that it had.
  func fate(isChosen: Bool) -> RestingRing.Fate {
    let (to, likeness): (Pose, Double) = (contest.flight.to, contest.flight.likeness)
    if isChosen {
      return contest.verdict == .scale ? .followed(to: to) : .matched(to: to, likeness: likeness)
    }
    if link.score > 0 { return .partnerTaken(to) }
    return link.appearance > contest.flight.parameters.linkPrice
      ? .unlinked(to) : .unlike(to, likeness: likeness)
  }
}

extension TrackedRest {
  /// The rest as `--verbose` lists it, with what became of it.
  func listing(among rests: [TrackedRest], comparer: Comparer) -> RestingRing {
    RestingRing(
      pose: pose.inset(by: core.strokePx / 2), start: rest.since, end: rest.until,
      fate: fate(among: rests, comparer: comparer))
  }

  private func fate(among rests: [TrackedRest], comparer: Comparer) -> RestingRing.Fate {
    let judged: RestingRing.Fate? = holds.compactMap(\.fate).last
    switch judged {
    case .followed, .matched: return judged ?? .stayed
    default: if isOngoing { return .stayed }
    }
    if let outer: TrackedRest = rests.first(where: {
      $0.core !== core && rest.isWithin($0.rest) && $0.pose.shape == .ring
    }) {
      return .partOf(outer.pose)
    }
    if let next: Pose = neighbours.after?.hold.pose, !next.differsInSize(from: pose) {
      return comparer.parameters.motion.isNear(next, pose) ? .obscured : .moved(to: next)
    }
    if let judged { return judged }
    let arrivals: [(pose: Pose, likeness: Double)] = rests.filter {
      $0.first.firstFrame > 0 && $0.pose.differsInSize(from: pose) && $0.rest.since > rest.since
        && abs($0.rest.since - rest.until) <= comparer.parameters.maxTrackGapSeconds
    }.prefix(Capacity.comparisons).map {
      ($0.pose, comparer.likeness(core.usual.appearance, $0.core.usual.appearance))
    }
    guard let best = arrivals.max(by: { $0.likeness < $1.likeness }) else { return .nothingArrived }
    return best.likeness > comparer.parameters.minAgreement
      ? .unlinked(best.pose) : .unlike(best.pose, likeness: best.likeness)
  }
}
