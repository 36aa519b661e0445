import RingMotion

/// A crossing, and what the judge made of it.
package struct JudgedCrossing: Sendable {
  package let crossing: Crossing
  package let ruling: Ruling
  package let transition: Transition

  /// Whether the recording starts or ends with the element between sizes, so that a rest is never seen.
  fileprivate var missesARest: Bool {
    transition.verdict == .scale
      && (crossing.isCutOff && ruling.flight.endsBetweenSizes(.departing)
        || crossing.opensInMotion && ruling.flight.endsBetweenSizes(.arriving))
  }

  /// Whether it is a sure scale with likelier ends, so that a rival for the same motion need not be judged.
  func outdoes(_ rival: Crossing) -> Bool {
    ruling.verdict == .scale && ruling.margin >= NamingLimits.sureMargin
      && crossing.score > max(rival.score, 0)
      && crossing.conflicts(with: rival)
  }

  /// Whether the two share one rest and lie apart at the other, as two rows that open into one page do. Only one
  /// of them can fly at a time.
  fileprivate func isSibling(of other: JudgedCrossing) -> Bool {
    let shares: [Double] = [
      transition.from.overlapShare(with: other.transition.from),
      transition.to.overlapShare(with: other.transition.to),
    ].sorted()
    return shares[0] == 0 && shares[1] > NamingLimits.sameRestShare
  }

  /// Whether it is only the second playing of a flight that snapped back, and has a jump for that.
  fileprivate func isReplay(of other: JudgedCrossing) -> Bool {
    transition.verdict == .scale && crossing.isReturn == other.crossing.isReturn
      && other.crossing.span.contains(crossing.motion.upperBound)
      && other.transition.glitches.contains { $0.kind == .jump && $0.time > other.crossing.motion.upperBound }
  }

  /// Whether it is a cut from the recording's first frame or two, or to its last, which a recorder may have left there.
  package var hasStaleRest: Bool {
    transition.verdict == .cut && (crossing.opensInMotion || crossing.isCutOff)
  }

  /// Reports a low-scoring fake as inconclusive if its rests match the best flight's, or that flight would pass alone.
  ///
  /// - Parameter all: The element's crossings. They all score poorly if its two ends look unalike.
  fileprivate func asUnsureFake(among all: [JudgedCrossing]) -> JudgedCrossing? {
    let bestScore: Double = all.map(\.crossing.score).max() ?? 0
    guard transition.verdict == .cut || ruling.margin < 0,
      crossing.score > min(bestScore - NamingLimits.rivalScore, 0),
      let best: Crossing = all.best?.crossing,
      best.span != crossing.span || best.isReturn != crossing.isReturn,
      zip(crossing.looks, best.looks).allSatisfy({ $0.identity(with: $1) > NamingLimits.sameIdentity })
    else { return nil }
    return JudgedCrossing(crossing: crossing, ruling: ruling, transition: transition.doubted(.unsurePair))
  }

  fileprivate var cutOff: Transition { transition.doubted(.cutOff) }
}

/// Each element's flights, in order: the crossings that beat "no flight" and every rival.
///
/// - Parameter elements: The judged crossings of each element of one recording.
package func flights(among elements: [[JudgedCrossing]]) -> [[Transition]] {
  let ranked: [(element: Int, own: JudgedCrossing, score: Double)] = elements.enumerated().flatMap {
    element, judged -> [(element: Int, own: JudgedCrossing, score: Double)] in
    zip(judged, judged.linkFeatures).compactMap { own, features in
      let score: Double = LinearModel<LinkFeature>.fitted.score(features)
      return (score > NamingLimits.minLinkScore ? own : own.asUnsureFake(among: judged)).map {
        (element, $0, score)
      }
    }
  }.sorted { $0.score > $1.score }
  var kept: [(element: Int, own: JudgedCrossing)] = []
  for (element, own, _) in ranked where !own.hasStaleRest {
    let isOutdone: Bool = kept.contains {
      $0.own.crossing.conflicts(with: own.crossing) && ($0.element == element || own.isSibling(of: $0.own))
        || $0.element == element && own.isReplay(of: $0.own)
    }
    if !isOutdone { kept.append((element, own)) }
  }
  return elements.enumerated().map { element, judged in
    transitions(of: kept.filter { $0.element == element }.map(\.own), among: judged)
  }
}

private func transitions(of kept: [JudgedCrossing], among judged: [JudgedCrossing]) -> [Transition] {
  // An element that is known from a flight, and is leaving its rest as the recording ends, may be faking.
  let unfinished: JudgedCrossing? = judged.first { own in
    let side: Int = own.crossing.isReturn ? 1 : 0
    return own.crossing.isCutOff && own.ruling.flight.isUnderWayAtEnd
      && !kept.contains { $0.crossing.conflicts(with: own.crossing) }
      && kept.contains {
        $0.crossing.looks[side].identity(with: own.crossing.looks[side]) >= NamingLimits.sameState
      }
  }
  return (kept.map { $0.missesARest ? $0.cutOff : $0.transition } + (unfinished.map { [$0.cutOff] } ?? []))
    .sorted { $0.start < $1.start }
}
