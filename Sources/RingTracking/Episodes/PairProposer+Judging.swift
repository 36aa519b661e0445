import RingMotion

/// Judges one pair: its flight, and what else is known of its two rests.
extension PairProposer {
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
    let link: Link = Link(prior, contest: contest)
    return Pairing(
      departure: departure.rest, arrival: arrival.rest, contest: contest, link: link,
      surroundings: contest.verdict == .scale && link.score > 0
        ? builder.surroundings(of: contest, pyramids: pyramids) : [])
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
