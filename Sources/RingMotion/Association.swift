/// Chooses the pairings that are transitions: one to one, best link first, and never a part of another.
///
/// - Parameter earlier: Pairings that were chosen before, whose rests are taken.
package func associate(_ pairings: [Pairing], after earlier: [Pairing] = []) -> [Pairing] {
  func choose(among rivals: [Pairing]) -> [Pairing] {
    var taken: [Pairing] = earlier
    for pairing in rivals where !taken.contains(where: { $0.excludes(pairing) }) { taken.append(pairing) }
    return Array(taken.dropFirst(earlier.count))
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

/// How two pairings that are rivals stand to each other.
extension Pairing {
  /// Whether this ends at a mere moment's pause on the way of `other`, which goes on to a real rest.
  fileprivate func stopsShort(of other: Pairing) -> Bool {
    departure.isSame(as: other.departure) && arrival.seconds < contest.parameters.minPauseSeconds
      && other.arrival.seconds >= contest.parameters.minPauseSeconds
      && (arrival.since...arrival.until + contest.parameters.minTurnSeconds).contains(other.arrival.since)
      && contest.flight.sizeProgress(of: other.arrival.pose) > 1 && arrival.pose.overlaps(other.arrival.pose)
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
    contest.flight.hasBox
      && [(departure, other.departure), (arrival, other.arrival)].allSatisfy { own, others in
        own.isSame(as: others) || own.pose.isVariant(of: others.pose)
      }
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
