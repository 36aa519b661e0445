import RingJudge

/// Judges the pairs of episodes that may hold the same flights, and refines the winners.
struct Contest {
  let window: [TimedPyramid]
  /// Of the frames that have been read, changed or not.
  let latestTime: Double
  let viewport: Viewport
  let network: Network
  /// Whether poor pairs are judged in full too.
  let isThorough: Bool
  let threadCount: Int
  let trace: (TransitionSearch.Step) -> Void

  /// - Parameters:
  ///   - earlier: The latest winners before these.
  ///   - others: Those of the other subjects.
  /// - Returns: The winners, in time order.
  func winners(among pairs: [Pair], after earlier: [JudgedPair], beside others: [JudgedPair]) -> [JudgedPair]
  {
    var judged: [JudgedPair] = []
    var flights: [MappedFlight] = []
    for pair in ranked(pairs)
    where isWorthJudging(pair, after: earlier + judged) && !others.contains(where: pair.isRuledOut) {
      guard let frames: [TimedPyramid] = JudgedPair.frames(of: pair, in: window) else { continue }
      let flight: MappedFlight = mapped(pair, in: frames)
      // The contract: a stale frame is no rest. One from which the element goes on to scale was not stale.
      guard !pair.episode.hasStaleStill || pair.origin == .steppedTest || flight.reading.isScale else {
        continue
      }
      flights.append(flight)
      judged.append(JudgedPair(pair, flight: flight, among: pairs))
    }
    let choices: [Choice] = judged.map { Choice($0, among: earlier + judged) }
    var winners: [Int] = []
    for index in choices.indices.sorted(by: { choices[$0].score > choices[$1].score }) {
      let own: Choice = choices[index]
      // The contract: a frame that is held in mid-flight is a stall, so a scale is not cut in two there. Only a
      // sure one may hide a piece that is no scale.
      let minScore: Double =
        own.judged.reading.isScale ? ChoiceLimits.decidingScore : ChoiceLimits.sureScore
      let isPiece: Bool = choices.contains {
        $0.score >= minScore && $0.judged.reading.isScale
          && (own.pair.endsOnWay(of: $0.pair) || own.pair.isLeap(within: $0.pair))
      }
      // A card and its picture are both fair answers, and the card says more. Nested rings are the outermost.
      let minOuterScore: Double = own.pair.isOfRings ? ChoiceLimits.decidingScore : ChoiceLimits.sureScore
      let isPart: Bool = choices.contains {
        $0.score >= max(own.score - ChoiceLimits.closeScores, minOuterScore)
          && $0.judged.reading.isScale == own.judged.reading.isScale && own.pair.isPart(of: $0.pair)
      }
      // A displaced pair counts only if the element turns out to be known, so it must not push out a named one.
      let wins: Bool =
        !isPiece && !isPart && !choices.contains(where: own.wouldHide)
        && (own.pair.needsAccounting || own.judged.isSureFlight || own.mayBecomeLikely)
        && !winners.contains {
          choices[$0].excludes(own) && (choices[$0].pair.kind != .displaced || own.pair.kind == .displaced)
        }
      let ruling: Ruling? =
        wins
        ? judged[index].refine(
          flights[index], in: window, latestTime: latestTime, viewport: viewport, threadCount: threadCount)
        : nil
      if wins { winners.append(index) }
      trace(.judged(judged[index], flights[index], ruling))
    }
    return winners.map { judged[$0] }.sorted {
      $0.pair.episode.motion.lowerBound < $1.pair.episode.motion.lowerBound
    }
  }

  /// Most poor pairs are no flight, and a map of a few frames shows that.
  private func mapped(_ pair: Pair, in frames: [TimedPyramid]) -> MappedFlight {
    if !isThorough, pair.score < ChoiceLimits.poorPairScore, !pair.needsAccounting,
      frames.count > 2 * ChoiceLimits.glanceFrameCount
    {
      let glance = MappedFlight(
        pair.route, frames: frames, keeping: ChoiceLimits.glanceFrameCount, network: network,
        threadCount: threadCount)
      if glance.reading.flightLogOdds < 0 { return glance }
    }
    return MappedFlight(pair.route, frames: frames, network: network, threadCount: threadCount)
  }

