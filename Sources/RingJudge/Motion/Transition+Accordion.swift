import RingGeometry
import RingImaging

extension Route {
  /// The one side that moves, in the order of a pose's `sides`, if the other three stay.
  package var openingSide: Int? {
    let moving: [Int] = (0..<4).filter {
      abs(to.sides[$0] - from.sides[$0]) > min(from.looseErrorPx, to.looseErrorPx)
    }
    return moving.count == 1 ? moving[0] : nil
  }

  /// The part of the first rest's rows, or columns, that lies between two places along a side's axis.
  fileprivate func band(along side: Int, from startPx: Double, to endPx: Double) -> NamedRest {
    var sides: SIMD4<Double> = from.sides
    (sides[side % 2], sides[side % 2 + 2]) = (min(startPx, endPx), max(startPx, endPx))
    let rect: Pose = from.spanning(sides.lowHalf, sides.highHalf).bounds
    return NamedRest(rect: rect, outline: rect)
  }
}

extension Transition {
  /// Follows an accordion by its moving side. Where nothing marks that side, its content must be uncovered bit by bit.
  ///
  /// - Parameter frames: Two at least. The first and the last show the rests.
  package init(opening side: Int, along route: Route, frames: [TimedPyramid], isStepped: Bool) {
    self.init(pushing: side, along: route, frames: frames, isStepped: isStepped)
    let added: NamedRest = route.band(along: side, from: route.from.sides[side], to: route.to.sides[side])
    if verdict != .scale,
      let content = Transition(
        route.to.diameter > route.from.diameter ? .entrance : .exit, at: added, frames: frames,
        isStepped: isStepped),
      [.scale, .slide].contains(content.verdict)
    {
      self = content.resizing(along: route)
    }
  }

  /// Measures a panel that opens downwards by what it pushes along. Nil if that does not slide.
  init?(_ kind: Kind, ofPanel outline: Pose, on page: Page, frames: [TimedPyramid], isStepped: Bool) {
    let shut: Pose = outline.spanning(outline.sides.lowHalf, SIMD2(outline.sides.z, outline.sides.y + 1))
    let opening = Route(from: shut, to: outline)
    self.init(
      pushing: 3, along: kind == .exit ? opening.reversed : opening, frames: frames, isStepped: isStepped)
    guard verdict == .scale else { return nil }
    self.kind = kind
    // The room that is left must hold the panel. It is bare if a row was cut out, and its neighbour closes the gap.
    let flat: Page = page.flattened
    let levels: SIMD2<Double> = tracks.flatMap(\.samples).filter {
      MotionLimits.openShares.contains($0.pose.height / outline.height)
    }.reduce(.zero) { sum, sample in
      let room: Pose = sample.pose.resized(by: SIMD2(1, MotionLimits.roomCoreShare))
      return sum + SIMD2([frames.picture(at: sample.time), page.own].map { flat.levels(in: room, of: $0) })
    }
    if levels[0] < MotionLimits.maxEmptyShare * levels[1] { self = doubted(.conflictingEvidence) }
  }

  /// Follows one side of an element, with what that pushes along. It is a scale if they slide.
  private init(pushing side: Int, along route: Route, frames: [TimedPyramid], isStepped: Bool) {
    let (outward, lengthsPx): (Double, SIMD2<Double>) = (
      side < 2 ? -1 : 1, SIMD2(route.from.size[side % 2], route.to.size[side % 2])
    )
    let depthPx: Double = max(lengthsPx.min(), MotionLimits.minPushedShare * lengthsPx.max())
    let edges: [NamedRest] = [route.from, route.to].map(\.sides[side]).map {
      route.band(along: side, from: $0 - outward * MotionLimits.minChangePx, to: $0 + outward * depthPx)
    }
    self = Transition(movingFrom: edges[0], to: edges[1], frames: frames, isStepped: isStepped).resizing(
      along: route)
  }

  /// The change of size that goes in step with it.
  private func resizing(along route: Route) -> Transition {
    var result: Transition = mapped { route.pose(at: gauge.share(at: $0, opacity: 1)) }
    (result.kind, result.verdict, result.minOpacity) = (.resize, verdict.isReal ? .scale : verdict, nil)
    (result.from, result.to) = (route.from, route.to)
    return result
  }
}

extension Page {
  /// By how many levels a part of a frame differs from it beyond doubt, on average.
  fileprivate func levels(in area: Pose, of frame: Pyramid) -> Double {
    let grid = Grid(
      covering: area, on: own.screen, cellPx: area.cellPx(forCount: MotionLimits.fineCellCount),
      anchorPx: area.sides.lowHalf)
    let difference: [Colour] = sheet(on: grid).view(of: frame, dimming: Dimming()).difference
    return Double(difference.reduce(0) { $0 + max($1.length - MotionLimits.sureLevels, 0) })
      / Double(grid.cellCount)
  }
}
