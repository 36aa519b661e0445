import RingMotion

/// One recording's transitions, held against its entry in a baseline.
package struct BaselineComparison {
  /// Measurements and the file's whole pixels are no finer than this.
  private static let minTolerancePx: Double = 3
  /// The file rounds both a duration and its slack to hundredths of a second.
  private static let roundingSeconds: Double = 0.01
  /// Pictures whose proportions differ by less than this share show one screen at two resolutions.
  private static let sameAspectShare: Double = 0.01

  /// For each transition that was found, the one that it was. Nil for a new one.
  package private(set) var partners: [ApprovedTransition?]
  /// Approved transitions that were not found.
  package private(set) var lost: [ApprovedTransition]
  /// Set when the picture has other proportions than it had, which would explain any change.
  package private(set) var note: String?

  private let tolerance: Baseline.Tolerance
  private let placeTolerancePx: Double

  /// - Parameter isSelected: Whether a transition between these rests would be checked. One that would
  ///   not be cannot be lost.
  package init(
    _ found: [Transition], width: Int, height: Int, against entry: Baseline.Recording,
    tolerance: Baseline.Tolerance, isSelected: (Pose, Pose) -> Bool
  ) {
    self.tolerance = tolerance
    placeTolerancePx = max(tolerance.place * Double(min(width, height)), Self.minTolerancePx)
    var zoom: Double = Double(width) / Double(entry.width)
    if abs(Double(entry.height) * zoom - Double(height)) > Self.sameAspectShare * Double(height) {
      zoom = 1
      note = "The picture is \(width)x\(height), was \(entry.width)x\(entry.height)."
    }
    partners = found.map { _ in nil }
    lost = entry.transitions.map { approved in
      var scaled: ApprovedTransition = approved
      (scaled.from, scaled.to) = (approved.from.scaled(by: zoom), approved.to.scaled(by: zoom))
      return scaled
    }
    // The best matches go first, so that one lost or new transition does not shift all that follow.
    let certain: [Int] = found.indices.filter { found[$0].verdict != .inconclusive }
    let uncertain: [Int] = found.indices.filter { found[$0].verdict == .inconclusive }
    pair(Array(found.indices), of: found, changedRestCount: 0)
    pair(certain + uncertain, of: found, changedRestCount: 1)
    pair(certain, of: found, changedRestCount: 2)
    lost.removeAll { !isSelected($0.from.pose, $0.to.pose) }
  }

  /// A sentence for each way in which a transition has changed.
  package func changes(in transition: Transition, since approved: ApprovedTransition, units: Units)
    -> [String]
  {
    var seen: Set<String> = []
    return expectation(from: approved, for: transition).deviations(of: transition, in: Units())
      .map { $0.sentence(for: transition, was: approved, in: units) }.filter { seen.insert($0).inserted }
  }

  /// Gives each unpaired transition, in order, the first unclaimed one that grows or shrinks as it does.
  private mutating func pair(_ indices: [Int], of found: [Transition], changedRestCount: Int) {
    for index in indices where partners[index] == nil {
      let transition: Transition = found[index]
      let match: Int? = lost.firstIndex { approved in
        let changed: Set<Expectation.End> = Set(
          geometry(of: approved).deviations(of: transition, in: Units()).compactMap(\.end))
        let grew: Bool = approved.to.pose.diameter > approved.from.pose.diameter
        return changed.isEmpty
          || changed.count <= changedRestCount && grew == (transition.to.diameter > transition.from.diameter)
      }
      if let match { partners[index] = lost.remove(at: match) }
    }
  }

  private func geometry(of approved: ApprovedTransition) -> Expectation {
    var expectation: Expectation = Expectation()
    (expectation.sizeToleranceShare, expectation.minSizeTolerance) = (tolerance.size, Self.minTolerancePx)
    for (end, rest) in [(Expectation.End.from, approved.from), (.to, approved.to)] {
      expectation.lengths[end] = [.width: rest.width, .height: rest.height]
      expectation.places[end] = Expectation.Place(x: rest.x, y: rest.y, tolerance: placeTolerancePx)
    }
    return expectation
  }

  private func expectation(from approved: ApprovedTransition, for transition: Transition) -> Expectation {
    var expectation: Expectation = geometry(of: approved)
    expectation.verdicts = [approved.verdict, .scale]
    // A fake had no glitches to keep to, and its fix may well take another time.
    if approved.verdict == .scale {
      expectation.failOn = Set([.blink, .jump]).subtracting(approved.glitches ?? [])
    }
    if transition.verdict == approved.verdict, approved.verdict != .cut {
      let shortest: Double = (approved.duration - (approved.slack ?? 0)) * (1 - tolerance.duration)
      let longest: Double =
        approved.duration * (1 + tolerance.duration) + max(transition.durationSlackSeconds, 0)
      expectation.durationSeconds = (shortest - Self.roundingSeconds)...(longest + Self.roundingSeconds)
    }
    return expectation
  }
}
