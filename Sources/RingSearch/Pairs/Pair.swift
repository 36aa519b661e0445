import RingDetection
import RingGeometry
import RingImaging

/// A departure and an arrival that may be one element.
package struct Pair: Sendable {
  package enum Kind: Sendable {
    case discovered
    /// An element's two rectangles.
    case named
    /// Its only rectangle, and an outline that was found.
    case open
    /// One of its two rectangles, and an outline that was found near the other.
    case displaced

    var hasNamedRests: Bool { self == .named || self == .displaced }
    /// A test that names both rests has said what discovery must tell from their looks, so each has its own weights.
    package var model: LinearModel<PairFeature> { hasNamedRests ? .namedPair : .pair }
  }

  package let kind: Kind
  package let episode: Episode
  package let departure: Detection
  package let arrival: Detection
  /// What the two show.
  let looks: [Thumbnail]
  /// Whether a named element's rest is left, and whether something comes to its other rest meanwhile.
  let leaves: Bool
  let isDue: Bool
  package let features: Features<PairFeature>
  /// The log odds that they are one element, before the flight is judged.
  package let score: Double
  /// Whether one picture shows both, as one of them stays and is not even dimmed.
  var areSideBySide: Bool = false
  var origin: NamedElement.Origin = .hand
  /// A named element's, in the viewport's pixels.
  var approvedRests: [Pose] = []
  /// Whether a stepped test says that its element goes this way, at one time or another.
  var isPromised: Bool = false

  package var route: Route { Route(from: departure.pose, to: arrival.pose) }
  var smallRest: Pose { departure.pose.diameter < arrival.pose.diameter ? departure.pose : arrival.pose }
  /// The contract: such a pair is judged whatever it looks like.
  var needsAccounting: Bool { isDue || isPromised || leaves && episode.isCutOff }
  var isOfRings: Bool { departure.pose.shape == .ring && arrival.pose.shape == .ring }
}

extension Pair {
  init(from: Rest, to: Rest, kind: Kind, episode: Episode, features: Features<PairFeature>) {
    let isDue: Bool =
      (kind.hasNamedRests || to.isNamed) && from.isGone && to.isGone && (from.hasLeft || to.hasLeft)
      && to.outline.score >= PairLimits.minArrivalScore
    self.init(
      kind: kind, episode: episode, departure: from.detection, arrival: to.detection,
      looks: [from.core, to.core],
      leaves: from.isNamed && from.isGone, isDue: isDue, features: features,
      score: kind.model.score(features),
      areSideBySide: max(from.stays.plain, to.stays.plain) > PairLimits.stayingShare
    )
  }
}

extension Route {
  /// How much area their first rests share, and their second.
  package func overlapShares(with other: Route) -> SIMD2<Double> {
    SIMD2(from.overlapShare(with: other.from), to.overlapShare(with: other.to))
  }

  /// Whether both rests are the other's, in either order.
  func hasRests(of other: Route) -> Bool {
    [other, other.reversed].contains { from.isSameOutline(as: $0.from) && to.isSameOutline(as: $0.to) }
  }

  /// Whether the two have one rest in common, and not the other.
  func forks(from other: Route) -> Bool {
    (from.isSameOutline(as: other.from) || to.isSameOutline(as: other.to))
      && overlapShares(with: other).min() < PairLimits.sharedRestShare
  }

  /// At each end, how much of the smaller rest lies in the larger.
  func nestedShares(with other: Route) -> SIMD2<Double> {
    SIMD2(from.nestedShare(with: other.from), to.nestedShare(with: other.to))
  }

  /// Whether the one lies in the other at both ends.
  package func isNested(with other: Route) -> Bool {
    nestedShares(with: other).min() > PairLimits.nestedShare
  }

  /// Whether the two cannot both be flown at once: they clash at one end, or one is a part of the other.
  package func competes(with other: Route) -> Bool {
    overlapShares(with: other).max() > PairLimits.clashShare || isNested(with: other)
  }
}
