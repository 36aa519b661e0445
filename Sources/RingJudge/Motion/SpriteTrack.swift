import RingGeometry
import RingImaging

/// An element's look, followed away from its rest in each way that it may move. The simplest way that fits is kept.
struct SpriteTrack {
  fileprivate typealias Path = (freedom: Freedom, overlays: [Overlay?])

  let freedom: Freedom
  /// For each frame, from the rest outwards. Nil where it was not found.
  let overlays: [Overlay?]
  /// For each frame: whether it plainly shows nothing where the element was last seen.
  let isEmpty: [Bool]
  private let rest: Pose

  /// - Parameter frames: From the picture with the rest to the other.
  init(on page: Page, through frames: [Pyramid]) {
    rest = page.rest
    let screen: Pose = page.own.screen
    let area: Pose = rest.union(page.farRest ?? rest).inset(by: -MotionLimits.reachLengths * rest.size.max())
      .clipped(to: screen)
    let fine = Sprite(on: page, cellPx: rest.cellPx(forCount: MotionLimits.fineCellCount))
    let roughCount: Double = min(
      MotionLimits.roughCellCount / max(fine.sureShare, 1e-3), MotionLimits.fineCellCount / 2)
    let rough = Sprite(
      on: page,
      cellPx: max(
        rest.cellPx(forCount: roughCount), area.cellPx(forCount: MotionLimits.maxAreaCellCount)))
    func sheet(of area: Pose, for sprite: Sprite) -> Page.Sheet {
      page.sheet(
        on: Grid(covering: area, on: screen, cellPx: sprite.cellPx, anchorPx: page.rest.sides.lowHalf))
    }
    let (whole, dimmings): (Page.Sheet, [Dimming]) = (sheet(of: area, for: rough), frames.map(page.dimming))
    let way: SIMD2<Double>? = page.farRest.map { $0.centre - page.rest.centre }
    var followers: [Follower] = (way == nil ? Freedom.allCases : [.none, .shift, .turn]).map {
      Follower(sprite: rough, freedom: $0, way: way)
    }
    var map: WayMap? = way.map { WayMap(of: rough, along: $0) }
    for (frame, dimming) in zip(frames, dimmings) {
      let view: Page.View = whole.view(of: frame, dimming: dimming)
      for index in followers.indices { followers[index].follow(into: view) }
      map?.add(view)
    }
    var paths: [Path] = followers.map { ($0.freedom, $0.overlays) }
    if let straight: [Overlay?] = map?.path { paths.insert((.shift, straight), at: 1) }
    let best: Path = paths.dropFirst().reduce(paths[0]) { rough.prefers($1, to: $0) ? $1 : $0 }
    freedom = best.freedom
    isEmpty = frames.indices.map { index in
      guard best.overlays[index] == nil else { return false }
      let levels: (seen: Double, expected: Double) = rough.meanLevels(
        at: best.overlays[..<index].compactMap { $0 }.last?.placement ?? Placement(),
        on: whole.view(of: frames[index], dimming: dimmings[index]))
      return levels.seen <= MotionLimits.maxEmptyShare * levels.expected
    }

    overlays = best.overlays.enumerated().map { index, found in
      guard let found else { return nil }
      let sides: SIMD4<Double> = found.placement.sides(of: page.rest).whole
      let marginPx: Double = 2 * rough.cellPx + (found.placement.turnPx == 0 ? 0 : page.rest.size.max() / 2)
      let near: Page.View = sheet(
        of: page.rest.spanning(sides.lowHalf - marginPx, sides.highHalf + marginPx), for: fine
      )
      .view(of: frames[index], dimming: dimmings[index])
      var measured: Overlay = fine.climb(
        from: fine.overlay(found.placement, on: near), on: near, freedom: best.freedom,
        stepPx: fine.cellPx / 2)
      // Fine cells also show the codec's noise and an element's inner changes, so the rough ones say if it is there.
      measured.quality = found.quality
      return measured.isFound ? measured : found
    }
  }

