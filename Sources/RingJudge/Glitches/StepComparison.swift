import RingGeometry
import RingImaging

/// Compares the object's pixels at two stops.
///
/// A pose may be mismeasured, so each finding must also hold against the poses that the steps beside it predict.
struct StepComparison {
  private let start: Trail.Stop
  private let end: Trail.Stop
  /// The step before and the step after, where there are any.
  private let beside: [Route]
  /// Where the object would be if it had stayed put, or kept the pace of either of those.
  private let predicted: [Pose]

  init(from start: Trail.Stop, to end: Trail.Stop, beside: [Route]) {
    (self.start, self.end, self.beside) = (start, end, beside)
    predicted = [start.pose] + beside.map { start.pose.moved(as: $0.from, to: $0.to) }
  }

  private var route: Route { Route(from: start.pose, to: end.pose) }

  func unmovedLevels(since old: Surface) -> Double {
    Surface(inside: start.pose, in: end.picture).agreement(with: old).levels
  }

  /// Whether one outline holds two unrelated contents.
  func replaces(_ old: Surface, with new: Surface) -> Bool {
    old.isUnrelated(to: new)
      && predicted.allSatisfy { old.isUnrelated(to: Surface(inside: $0, in: end.picture)) }
  }

  /// Whether the object is plainly not where it was predicted, and went there without the whole picture.
  ///
  /// - Parameter usualLevels: How much its content changes in the steps beside this one.
  func confirmsMove(usualLevels: Double) -> Bool {
    guard start.pose.offsetPx(from: end.pose) >= InspectionLimits.minMovePx else { return false }
    func surface(_ pose: Pose, _ stop: Trail.Stop) -> Surface {
      Surface(of: pose, in: stop.picture) { _ in true }
    }
    let (old, new): (Surface, Surface) = (surface(start.pose, start), surface(end.pose, end))
    guard min(old.visibleShare, new.visibleShare) >= InspectionLimits.minVisibleShare else { return false }
    // A sibling that was in the new place all along explains the frame too.
    let others: [Double] =
      predicted.map { surface($0, end).agreement(with: old).levels } + [
        surface(end.pose, start).agreement(with: new).levels
      ]
    let (own, best): (Double, Double) = (old.agreement(with: new).levels, others.min() ?? 0)
    // An object that is cropped anew as it jumps matches nowhere. Far off, it would be another object.
    let isNear: Bool = start.pose.overlapShare(with: end.pose) >= InspectionLimits.nearOverlapShare
    let matchesNowhere: Bool =
      isNear
      && best >= max(InspectionLimits.abruptRatio * usualLevels, Double(InspectionLimits.minChangeLevels))
    return (own <= InspectionLimits.maxMoveResidualShare * best || matchesNowhere) && (isNear || !showsBoth)
      && !isWholePictureResized(from: start.picture, to: end.picture, along: route)
  }

  /// Whether either stop's look is about its place in the other's frame too, so that they are two objects.
  private var showsBoth: Bool {
    [(start, end), (end, start)].contains { own, other in
      Template(
        of: own.pose, in: own.picture,
        cells: Template.cells(across: own.pose.size, count: AlignmentLimits.roughCells)
      )
      .fitted(near: own.pose, in: other.picture).score >= InspectionLimits.strayScore
    }
  }

  /// Whether the part between the two stops' corners changes. An outline may be that of something behind.
  var confirmsCorners: Bool {
    guard abs(start.pose.roundness - end.pose.roundness) >= InspectionLimits.minRoundnessChange else {
      return false
    }
    let corners: [Surface] = [(start, end), (end, start)].map { own, other in
      var rival: Pose = own.pose
      rival.cornerRadius = other.pose.roundness * own.pose.size.min() / 2
      return Surface(of: own.pose, in: own.picture, cellCount: InspectionLimits.fineSurfaceCells) {
        (own.pose.signedDistance(to: $0) < 0) != (rival.signedDistance(to: $0) < 0)
      }
    }
    return corners[1].changes(since: corners[0]).trueShare >= InspectionLimits.minCornerChangeShare
  }

  /// The band that only one of the two stops shows.
  func cut(between old: Surface, and new: Surface) -> GlitchFinder.Cut? {
    let pictures: [Pyramid] = [start.picture, end.picture]
    if let cut = GlitchFinder.Cut(between: old, and: new, along: route, in: pictures) { return cut }
    // The pose of an object that is cut off may be that of its visible part. Then one side leaps alone.
    func shiftsPx(_ step: Route) -> SIMD4<Double> {
      pointwiseMax(step.to.sides - step.from.sides, step.from.sides - step.to.sides)
    }
    let usualPx: SIMD4<Double> = beside.map(shiftsPx).reduce(.one, pointwiseMax)
    let leaps: [Int] = (0..<4).filter { shiftsPx(route)[$0] > InspectionLimits.abruptRatio * usualPx[$0] }
    guard leaps.count == 1 else { return nil }
    let isShrinking: Bool = end.pose.size[leaps[0] % 2] < start.pose.size[leaps[0] % 2]
    let (whole, part): (Pose, Pose) = isShrinking ? (start.pose, end.pose) : (end.pose, start.pose)
    let restored: Pose = part.extended(at: leaps[0], toAspect: whole.aspect)
    let step = Route(from: isShrinking ? whole : restored, to: isShrinking ? restored : whole)
    let cut = GlitchFinder.Cut(
      between: Surface(inside: step.from, in: start.picture), and: Surface(inside: step.to, in: end.picture),
      along: step, in: pictures)
    return cut?.side == Glitch.Side.allCases[leaps[0]] ? cut : nil
  }
}

extension Pose {
  /// This pose, shifted and scaled as `start` is to become `end`.
  func moved(as start: Pose, to end: Pose) -> Pose {
    placed(at: centre + end.centre - start.centre).resized(by: end.size / start.size)
  }

  /// About the same centre, with a factor for the width and one for the height.
  func resized(by factors: SIMD2<Double>) -> Pose {
    var pose: Pose = self
    (pose.width, pose.height) = (width * factors.x, height * factors.y)
    return pose
  }

  /// The pose with one of its `sides` moved, so that it has this aspect.
  fileprivate func extended(at side: Int, toAspect aspect: Double) -> Pose {
    let axis: Int = side % 2
    var (centre, size): (SIMD2<Double>, SIMD2<Double>) = (centre, size)
    size[axis] = axis == 0 ? height * aspect : width / aspect
    centre[axis] += (side < 2 ? -1 : 1) * (size[axis] - self.size[axis]) / 2
    return placed(at: centre).resized(by: size / self.size)
  }
}
