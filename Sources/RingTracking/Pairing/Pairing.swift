import RingImaging
import RingMotion

/// A departure and an arrival that could be one ring, with what the frames between them show.
struct Pairing {
  let departure: Rest
  let arrival: Rest
  let likeness: Double
  let judge: Judge
  let verdict: Verdict

  var isFollowed: Bool { departure.leads(to: arrival) }

  /// Whether the two rests differ in size enough, and are near enough in time, to be worth judging.
  static func isPossible(from departure: Rest, to arrival: Rest) -> Bool {
    departure.since < arrival.since && departure.until <= arrival.until
      && departure.retreatUntil + PairingLimits.longestTrailGapSeconds >= arrival.approachSince
      && sizeRatio(departure.bounds.diameter, arrival.bounds.diameter) >= MotionLimits.leastSizeRatio - 0.02
      && (departure.trail !== arrival.trail || departure.next === arrival.core)
      // A click highlight pauses at two sizes and is gone. An app's ring is there before or after.
      && (departure.hasPast || arrival.hasFuture)
      && !hasOtherRest(departure.next, than: departure, between: departure, arrival)
      && !hasOtherRest(arrival.previous, than: arrival, between: departure, arrival)
  }

  /// Whether `station` is the ring of `rest` at rest at another size, in the time between the two.
  private static func hasOtherRest(
    _ station: Station?, than rest: Rest, between departure: Rest, _ arrival: Rest
  ) -> Bool {
    guard let stay: Stay = station?.stay, station !== departure.core, station !== arrival.core else {
      return false
    }
    return stay.until < arrival.since
      && stay.until - max(stay.since, departure.until) >= MotionLimits.firmRestSeconds
      && !stay.pose.isNearInSize(to: rest.bounds)
  }

  /// Nil if the evidence does not make the two one ring. `strangers` are the trails of rings that only moved.
  /// Without a `pool` for its pictures, the flight gets no second look.
  init?(
    from departure: Rest, to arrival: Rest, likeness: Double, history: History, strangers: Set<Int>,
    pool: PicturePool?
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
    let first: Judge = Judge(flight)
    judge = pool.map { SecondLook.judge(first, builder: builder, pool: $0) } ?? first
    verdict = judge.ruling.verdict
    guard judge.longestAbsenceSeconds <= PairingLimits.longestAbsenceSeconds else { return nil }
    guard isOneRing else { return nil }
  }

  /// The more the motion links the two rests, the less their looks have to.
  private var isOneRing: Bool {
    // A touch dot or a blurring circle is there for a moment. An app's ring lasts, or goes on to more.
    let bothLast: Bool = departure.isLasting && arrival.isLasting
    // Half of a zoom is a scale in place too, but to or from a ring that is hardly there.
    guard
      verdict != .scale
        || !(departure.core.isFadedCopy(of: arrival.core) || arrival.core.isFadedCopy(of: departure.core))
    else { return false }
    let isOneKind: Bool = departure.core.look.isHollow == arrival.core.look.isHollow
    let goesOn: Bool =
      isFollowed && (departure.isLasting || departure.previous != nil)
      && (arrival.isLasting || arrival.next != nil)
      && isOneKind
    let isDistinctive: Bool = departure.core.look.isDistinctive(with: arrival.core.look)
    if verdict == .scale {
      guard isOneKind || isFollowed || likeness >= PairingLimits.leastFleetingLikeness else { return false }
      return goesOn
        || likeness
          >= (isFollowed || isDistinctive || (bothLast && judge.foundShare(along: [.whole]) == 1)
            ? PairingLimits.leastLinkedLikeness : PairingLimits.leastLikeness)
    }
    // Short of a scale, a ring that is known to have gone elsewhere, or come from elsewhere, is not this one.
    let wentElsewhere: Bool =
      (departure.isSameRing(at: departure.next) && departure.retreatUntil < arrival.until)
      || (!arrival.isLasting && departure.outlasts(arrival))
    let cameFromElsewhere: Bool =
      arrival.isSameRing(at: arrival.previous) && arrival.approachSince > departure.since
    guard !wentElsewhere, !cameFromElsewhere,
      judge.sideBySideSeconds <= PairingLimits.longestCoexistenceSeconds
    else { return false }
    if verdict == .inconclusive, goesOn, judge.longestAbsenceSeconds == 0 { return true }
    if departure.hasPast, judge.movesInStep, departure.sharesPalette(with: arrival) { return true }
    guard isDistinctive else {
      return bothLast && likeness >= PairingLimits.leastLikeness
        && abs(departure.core.share - arrival.core.share) <= PairingLimits.mostShareDifference
    }
    if judge.bridgesRests { return likeness >= PairingLimits.leastLinkedLikeness }
    return likeness >= (bothLast ? PairingLimits.leastLikeness : PairingLimits.leastFleetingLikeness)
  }

