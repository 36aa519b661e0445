import RingDetection
import RingGeometry

/// A judged pair, weighed against "no transition".
package struct Choice: Sendable {
  package let judged: JudgedPair
  /// The index of the subject whose pair it is.
  let subject: Int
  /// The log odds that it is a transition.
  package let score: Double
  /// Whether it would be likely if the same rests were linked again later in the recording.
  let mayBecomeLikely: Bool
  /// As it is reported. Nil if the pair was not taken.
  package fileprivate(set) var transition: Transition?

  var pair: Pair { judged.pair }

  init(
    _ judged: JudgedPair, subject: Int = 0, among others: [JudgedPair],
    model: LinearModel<LinkFeature> = .link
  ) {
    (self.judged, self.subject) = (judged, subject)
    let features = Features<LinkFeature>(of: judged, among: others)
    score = model.score(features)
    mayBecomeLikely = score + model.weights[.recurs] * (1 - features[.recurs]) > 0
  }

  var isLikely: Bool { score > 0 }

  /// Whether it could pass on thin evidence, though a piece of it is a whole flight and surely a fake. A cut may be the
  /// recorder's.
  func wouldHide(_ other: Choice) -> Bool {
    judged.reading.mayBeOneObject && !judged.reading.isScale && !other.judged.reading.mayBeOneObject
      && other.score >= ChoiceLimits.sureScore && !other.pair.episode.isCut && other.pair.isPiece(of: pair)
      && other.pair.route.hasRests(of: pair.route)
  }

  /// Whether the other only found a small rest that this one's element is named by, and fails no more than this one.
  func owns(_ other: Choice) -> Bool {
    guard subject != other.subject, pair.isNamed(during: other.pair), let own: Transition = transition,
      let borrowed: Transition = other.transition,
      borrowed.verdict == .scale || ![.scale, .inconclusive].contains(own.verdict),
      Set(borrowed.glitches.map(\.kind)).isSubset(of: own.glitches.map(\.kind))
    else { return false }
    let (named, found): (Pose, Pose) = (pair.smallRest, other.pair.smallRest)
    return named.shape == .other && found.shape != .other
      && found.share(within: named) > PairLimits.nestedShare
  }

  /// Whether this one, once it is taken, leaves no room for the other.
  func excludes(_ other: Choice) -> Bool {
    guard subject == other.subject else {
      guard !other.isLikely else { return other.pair.clashes(with: pair) }
      return pair.isNamed(during: other.pair)
        && pair.route.nestedShares(with: other.pair.route).max() > PairLimits.sharedRestShare
    }
    // A flight that snaps back and plays again has a jump for that.
    let isReplayed: Bool =
      transition?.glitches.contains {
        $0.kind == .jump && $0.time > pair.episode.motion.upperBound
          && abs($0.time - other.pair.episode.motion.lowerBound) < StillLimits.leadSeconds
      } == true && pair.route.competes(with: other.pair.route)
    // The contract: a fake avatar inside a scaling card is a fake. Nor does the card settle a doubt about one.
    if !other.judged.reading.isScale, other.pair.isOfRings, !pair.isOfRings, judged.reading.isScale {
      return isReplayed
    }
    let failsGate: Bool =
      !other.judged.reading.isScale && other.transition?.verdict != .scale
      && other.transition?.doubt != .unsurePair
    // What leaves from inside a flight's rest, or lands in it, mostly flies with it. It is news only if it fails.
    let isEcho: Bool =
      !failsGate && !other.pair.isOfRings && pair.isDuring(other.pair)
      && pair.route.nestedShares(with: other.pair.route).max() > PairLimits.sharedRestShare
    return isReplayed || isEcho || pair.rivals(other.pair)
  }
}

/// Takes the winners of a whole recording one to one, best first.
///
/// - Parameter winners: For each subject, its refined pairs in time order.
/// - Returns: For each subject, a choice for each of those.
func choose(among winners: [[JudgedPair]], model: LinearModel<LinkFeature> = .link) -> [[Choice]] {
  var choices: [[Choice]] = winners.enumerated().map { subject, own in
    own.indices.map { Choice(own[$0], subject: subject, among: own.neighbours(of: $0), model: model) }
  }
  let ranked: [(subject: Int, index: Int)] = choices.flatMap { $0.enumerated().map { ($1.subject, $0) } }
    .sorted { choices[$0.0][$0.1].score > choices[$1.0][$1.1].score }
  var taken: [Choice] = []
  // An element is known by its sure flights, and its other departures are then accounted for.
  for isAccounting in [false, true] {
    for (subject, index) in ranked where choices[subject][index].transition == nil {
      var own: Choice = choices[subject][index]
      own.transition =
        isAccounting
        ? own.accounted(among: choices[subject].neighbours(of: index))
        : own.reported(among: winners[subject].neighbours(of: index), after: taken)
      guard own.transition != nil, !taken.contains(where: { $0.excludes(own) }) else { continue }
      choices[subject][index] = own
      taken.append(own)
    }
  }
  // A page that is named alone is every sibling's other rest. It keeps their flights only if it has none of its own.
  for (subject, own) in choices.enumerated() {
    let borrowed: [Int] = own.indices.filter { index in taken.contains { $0.owns(own[index]) } }
    guard borrowed.count < own.flights.count else { continue }
    for index in borrowed { choices[subject][index].transition = nil }
  }
  return choices.map { own in own.indices.map { own[$0].endingBeforeNext(among: own.neighbours(of: $0)) } }
}

