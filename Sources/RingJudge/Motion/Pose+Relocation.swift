import RingGeometry
import RingImaging

extension Route {
  /// Whether all that lies in both rests and between them has moved as one, up, down or sideways.
  package func isScrolled(from own: Pyramid, to other: Pyramid) -> Bool {
    [SIMD2(0, 1), SIMD2(1, 0)].contains {
      from.union(to).isPushed(by: $0 * own.sizePx, shares: -1...1, from: own, to: other)
    }
  }
}

extension Pose {
  /// Whether what it shows in one picture lies just below it in the other, as a row does that has made room there.
  package func makesRoom(from own: Pyramid, to other: Pyramid) -> Bool {
    isPushed(by: SIMD2(0, height), shares: MotionLimits.roomShares, from: own, to: other)
  }

  /// Whether what it shows in one picture rests in the other, at the end of a way on which it was seen.
  func comesToRest(along way: SIMD2<Double>, from own: Pyramid, to other: Pyramid) -> Bool {
    guard way.length > Pose.stillPx else { return false }
    // It may have been lost before it came to rest, so it is sought further on too.
    let distancesPx: StrideThrough<Double> = stride(
      from: way.length / 2, through: way.length + MotionLimits.reachLengths * size.min(),
      by: cellPx(forCount: MotionLimits.fineCellCount))
    return lookIsShifted(by: distancesPx.map { $0 * way / way.length }, from: own, to: other)
      || isPushed(by: way, shares: MotionLimits.roomShares, from: own, to: other)
  }

  /// Whether all that it shows in one picture, page included, lies at some share of a way off in the other.
  package func isPushed(
    by way: SIMD2<Double>, shares: ClosedRange<Double>, from own: Pyramid, to other: Pyramid
  ) -> Bool {
    let rest: Pose = clipped(to: own.screen)
    let roughPx: Double = rest.cellPx(forCount: MotionLimits.roughCellCount)
    let finePx: Double = rest.cellPx(forCount: MotionLimits.fineCellCount)
    /// The mean squared difference from its look, over the part that stays on the screen. Nil if that is under half.
    func miss(of shiftPx: SIMD2<Double>, in picture: Pyramid, cellPx: Double) -> Float? {
      let place: Pose = rest.placed(at: rest.centre + shiftPx)
      guard place.share(within: own.screen) > 0.5 else { return nil }
      let seen: Pose = place.clipped(to: own.screen)
      let cells = SIMD2<Int>(seen.size / cellPx, rounding: .up)
      let looks: [[Colour]] = zip([seen.centre - shiftPx, seen.centre], [own, picture]).map {
        Grid(centrePx: $0, sizePx: seen.size, cells: cells, margin: 0).colours(of: $1)
      }
      return zip(looks[0], looks[1]).reduce(0) { $0 + ($1.0 - $1.1).squaredLength } / Float(looks[0].count)
        + MotionLimits.noiseLevels * MotionLimits.noiseLevels
    }
    func step(_ cellPx: Double) -> Double { cellPx / way.length / 3 }
    /// Best first.
    func misses(cellPx: Double, where isTried: (Double) -> Bool) -> [(share: Double, miss: Float)] {
      stride(from: shares.lowerBound, through: shares.upperBound, by: step(cellPx)).filter(isTried)
        .compactMap { share in miss(of: share * way, in: other, cellPx: cellPx).map { (share, $0) } }
        .sorted { $0.miss < $1.miss }
    }
    let starts: [Double] = misses(cellPx: roughPx) { _ in true }.prefix(MotionLimits.refinedShiftCount).map(
      \.share)
    let fine: [(share: Double, miss: Float)] = misses(cellPx: finePx) { share in
      starts.contains { abs($0 - share) <= step(roughPx) / 2 }
    }
    guard let best = fine.first else { return false }
    // Like rows are as good a fit where nothing has moved.
    return [miss(of: best.share * way, in: own, cellPx: finePx), miss(of: .zero, in: other, cellPx: finePx)]
      .allSatisfy {
        Double(best.miss) < MotionLimits.maxMissShare * Double($0 ?? 0)
      }
  }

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