  /// Whether looks alone pair two grey outlines of which one has twins on screen, like check circles or
  /// letters.
  func isCoincidence(among rests: [Rest]) -> Bool {
    guard !isFollowed || verdict != .scale else { return false }
    return [departure, arrival].contains { own in
      own.core.look.isStroke && !own.core.look.isDistinctive
        && rests.count {
          $0.core.look.isStroke && $0.since < own.until && own.since < $0.until
            && $0.bounds.distance(to: own.bounds) > own.bounds.radius
            && abs($0.bounds.diameter - own.bounds.diameter) < MotionLimits.stillPx
        } >= PairingLimits.fewestTwins
    }
  }

  /// Of two pairings that share a rest, the higher wins.
  var rank: Double {
    let seen: Double = verdict == .scale ? 2 : verdict == .inconclusive ? 0 : judge.bridgesRests ? 0.5 : 0.2
    return seen + likeness + (isFollowed ? 0.2 : 0) + 0.5
      * Double([departure, arrival].count(where: \.isLasting))
      + 0.5 * judge.foundShare(along: verdict == .scale ? [.whole] : [.departing, .arriving])
      - judge.longestAbsenceSeconds
  }

  /// Whether `rest` ends because of this flight: it is the ring, a part of it, or a pause on its way.
  func explainsDeparture(of rest: Rest) -> Bool {
    rest.core !== arrival.core && (carriesAway(rest) || isOnPath(rest))
  }

  /// Whether `rest` begins because of this flight.
  func explainsArrival(of rest: Rest) -> Bool {
    rest.core !== departure.core && (brings(rest) || isOnPath(rest))
  }

  func conflicts(with other: Pairing) -> Bool {
    explainsDeparture(of: other.departure) || explainsArrival(of: other.arrival)
  }

  /// Whether this is only the inside of the ring that `other` follows.
  func isPart(of other: Pairing) -> Bool {
    other.carriesAway(departure) && other.brings(arrival)
      && (other.departure.isFirm || !departure.isFirm) && (other.arrival.isFirm || !arrival.isFirm)
      && (departure.core !== other.departure.core || arrival.core !== other.arrival.core)
  }

  /// Whether this leaps over a rest that `other` ends in, where the ring had already arrived once.
  func skips(_ other: Pairing) -> Bool {
    departure.core === other.departure.core && other.arrival.until < arrival.since
      && other.arrival.bounds.isStill(at: arrival.bounds)
  }

  /// A ring's parts start and settle a little before or after it, as their own size allows.
  private var slackSeconds: Double { max(PairingLimits.lastingSeconds, judge.flight.seconds / 2) }

  private func carriesAway(_ rest: Rest) -> Bool {
    rest.isWithin(departure) && abs(rest.until - departure.until) <= slackSeconds
  }

  private func brings(_ rest: Rest) -> Bool {
    rest.isWithin(arrival) && abs(rest.since - arrival.since) <= slackSeconds
  }

  private func isOnPath(_ rest: Rest) -> Bool {
    rest.since > departure.since && rest.until < arrival.until && rest.until - rest.since < slackSeconds
      && rest.since < arrival.since + slackSeconds && rest.until > departure.until
      && [Track.Role.whole, .departing, .arriving].contains { role in
        judge.paths[role].contains { $0?.pose.isStill(at: rest.pose) ?? false }
      }
  }
}
