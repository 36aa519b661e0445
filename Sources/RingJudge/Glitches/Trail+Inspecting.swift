import RingGeometry
import RingImaging

extension Trail {
  /// What the pixels show of the object in each frame.
  func inspected() -> [GlitchFinder.Frame] {
    let surfaces: [Surface] = stops.map { Surface(inside: $0.pose, in: $0.picture) }
    let gauge = DistortionGauge(route: route, before: before, after: after)
    let rests = RestSurfaces(route: route, before: before, after: after)
    let cover: CoverGauge? = CoverGauge(route: route, before: before, after: after)
    let landing: Int? = stops.firstIndex { $0.pose.isNear(route.to) }
    var lastFound: Int?
    return stops.enumerated().map { index, stop in
      var frame = GlitchFinder.Frame(time: stop.frame.time, match: stop.match)
      frame.isFlat = surfaces[index].isFlat
      if index > 0 { frame.lapse = lapse(after: index - 1, surfaces: surfaces) }
      if index == landing { frame.missingPart = rests.missingPart }
      frame.isEmpty =
        stop.match == nil && lastFound.map { isEmpty(index, since: $0, surfaces: surfaces) } == true
      if stop.match != nil || frame.isEmpty { frame.opacity = rests.opacity(of: surfaces[index]) }
      frame.coveredShare = cover?.coveredShare(at: stop.pose, in: stop.picture) ?? 0
      guard stop.match != nil else { return frame }
      frame.isBlank = surfaces[index].isBlank
      // Past its rest a spring squeezes a card's lines of text together, which is no stretch of a picture.
      if route.isBetweenSizes(stop.pose) {
        frame.distortion = gauge.distortion(at: stop.pose, in: stop.picture)
      }
      if let lastFound { frame.change = change(from: lastFound, to: index, surfaces: surfaces) }
      lastFound = index
      return frame
    }
  }

  /// Whether nothing like the object is where it should be, and nothing has come to cover it.
  private func isEmpty(_ index: Int, since found: Int, surfaces: [Surface]) -> Bool {
    let agreement: Surface.Agreement = surfaces[index].agreement(with: surfaces[found])
    // An object that has faded to its page's colour looks the same where it is next found.
    let isFaded: Bool =
      stops[index...].firstIndex { $0.match != nil }.map {
        surfaces[index].agreement(with: surfaces[$0]).levels < Double(InspectionLimits.blankLevels)
      } == true
    return (stops[index].isBare || surfaces[index].isFlat && !surfaces[found].isFlat) && !isFaded
      && max(abs(agreement.correlation), agreement.concordance) < InspectionLimits.relatedCorrelation
      && keepsPage(from: index - 1, to: index)
      && !(index == found + 1 && isElsewhere(stops[index], like: stops[found]))
  }

  /// Whether the object has stayed put, or has gone far off its way, as under a finger.
  func isElsewhere(_ stop: Stop, like known: Stop) -> Bool {
    func template(_ cells: SIMD2<Int>) -> Template {
      Template(of: known.pose, in: known.picture, cells: cells)
    }
    let reachPx: Double = route.journeyPx + known.pose.diameter
    let queries: [Correlator.Query] = ([known.pose] + InspectionLimits.strayScales.map(stop.pose.scaled)).map
    {
      Correlator.Query(
        pose: $0, wantedCellPx: Double(known.picture.finest.scale),
        centresPx: (known.pose.centre - reachPx, known.pose.centre + reachPx), template: template)
    }
    let guesses: [Pose] = Correlator(queries, known: [known.picture]).peaks(in: stop.picture)
      .filter { $0.novelty >= InspectionLimits.traceScore }.map(\.pose)
    let rough: Template = template(Template.cells(across: known.pose.size, count: AlignmentLimits.roughCells))
    return ([known.pose] + guesses).contains {
      rough.fitted(near: $0, in: stop.picture).score >= InspectionLimits.strayScore
    }
  }

  /// Whether the screen round the object is much the same, or blank. A new page or a screenshot changes it.
  func keepsPage(from first: Int, to second: Int) -> Bool {
    let pages: [Surface] = [first, second].map {
      Surface(around: [stops[first].pose, stops[second].pose], in: stops[$0].picture)
    }
    return pages[1].isFlat
      || pages[0].agreement(with: pages[1]).concordance >= InspectionLimits.relatedCorrelation
  }

  private func change(from first: Int, to second: Int, surfaces: [Surface]) -> GlitchFinder.Change {
    let (start, end): (Stop, Stop) = (stops[first], stops[second])
    let (old, new): (Surface, Surface) = (surfaces[first], surfaces[second])
    let beside: [Int] = [first, second + 1].filter { $0 > 0 && $0 < stops.count }
    let step = StepComparison(
      from: start, to: end, beside: beside.map { Route(from: stops[$0 - 1].pose, to: stops[$0].pose) })
    let usualLevels: Double = beside.map { surfaces[$0].agreement(with: surfaces[$0 - 1]).levels }.max() ?? 0
    var change = GlitchFinder.Change()
    let agreement: Surface.Agreement = old.agreement(with: new)
    change.levels = agreement.levels
    change.isSamePicture = agreement.concordance >= InspectionLimits.sameConcordance && !old.isFlat
    change.cut = step.cut(between: old, and: new)
    if change.cut?.isInPlace == true { change.levels = max(change.levels, step.unmovedLevels(since: old)) }
    change.confirmsMove = change.cut?.isInPlace != true && step.confirmsMove(usualLevels: usualLevels)
    change.confirmsCorners = step.confirmsCorners
    change.isReplaced =
      change.cut == nil && step.replaces(old, with: new) && keepsPage(from: first, to: second)
    change.isRestyled = isRestyled(from: start, to: end)
    return change
  }

  private func isRestyled(from start: Stop, to end: Stop) -> Bool {
    guard
      [route.from, route.to].allSatisfy({ $0.shape == .other && $0.aspect >= InspectionLimits.minLineAspect }
      ),
      max(start.pose.offsetPx(from: route.to), end.pose.offsetPx(from: route.to)) < InspectionLimits
        .landedShare * route.to.height
    else { return false }
    let line: Pose = route.to.resized(by: SIMD2(1, InspectionLimits.lineHeightShare))
    let lines: [Surface] = [start, end].map {
      Surface(of: $0.pose.resized(by: line.size / route.to.size), in: $0.picture) { _ in true }
    }
    let pages: [Surface] = [start, end].map { Surface(around: [line], in: $0.picture) }
    return lines[1].changes(since: lines[0]).trueShare >= InspectionLimits.minRestyledShare
      && pages[1].changes(since: pages[0]).trueShare < InspectionLimits.minRestyledShare / 2
  }
}
