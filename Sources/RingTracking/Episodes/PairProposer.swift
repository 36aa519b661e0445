import RingImaging
import RingMotion

/// Decides which departures and arrivals are worth judging together, and judges them.
struct PairProposer {
  private typealias Proposal = (pair: Pair, promise: Double)
  private typealias Pair = (departure: TrackedRest, arrival: TrackedRest)

  private let tracker: Tracker
  private let rests: [TrackedRest]
  private let pyramids: PyramidCache
  private let comparer: Comparer
  /// The tracks that have rests of their own.
  private let strangers: Set<Int>

  private var parameters: TrackingParameters { tracker.parameters }
  private var clipping: Clipping { Clipping(screen: tracker.history.screen, parameters: parameters.motion) }

  init(tracker: Tracker, rests: [TrackedRest], pool: PicturePool) {
    (self.tracker, self.rests, pyramids) = (tracker, rests, PyramidCache(pool: pool))
    comparer = Comparer(parameters: tracker.parameters)
    strangers = Set(
      rests.filter { $0.rest.seconds >= tracker.parameters.lastingSeconds || $0.touchesEdge }.map(\.track.id))
  }

  /// Each arrival with the rests that it may have come from, and each departure with those that it may have
  /// flown into.
  func pairings(arrivals: [TrackedRest], departures: [TrackedRest]) -> [Pairing] {
    let rivalCount: Int = min(max(Capacity.flightsAtOnce / max(arrivals.count, 1), 1), Capacity.rivals)
    // In a crowd some ring looks like any other, so there only one that was followed, or stays put, is paired.
    let isCrowd: Bool = arrivals.count { $0.pose.shape == .ring } > Capacity.crowd
    let coming: [Proposal] = arrivals.flatMap { arrival in
      let sources: [TrackedRest] = rests.filter {
        (!isCrowd || $0.track === arrival.track || $0.pose.overlaps(arrival.pose))
          && isPossible(from: $0, to: arrival)
      }
      return likeliest(rivalCount, of: sources.map { ($0, arrival) })
    }
    let going: [Proposal] = departures.filter { !isCrowd && !$0.retreat.isEmpty && $0.next == nil }.flatMap {
      departure in
      let stayers: [TrackedRest] = rests.filter {
        $0.rest.since < departure.rest.until - parameters.motion.minPauseSeconds
          && $0.rest.until > departure.retreatUntil
          && $0.pose.differsInSize(from: departure.pose)
      }
      return likeliest(1, of: stayers.map { (departure, $0) }.filter { $0.affinity(to: $1) > 0.3 })
    }
    let all: [Proposal] = coming + going
    let boxes: ArraySlice<Proposal> = all.filter { hasBox($0.pair) }.sorted { $0.promise > $1.promise }
      .prefix(Capacity.boxFlightsAtOnce)
    return (all.filter { !hasBox($0.pair) } + boxes).compactMap {
      pairing(from: $0.pair.departure, to: $0.pair.arrival)
    }
  }

  private func isPossible(from departure: TrackedRest, to arrival: TrackedRest) -> Bool {
    let (old, new): (Rest, Rest) = (departure.rest, arrival.rest)
    guard old.since < max(new.since, new.solid.lowerBound), old.pose.differsInSize(from: new.pose),
      departure.retreatUntil + parameters.maxTrackGapSeconds >= arrival.approachSince,
      departure.track !== arrival.track || departure.leads(to: arrival)
    else { return false }
    // An element that is still there can only have sent a copy, which must be seen to come from its side.
    let stays: Bool = old.solid.upperBound > new.solid.lowerBound + parameters.motion.minPauseSeconds
    return !stays || departure.affinity(to: arrival) > 0.15
  }

  /// Whether either element had another rest between the two, so that these are not consecutive.
  private func skipsRest(from departure: TrackedRest, to arrival: TrackedRest) -> Bool {
    rests.contains { other in
      guard other.rest.since > departure.rest.since, other.rest.since < arrival.rest.since,
        other.rest.until > departure.rest.until, other.core !== departure.core,
        other.rest.until < arrival.rest.solid.lowerBound + parameters.motion.minTurnSeconds
      else { return false }
      if isScrolled(departure, to: other) { return true }
      guard other.rest.until < arrival.rest.since else { return false }
      let isOnEitherTrack: Bool = departure.leads(to: other) || other.leads(to: arrival)
      return [departure, arrival].contains {
        parameters.motion.isNear(other.pose, $0.pose) && likeness(other, $0) > parameters.minAgreement
      }
        || (isOnEitherTrack
          && other.rest.solid.upperBound - other.rest.solid.lowerBound >= parameters.lastingSeconds)
    }
  }

