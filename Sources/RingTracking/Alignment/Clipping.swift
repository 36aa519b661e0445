import RingMotion

/// Tells a box that changes size from one that is partly hidden, by the screen's edge or by something over it.
struct Clipping {
  let screen: Pose
  let parameters: MotionParameters

  func sidesOnEdge(of pose: Pose) -> [Side] {
    pose.sides(onEdgeOf: screen, tolerancePx: 2 * parameters.stillPx)
  }

  private func hasSameLength(_ first: Pose, _ second: Pose, along axis: Int) -> Bool {
    abs(first.size[axis] - second.size[axis])
      <= max(2 * parameters.stillPx, parameters.stillShare * first.size[axis])
  }

  /// What is seen of a box, made whole if it may be either rest's box partly off the screen.
  ///
  /// A box that slides in seems to grow, which must never count as a size in between.
  func completed(_ seen: Pose, between rests: [Pose]) -> Pose {
    // Where both rests lie on the screen's edge, so does a box that scales from one to the other.
    let cut: [Side] = sidesOnEdge(of: seen).filter { side in
      !rests.allSatisfy { sidesOnEdge(of: $0).contains(side) }
    }
    guard !cut.isEmpty else { return seen }
    for rest in rests where rest.shape == .box {
      let whole: Pose = cut.reduce(seen) { pose, side in
        let isShort: Bool = pose.size[side.axis] < rest.size[side.axis]
        return isShort && !cut.contains(Side.opposite(of: side))
          ? pose.extended(at: side, to: rest.size[side.axis]) : pose
      }
      if [0, 1].allSatisfy({ hasSameLength(whole, rest, along: $0) }) { return whole }
    }
    return seen
  }

  /// Whether a box runs off a side of the screen that neither rest reaches, so that its size is unknown.
  func isCutOff(_ seen: Pose, between rests: [Pose]) -> Bool {
    sidesOnEdge(of: seen).contains { side in
      rests.allSatisfy {
        side.sign * (screen.position(of: side) - $0.position(of: side)) > parameters.looseErrorPx(of: $0)
      }
    }
  }

  /// Whether the smaller rest is the larger with one side cut short: a bar that fills, a box under a sheet or a
  /// keyboard, or one that has scrolled partly out of sight.
  func isCutShort(_ first: Pose, _ second: Pose, faces: (Face, Face)) -> Bool {
    guard first.shape == .box, second.shape == .box else { return false }
    // How far each side moves outwards.
    func movesPx(along axis: Int) -> SIMD2<Double> {
      SIMD2(first.sides[axis] - second.sides[axis], second.sides[axis + 2] - first.sides[axis + 2])
    }
    func isKept(_ axis: Int) -> Bool {
      let moves: SIMD2<Double> = pointwiseMax(movesPx(along: axis), -movesPx(along: axis))
      return moves.min() <= max(2 * parameters.stillPx, Self.keptShare * first.sizeDifferencePx(from: second))
        && moves.max()
          <= max(Self.marginShare * first.size[axis], Self.insetShare * first.sizeDifferencePx(from: second))
    }
    if let kept: Int = [0, 1].first(where: isKept) {
      // A box that stays in its lane changes size only if both of its ends move, and opposite ways.
      let moves: SIMD2<Double> = movesPx(along: 1 - kept)
      return moves.x * moves.y <= Self.marginShare * pointwiseMax(moves * moves, .zero).max()
    }
    guard let kept: Int = [0, 1].first(where: { hasSameLength(first, second, along: $0) }) else {
      return false
    }
    let axis: Int = 1 - kept
    let isFirstSmaller: Bool = first.size[axis] < second.size[axis]
    let (small, large): (Pose, Pose) = isFirstSmaller ? (first, second) : (second, first)
    let (part, whole): (Face, Face) = isFirstSmaller ? faces : (faces.1, faces.0)
    return Side.all.filter { $0.axis == axis }.contains { side in
      part.isPart(of: whole, share: Float(small.size[axis] / large.size[axis]), at: side)
    }
  }

  /// A box may be measured with or without a margin or a status bar, which is up to this share of it.
  private static let marginShare: Double = 0.13
  /// A box keeps its lane if one side moves by less than this share of its change of size.
  private static let keptShare: Double = 0.015
  /// The opposite side may move by this share of it, as a row's inset does.
  private static let insetShare: Double = 0.2
}
