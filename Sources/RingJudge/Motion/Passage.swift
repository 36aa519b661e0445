import RingGeometry

/// What an element does between its rest and where it ceases to show.
struct Passage {
  private let track: SpriteTrack
  private let outline: Pose
  private let screen: Pose
  /// The last frame, going outwards, in which it shows. One in which it flashes after it has dwindled does not count.
  let lastShown: Int
  /// Its poses where they are measured well, going outwards.
  private let seen: [(pose: Pose, overlay: Overlay)]
  let verdict: Verdict

  init(_ track: SpriteTrack, outline: Pose, screen: Pose) {
    (self.track, self.outline, self.screen) = (track, outline, screen)
    let found: [Int] = track.overlays.indices.dropLast().filter { track.overlays[$0] != nil }
    lastShown =
      found.first {
        track.overlays[$0 + 1] == nil && track.overlays[$0]?.presence ?? 0 < MotionLimits.measuredShare
      }
      ?? found.last ?? 0
    seen = track.overlays[...lastShown].compactMap { $0 }.filter { $0.opacity >= MotionLimits.measuredShare }
      .map {
        (track.pose(of: outline, at: $0.placement), $0)
      }
    // One frame may be measured poorly, so a slight change must show in two.
    func shows(in poses: [Pose], _ amount: (Pose) -> Double) -> Bool {
      poses.count { amount($0) >= 1 } > 1 || poses.contains { amount($0) >= JudgingLimits.maxPaceRatio }
    }
    let minChangePx: SIMD2<Double> = pointwiseMax(
      MotionLimits.minChangeShare * outline.size, .one * MotionLimits.minChangePx)
    // A size that is only measured badly goes to and fro, and one that is mostly off the screen is a guess.
    let sized: [Pose] = seen.filter { track.freedom == .reveal || $0.overlay.shownShare > 0.5 }.map(\.pose)
    let sizes: [Double] = sized.map(\.diameter)
    let totalPx: Double = zip(sizes, sizes.dropFirst()).reduce(0) { $0 + abs($1.1 - $1.0) }
    let scales: Bool =
      shows(in: sized) { (pointwiseMax($0.size - outline.size, outline.size - $0.size) / minChangePx).max() }
      && (sizes.max() ?? 0) - (sizes.min() ?? 0) >= MotionLimits.minSteadyShare * totalPx
    let slides: Bool = shows(in: seen.map(\.pose)) { $0.distance(to: outline) / minChangePx.min() }
    verdict = scales ? .scale : slides ? .slide : .fade
  }

  var hasDwindled: Bool { track.overlays[lastShown]?.presence ?? 0 < MotionLimits.measuredShare }

  /// Where little of it shows, its score is low, so that no glitch rests on that frame.
  func match(at index: Int) -> Match? {
    guard let overlay: Overlay = track.overlays[index], index < track.overlays.count - 1 else { return nil }
    var match = Match(
      pose: track.pose(of: outline, at: overlay.placement), score: min(overlay.quality, 2 * overlay.presence),
      opacity: overlay.opacity)
    // A sliver tells where the element is, but not how solid.
    if overlay.shownShare < MotionLimits.measuredShare {
      match.opacity =
        track.overlays[..<index].compactMap { $0 }.last { $0.shownShare >= MotionLimits.measuredShare }?
        .opacity ?? 1
    }
    if verdict != .scale {
      match.pose = outline.placed(at: verdict == .fade ? outline.centre : match.pose.centre)
    }
    return match
  }

  /// The pose at which it would cease to show if it went on as it does, or else the farthest that it was seen.
  var farPose: Pose {
    guard verdict != .fade else { return outline }
    let share: Double = vanishingShare ?? 1
    var pose: Pose = way.pose(at: share)
    (pose.width, pose.height) = (max(pose.width, 1), max(pose.height, 1))
    pose.cornerRadius = min(max(pose.cornerRadius, 0), pose.size.min() / 2)
    return verdict == .slide ? outline.placed(at: pose.centre) : pose
  }

