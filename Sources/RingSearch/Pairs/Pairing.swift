import RingDetection
import RingGeometry

/// The rests at both ends of an episode, and their likeliest pairs.
package struct Pairing: Sendable {
  package let episode: Episode
  package let departures: [Detection]
  package let arrivals: [Detection]
  /// Best first.
  package internal(set) var pairs: [Pair]

  /// - Parameters:
  ///   - ends: The rests before and after, the likeliest first.
  ///   - passing: Nil if both rests are named, as nothing need link those.
  ///   - kind: What two rests would be as a pair. Nil if they are none.
  init(of ends: [[Rest]], in views: EpisodeViews, passing: PassingOutlines?, kind: (Rest, Rest) -> Pair.Kind?)
  {
    (episode, departures, arrivals) = (views.episode, ends[0].map(\.detection), ends[1].map(\.detection))
    // Rings are paired among themselves, so that seeking boxes too never changes what becomes of them.
    let rings: [[Rest]] = ends.map { Self.paired($0.filter(\.isRing), count: PairLimits.maxRingCount) }
    let all: [[Rest]] = zip(rings, ends).map {
      Self.paired($0, count: PairLimits.maxRestCount / 2)
        + Self.paired($1.filter { !$0.isRing }, count: PairLimits.maxRestCount)
    }
    pairs = Self.pairs(of: rings, in: views, passing: passing, kind: kind)
    pairs += Self.pairs(of: all, in: views, passing: passing) { $0.isRing && $1.isRing ? nil : kind($0, $1) }
    pairs.sort { $0.score > $1.score }
  }

  /// A named one comes first. Then those that change, and of those the first to move and the least like a chance outline.
  private static func paired(_ rests: [Rest], count: Int) -> [Rest] {
    guard rests.count > count else { return rests }
    func rank(_ rest: Rest) -> Double {
      guard !rest.isNamed else { return .infinity }
      guard rest.takesPart else { return rest.coverage - 3 }
      return rest.focus + rest.coverage - rest.detection.overrunShare - rest.dividedShare
        - (rest.isFaint ? 0.5 : 0)
    }
    return rests.map { ($0, rank($0)) }.sorted { $0.1 > $1.1 }.prefix(count).map(\.0)
  }

  private static func pairs(
    of ends: [[Rest]], in views: EpisodeViews, passing: PassingOutlines?, kind: (Rest, Rest) -> Pair.Kind?
  )
    -> [Pair]
  {
    var rough: [(from: Rest, to: Rest, kind: Pair.Kind, way: PassingOutlines.Scores, score: Double)] = []
    for from in ends[0] {
      for to in ends[1] where (from.takesPart || to.takesPart) && from.pose.differsInSize(from: to.pose) {
        guard let kind: Pair.Kind = kind(from, to) else { continue }
        let way: PassingOutlines.Scores =
          passing?.scores(along: Route(from: from.body, to: to.body)) ?? (0, 0)
        let features = Features(from: from, to: to, kind: kind, way: way, among: nil, in: views)
        rough.append((from, to, kind, way, kind.model.score(features)))
      }
    }
    // In a crowd, each ring that leaves still gets its likeliest partner.
    var departed = Set<ObjectIdentifier>()
    let measured = rough.sorted { $0.score > $1.score }.enumerated().filter { rank, own in
      departed.insert(ObjectIdentifier(own.from)).inserted && own.from.isRing && own.to.isRing
        && own.score > PairLimits.minRoughScore
        || rank < PairLimits.measuredPairCount
    }
    // If the first rest shows once the second has, they are two elements, or one that flies several times.
    return measured.map(\.element).filter {
      $0.from.timesOnWay.last ?? -.infinity < $0.to.timesOnWay.first ?? .infinity
    }.map { from, to, kind, way, _ in
      Pair(
        from: from, to: to, kind: kind, episode: views.episode,
        features: Features(from: from, to: to, kind: kind, way: way, among: ends, in: views))
    }
  }
}
