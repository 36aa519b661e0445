import RingImaging
import RingMotion

/// A departure and an arrival that could be one ring, with what the frames between them show.
struct Pairing {
  let departure: Rest
  let arrival: Rest
  let likeness: Double
  let judge: Judge
  let verdict: Verdict

  /// Whether one trail runs from the one rest to the other.
  var isFollowed: Bool { departure.next === arrival.core }

  /// Whether the two rests differ in size enough, and are near enough in time, to be worth judging.
  static func isPossible(from departure: Rest, to arrival: Rest) -> Bool {
    departure.since < arrival.since && departure.until <= arrival.until
      && departure.retreatUntil + PairingLimits.longestTrailGapSeconds >= arrival.approachSince
      && sizeRatio(departure.bounds.diameter, arrival.bounds.diameter) >= MotionLimits.leastSizeRatio - 0.02
      && (departure.trail !== arrival.trail || departure.next === arrival.core)
      // A touch dot pauses briefly at two sizes and is gone. An app's ring is there before or after.
      && (departure.isFirm || arrival.isFirm || departure.core.endsTransition)
  }

  /// Nil if the evidence does not make the two one ring. `strangers` are the trails of rings that only moved.
  init?(
    from departure: Rest, to arrival: Rest, likeness: Double, history: History, strangers: Set<Int>,
    pool: PicturePool
  ) {
    guard let builder: FlightBuilder = FlightBuilder(from: departure, to: arrival, in: history) else {
      return nil
    }
    let flight: Flight = builder.flight(strangers: strangers)
    guard sizeRatio(flight.from.diameter, flight.to.diameter) >= MotionLimits.leastSizeRatio - 0.01 else {
      return nil
    }
    (self.departure, self.arrival, self.likeness) = (departure, arrival, likeness)
    judge = SecondLook.judge(Judge(flight), builder: builder, pool: pool)
    verdict = judge.ruling.verdict
    guard judge.longestAbsenceSeconds <= PairingLimits.longestAbsenceSeconds else { return nil }
    if verdict == .scale { return }
    // Short of a scale, a ring that is known to have gone elsewhere, or come from elsewhere, is not this one.
    guard !departure.isSameRing(at: departure.next), !arrival.isSameRing(at: arrival.previous) else {
      return nil
    }
    let isLinked: Bool = judge.bridgesRests || (isFollowed && verdict == .inconclusive)
    guard
      likeness >= (isLinked ? PairingLimits.leastBridgedLikeness : PairingLimits.leastLikeness)
        || (isFollowed && verdict == .inconclusive && judge.longestAbsenceSeconds == 0)
    else { return nil }
  }

  /// Of two pairings that share a rest, the higher wins.
  var rank: Double {
    let seen: Double = verdict == .scale ? 2 : verdict == .inconclusive ? 0 : judge.bridgesRests ? 0.5 : 0.2
    return seen + likeness + (isFollowed ? 0.2 : 0) + 0.1
      * Double([departure, arrival].count(where: \.isFirm))
      - judge.longestAbsenceSeconds
  }

  /// Whether `rest` ends because of this flight: it is the ring, a part of it, or a pause on its way.
  func explainsDeparture(of rest: Rest) -> Bool {
    guard rest.core !== arrival.core else { return false }
    return rest.core === departure.core
      || (isDuringFlight(rest.until) && (rest.isWithin(departure) || isOnPath(rest)))
  }

  /// Whether `rest` begins because of this flight.
  func explainsArrival(of rest: Rest) -> Bool {
    guard rest.core !== departure.core else { return false }
    return rest.core === arrival.core
      || (isDuringFlight(rest.since) && (rest.isWithin(arrival) || isOnPath(rest)))
  }

  func conflicts(with other: Pairing) -> Bool {
    explainsDeparture(of: other.departure) || explainsArrival(of: other.arrival)
  }

  private func isDuringFlight(_ time: Double) -> Bool {
    time > judge.flight.moments[0].time && time <= judge.flight.moments[judge.flight.moments.count - 1].time
  }

  private func isOnPath(_ rest: Rest) -> Bool {
    !rest.isFirm && isDuringFlight(rest.since)
      && [Track.Role.whole, .departing, .arriving].contains { role in
        judge.paths[role].contains { $0?.circle.isStill(at: rest.circle) ?? false }
      }
  }

  /// Whether this is only the inside of the ring that `other` follows.
  func isPart(of other: Pairing) -> Bool {
    departure.isWithin(other.departure) && arrival.isWithin(other.arrival)
      && (departure.core !== other.departure.core || arrival.core !== other.arrival.core)
  }
}
