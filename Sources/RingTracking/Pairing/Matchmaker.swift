import RingImaging
import RingMotion

/// Pairs departures with arrivals as the recording goes by, and forgets what it has finished with.
final class Matchmaker {
  private(set) var findings: Findings = Findings()
  private let pool: PicturePool = PicturePool()
  private var nextRunTime: Double = 0

  /// Deals with the arrivals that are old enough at `time` to be sure of.
  func advance(_ follower: Follower, to time: Double) {
    guard time >= nextRunTime else { return }
    nextRunTime = time + PairingLimits.intervalSeconds
    settleArrivals(of: follower, before: time - MotionLimits.certainRestSeconds)
    forget(in: follower, now: time)
  }

  func finish(_ follower: Follower) {
    follower.finish()
    settleArrivals(of: follower, before: .infinity)
    for trail in follower.trails { Rest.all(on: trail).forEach(list) }
    follower.trails.removeAll()
  }

  private func settleArrivals(of follower: Follower, before deadline: Double) {
    let all: [Rest] = follower.trails.flatMap(Rest.all)
    let due: [Rest] = all.filter { !$0.isArrivalSettled && $0.arrivedAt <= deadline }
    guard !due.isEmpty else { return }
    let rests: [Rest] = all.filter { rest in
      guard let whole: Rest = all.first(where: rest.isDetail) else { return true }
      rest.core.fate = .partOf(whole.pose)
      return false
    }
    // A brief rest counts once a transition ends in it, which can bring the next one to light.
    while commitBestPairings(among: rests, in: follower.history, before: deadline).contains(where: {
      !$0.arrival.isFirm
    }) {}
    for rest in due { rest.core.isArrivalSettled = true }
  }

  /// Returns the pairings that became transitions.
  private func commitBestPairings(among rests: [Rest], in history: History, before deadline: Double)
    -> [Pairing]
  {
    let arrivals: [Rest] = rests.filter { !$0.isArrivalSettled }.sorted { $0.since < $1.since }
    var found: [Pairing] = pairings(
      for: arrivals.filter { $0.arrivedAt <= deadline }, among: rests, in: history)
    guard !found.isEmpty else { return [] }
    // A later arrival may be the better partner for the same departure.
    found += pairings(for: arrivals.filter { $0.arrivedAt > deadline }, among: rests, in: history)
    let whole: [Pairing] = found.filter { own in !found.contains { own.isPart(of: $0) || own.skips($0) } }
    var chosen: [Pairing] = []
    for pairing in whole.sorted(by: { $0.rank > $1.rank }) {
      if chosen.contains(where: { $0.conflicts(with: pairing) }) {
        pairing.departure.core.fate = .partnerTaken(pairing.arrival.pose)
      } else {
        chosen.append(pairing)
      }
    }
    let due: [Pairing] = chosen.filter { $0.arrival.arrivedAt <= deadline }
    for pairing in due { commit(pairing, among: rests) }
    return due
  }

  private func pairings(for arrivals: [Rest], among rests: [Rest], in history: History) -> [Pairing] {
    let departures: [Rest] = rests.filter {
      !$0.isDepartureTaken && $0.last.lastFrame < history.frames.upperBound - 1
    }
    let strangers: Set<Int> = Set(rests.lazy.filter { $0.isSameRing(at: $0.next) }.map(\.trail.id))
    let rivalCount: Int = min(
      max(PairingLimits.mostFlightsAtOnce / max(arrivals.count, 1), 1), PairingLimits.mostRivals)
    var found: [Pairing] = []
    for arrival in arrivals {
      for (departure, likeness) in rivals(for: arrival, among: departures).prefix(rivalCount) {
        let pairing: Pairing? = Pairing(
          from: departure, to: arrival, likeness: likeness, history: history, strangers: strangers,
          pool: rivalCount > 1 ? pool : nil)
        if pairing == nil { noteMismatch(departure, arrival, likeness: likeness) }
        guard let pairing, !isInsideFixedRing(pairing, among: rests), !pairing.isCoincidence(among: rests)
        else { continue }
        found.append(pairing)
      }
    }
    return found
  }

