import RingGeometry

/// One recording's transitions, held against those of its entry in a baseline.
package struct BaselineComparison {
  /// Measurements and the file's whole pixels are no finer than this.
  private static let minTolerancePx: Double = 3
  /// Pictures whose proportions differ by less than this share show one screen at two resolutions.
  private static let sameAspectShare: Double = 0.01

  /// The far end of an entrance or an exit is only estimated, so it must change by this share of the way.
  private static let minFarChangeShare: Double = 0.5

  /// For each transition that was found, the one that it was, in the pixels of this recording. Nil for a
  /// new one.
  package private(set) var partners: [ApprovedTransition?]
  /// The entry's transitions that were not found.
  package private(set) var lost: [ApprovedTransition]
  /// Set when the picture has other proportions than it had, which would explain any change.
  package private(set) var note: String?

  private let found: [Transition]
  private let tolerance: Tolerance
  private let shorterSidePx: Double

  /// - Parameters:
  ///   - size: Of the picture, in pixels.
  ///   - approvedSize: Of the picture that was approved.
  package init(
    _ found: [Transition], size: (width: Int, height: Int), against approved: [ApprovedTransition],
    approvedSize: (width: Int, height: Int), tolerance: Tolerance
  ) {
    (self.found, self.tolerance) = (found, tolerance)
    shorterSidePx = Double(min(size.width, size.height))
    var zoom: Double = Double(size.width) / Double(approvedSize.width)
    if abs(Double(approvedSize.height) * zoom - Double(size.height)) > Self.sameAspectShare
      * Double(size.height)
    {
      zoom = 1
      note = "The picture is \(size.width)x\(size.height), was \(approvedSize.width)x\(approvedSize.height)."
    }
    partners = found.map { _ in nil }
    lost = approved.map { $0.zoomed(by: zoom) }
    // The best matches go first, so that one lost or new transition does not shift all that follow.
    let certain: [Int] = found.indices.filter { found[$0].verdict != .inconclusive }
    let all: [Int] = certain + found.indices.filter { found[$0].verdict == .inconclusive }
    pair(Array(found.indices), changedRestCount: 0) { $0.element == $1.element }
    pair(Array(found.indices), changedRestCount: 0) { _, _ in true }
    pair(all, changedRestCount: 2) { $0.element != nil && $0.element == $1.element }
    pair(all, changedRestCount: 1) { $1.isCertain && ($0.element == nil || $1.element == nil) }
    pair(all, changedRestCount: 1) { _, approved in !approved.isCertain }
    pair(certain, changedRestCount: 2) { $1.isCertain && ($0.element == nil || $1.element == nil) }
  }

  /// Whether both rests are where they were, and as large.
  package func hasSameRests(_ transition: Transition, as approved: ApprovedTransition) -> Bool {
    restDeviations(of: transition, from: approved).isEmpty
  }

  /// A sentence for each way in which a transition has changed. Of an inconclusive one, whatever was
  /// measured is still compared.
  package func changes(in transition: Transition, since approved: ApprovedTransition, units: Units)
    -> [String]
  {
    guard approved.isCertain else { return [] }
    var deviations: [Deviation] = restDeviations(of: transition, from: approved)
    // A recording that is cut off in flight never shows one of the rests.
    if transition.doubt == .cutOff, Set(deviations.map(\.end)).count == 1 { deviations = [] }
    var seen = Set<String>()
    let flight: FlightComparison = flight(of: transition, since: approved)
    let moved: [String] = deviations.compactMap { $0.sentence(for: transition, was: approved, in: units) }
      .filter { seen.insert($0).inserted }
    let rests: [String] =
      moved + [transition.verdict == .inconclusive ? nil : flight.delayChange].compactMap { $0 }
    switch transition.verdict {
    case .inconclusive:
      let isTimed: Bool = transition.doubt == .tooFewFrames && approved.verdict.isReal
      return rests + (isTimed ? [flight.durationChange].compactMap { $0 } : [])
    case approved.verdict where approved.verdict.isReal:
      // Only the first is told, as each would explain those after it.
      let motion: String? =
        farChange(in: transition, since: approved, units: units)
        ?? (moved.isEmpty ? flight.pathChange(in: units) : nil) ?? flight.bounceChange ?? flight.timingChange
        ?? flight.opacityChange
      return flight.glitchChanges + rests + [flight.fadeChange, motion].compactMap { $0 }
    // A fake had no glitches to keep to, and its fix may well take another time.
    case _ where transition.verdict.isReal && !approved.verdict.isReal:
      return rests
    case _ where approved.mayBeSameFake(as: transition):
      return rests
    case approved.verdict:
      return rests + (approved.verdict == .cut ? [] : [flight.durationChange].compactMap { $0 })
    default:
      return [approved.sentence(onBecoming: transition.verdict)] + rests
    }
  }

  /// A sentence if the baseline has a delay or exact samples, and this run cannot be held to them.
  package func doubt(about transition: Transition, since approved: ApprovedTransition) -> String? {
    if approved.delay != nil, transition.delay == nil {
      return "The baseline has its delay, and this run has no `actionTime` to measure that from."
    }
    guard transition.verdict.isReal, approved.samples != nil, approved.exact == true,
      !transition.hasTooFewFramesForCurve, !FlightSampling(of: transition).isWhole
    else { return nil }
    return
      "Its track is unsteady, and the baseline's was not. So its curve, bounce and path could not be compared."
  }

  /// Whether the baseline has as many glitches of this kind as the transition has, and none shorter.
  package func knows(_ kind: Glitch.Kind, in transition: Transition, since approved: ApprovedTransition)
    -> Bool
  {
    flight(of: transition, since: approved).knows(kind)
  }

  /// A sentence if an entrance comes from somewhere else, or an exit goes there.
  private func farChange(in transition: Transition, since approved: ApprovedTransition, units: Units)
    -> String?
  {
    guard approved.hasOneRest else { return nil }
    let ways: [SIMD4<Double>] = [
      transition.to.sides - transition.from.sides, approved.to.pose.sides - approved.from.pose.sides,
    ]
    let lengthsPx: [Double] = (ways + [ways[0] - ways[1]]).map { max($0.max(), -$0.min()) }
    guard lengthsPx[2] > max(Self.minFarChangeShare * max(lengthsPx[0], lengthsPx[1]), Self.minTolerancePx)
    else { return nil }
    return transition.kind == .exit
      ? "It goes to \(units.place(transition.to)), was \(units.place(approved.to.pose))."
      : "It comes from \(units.place(transition.from)), was \(units.place(approved.from.pose))."
  }

  private func flight(of transition: Transition, since approved: ApprovedTransition) -> FlightComparison {
    FlightComparison(
      was: approved, now: transition, tolerance: tolerance, shorterSidePx: shorterSidePx)
  }

  /// Gives each unpaired transition, in order, the first unclaimed one that grows, shrinks, comes or goes as it does.
  private mutating func pair(
    _ indices: [Int], changedRestCount: Int, where isAllowed: (Transition, ApprovedTransition) -> Bool
  ) {
    for index in indices where partners[index] == nil {
      let transition: Transition = found[index]
      let match: Int? = lost.firstIndex { approved in
        guard isAllowed(transition, approved),
          approved.kind == transition.kind || !approved.hasOneRest && !transition.kind.hasOneRest
        else { return false }
        let changed = Set(restDeviations(of: transition, from: approved).map(\.end))
        let grew: Bool = approved.to.pose.diameter > approved.from.pose.diameter
        return changed.isEmpty
          || changed.count <= changedRestCount
            && (transition.kind != .resize || grew == (transition.to.diameter > transition.from.diameter))
      }
      if let match { partners[index] = lost.remove(at: match) }
    }
  }

  private func restDeviations(of transition: Transition, from approved: ApprovedTransition) -> [Deviation] {
    let placeTolerancePx: Double = max(tolerance.place * shorterSidePx, Self.minTolerancePx)
    var expectation = Expectation()
    (expectation.sizeToleranceShare, expectation.minSizeTolerance) = (tolerance.size, Self.minTolerancePx)
    for (end, saved, found) in [
      (Expectation.End.from, approved.from, transition.from), (.to, approved.to, transition.to),
    ]
    where !approved.mayHaveMismeasured(saved, as: found)
      && approved.kind != (end == .from ? .entrance : .exit)
    {
      let rest: Pose = saved.pose
      expectation.lengths[end] = [.width: rest.width, .height: rest.height]
      expectation.places[end] = Expectation.Place(x: rest.x, y: rest.y, tolerance: placeTolerancePx)
    }
    return expectation.deviations(of: transition, in: Units()).filter { $0.end != nil }
  }
}
