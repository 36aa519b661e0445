import RingDetection
import RingGeometry
import RingSearch

/// A transition that should be found.
struct ExpectedTransition {
  /// Labelled times are good to about this.
  private static let slackSeconds: Double = 0.1
  /// A picture lies in its card by the first share, and fills the second.
  private static let cardShares: (nested: Double, filled: Double) = (0.9, 1.0 / 3)

  var route: Route
  /// From its start to its end, or any moment in flight.
  var seconds: ClosedRange<Double>
  /// By how much a rest's size may be off. Poses that are read off a picture by eye need this much.
  var toleranceShare: Double = 0.2
  /// Whether a card may stand for its picture, or the reverse.
  var takesCard: Bool = false

  func matches(_ pose: Pose, rest: Pose) -> Bool {
    let offPx: SIMD2<Double> = pointwiseMax(pose.size - rest.size, rest.size - pose.size)
    return all(offPx .<= toleranceShare * rest.size + 3)
      && pose.distance(to: rest) <= 1.5 * toleranceShare * rest.size.min() + 2
      || takesCard && pose.nestedShare(with: rest) >= Self.cardShares.nested
        && pose.overlapShare(with: rest) >= Self.cardShares.filled
  }

  func matches(_ other: Route) -> Bool {
    matches(other.from, rest: route.from) && matches(other.to, rest: route.to)
      && (other.from.diameter < other.to.diameter) == (route.from.diameter < route.to.diameter)
  }

  func matches(_ pair: Pair) -> Bool {
    isTimed(as: pair.episode) && matches(Route(from: pair.departure.middlePose, to: pair.arrival.middlePose))
  }

  func matches(_ found: Transition) -> Bool {
    overlaps(found.start...max(found.start, found.end)) && matches(Route(from: found.from, to: found.to))
  }

  /// Whether a route goes the same way, within these rests or round them.
  func isPart(_ other: Route) -> Bool {
    route.isNested(with: other) && !other.isMisfit(for: route)
      && (other.from.diameter < other.to.diameter) == (route.from.diameter < route.to.diameter)
  }

  func overlaps(_ span: ClosedRange<Double>) -> Bool {
    span.overlaps(seconds.lowerBound - Self.slackSeconds...seconds.upperBound + Self.slackSeconds)
  }

  /// Whether the episode starts sooner or ends later, by more than the flight lasts.
  func isOverrun(by episode: Episode) -> Bool {
    let marginSeconds: Double = seconds.upperBound - seconds.lowerBound + 2 * Self.slackSeconds
    return episode.motion.lowerBound < seconds.lowerBound - marginSeconds
      || episode.motion.upperBound > seconds.upperBound + marginSeconds
  }

  /// Whether the episode's frames hold its start and its first half. A spring spends the second nearly at rest.
  func isTimed(as episode: Episode) -> Bool {
    let halfSeconds: Double = (seconds.upperBound - seconds.lowerBound) / 2
    return overlaps(episode.motion)
      && episode.span.lowerBound <= seconds.lowerBound + Self.slackSeconds + halfSeconds / 4
      && episode.span.upperBound >= seconds.lowerBound + halfSeconds - Self.slackSeconds
  }
}
