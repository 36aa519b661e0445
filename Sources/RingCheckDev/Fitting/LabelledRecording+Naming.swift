import RingGeometry
import RingScenes

extension LabelledRecording {
  /// This share of the recordings also gets an element that is named where none flies.
  private static let ghostShare: Double = 0.1
  /// Its second rectangle overlaps the true one by less than this share.
  private static let maxGhostOverlapShare: Double = 0.2
  /// In a rough folder this share of the elements is misplaced, and padded by up to this share of the smaller rest.
  private static let roughShare: Double = 0.5
  private static let paddingShare: Double = 0.2

  /// The labelled routes as they are named, and perhaps one more.
  ///
  /// - Parameter isRough: Whether the rectangles are padded and misplaced, as a test may give them.
  func namedRoutes(isRough: Bool) -> [Route] {
    var random = SeededRandom(seed: file.utf8.reduce(isRough ? 1 : 0) { $0 &* 31 &+ Int($1) })
    var routes: [Route] = self.routes
    for index in routes.indices where isRough && random.chance(Self.roughShare) {
      let paddingPx: Double =
        Self.paddingShare * min(routes[index].from.size.min(), routes[index].to.size.min())
      routes[index].from = routes[index].from.roughened(maxPaddingPx: paddingPx, by: &random)
      routes[index].to = routes[index].to.roughened(maxPaddingPx: paddingPx, by: &random)
    }
    if complete != false, random.chance(Self.ghostShare), let first: Route = routes.first {
      // The ghost lies on what changes. Half of them start as a true element does, and end where it does not.
      let stray: Pose = first.to.scaled(by: random.number(in: 0.5...1)).placed(
        at: pointwiseMax(
          first.to.centre + first.to.size * SIMD2(random.number(in: -0.5...0.5), random.pick([-0.8, 0.8])),
          first.to.size / 4))
      let start: Pose =
        random.chance(0.5)
        ? first.from : first.from.placed(at: first.from.centre + SIMD2(0.7, -0.7) * first.from.size)
      if stray.overlapShare(with: first.to) < Self.maxGhostOverlapShare, start.y > 0 {
        routes.append(Route(from: start, to: stray))
      }
    }
    return routes
  }
}