extension Choice {
  /// The score from which it may pass or fail a recording by itself.
  private var decidingScore: Double {
    guard pair.kind == .discovered else {
      return pair.kind == .named ? ChoiceLimits.decidingNamedScore : ChoiceLimits.decidingScore
    }
    // The contract: a frame that the recorder held is no rest, though it looks like a cut from a brief one.
    if pair.episode.isCut, pair.features[.brief] > 0 { return ChoiceLimits.sureScore }
    return pair.isOfRings ? ChoiceLimits.decidingScore : ChoiceLimits.decidingBoxScore
  }

  /// Without the glitches that are only its element's next flight, as when it is gone from its rest in one frame.
  fileprivate func endingBeforeNext(among others: [Choice]) -> Choice {
    guard let own: Transition = transition,
      let next: Double = others.compactMap(\.transition)
        .filter({ $0.start >= own.end && $0.from.isSameOutline(as: own.to) }).map(\.start).min()
    else { return self }
    var choice: Choice = self
    choice.transition?.glitches.removeAll { $0.time > next }
    return choice
  }

  /// Nil unless it is a transition by its own score.
  ///
  /// - Parameter taken: Those with higher scores.
  fileprivate func reported(among others: [JudgedPair], after taken: [Choice]) -> Transition? {
    guard let own: Transition = judged.transition, pair.kind != .displaced, isLikely else { return nil }
    // Until they are measured, a letter can pass for a small box, and a stroke that thickens for a ring that grows.
    if pair.kind == .discovered,
      pair.isOfRings
        ? !own.from.differsInSize(from: own.to)
        : min(own.from.size.min(), own.to.size.min()) < BoxLimits.minSidePx
    {
      return nil
    }
    // A copy may fly off a rest that stays. If none does, the other may only have come or gone, as a small one has.
    if [.cut, .crossfade].contains(own.verdict) {
      if pair.features[.largeStays] > PairLimits.stayingShare { return nil }
      if pair.areSideBySide, pair.kind == .discovered { return own.doubted(.unsurePair) }
    }
    // A likely pair keeps its verdict if that cannot change the result: a scale beside any verdict, a fake beside a fake.
    let isSure: Bool =
      score >= decidingScore
      || pair.kind != .named
        && taken.contains {
          $0.subject == subject && $0.transition?.verdict != .inconclusive
            && (own.verdict == .scale || $0.transition?.verdict != .scale)
        }
    guard own.verdict == .scale else {
      return isSure || own.verdict == .inconclusive ? own : own.doubted(.unsurePair)
    }
    guard isSure || judged.isSureFlight else {
      return pair.kind == .named ? own.doubted(.conflictingEvidence) : nil
    }
    // A discovered rest that is known from another flight has been reached, however soon the recording ends.
    let isKnown: Bool =
      pair.kind == .discovered
      && others.contains { !$0.pair.isDuring(pair) && $0.pair.route.hasRests(of: pair.route) }
    return judged.isUnfinished && !isKnown ? own.doubted(.cutOff) : own
  }

  /// The contract: when a named element leaves a rest while something comes to the other, that is a flight.
  fileprivate func accounted(among others: [Choice]) -> Transition? {
    // The best comes first, so it is the flight that a stepped test promised. A scale must still prove its link.
    if pair.isPromised, others.allSatisfy({ $0.transition == nil }), judged.transition?.verdict != .scale,
      !judged.isUnfinished
    {
      return judged.transition
    }
    let isKnown: Bool = others.contains { other in
      other.transition != nil
        && zip([other.pair.departure, other.pair.arrival], other.pair.looks).contains {
          $0.pose.isSameOutline(as: pair.departure.pose)
            && $1.concordance(with: pair.looks[0]) >= ChoiceLimits.sameLookShare
        }
    }
    let isDue: Bool =
      pair.isDue || pair.kind == .displaced && isLikely || pair.needsAccounting && judged.isUnderWayAtEnd
    guard isKnown && isDue || judged.isSureFlight, let own: Transition = judged.transition
    else { return nil }
    // An outline beside the rest was not named, so it must be as sure as a discovered one.
    // The contract: one object that is followed from the one rest to the other is a scale, however it looks.
    let isSure: Bool =
      pair.kind == .displaced
      ? score >= ChoiceLimits.decidingScore : isLikely || judged.isSureFlight && own.verdict == .scale
    return pair.episode.isCutOff ? own.doubted(.cutOff) : isSure ? own : own.doubted(.unsurePair)
  }
}

extension [Choice] {
  var flights: [Pair] { filter { $0.transition != nil }.map(\.pair) }
}

extension Array {
  package func neighbours(of index: Int) -> [Element] {
    Array(
      self[
        Swift.max(
          index - ChoiceLimits.neighbourCount, 0)..<Swift.min(index + ChoiceLimits.neighbourCount, count)])
  }
}
