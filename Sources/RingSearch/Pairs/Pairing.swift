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
  ///   - kind: What two rests would be as a pair. Nil if they are none.
  init(of ends: [[Rest]], in views: EpisodeViews, kind: (Rest, Rest) -> Pair.Kind?) {
    (episode, departures, arrivals) = (views.episode, ends[0].map(\.detection), ends[1].map(\.detection))
    // Rings are paired among themselves, so that seeking boxes too never changes what becomes of them.
    let rings: [[Rest]] = ends.map { Self.paired($0.filter(\.isRing), count: PairLimits.maxRingCount) }
    let all: [[Rest]] = zip(rings, ends).map {
      Self.paired($0, count: PairLimits.maxRestCount / 2)
        + Self.paired($1.filter { !$0.isRing }, count: PairLimits.maxRestCount)
    }
    pairs =
      (Self.pairs(of: rings, in: views, kind: kind)
      + Self.pairs(of: all, in: views) { $0.isRing && $1.isRing ? nil : kind($0, $1) }).sorted {
        $0.score > $1.score
      }
  }

  /// Those that change come first, and of those the first to move and the least like a chance outline.
  private static func paired(_ rests: [Rest], count: Int) -> [Rest] {
    guard rests.count > count else { return rests }
    func rank(_ rest: Rest) -> Double {
      guard rest.takesPart else { return rest.coverage - 3 }
      return rest.focus + rest.coverage - rest.overrun - rest.dividedShare - (rest.isFaint ? 0.5 : 0)
    }
    return rests.map { ($0, rank($0)) }.sorted { $0.1 > $1.1 }.prefix(count).map(\.0)
  }

  private static func pairs(of ends: [[Rest]], in views: EpisodeViews, kind: (Rest, Rest) -> Pair.Kind?)
    -> [Pair]
  {
    var rough: [(from: Rest, to: Rest, kind: Pair.Kind, score: Double)] = []
    for from in ends[0] {
      for to in ends[1] where (from.takesPart || to.takesPart) && from.pose.differsInSize(from: to.pose) {
        guard let kind: Pair.Kind = kind(from, to) else { continue }
        rough.append(
          (from, to, kind, kind.model.score(Features(from: from, to: to, kind: kind, among: nil, in: views))))
      }
    }
    // In a crowd, each ring that leaves still gets its likeliest partner.
    var departed = Set<ObjectIdentifier>()
    let measured = rough.sorted { $0.score > $1.score }.enumerated().filter { rank, own in
      departed.insert(ObjectIdentifier(own.from)).inserted && own.from.isRing && own.to.isRing
        && own.score > PairLimits.minRoughScore
        || rank < PairLimits.measuredPairCount
    }
    // Two rests that are both there in a still on the way are two elements.
    return measured.map(\.element).filter {
      $0.kind != .discovered || min($0.from.onWay, $0.to.onWay) < 0.5
    }.map { from, to, kind, _ in
      Pair(
        from: from, to: to, kind: kind, episode: views.episode,
        features: Features(from: from, to: to, kind: kind, among: ends, in: views))
    }
  }
}
