import RingGeometry
import RingImaging

extension Pose {
  /// Whether what it shows in one picture lies plainly at one of these shifts in the other, and not so in its own.
  package func lookIsShifted(by shiftsPx: [SIMD2<Double>], from own: Pyramid, to other: Pyramid) -> Bool {
    let rest: Pose = clipped(to: own.screen).bounds
    let places: [Pose] = shiftsPx.map { rest.placed(at: rest.centre + $0) }
    guard let area: Pose = places.first.map({ places.reduce($0) { $0.union($1) } }) else { return false }
    let page = Page(under: rest, in: own, other: other, farRest: area)
    let sprite = Sprite(on: page, cellPx: rest.cellPx(forCount: MotionLimits.fineCellCount / 2))
    let grid = Grid(
      covering: area.inset(by: -AlignmentLimits.maxOffsetShare * rest.size.max()), on: own.screen,
      cellPx: sprite.cellPx,
      anchorPx: rest.sides.lowHalf)
    let view: Page.View = page.sheet(on: grid).view(of: other, dimming: Dimming())
    let starts: [Overlay] = shiftsPx.map { sprite.overlay(Placement(shiftPx: $0), on: view) }
    return starts.sorted { $0.quality > $1.quality }.prefix(MotionLimits.maxStepCount).contains {
      let found: Overlay = sprite.climb(from: $0, on: view, freedom: .shift, stepPx: sprite.cellPx)
      return found.quality >= MotionLimits.plainQuality && found.presence >= JudgingLimits.solidOpacity
    }
  }
}
