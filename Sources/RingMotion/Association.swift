/// A departure and an arrival that could be one element, with what the frames between them show.
package struct Pairing: Sendable {
  package let departure: Rest
  package let arrival: Rest
  package let contest: Contest
  package let link: Link
  /// For a scale: the object in the frames around it, in which glitches are sought.
  package var surroundings: [GlitchFinder.Frame] = []

  package init(departure: Rest, arrival: Rest, contest: Contest, link: Link) {
    self.departure = departure
    self.arrival = arrival
    self.contest = contest
    self.link = link
  }

  package func transition() -> Transition {
    guard contest.verdict == .scale else { return contest.transition() }
    let finder: GlitchFinder = GlitchFinder(frames: surroundings, flight: contest.flight)
    var transition: Transition = contest.transition(glitches: finder.glitches())
    transition.evidence.hitchMillisecondsPerSecond = finder.hitchMillisecondsPerSecond
    return transition
  }

  /// An element's parts start and settle a little before or after it, as their own size allows.
  private var slackSeconds: Double {
    max(2 * contest.parameters.minPauseSeconds, contest.flight.seconds / 2)
  }

  /// Whether `rest` ends because of this flight: it is the element, a part of it, or a pause on its way.
  package func explainsDeparture(of rest: Rest) -> Bool {
    !rest.isSame(as: arrival) && (carriesAway(rest) || isOnPath(rest) || hides(rest))
  }

  /// Whether `rest` begins because of this flight.
  package func explainsArrival(of rest: Rest) -> Bool {
    !rest.isSame(as: departure) && (brings(rest) || isOnPath(rest))
  }

  /// Whether `next` is only the end of this flight, after a held frame: a step further, in both place and size.
  package func isResumed(by next: Pairing) -> Bool {
    let (first, second): (Flight, Flight) = (contest.flight, next.contest.flight)
    let way: SIMD2<Double> = first.to.centre - first.from.centre
    let placeShare: Double = ((second.to.centre - second.from.centre) * way).sum() / max((way * way).sum(), 1)
    return first.travels && next.contest.verdict == .cut
      && next.departure.seconds < contest.parameters.maxStallSeconds
      && 2 * placeShare > second.sizeChangePx / first.sizeChangePx
  }

  /// Whether this ends at a mere moment's pause on the way of `other`, which goes on to a real rest.
  fileprivate func stopsShort(of other: Pairing) -> Bool {
    departure.isSame(as: other.departure) && arrival.seconds < contest.parameters.minPauseSeconds
      && other.arrival.seconds >= contest.parameters.minPauseSeconds
      && (arrival.since...arrival.until + contest.parameters.minTurnSeconds).contains(other.arrival.since)
      && contest.flight.sizeProgress(of: other.arrival.pose) > 1 && arrival.pose.overlaps(other.arrival.pose)
  }

  /// Whether `rest` is the destination, which was on screen too and is hidden while the hero flies to it.
  fileprivate func hides(_ rest: Rest) -> Bool {
    contest.verdict == .scale && contest.parameters.isNear(rest.pose, arrival.pose)
      && rest.since < departure.until && rest.until < arrival.since
      && rest.until >= departure.until - contest.parameters.minTurnSeconds
  }

  /// Whether `other` is only content that this container takes away or brings, like something else on the page.
  package func fadesThrough(_ other: Pairing) -> Bool {
    contest.verdict == .scale && other.contest.verdict != .scale && contest.flight.hasBox
      && link.motion > LinkWeights.halfSeen
      && other.link.motion < LinkWeights.unseen && other.link.appearance < LinkWeights.plainlyAlike
      && (carriesAway(other.departure) || brings(other.arrival))
  }

  private func carriesAway(_ rest: Rest) -> Bool {
    !contest.flight.departure.remains && rest.isWithin(departure)
      && abs(rest.until - departure.until) <= slackSeconds
  }

  private func brings(_ rest: Rest) -> Bool {
    !contest.flight.arrival.remains && rest.isWithin(arrival)
      && abs(rest.since - arrival.since) <= slackSeconds
  }

  private func isOnPath(_ rest: Rest) -> Bool {
    rest.since > departure.since && rest.until < arrival.until && rest.seconds < slackSeconds
      && rest.since < arrival.since + slackSeconds && rest.until > departure.solid.upperBound
      && [Track.Role.whole, .departing, .arriving].contains { role in
        contest.paths[role].contains { $0.map { contest.parameters.isNear($0.pose, rest.pose) } ?? false }
      }
  }

  /// A picture that scales inside a card is a transition of its own. A ring's parts are not, and nor are a
  /// picture's, which are small or only keep their place in it.
  private func standsAlone(in outer: Pairing) -> Bool {
    func place(_ inner: Rest, in outer: Rest) -> SIMD4<Double> {
      SIMD4(
        lowHalf: (inner.pose.centre - outer.pose.centre) / outer.pose.size,
        highHalf: inner.pose.size / outer.pose.size)
    }
    let (before, after): (SIMD4<Double>, SIMD4<Double>) = (
      place(departure, in: outer.departure), place(arrival, in: outer.arrival)
    )
    let parameters: MotionParameters = contest.parameters
    return contest.verdict == .scale && link.appearance > parameters.linkPrice
      && outer.departure.pose.shape == .box && outer.arrival.pose.shape == .box
      && (outer.link.appearance < link.appearance || outer.link.score < link.score) && !isVariant(of: outer)
      && before.highHalf.max() > 0.5
      && max((before - after).max(), (after - before).max()) > parameters.looseShare
  }

  /// Whether the two are one box's flight, measured in two ways.
  private func isVariant(of other: Pairing) -> Bool {
    [(departure, other.departure), (arrival, other.arrival)].allSatisfy { own, others in
      own.isSame(as: others) || own.pose.isVariant(of: others.pose)
    } && contest.flight.hasBox
  }

  /// Whether `other` is the same flight between truer outlines, which is why its rests look more alike.
  fileprivate func isMeasuredWorse(than other: Pairing) -> Bool {
    isVariant(of: other) && other.link.appearance > max(link.appearance, LinkWeights.plainlyAlike)
      && other.link.score > link.score / 2 && other.carriesAway(departure) && other.brings(arrival)
  }

  /// Whether this is only the inside of the element that `other` follows.
  fileprivate func isPart(of other: Pairing) -> Bool {
    // A highlight also surrounds a ring, but only for a moment.
    func isNested(_ inner: Rest, in outer: Rest) -> Bool {
      if outer.pose.shape == .box {
        // A button on a card may open on its own, so a scale takes in a part only with the better link.
        let isBetter: Bool =
          other.contest.verdict == .scale
          ? (other.link.appearance, other.link.score) > (link.appearance, link.score)
          : other.contest.verdict == contest.verdict && other.link.appearance >= link.appearance
        return isBetter && outer.pose.contains(inner.pose) && !inner.pose.isVariant(of: outer.pose)
      }
      return outer.pose.contains(inner.pose)
        && outer.seconds > inner.seconds - contest.parameters.minTurnSeconds
        && inner.pose.distance(to: outer.pose) <= contest.parameters.looseErrorPx(of: inner.pose)
        && (other.link.score > link.score / 2 || other.link.appearance > link.appearance)
    }
    let isInside: Bool =
      (other.departure.pose.contains(departure.pose) && other.arrival.pose.contains(arrival.pose)
        && !isVariant(of: other))
      || (isNested(departure, in: other.departure) && arrival.isSame(as: other.arrival))
      || (isNested(arrival, in: other.arrival) && departure.isSame(as: other.departure))
    // Lines make boxes around anything, so a weak link between two of them takes nothing from a strong one.
    let isStrong: Bool =
      !other.contest.flight.hasBox || other.link.score > link.score / 2
      || (other.contest.verdict == contest.verdict
        && other.link.motion > max(link.motion, LinkWeights.watched))
    return isInside && isStrong && !standsAlone(in: other) && other.carriesAway(departure)
      && other.brings(arrival)
  }

  /// Whether `other` needs a rest that this has explained.
  fileprivate func excludes(_ other: Pairing) -> Bool {
    // One transition may start where another ends.
    if arrival.isSame(as: other.departure) || departure.isSame(as: other.arrival) { return false }
    let sharesRest: Bool =
      (departure.isSame(as: other.departure) && carriesAway(other.departure))
      || (arrival.isSame(as: other.arrival) && brings(other.arrival))

    return sharesRest
      || (!other.standsAlone(in: self)
        && (explainsDeparture(of: other.departure) || explainsArrival(of: other.arrival)))
  }
}