  /// Whether it comes or goes solid and at its rest, whatever it or a neighbour does while it is there.
  var popsAtRest: Bool {
    guard verdict != .fade, let last = seen.last else { return false }
    return last.overlay.presence >= JudgingLimits.solidOpacity && !hasDwindled
      && last.pose.offsetPx(from: outline) < MotionLimits.polishShare * way.to.offsetPx(from: outline)
  }

  /// Whether it ends in plain view: a slide before it has gone even its own length, or a scale at over half its size.
  var breaksOff: Bool {
    let journey: SIMD2<Double> = (way.to.centre - outline.centre) / outline.size
    let presence: Double = track.overlays[lastShown]?.presence ?? 0
    return vanishingShare == nil
      && (verdict == .slide && max(abs(journey.x), abs(journey.y)) < 1 && presence > 0.5
        || verdict == .scale && way.to.diameter > outline.diameter / 2
          && presence >= JudgingLimits.solidOpacity)
  }

  /// From its rest to the farthest pose that was measured well.
  var way: Route {
    Route(
      from: outline,
      to: seen.map(\.pose).max { $0.offsetPx(from: outline) < $1.offsetPx(from: outline) } ?? outline)
  }

  /// How far along `way` it is off the screen, hidden, of no size or clear. Nil if that is more than a few steps on.
  private var vanishingShare: Double? {
    let way: Route = way
    let shares: [Double] = seen.map {
      verdict == .scale ? way.sizeProgress(of: $0.pose) : way.placeProgress(of: $0.pose)
    }
    var limits: [Double] = []
    let hiddenPx: SIMD4<Double> =
      track.freedom == .hiddenShift ? seen.last?.overlay.placement.hiddenPx ?? .zero : .zero
    for axis in 0..<2 {
      limits.append(outline.size[axis] / (outline.size[axis] - way.to.size[axis]))
      let (low, high): (Int, Int) = (axis, axis + 2)
      let edges: (low: Double, high: Double) = (
        hiddenPx[low] > MotionLimits.minChangePx ? way.to.sides[low] + hiddenPx[low] : 0,
        hiddenPx[high] > MotionLimits.minChangePx ? way.to.sides[high] - hiddenPx[high] : screen.size[axis]
      )
      limits.append((edges.high - outline.sides[low]) / (way.to.sides[low] - outline.sides[low]))
      limits.append((edges.low - outline.sides[high]) / (way.to.sides[high] - outline.sides[high]))
    }
    // Opacity is carried on in a straight line through the frames in which it fades.
    let fading: [SIMD2<Double>] = zip(shares, seen).map { SIMD2($0, $1.overlay.opacity) }.filter {
      $0.y <= MotionLimits.fadingOpacity.upperBound
    }
    var clear: Double = .infinity
    if fading.count > 1 {
      let mean: SIMD2<Double> = fading.reduce(.zero, +) / Double(fading.count)
      let sums: SIMD2<Double> = fading.reduce(.zero) { $0 + ($1 - mean) * ($1.y - mean.y) }
      clear = max(mean.x - mean.y * sums.x / sums.y, 1)
    } else if let only: SIMD2<Double> = fading.first {
      clear = max(only.x / (1 - only.y), 1)
    }
    let longestStep: Double = zip(shares, shares.dropFirst()).map { abs($1 - $0) }.max() ?? 1
    let reach: Double = 1 + max(JudgingLimits.maxPaceRatio * longestStep, MotionLimits.minLeapShare)
    let hidden: Double = limits.filter { $0 >= 1 - MotionLimits.restShare }.min() ?? .infinity
    // Lengths are measured more truly than a faint opacity, so they count where the two nearly agree.
    return [hidden <= clear * (1 + MotionLimits.minLeapShare) ? hidden : clear, clear].first { $0 <= reach }
  }
}
