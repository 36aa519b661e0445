/// The two rests of a flight, and how far a pose has got from the one to the other.
package struct Route: Sendable, Hashable {
  package var from: Pose
  package var to: Pose

  package init(from: Pose, to: Pose) { (self.from, self.to) = (from, to) }

  package var reversed: Route { Route(from: to, to: from) }
  package var sizeChangePx: Double { to.sizeDifferencePx(from: from) }
  /// The length against which travel is judged. Rests that share a centre still need one.
  package var journeyPx: Double { max(from.distance(to: to), sizeChangePx / 2, 1) }

  /// 0 at the size before, 1 at the size after.
  package func sizeProgress(of pose: Pose) -> Double {
    (pose.size - from.size).share(along: to.size - from.size)
  }

  /// 0 at the place before, 1 at the place after.
  package func placeProgress(of pose: Pose) -> Double {
    (pose.centre - from.centre).share(along: to.centre - from.centre)
  }

  /// The pose on the straight way.
  package func pose(at progress: Double) -> Pose { from.moved(towards: to, by: progress) }

  /// What `pose` is on another route, whose rests are other outlines of the same element.
  package func translating(_ pose: Pose, to other: Route) -> Pose {
    let progress: Double = sizeProgress(of: pose).clampedToUnit
    let (own, others): (Pose, Pose) = (self.pose(at: progress), other.pose(at: progress))
    var result: Pose = others.placed(at: pose.centre + others.centre - own.centre)
    result.width = others.width * pose.width / own.width
    result.height = others.height * pose.height / own.height
    result.cornerRadius =
      (result.shape == .ring ? 1 : others.roundness + pose.roundness - own.roundness).clampedToUnit
      * result.size.min() / 2
    if result.shape == .ring { (result.width, result.height) = (result.diameter, result.diameter) }
    return result
  }

  /// How far along the straight way a pose is. Nil if any of its sides is off that way.
  package func straightProgress(of pose: Pose) -> Double? {
    let way: SIMD4<Double> = to.sides - from.sides
    let progress: Double = ((pose.sides - from.sides) * way).sum() / max((way * way).sum(), 1)
    let offsetsPx: SIMD4<Double> = pose.sides - self.pose(at: progress).sides
    return max(offsetsPx.max(), -offsetsPx.min()) <= max(pose.looseErrorPx / 2, 2 * Pose.stillPx)
      ? progress : nil
  }
}
