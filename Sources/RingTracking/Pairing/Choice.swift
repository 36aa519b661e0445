import RingMotion

/// A judged pair, weighed against "no transition" and against its rivals.
package struct Choice: Sendable {
  package let judged: JudgedPair
  package let features: Features<TransitionFeature>
  /// The log odds that it is a transition.
  package let score: Double
  /// As it is reported. Nil if the pair was not taken.
  package fileprivate(set) var transition: Transition?
}

/// Takes pairs one to one, best first. A part gives way to its whole.
///
/// - Returns: One choice for each pair, in order.
package func choose(among judged: [JudgedPair], model: LinearModel<TransitionFeature> = .fitted) -> [Choice] {
  var choices: [Choice] = judged.map { own in
    let features = Features<TransitionFeature>(of: own, among: judged)
    return Choice(judged: own, features: features, score: model.score(features))
  }
  let likely: [Int] = choices.indices.filter { choices[$0].isLikely }
  let ranks: [Double] = choices.map { own in
    likely.map { choices[$0] }.filter { own.givesWay(to: $0) }.map(\.score.nextDown).reduce(own.score, min)
  }
  var taken: [JudgedPair] = []
  for index in likely.sorted(by: { ranks[$0] > ranks[$1] })
  where !taken.contains(where: judged[index].excludes) {
    taken.append(judged[index])
    choices[index].transition = choices[index].reported(among: judged)
  }
  return choices
}

extension Choice {
  /// A fake whose rests plainly look like one element is never dropped, or a scale beside it would pass alone.
  fileprivate var isLikely: Bool {
    judged.transition.verdict == .scale
      ? score > PairingLimits.minPassingScore
      : score > PairingLimits.minScore || judged.pair.score > PairingLimits.plainPairScore
  }

  /// A part that scales inside a whole that does not is a hero in a page that fades.
  fileprivate func givesWay(to whole: Choice) -> Bool {
    guard judged.isDuring(whole.judged), score < whole.score + PairingLimits.maxPartLead else { return false }
    return judged.stopsShort(of: whole.judged)
      || judged.isInside(whole.judged)
        && (judged.transition.verdict != .scale || whole.judged.transition.verdict == .scale)
  }

  fileprivate func reported(among all: [JudgedPair]) -> Transition {
    let own: Transition = judged.transition
    // A rest that is known from another flight has been reached, however soon the recording ends.
    if own.verdict == .scale, judged.isUnfinished, !all.contains(where: judged.recurs) {
      return own.doubted(.cutOff)
    }
    let isFake: Bool = own.verdict != .scale && own.verdict != .inconclusive
    return isFake && score < PairingLimits.minFailingScore ? own.doubted(.unsurePair) : own
  }
}

extension JudgedPair {
  /// Whether the two cannot both be transitions.
  fileprivate func excludes(_ other: JudgedPair) -> Bool {
    // One transition may start where another ends.
    if pair.arrival == other.pair.departure || pair.departure == other.pair.arrival { return false }
    // A rest is left once and reached once, unless it is there all along.
    let leavesTwice: Bool =
      pair.departure == other.pair.departure
      && pair.departure.until <= min(pair.span.upperBound, other.pair.span.upperBound)
    let comesTwice: Bool =
      pair.arrival == other.pair.arrival
      && pair.arrival.since > max(pair.span.lowerBound, other.pair.span.lowerBound)
    return leavesTwice || comesTwice || isDuring(other) && pair.route.competes(with: other.pair.route)
  }

  /// Whether it is smaller at both ends, and lies in the other at both.
  fileprivate func isInside(_ whole: JudgedPair) -> Bool {
    pair.route.isNested(with: whole.pair.route) && !pair.route.isSame(as: whole.pair.route)
      && [(pair.departure.pose, whole.pair.departure.pose), (pair.arrival.pose, whole.pair.arrival.pose)]
        .allSatisfy {
          $0.diameter < $1.diameter && !$0.isNear($1)
        }
  }

  /// Whether one of its rests is only a moment's pause in the other's flight.
  fileprivate func stopsShort(of whole: JudgedPair) -> Bool {
    func isPause(_ rest: Rest) -> Bool {
      rest.seconds < TrackingLimits.maxStallSeconds && !rest.touchesEdge
        && rest.since > whole.pair.departure.solid.lowerBound
        && rest.until < whole.pair.arrival.solid.upperBound
        && (0...1).contains(whole.pair.route.sizeProgress(of: rest.pose))
        && [whole.pair.departure, whole.pair.arrival].allSatisfy {
          ($0.touchesEdge || $0.seconds > rest.seconds) && !$0.pose.isNear(rest.pose)
        }
    }
    return pair.departure == whole.pair.departure && isPause(pair.arrival)
      || pair.arrival == whole.pair.arrival && isPause(pair.departure)
  }
}