  /// The departures that could be this arrival's, likeliest first.
  private func rivals(for arrival: Rest, among departures: [Rest]) -> [(departure: Rest, likeness: Double)] {
    var rivals: [(departure: Rest, likeness: Double, merit: Double)] = []
    // On a screen full of circles, only the nearest are compared.
    let possible: [(rest: Rest, distancePx: Double)] = departures.filter {
      Pairing.isPossible(from: $0, to: arrival)
    }
    .map { ($0, $0.trail === arrival.trail ? -1 : $0.bounds.distance(to: arrival.bounds)) }
    for (departure, _) in possible.sorted(by: { $0.distancePx < $1.distancePx }).prefix(
      PairingLimits.mostComparisons)
    {
      let likeness: Double = departure.core.likeness(to: arrival.core)
      let isFollowed: Bool = departure.leads(to: arrival)
      if isFollowed || likeness >= PairingLimits.leastLinkedLikeness || departure.sharesPalette(with: arrival)
      {
        let merit: Double =
          likeness + (isFollowed ? 1 : 0) - (departure.isSameRing(at: departure.next) ? 0.2 : 0)
        rivals.append((departure, likeness, merit))
      } else {
        noteMismatch(departure, arrival, likeness: likeness)
      }
    }
    return rivals.sorted { $0.merit > $1.merit }.map {
      ($0.departure, $0.likeness)
    }
  }

  private func noteMismatch(_ departure: Rest, _ arrival: Rest, likeness: Double) {
    switch departure.fate {
    case nil: break
    case .unlike(_, let best) where best < likeness: break
    default: return
    }
    departure.core.fate =
      likeness < PairingLimits.leastLikeness
      ? .unlike(arrival.pose, likeness: likeness) : .unlinked(arrival.pose)
  }

  /// Of nested rings only the outermost counts, so a change within a fixed one is no transition.
  private func isInsideFixedRing(_ pairing: Pairing, among rests: [Rest]) -> Bool {
    let (from, to): (Pose, Pose) = (pairing.departure.bounds, pairing.arrival.bounds)
    let larger: Double = max(from.diameter, to.diameter)
    let around: [Rest] = rests.filter { rest in
      rest.core !== pairing.departure.core && rest.core !== pairing.arrival.core
        && (larger...PairingLimits.nestingRatio * larger).contains(rest.bounds.diameter)
        && max(rest.bounds.distance(to: from), rest.bounds.distance(to: to)) < PairingLimits.concentricShare
          * larger
    }
    // The outer ring may have been lost for a while in between.
    let outer: Rest? = around.first { before in
      before.since < pairing.departure.until && before.until >= pairing.departure.since
        && around.contains { $0.until > pairing.arrival.since && $0.bounds.isStill(at: before.bounds) }
    }
    if let outer { pairing.departure.core.fate = .partOf(outer.pose) }
    return outer != nil
  }

  private func commit(_ pairing: Pairing, among rests: [Rest]) {
    let transition: Transition = pairing.judge.transition()
    findings.transitions.append(transition)
    for rest in rests {
      if pairing.explainsDeparture(of: rest) {
        rest.core.isDepartureTaken = true
        rest.core.fate = .partOf(transition.from)
      }
      if pairing.explainsArrival(of: rest) { rest.core.isArrivalSettled = true }
    }
    pairing.arrival.core.endsTransition = true
    pairing.departure.core.fate =
      pairing.isFollowed && pairing.verdict == .scale
      ? .followed(to: transition.to) : .matched(to: transition.to, likeness: pairing.likeness)
  }

  /// Lists and drops the rests that are too old to be paired, so that memory stays flat.
  private func forget(in follower: Follower, now: Double) {
    let oldestFrame: Int = follower.history.frames.lowerBound
    follower.trails.removeAll { trail in
      let isStale: Bool =
        trail.hasEnded && now - trail.current.stay.until > PairingLimits.longestTrailGapSeconds
      guard isStale || trail.stations[0].lastFrame < oldestFrame else { return false }
      let rests: [Rest] = Rest.all(on: trail)
      if isStale, rests.isEmpty || now - trail.current.stay.until > PairingLimits.endedTrailSeconds {
        rests.forEach(list)
        return true
      }
      let old: [Rest] = rests.filter { $0.last.lastFrame < oldestFrame && $0.last !== trail.current }
      old.forEach(list)
      let keptFrom: Int = min(
        rests.dropFirst(old.count).first?.first.lastFrame ?? oldestFrame, oldestFrame, trail.current.lastFrame
      )
      trail.stations.removeAll { $0.lastFrame < keptFrom }
      return false
    }
  }

  private func list(_ rest: Rest) {
    guard findings.rests.count < PairingLimits.mostListedRests else {
      findings.unlistedRestCount += 1
      return
    }
    var fate: RestingRing.Fate = rest.fate ?? .nothingArrived
    if !rest.isDepartureTaken {
      if let next: Station = rest.next,
        next.stay.pose.isNearInSize(to: rest.bounds)
      {
        fate = next.stay.pose.isStill(at: rest.bounds) ? .obscured : .moved(to: next.pose)
      } else if rest.last === rest.trail.current, rest.last.reachesRecordingEnd {
        fate = .stayed
      }
    }
    findings.rests.append(RestingRing(pose: rest.pose, start: rest.since, end: rest.until, fate: fate))
  }
}
