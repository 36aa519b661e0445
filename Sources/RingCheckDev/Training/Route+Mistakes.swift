import RingGeometry
import RingScenes
import RingSearch

/// Rectangles that are not quite the element's, or not at all.
extension Route {
  /// A rectangle that lies in a rest or round it, and shares less than this of their area, cannot stand for it.
  static let maxMisfitShare: Double = 0.28
  /// A rectangle that overlaps a rest by less than this share is not that rest's.
  private static let maxStrayOverlapShare: Double = 0.15

  /// As a test may give it.
  func roughened(paddingShare: Double, by random: inout SeededRandom) -> Route {
    let paddingPx: Double = random.chance(0.5) ? 0 : paddingShare * min(from.size.min(), to.size.min())
    let rough = Route(
      from: from.roughened(maxPaddingPx: paddingPx, by: &random),
      to: to.roughened(maxPaddingPx: paddingPx, by: &random))
    return rough.from.differsInSize(from: rough.to) ? rough : self
  }

  /// With one rest put elsewhere on the screen. Nil if it came to lie on either rest.
  func strayed(in screenPx: SIMD2<Double>, by random: inout SeededRandom) -> Route? {
    let movesFirst: Bool = random.chance(0.5)
    let stray: Pose = (movesFirst ? from : to).scaled(by: random.number(in: 0.7...1.1)).placed(
      in: screenPx, by: &random)
    let route: Route = movesFirst ? Route(from: stray, to: to) : Route(from: from, to: stray)
    return stray.nestedShare(with: movesFirst ? from : to) < Self.maxStrayOverlapShare
      && route.from.differsInSize(from: route.to) ? route : nil
  }

  /// With a strip of the large rest in its place, or the page or row round a rest. Nil if that could stand for the rest.
  func misfitted(in screen: Pose, by random: inout SeededRandom) -> Route? {
    guard from.diameter < to.diameter else { return reversed.misfitted(in: screen, by: &random)?.reversed }
    let (share, isStrip): (Double, Bool) = (random.number(in: 0.08...Self.maxMisfitShare), random.chance(0.6))
    let size: SIMD2<Double> = to.size * (isStrip ? SIMD2(1, share) : SIMD2(repeating: share.squareRoot()))
    let part: Pose = Pose(left: 0, top: 0, width: size.x, height: size.y).placed(
      at: to.centre + (to.size - size) / 2
        * SIMD2(random.number(in: -1...1), random.pick([-1, -0.4, 0.4, 1])))
    let row = Pose(
      left: 0, top: from.sides.y - from.height / 8, width: screen.width, height: from.height * 1.25)
    let route: Route = random.pick([
      Route(from: from, to: part), Route(from: from, to: part), Route(from: from, to: screen),
      Route(from: row, to: to),
    ])
    return route.isMisfit(for: self) && route.from.differsInSize(from: route.to) && route.to.size.min() > 8
      ? route : nil
  }

  /// Whether it has one of the other's rests, and at the other end is far too small or too large.
  func isMisfit(for other: Route) -> Bool {
    let shares: SIMD2<Double> = overlapShares(with: other)
    return shares.max() > 1 - Self.maxMisfitShare && shares.min() < Self.maxMisfitShare
  }
}
