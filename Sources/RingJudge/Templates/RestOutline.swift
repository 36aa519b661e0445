import Foundation
import RingGeometry
import RingImaging

/// Finds an element's own bounds in a rectangle that may be padded or a little off.
package enum RestOutline {
  /// An outline with this score bounds the element. One that is further from the rectangle loses this much of
  /// its score for each share of the size.
  private static let minScore: Double = 0.55
  private static let offsetCost: Double = 2.5
  /// The search starts this share of the short side inside the rectangle, with these corners.
  private static let insetShares: [Double] = [0, -0.06, 0.08, 0.16]
  private static let startRoundnesses: [Double] = [0.15, 1]
  /// A rounder outline has too little of each side straight to be moved to an edge.
  private static let maxSnappedRoundness: Double = 0.5
  /// With the most padding, an element still fills this share of its rectangle.
  private static let minFilledShare: Double = 0.5
  /// Trimmed rectangles are taken if they make the two rests this much more alike.
  private static let minTrimGain: Double = 0.15

  /// The rests as the pictures show them: outlines where there are any, else the rectangles or their content.
  static func settled(_ given: Route, before: Pyramid, after: Pyramid) -> Route {
    let outlines: [Pose?] = [(given, before), (given.reversed, after)].map { route, picture in
      outline(in: route.from, of: picture).flatMap { isElement($0, atStartOf: route, in: picture) ? $0 : nil }
    }
    let given = Route(from: rounded(given.from, in: before), to: rounded(given.to, in: after))
    let outlined = Route(from: outlines[0] ?? given.from, to: outlines[1] ?? given.to)
    let best: Route = outlined.keepsChange(of: given) ? outlined : given
    guard outlines.contains(nil), let from: Pose = content(of: given.from, in: before),
      let to: Pose = content(of: given.to, in: after), from.differsInSize(from: to)
    else { return best }
    func likeness(_ route: Route) -> Double {
      let cells: SIMD2<Int> = Template.cells(across: route.from.size, count: AlignmentLimits.roughCells)
      return Template(of: route.from, in: before, cells: cells).fitted(near: route.to, in: after).score
    }
    let trimmed = Route(from: from, to: to)
    return likeness(trimmed) >= max(likeness(best) + minTrimGain, minScore) ? trimmed : best
  }

  /// An outline that is well inside its rectangle is the element only if it has more nearly the other rest's aspect,
  /// or if the padding is blank and alike all round. Otherwise it is a part of the element's picture.
  private static func isElement(_ outline: Pose, atStartOf route: Route, in picture: Pyramid) -> Bool {
    func isNear(_ other: Pose) -> Bool { outline.sizeShare(off: other) <= AlignmentLimits.maxOffsetShare }
    func recrop(_ pose: Pose) -> Double { abs(log(pose.aspect / route.to.aspect)) }
    let (rect, paddingPx): (Pose, SIMD2<Double>) = (route.from, route.from.size - outline.size)
    return isNear(rect) || recrop(outline) + AlignmentLimits.minRecropShare < recrop(rect)
      || abs(paddingPx.x - paddingPx.y) <= AlignmentLimits.maxOffsetShare * rect.size.min()
        && content(of: rect, in: picture).map(isNear) ?? true
  }

  /// The outline of an approved rest, if a rectangle still holds it. A padded rectangle or a card may hold several, and
  /// which of them stands out changes with the colours.
  package static func outline(approvedAs approved: Pose, in rect: Pose, of picture: Pyramid) -> Pose? {
    guard approved.shape == .box, approved.share(within: rect) >= 1 - AlignmentLimits.maxOffsetShare,
      rect.share(within: approved) >= minFilledShare
    else { return nil }
    return outline(in: approved.bounds, of: picture).flatMap { $0.isNear(approved) ? $0 : nil }
  }

  /// The rounded outline that lies nearest to `rect`, if there is one. Its shape is `box`.
  package static func outline(in rect: Pose, of picture: Pyramid) -> Pose? {
    func worth(_ fit: Fit) -> Double {
      let offsets: SIMD4<Double> =
        (fit.pose.sides - rect.sides) / SIMD4(lowHalf: rect.size, highHalf: rect.size)
      return fit.score - offsetCost * max(offsets.max(), -offsets.min())
    }
    var best: Fit?
    for roundness in startRoundnesses {
      let rough = Template(
        roundness: roundness, cells: Template.cells(across: rect.size, count: AlignmentLimits.roughCells))
      let fine = Template(
        roundness: roundness,
        cells: Template.cells(across: rect.size, count: AlignmentLimits.fineCells, maxPx: rect.diameter))
      for share in insetShares {
        let start: Fit = rough.fitted(near: rect.inset(by: share * rect.size.min()), in: picture)
        guard start.score >= AlignmentLimits.minScore else { continue }
        var fit: Fit = fine.fitted(near: start.pose, in: picture)
        if roundness < 1 { fit.pose = fit.pose.keepingScreenSides(of: rect, screenPx: picture.sizePx) }
        guard fit.score >= minScore, fit.pose.isOutline(in: rect),
          worth(fit) > best.map(worth) ?? AlignmentLimits.minScore
        else { continue }
        best = fit
      }
    }
    guard var pose: Pose = best?.pose else { return nil }
    let roundness: Double = pose.withMeasuredCorners(in: picture).pose.roundness
    let cells: SIMD2<Int> = Template.cells(
      across: pose.size, count: AlignmentLimits.polishCells, maxPx: pose.diameter)
    let polished: Fit = Template(roundness: roundness, cells: cells).fitted(near: pose, in: picture)
    if polished.score >= minScore {
      pose =
        roundness < 1 ? polished.pose.keepingScreenSides(of: pose, screenPx: picture.sizePx) : polished.pose
    }
    if roundness < maxSnappedRoundness { pose = pose.snappedToEdges(in: picture) }
    pose.shape = .box
    return pose.withMeasuredCorners(in: picture).pose
  }

  /// An outline that is too weak to place still tells round from square.
  private static func rounded(_ rect: Pose, in picture: Pyramid) -> Pose {
    var pose: Pose = rect
    pose.cornerRadius = 0
    // The screen's own sides never show, so there a round outline would win by chance.
    guard !rect.isSameOutline(as: picture.screen) else { return pose }
    let cells: SIMD2<Int> = Template.cells(across: rect.size, count: AlignmentLimits.roughCells)
    let scores: [Double] = startRoundnesses.map {
      Template(roundness: $0, cells: cells).fitted(near: rect, in: picture).score
    }
    if scores[1] > max(scores[0], AlignmentLimits.minScore) { pose.cornerRadius = rect.size.min() / 2 }
    return pose
  }

  /// The rectangle without its blank margins. Nil if it is blank throughout.
  package static func content(of rect: Pose, in picture: Pyramid) -> Pose? {
    let cells: SIMD2<Int> = Template.cells(
      across: rect.size, count: AlignmentLimits.polishCells, maxPx: rect.diameter)
    let grid = Grid(centrePx: rect.centre, sizePx: rect.size, cells: cells, margin: 1)
    let field = EdgeField(Patch(grid, of: picture))
    guard let bounds: PixelRect = field.contentBounds(in: field.measured) else { return nil }
    let corner: SIMD2<Double> = grid.originPx + SIMD2(Double(bounds.x), Double(bounds.y)) * grid.cellPx
    return Pose(
      left: corner.x, top: corner.y, width: Double(bounds.width) * grid.cellPx.x,
      height: Double(bounds.height) * grid.cellPx.y)
  }
}