  /// Whether `later` is the same picture at the same size, after its list has scrolled.
  private func isScrolled(_ rest: TrackedRest, to later: TrackedRest) -> Bool {
    later.rest.since >= rest.rest.until && later.pose.shape == .box
      && comparer.isPicture(later.core.usual.appearance)
      && parameters.motion.isNear(later.pose.placed(at: rest.pose.centre), rest.pose)
      && likeness(later, rest) > parameters.samePictureLikeness
  }

  private func likeliest(_ count: Int, of pairs: [Pair]) -> [Proposal] {
    let near: ArraySlice<Pair> = pairs.sorted {
      $0.departure.pose.distance(to: $0.arrival.pose) < $1.departure.pose.distance(to: $1.arrival.pose)
    }.prefix(Capacity.comparisons)
    let promising: [Proposal] = near.filter { !isCutShort($0) }.map { ($0, promise(of: $0)) }.filter {
      $0.promise > 0
    }.sorted {
      $0.promise > $1.promise
    }
    return Array(
      promising.lazy.filter { !skipsRest(from: $0.pair.departure, to: $0.pair.arrival) }.prefix(count))
  }

  private func isCutShort(_ pair: Pair) -> Bool {
    clipping.isCutShort(
      pair.departure.pose, pair.arrival.pose,
      faces: (pair.departure.core.usual.appearance.face, pair.arrival.core.usual.appearance.face))
  }

  private func hasBox(_ pair: Pair) -> Bool {
    pair.departure.pose.shape == .box || pair.arrival.pose.shape == .box
  }

  /// A cheap guess at the link's score, from looks and tracks alone. No pair is linked unless it is positive.
  private func promise(of pair: Pair) -> Double {
    let (likeness, affinity): (Double, Double) = (
      likeness(pair.departure, pair.arrival), pair.departure.affinity(to: pair.arrival)
    )
    guard hasBox(pair) else { return likeness + affinity - 0.75 * parameters.motion.neutralLikeness }
    let isTracked: Bool = pair.departure.isTracked(to: pair.arrival)
    let doubts: Int =
      [pair.departure, pair.arrival].count { $0.rest.seconds < parameters.lastingSeconds && !$0.touchesEdge }
      + (isTracked
        ? -2 : [pair.departure.neighbours.after, pair.arrival.neighbours.before].count { $0 != nil })
    let byLooks: Double =
      Link.appearance(of: likeness, hasBox: true, parameters: parameters.motion)
      * (comparer.areDistinctive(pair.departure.core.usual.appearance, pair.arrival.core.usual.appearance)
        ? 1 : 0.5)
    let container: ContainerEvidence = ContainerEvidence(
      from: pair.departure, to: pair.arrival, in: tracker.history, parameters: parameters.motion)
    return max(
      byLooks + 2 * affinity, 4 * container.seenShare - 1,
      2 * pair.departure.convergence(with: pair.arrival, parameters.motion)) - Double(1 + doubts) / 2
  }

  func likeness(_ first: TrackedRest, _ second: TrackedRest) -> Double {
    let likeness: Double =
      first.core.appearances.flatMap { own in second.core.appearances.map { comparer.likeness(own, $0) } }
      .max() ?? 0
    // A plain stretch between the screen's edges is background, which looks like any other.
    let isBackground: Bool = [first, second].contains {
      clipping.sidesOnEdge(of: $0.pose).count >= 2 && comparer.isBlank($0.core.usual.appearance)
    }
    return isBackground ? min(likeness, parameters.motion.neutralBoxLikeness) : likeness
  }

  /// Nil if the two cannot be a transition, whatever the frames show.
  func pairing(from departure: TrackedRest, to arrival: TrackedRest) -> Pairing? {
    guard !isInsideFixedRing(departure, arrival), !isPassing(departure, arrival),
      !isCutShort((departure, arrival)),
      let builder: FlightBuilder = FlightBuilder(
        from: departure, to: arrival, in: tracker.history, comparer: comparer)
    else { return nil }
    let flight: Flight = builder.flight(
      likeness: min(
        likeness(departure, arrival), builder.hasOtherEmblem ? parameters.motion.neutralBoxLikeness : 1),
      strangers: strangers)
    guard flight.from.differsInSize(from: flight.to) else { return nil }
    let first: Contest = Contest(flight)

    var prior: Link.Prior = Link.Prior(
      isDistinctive: comparer.areDistinctive(departure.core.usual.appearance, arrival.core.usual.appearance),
      isTracked: builder.isTracked,
      fleetingCount: [departure, arrival].count { !isLasting($0) },
      claimedCount: (!builder.isTracked && leavesWithScroll(departure) ? 1 : 0)
        + claims(
          on: departure, by: departure.neighbours.after, way: departure.retreat, against: arrival)
        + claims(on: arrival, by: arrival.neighbours.before, way: arrival.approach, against: departure))
    prior.gapSeconds = arrival.rest.since - departure.rest.until
    if builder.mayBeContainer {

      prior.stillPageShare = builder.container.stillShare(along: first, firstFrame: builder.frames.lowerBound)
    }
    // Alignment costs much, and what it finds adds a point or two to a link at most.
    // Nor can it vouch for a container, which has no one look to be sought by.
    let isHopeless: Bool =
      Link(prior, contest: first).score < -1.5 * parameters.motion.linkPrice
      || (builder.mayBeContainer && !builder.isTracked
        && flight.likeness < parameters.motion.neutralBoxLikeness)
    let contest: Contest =
      isHopeless
      ? first : Aligner.refined(first, builder: builder, detectors: tracker.detectors, pyramids: pyramids)
    var pairing: Pairing = Pairing(
      departure: departure.rest, arrival: arrival.rest, contest: contest, link: Link(prior, contest: contest))
    if contest.verdict == .scale, pairing.link.score > 0 {
      pairing.surroundings = builder.surroundings(of: contest, pyramids: pyramids)
    }
    return pairing
  }

