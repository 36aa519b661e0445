import Foundation
import RingMotion

/// Measures every crossing from one still of a recording to a later one, in both directions.
struct CrossingFinder {
  /// Two stills, by their indices, and how alike the element would be at the two.
  private struct Pair {
    let first: Int
    let second: Int
    let isReturn: Bool
    let ends: StillComparison.Ends
  }

  let stills: [Still]
  private let log: ChangeLog

  init(watch: RestWatch) {
    var watch: RestWatch = watch
    watch.finish()
    (stills, log) = (watch.stills, watch.log)
  }

  /// Each is measured as it is asked for, as a long recording has too many to keep.
  func crossings() -> some Sequence<Crossing> {
    let bestWorth: Double = stills.indices.lazy.flatMap(pairs).map(\.ends.worth).max() ?? 0
    return stills.indices.lazy.flatMap(pairs).map { crossing(of: $0, shortfall: bestWorth - $0.ends.worth) }
  }

  /// The times before and after a crossing's span in which a glitch may lie. Nil where nothing changes.
  func surroundings(of crossing: Crossing) -> (earlier: ClosedRange<Double>?, later: ClosedRange<Double>?) {
    let (span, motion): (ClosedRange<Double>, ClosedRange<Double>) = (crossing.span, crossing.motion)
    let changes: [Int] = log.spells.indices.dropFirst().filter {
      log.spells[$0].start > motion.lowerBound - NamingLimits.glitchReachSeconds
        && log.spells[$0].start < motion.upperBound + NamingLimits.glitchReachSeconds
        && log.change(from: $0 - 1, to: $0) >= NamingLimits.minGlitchLevels
    }
    let start: Double = changes.first.map { log.spells[$0 - 1].lastFrame } ?? .infinity
    let end: Double = changes.last.map { log.spells[$0].start } ?? -.infinity
    return (
      start < span.lowerBound ? start...span.lowerBound : nil,
      end > span.upperBound ? span.upperBound...end : nil
    )
  }

  private func pairs(from first: Int) -> [Pair] {
    stills.indices[(first + 1)...].prefix(NamingLimits.maxStillsPassed).flatMap { second -> [Pair] in
      guard let (outward, back) = comparison(first, second)?.ends else { return [] }
      return [
        Pair(first: first, second: second, isReturn: false, ends: outward),
        Pair(first: first, second: second, isReturn: true, ends: back),
      ]
    }
  }

  /// Nil if the two are too far apart.
  private func comparison(_ one: Int, _ other: Int) -> StillComparison? {
    let earlier: [StillComparison] = stills[max(one, other)].comparisons
    return earlier.indices.contains(abs(one - other) - 1) ? earlier[abs(one - other) - 1] : nil
  }

  /// How nearly two stills show the same in both rectangles.
  private func sameState(_ one: Int, _ other: Int) -> Double {
    pow(comparison(one, other)?.sameness.min() ?? 0, 2)
  }