/// Chooses the pairings that are transitions: one to one, best link first, and never a part of another.
///
/// - Parameter earlier: Pairings that were chosen before, whose rests are taken.
package func associate(_ pairings: [Pairing], after earlier: [Pairing] = []) -> [Pairing] {
  func choose(among rivals: [Pairing]) -> [Pairing] {
    var chosen: [Pairing] = []
    for pairing in rivals where !(earlier + chosen).contains(where: { $0.excludes(pairing) }) {
      chosen.append(pairing)
    }
    return chosen
  }
  let all: [Pairing] = pairings.filter { $0.link.score > 0 }.sorted { $0.link.score > $1.link.score }
  let likely: [Pairing] = all.filter { pairing in
    !all.contains { pairing.isMeasuredWorse(than: $0) || pairing.stopsShort(of: $0) }
  }
  let linked: [Pairing] = likely.filter { pairing in
    pairing.contest.verdict == .scale
      || !likely.contains { $0.hides(pairing.departure) || $0.fadesThrough(pairing) }
  }
  let outermost: [Pairing] = linked.filter { pairing in !linked.contains(where: pairing.isPart) }
  let chosen: [Pairing] = choose(among: outermost)
  // What is inside an element that lost to another pairing may still be a transition.
  return choose(among: chosen + linked.filter { pairing in linked.contains(where: pairing.isPart) })
}