  /// From 0 to 1: how well it explains the frames, on average.
  var quality: Double { overlays.reduce(0) { $0 + ($1?.quality ?? 0) } / Double(overlays.count) }

  /// Whether every frame plainly shows the element, or little or none of it.
  var isPlain: Bool {
    var isFaint: Bool = false
    return zip(overlays, isEmpty).allSatisfy { found, isEmpty in
      if let found { isFaint = found.presence < MotionLimits.faintShare }
      return isFaint || isEmpty || found?.quality ?? 0 >= MotionLimits.plainQuality
    }
  }

  /// Where an outline within the rest lies in a frame. Only a reveal hides a part by changing the element's own bounds.
  func pose(of outline: Pose, at placement: Placement) -> Pose {
    let (whole, shown): (SIMD4<Double>, SIMD4<Double>) = placement.sides(of: rest)
    let factors: SIMD2<Double> = (whole.highHalf - whole.lowHalf) / rest.size
    var pose: Pose = outline.resized(by: factors).placed(
      at: whole.lowHalf + (outline.centre - rest.sides.lowHalf) * factors)
    if freedom == .reveal { pose = pose.clipped(to: rest.spanning(shown.lowHalf, shown.highHalf)) }
    if pose.shape == .ring, freedom == .reveal || freedom == .stretch { pose.shape = .box }
    pose.cornerRadius = min(outline.cornerRadius * factors.min(), pose.size.min() / 2)
    return pose
  }
}

extension Sprite {
  /// Whether a path explains enough more than a simpler one does. It must fit better too, or it may only have grown
  /// over a sibling.
  fileprivate func prefers(_ freer: SpriteTrack.Path, to simpler: SpriteTrack.Path) -> Bool {
    var (lead, total, qualityLead): (Double, Double, Double) = (0, 0, 0)
    for (own, other) in zip(freer.overlays, simpler.overlays) {
      // In frames at rest the two differ only by noise, and there may be any number of those.
      if let own, own.opacity > JudgingLimits.settledOpacity, isAtRest(own.placement) { continue }
      // What fades as it grows differs most from its rest while it is faint, so such frames count for more than they show.
      let weight: Double = 1 / max(own?.opacity ?? 1, other?.opacity ?? 0, MotionLimits.measuredShare)
      lead += weight * ((own?.gain ?? 0) - (other?.gain ?? 0))
      total += weight * (own?.gain ?? 0)
      qualityLead += (own?.quality ?? MotionLimits.minQuality) - (other?.quality ?? MotionLimits.minQuality)
    }
    let isLoose: Bool = [.reveal, .stretch, .turn, simpler.freedom].contains(freer.freedom)
    return qualityLead > 0
      && lead > (isLoose ? MotionLimits.minLooseFreedomGain : MotionLimits.minFreedomGain)
        * max(total, freer.overlays[0]?.gain ?? 0)
  }

  func isAtRest(_ placement: Placement) -> Bool {
    placement.lengthPx < max(Pose.stillPx, 2 * MotionLimits.finestStepShare * cellPx)
  }

  /// The best placement near `start`, by steps that are halved whenever none helps.
  func climb(from start: Overlay, on view: Page.View, freedom: Freedom, stepPx firstStepPx: Double) -> Overlay
  {
    let steps: [Placement] = freedom.steps(for: rest)
    var (best, stepPx, count): (Overlay, Double, Int) = (start, firstStepPx, 0)
    while stepPx >= MotionLimits.finestStepShare * cellPx {
      let before: Placement = best.placement
      for step in steps {
        for lengthPx in [stepPx, -stepPx] {
          let placement: Placement = freedom.allowed(best.placement.adding(step, times: lengthPx), for: rest)
          guard placement != best.placement else { continue }
          let next: Overlay = overlay(placement, on: view)
          if next.gain - best.gain > MotionLimits.minStepGain * abs(best.gain) * stepPx / cellPx {
            best = next
            break
          }
        }
      }
      count += 1
      if best.placement == before || count == MotionLimits.maxStepCount { (stepPx, count) = (stepPx / 2, 0) }
    }
    return best
  }
}
