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
      && !isWaypoint(departure.next, of: departure, until: arrival.since)
      // A click highlight pauses briefly at two sizes and is gone. An app's ring is there before or after.
      && (departure.isFirm || arrival.isFirm || departure.core.endsTransition)
  }

  /// Whether the departing ring has already rested at another size, and left again, before `time`.
  private static func isWaypoint(_ next: Station?, of departure: Rest, until time: Double) -> Bool {
    guard let stay: Stay = next?.stay else { return false }
    return stay.until < time && stay.seconds >= MotionLimits.firmRestSeconds
      && sizeRatio(stay.circle.diameter, departure.bounds.diameter) >= MotionLimits.leastSizeRatio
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
    guard sizeRatio(flight.from.diameter, flight.to.diameter) >= MotionLimits.leastSizeRatio - 0.01,
      abs(flight.from.diameter - flight.to.diameter) >= MotionLimits.leastSizeChangePx
    else {
      return nil
    }
    (self.departure, self.arrival, self.likeness) = (departure, arrival, likeness)
    judge = SecondLook.judge(Judge(flight), builder: builder, pool: pool)
    verdict = judge.ruling.verdict
    guard judge.longestAbsenceSeconds <= PairingLimits.longestAbsenceSeconds else { return nil }
    guard isOneRing else { return nil }
  }

  /// The more the motion links the two rests, the less their looks have to.
  private var isOneRing: Bool {
    // A touch dot or a blurring circle is there for a moment. An app's ring lasts, or goes on to more.
    let bothLast: Bool = departure.isLasting && arrival.isLasting
    let bothGoOn: Bool =
      (departure.isLasting || departure.previous != nil) && (arrival.isLasting || arrival.next != nil)
    let isOneKind: Bool = departure.core.look.isHollow == arrival.core.look.isHollow
    if verdict == .scale { return (bothGoOn && isOneKind) || likeness >= PairingLimits.leastLinkedLikeness }
    // Short of a scale, a ring that is known to have gone elsewhere, or come from elsewhere, is not this one.
    guard !departure.isSameRing(at: departure.next), !arrival.isSameRing(at: arrival.previous) else {
      return false
    }
    if verdict == .inconclusive, isFollowed, bothGoOn, isOneKind, judge.longestAbsenceSeconds == 0 {
      return true
    }
    let isDistinctive: Bool = departure.core.look.isDistinctive && arrival.core.look.isDistinctive
    if !bothLast && !isDistinctive { return false }
    if judge.movesInStep, departure.sharesPalette(with: arrival) { return true }
    if judge.bridgesRests { return likeness >= PairingLimits.leastLinkedLikeness }
    return likeness >= (bothLast ? PairingLimits.leastLikeness : PairingLimits.leastFleetingLikeness)
  }

  /// Of two pairings that share a rest, the higher wins.
  var rank: Double {
    let seen: Double = verdict == .scale ? 2 : verdict == .inconclusive ? 0 : judge.bridgesRests ? 0.5 : 0.2
    return seen + likeness + (isFollowed ? 0.2 : 0) + 0.2
      * Double([departure, arrival].count(where: \.isLasting))
      + 0.5 * judge.foundShare(along: verdict == .scale ? [.whole] : [.departing, .arriving])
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
      || (rest.isWithin(arrival) && abs(rest.since - arrival.since) < PairingLimits.lastingSeconds)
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