  private func crossing(of pair: Pair, shortfall: Double) -> Crossing {
    let (before, after): (Still, Still) = (stills[pair.first], stills[pair.second])
    let (source, target): (Int, Int) = pair.isReturn ? (1, 0) : (0, 1)
    let (from, to): (LookSummary, LookSummary) = (before.looks[source], after.looks[target])
    let change: Double = log.change(from: before.spell, to: after.spell)
    let calmLevels: Double = NamingLimits.calmShare * change
    // What plays on at a rest, such as a video, is no motion as long as it is far slower than the flight.
    let topSpeed: Double = (before.spell..<after.spell).map(log.stepSpeed).max() ?? 0
    func reach(of still: Still, step: Int) -> Int {
      let idleSpeed: Double = min(
        NamingLimits.idleRatio * log.speed(of: still.spell), NamingLimits.maxIdleShare * topSpeed)
      return log.reach(from: still.spell, step: step, levels: calmLevels, idleSpeed: idleSpeed)
    }
    let (leaving, landing): (Int, Int) = (reach(of: before, step: 1), reach(of: after, step: -1))
    let motion: ClosedRange<Double> =
      min(log.end(of: leaving), log.spells[landing].start)...log.spells[landing].start
    let calmSeconds: [Double] = [
      log.end(of: leaving) - log.spells[reach(of: before, step: -1)].start,
      log.end(of: reach(of: after, step: 1)) - log.spells[landing].start,
    ]
    let isAtEnd: [Bool] = [pair.first == 0, pair.second == stills.count - 1]
    // A recording may begin or end with a rest of a single frame.
    let calms: [Double] = zip(calmSeconds, isAtEnd).map {
      $1 ? 1 : min(max($0, NamingLimits.minCalmSeconds) / NamingLimits.briefRestSeconds, 1)
    }
    let stays: [Double] = [source, target].map {
      pow(comparison(pair.first, pair.second)?.sameness[$0] ?? 0, 2)
    }
    let features = Features<CrossingFeature> { feature in
      switch feature {
      case .likeness: pair.ends.likeness
      case .shortfall: shortfall
      case .outline: max(from.outline, to.outline)
      case .isolation: from.isolation + to.isolation
      case .wasThere: pow(stays[1], 4)
      case .unchanged: max(stays[0], stays[1])
      case .calm: calms.reduce(0) { $0 + Foundation.log($1) }
      case .duration:
        Foundation.log(1 + (motion.upperBound - motion.lowerBound) / NamingLimits.usualFlightSeconds)
      case .pause:
        min(
          log.longestPauseSeconds(between: leaving, and: landing, levels: calmLevels),
          NamingLimits.maxPauseSeconds)
      case .roundTrip: roundTrip(in: pair)
      case .slightness: max(-Foundation.log(max(change, 1e-3) / NamingLimits.plainChangeLevels), 0)
      }
    }
    return Crossing(
      isReturn: pair.isReturn, stills: log.end(of: before.spell)...log.spells[after.spell].start,
      motion: motion,
      span: span(of: pair, motion: motion, leaving: leaving, change: change), features: features,
      score: LinearModel<CrossingFeature>.fitted.score(features),
      calmSeconds: zip(calmSeconds, isAtEnd).map { max($0, $1 ? NamingLimits.briefRestSeconds : 0) }.min()
        ?? 0,
      opensInMotion: isAtEnd[0] && calmSeconds[0] < NamingLimits.briefRestSeconds,
      isCutOff: isAtEnd[1] && calmSeconds[1] < NamingLimits.briefRestSeconds,
      looks: pair.isReturn ? [to, from] : [from, to])
  }

  private func roundTrip(in pair: Pair) -> Double {
    var (likeEnd, roundTrip): (Double, Double) = (0, 0)
    for middle in pair.first + 1..<pair.second {
      roundTrip = max(
        roundTrip, min(likeEnd, sameState(pair.first, middle)) - sameState(pair.first, pair.second))
      likeEnd = max(likeEnd, sameState(middle, pair.second))
    }
    return roundTrip
  }

  /// From a little before the motion until it has settled, and on to take in a stall, a press or a blink.
  private func span(of pair: Pair, motion: ClosedRange<Double>, leaving: Int, change: Double) -> ClosedRange<
    Double
  > {
    let levels: Double = NamingLimits.settledShare * change
    var start: Double = max(
      min(motion.lowerBound - NamingLimits.leadSeconds, log.spells[leaving].lastFrame),
      log.spells[log.reach(from: stills[pair.first].spell, step: -1, levels: levels)].start)
    var end: Double = min(
      motion.upperBound + NamingLimits.settlingSeconds,
      log.spells[log.reach(from: stills[pair.second].spell, step: 1, levels: levels)].lastFrame)
    let earlier: [Int] = (0..<pair.first).reversed().prefix {
      log.end(of: stills[$0].spell) > motion.lowerBound - NamingLimits.glitchReachSeconds
    }
    let later: [Int] = (pair.second + 1..<stills.count).prefix {
      log.spells[stills[$0].spell].start < motion.upperBound + NamingLimits.glitchReachSeconds
    }.map { $0 }
    if let still: Still = outerRest(
      of: pair.first, opposite: pair.second, side: pair.isReturn ? 1 : 0, among: earlier)
    {
      start = min(start, log.spells[still.spell].lastFrame)
    }
    if let still: Still = outerRest(
      of: pair.second, opposite: pair.first, side: pair.isReturn ? 0 : 1, among: later)
    {
      end = max(end, log.spells[still.spell].start)
    }
    return start...max(end, start)
  }

  /// A still further out that shows the same rest: after a blink, or better placed, as when this one is a stall.
  ///
  /// - Parameter near: Stills that lead away from the motion.
  private func outerRest(of own: Int, opposite: Int, side: Int, among near: [Int]) -> Still? {
    let candidates: ArraySlice<Int> = near.prefix { sameState($0, opposite) < NamingLimits.sameState }
    let placed: Int? = candidates.first { comparison($0, own)?.truer[side] == ($0 > own ? 1 : -1) }
    let revisited: Int? = candidates.last { other in
      let spells: Range<Int> =
        min(stills[own].spell, stills[other].spell)..<max(stills[own].spell, stills[other].spell)
      return sameState(other, own) >= NamingLimits.sameState
        && spells.contains { log.change(from: $0, to: $0 + 1) >= NamingLimits.plainChangeLevels }
    }
    return (placed ?? revisited).map { stills[$0] }
  }
}
