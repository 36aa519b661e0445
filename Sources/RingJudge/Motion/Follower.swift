import RingGeometry

/// Follows an element from frame to frame, in one way of moving.
struct Follower {
  let sprite: Sprite
  let freedom: Freedom
  /// To its other rest, if it has one.
  let way: SIMD2<Double>?
  /// For each frame so far. Nil where it was not found.
  private(set) var overlays: [Overlay?] = []
  private var latest = Overlay(placement: Placement(), opacity: 1, shownShare: 1)
  private var step = Placement()
  private var previousView: Page.View?

  init(sprite: Sprite, freedom: Freedom, way: SIMD2<Double>?) {
    (self.sprite, self.freedom, self.way) = (sprite, freedom, way)
  }

  /// Whether it was not found in the frame before.
  private var wasMissing: Bool { overlays.last.map { $0 == nil } ?? false }

  mutating func follow(into view: Page.View) {
    let found: Overlay? = overlays.isEmpty ? sprite.overlay(Placement(), on: view) : search(view)
    overlays.append(found)
    previousView = view
    guard let found else { return }
    let change: Placement = found.placement.adding(latest.placement, times: -1)
    // A repeated frame says nothing of its pace.
    if !sprite.isAtRest(change) { step = change }
    latest = found
  }

  private func search(_ view: Page.View) -> Overlay? {
    func best(of starts: [Placement]) -> Overlay? {
      let start: Overlay? = starts.map { sprite.overlay(freedom.allowed($0, for: sprite.rest), on: view) }.max
      { $0.gain < $1.gain }
      return start.flatMap {
        $0.gain > 0 ? sprite.climb(from: $0, on: view, freedom: freedom, stepPx: sprite.cellPx) : nil
      }
      .flatMap { $0.isFound && isCredible($0) && !isSibling($0, in: view) ? $0 : nil }
    }
    // What has dwindled away, or gone without setting out, can only flash at its rest. Anything else is a sibling.
    let isGone: Bool =
      latest.presence < MotionLimits.measuredShare
      || step == Placement() && latest.opacity >= JudgingLimits.solidOpacity
    if wasMissing, isGone, way == nil {
      let flash: Overlay = sprite.overlay(Placement(), on: view)
      return flash.quality >= MotionLimits.plainQuality && flash.opacity >= JudgingLimits.solidOpacity
        ? flash : nil
    }
    let multiples: [Double] = step == Placement() ? [0] : MotionLimits.stepMultiples
    let near: Overlay? = best(of: multiples.map { latest.placement.adding(step, times: $0) })
    guard near?.quality ?? 0 < MotionLimits.plainQuality, latest.presence >= MotionLimits.measuredShare,
      way != nil || overlays.suffix(2).contains(where: { $0 != nil })
    else {
      return near
    }
    // A sibling may show more plainly than an element that is partly covered.
    let far: Overlay? = best(of: rays(on: view))
    return far?.gain ?? 0 > (1 + MotionLimits.minLeapShare) * (near?.gain ?? 0) ? far : near
  }

  /// Placements far from the latest: along each step of its freedom, and along the way to its other rest.
  private func rays(on view: Page.View) -> [Placement] {
    let area = Pose(
      left: view.grid.originPx.x, top: view.grid.originPx.y, width: Double(view.grid.columns) * sprite.cellPx,
      height: Double(view.grid.rows) * sprite.cellPx)
    let along: [Placement] = freedom == .none ? [] : way.map { [Placement(shiftPx: $0 / $0.length)] } ?? []
    let count: Int = max(view.grid.columns, view.grid.rows)
    // One that moves keeps between its rests.
    func isOnWay(_ placement: Placement) -> Bool {
      way.map { abs(placement.shiftPx.share(along: $0) - 0.5) < 0.5 + MotionLimits.minLeapShare } ?? true
    }
    return (along + freedom.steps(for: sprite.rest)).filter { $0.turnPx == 0 }.flatMap { step in
      [1.5, -1.5].flatMap { (cells: Double) in
        (0...count).lazy.map { latest.placement.adding(step, times: cells * Double($0 + 1) * sprite.cellPx) }
          .prefix {
            let sides: SIMD4<Double> = $0.sides(of: sprite.rest).shown
            let pose: Pose = sprite.rest.spanning(sides.lowHalf, sides.highHalf)
            return pose.size.min() > 0 && all(pose.size .<= sprite.sizeShares.upperBound * sprite.rest.size)
              && pose.share(within: area) > 0 && isOnWay($0)
          }
      }
    }
  }

  /// Much clutter fits loosely, so a loose fit must keep to the track's pace. What fades out on its way is never more
  /// solid further on, as a sibling is.
  private func isCredible(_ found: Overlay) -> Bool {
    let reachPx: Double = max(
      JudgingLimits.maxPaceRatio * step.lengthPx, MotionLimits.creepShare * sprite.rest.size.min())
    let keepsFading: Bool = way != nil || found.opacity <= latest.opacity + MotionLimits.creepShare
    let isInStep: Bool = found.placement.adding(latest.placement, times: -1).lengthPx <= reachPx
    return found.quality >= MotionLimits.plainQuality ? isInStep || keepsFading : isInStep && keepsFading
  }

  /// Whether the frame before showed it too, and not as the element: at rest as a part of the page, or in flight.
  private func isSibling(_ found: Overlay, in view: Page.View) -> Bool {
    guard let previousView, wasMissing || overlap(found, latest) < GlitchLimits.minVanishedShare else {
      return false
    }
    let levels: [Double] = [previousView, view].map {
      sprite.meanLevels(at: found.placement, on: $0).expected
    }
    if levels[0] < levels[1] / 2 { return true }
    let earlier: Overlay = sprite.climb(
      from: sprite.overlay(found.placement, on: previousView), on: previousView, freedom: freedom,
      stepPx: sprite.cellPx)
    return earlier.isFound && earlier.presence >= found.presence / 2
      && (wasMissing || overlap(earlier, latest) < MotionLimits.measuredShare)
  }

  private func overlap(_ first: Overlay, _ second: Overlay) -> Double {
    let poses: [Pose] = [first, second].map { $0.placement.sides(of: sprite.rest).whole }.map {
      sprite.rest.spanning($0.lowHalf, $0.highHalf)
    }
    return poses[0].nestedShare(with: poses[1])
  }
}
