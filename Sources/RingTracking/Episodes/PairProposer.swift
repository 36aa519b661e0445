import RingImaging
import RingMotion

/// Decides which departures and arrivals are worth judging together.
struct PairProposer {
  private typealias Proposal = (pair: Pair, promise: Double)
  typealias Pair = (departure: TrackedRest, arrival: TrackedRest)

  let tracker: Tracker
  let rests: [TrackedRest]
  let pyramids: PyramidCache
  let comparer: Comparer
  /// The tracks that have rests of their own.
  let strangers: Set<Int>

  var parameters: TrackingParameters { tracker.parameters }
  private var clipping: Clipping { Clipping(screen: tracker.history.screen, parameters: parameters.motion) }

  init(tracker: Tracker, rests: [TrackedRest], pool: PicturePool) {
    (self.tracker, self.rests, pyramids) = (tracker, rests, PyramidCache(pool: pool))
    comparer = Comparer(parameters: tracker.parameters)
    strangers = Set(
      rests.filter { $0.rest.seconds >= tracker.parameters.lastingSeconds || $0.touchesEdge }.map(\.track.id))
  }

  /// Each arrival with the rests that it may have come from, and each departure with those that it may have
  /// flown into.
  func pairings(arrivals: [TrackedRest], departures: [TrackedRest], workers: Workers) -> [Pairing] {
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
    let boxes: ArraySlice<Proposal> = all.filter { $0.pair.departure.hasBox(with: $0.pair.arrival) }.sorted {
      $0.promise > $1.promise
    }
    .prefix(Capacity.boxFlightsAtOnce)
    return workers.map(all.filter { !$0.pair.departure.hasBox(with: $0.pair.arrival) } + boxes) {
      pairing(from: $0.pair.departure, to: $0.pair.arrival)
    }.compactMap { $0 }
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

  func isCutShort(_ pair: Pair) -> Bool {
    clipping.isCutShort(
      pair.departure.pose, pair.arrival.pose,
      faces: (pair.departure.core.usual.appearance.face, pair.arrival.core.usual.appearance.face))
  }

  /// A cheap guess at the link's score, from looks and tracks alone. No pair is linked unless it is positive.
  private func promise(of pair: Pair) -> Double {
    let (likeness, affinity): (Double, Double) = (
      likeness(pair.departure, pair.arrival), pair.departure.affinity(to: pair.arrival)
    )
    guard pair.departure.hasBox(with: pair.arrival) else {
      return likeness + affinity - 0.75 * parameters.motion.neutralLikeness
    }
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
}