  /// Those that may be one flight, in the order in which they are judged.
  private func ranked(_ pairs: [Pair]) -> [Pair] {
    let likely: [Pair] = pairs.filter { $0.score > 0 }
    func pieces(of pair: Pair) -> [Pair] {
      likely.filter {
        $0.isPiece(of: pair) && $0.route.hasRests(of: pair.route)
          && abs($0.score - pair.score) < ChoiceLimits.closeScores
      }
    }
    // A brief still may be a stall, or a glitch may follow it. So a sure flight comes before a piece that ends there.
    func score(_ pair: Pair) -> Double {
      pieces(of: pair).filter {
        pair.score > ChoiceLimits.sureScore && $0.episode.motion.lowerBound == pair.episode.motion.lowerBound
          && $0.episode.motion.upperBound + GlitchFinder.reachSeconds >= pair.episode.motion.upperBound
      }.map(\.score.nextUp).reduce(pair.score, max)
    }
    // A still shows a rest better than a first frame does, in which a video may be playing.
    func hasLaterStart(_ pair: Pair) -> Bool {
      pair.episode.opensInMotion && pieces(of: pair).contains { !$0.episode.opensInMotion }
    }
    // A picture that is resized for a screenshot takes all its rests along, though few of them show it.
    let resizings: [Episode] = likely.filter {
      $0.episode.isCut
        && isWholePictureResized(
          from: window.picture(at: $0.episode.span.lowerBound),
          to: window.picture(at: $0.episode.span.upperBound), along: $0.route)
    }.map(\.episode)
    // Outlines near a named rest come last, as they count only if no flight ends at the rest itself.
    return pairs.filter { !hasLaterStart($0) && !resizings.contains($0.episode) }
      .map { (pair: $0, rank: ($0.kind == .displaced ? 0 : 1, score($0))) }
      .sorted { $0.rank > $1.rank }.map(\.pair)
  }

  private func isWorthJudging(_ pair: Pair, after judged: [JudgedPair]) -> Bool {
    // What boxes do has no bearing on rings, so that seeking them too hides no fake.
    let during: [JudgedPair] = judged.filter {
      $0.pair.isDuring(pair) && ($0.pair.isOfRings || !pair.isOfRings)
    }
    let rivals: [JudgedPair] = during.filter { $0.pair.rivals(pair) }
    let isOpen: Bool = pair.kind == .open
    // A thorough search goes as low for discovered pairs as for named ones.
    guard pair.score > ChoiceLimits.minPairScore(of: isThorough && !isOpen ? .named : pair.kind) else {
      return pair.needsAccounting && rivals.isEmpty
    }
    let isOutdone: Bool = rivals.contains { rival in
      guard pair.kind != .displaced else { return rival.ownScore >= ChoiceLimits.sureScore }
      // A sure flight may still be a piece of a longer one, and a sure fake a part of something that scales.
      return rival.ownScore >= ChoiceLimits.sureScore && !(pair.score > 0 && rival.pair.isPart(of: pair))
        && (rival.pair.score > pair.score + ChoiceLimits.maxRivalLead
          || (rival.pair.isPiece(of: pair)
            ? rival.reading.isScale && rival.pair.route.hasRests(of: pair.route)
            : rival.reading.isScale
              || !pair.isPiece(of: rival.pair)
                && (pair.kind == .named || rival.pair.route.hasRests(of: pair.route))))
    }
    // The pieces of a slow flight may be judged before it has ended, so only likelier ones use up its turns.
    func isAhead(_ other: JudgedPair) -> Bool {
      !other.pair.isPiece(of: pair) || other.pair.score >= pair.score
    }
    return !isOutdone
      && rivals.count(where: isAhead) < (isOpen ? ChoiceLimits.maxOpenCount : ChoiceLimits.maxRivalCount)
      && during.count { isAhead($0) && $0.ownScore < 0 }
        < (isOpen ? ChoiceLimits.maxOpenCount : ChoiceLimits.maxLoserCount)
  }
}