  /// How strong the other accounts of a rest are: that it was tracked to or from `neighbour`, or is a spot on a
  /// ring. A spot, and an element that only moved, leave nothing to explain and count twice.
  private func claims(
    on rest: TrackedRest, by neighbour: ObservedHold?, way: ArraySlice<ObservedHold>,
    against other: TrackedRest
  ) -> Int {
    let asSpot: Int = rests.contains(where: rest.isSpot) ? 2 : rest.isArcInPicture(comparer) ? 1 : 0
    // A single long step may be a track that hopped, which claims nothing.
    guard let hold: Hold = neighbour?.hold, neighbour !== other.core,
      !hold.pose.overlaps(other.pose) || !hold.pose.differsInSize(from: rest.pose),
      !way.isEmpty || (hold.pose.overlaps(rest.pose) && rest.pose.shape == .ring)
    else { return asSpot }
    // Nor does a box's track that leads to something far less like it.
    let isStray: Bool =
      rest.pose.shape == .box && likeness(rest, other) > parameters.samePictureLikeness
      && neighbour.map {
        comparer.likeness(rest.core.usual.appearance, $0.usual.appearance) < parameters.motion.neutralLikeness
      } == true
    let isClaimed: Bool =
      !isStray && (hold.seconds >= parameters.motion.minPauseSeconds || hold.touchesEdge)
      && hold.since < max(rest.rest.until, other.rest.until)
      && hold.until > min(rest.rest.since, other.rest.since)
    return asSpot
      + (!isClaimed ? 0 : hold.pose.differsInSize(from: rest.pose) || hold.pose.overlaps(rest.pose) ? 1 : 2)
  }

  /// Whether several other elements move off just as this one leaves, all the same way. It may have gone with them.
  private func leavesWithScroll(_ rest: TrackedRest) -> Bool {
    let moves: [SIMD2<Double>] = rests.indices.compactMap { index in
      let (from, until): (Pose, Double) = (rests[index].pose, rests[index].rest.until)
      guard abs(until - rest.rest.until) < parameters.motion.minTurnSeconds,
        let to: Pose = rests[index].neighbours.after?.hold.pose, !to.differsInSize(from: from),
        !to.overlaps(from)
      else { return nil }
      return to.centre - from.centre
    }
    return moves.contains { move in
      moves.count { ($0 - move).length < 2 * parameters.motion.stillPx } >= parameters.minScrolledCount
    }
  }

  /// Whether the element is there for more than a moment, then or at another time.
  private func isLasting(_ rest: TrackedRest) -> Bool {
    // Every page has the screen's pose.
    (rest.core.usual.appearance.fillsScreen ? [rest] : rests).contains { other in
      (other.rest.seconds >= parameters.lastingSeconds || other.touchesEdge)
        && parameters.motion.isStill(other.pose, at: rest.pose)
    }
  }

  /// A click highlight pauses at two sizes and is gone. An app's element is there before or after.
  private func isPassing(_ departure: TrackedRest, _ arrival: TrackedRest) -> Bool {
    !isLasting(departure) && !isLasting(arrival) && departure.track === arrival.track
      && departure.previous == nil && arrival.next == nil
  }

  /// What changes just inside a ring that keeps its size is that ring's stroke or fill.
  private func isInsideFixedRing(_ departure: TrackedRest, _ arrival: TrackedRest) -> Bool {
    let largerPx: Double = max(departure.pose.diameter, arrival.pose.diameter)
    return rests.contains { outer in
      outer.pose.shape == .ring
        && outer.rest.since <= departure.rest.solid.upperBound - parameters.motion.minTurnSeconds
        && outer.rest.until >= min(arrival.rest.until, arrival.rest.since + parameters.lastingSeconds)
        && outer.core !== departure.core && outer.core !== arrival.core
        && (0.98 * largerPx...1.6 * largerPx).contains(outer.pose.diameter)
        && [departure, arrival].allSatisfy {
          $0.pose.distance(to: outer.pose) <= parameters.motion.looseErrorPx(of: $0.pose)
        }
    }
  }
}
