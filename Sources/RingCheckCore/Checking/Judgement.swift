import RingMotion
import RingReports

/// Holds what was found in a recording against what was expected.
struct Judgement {
  /// A diameter may be off by this share unless a rule says otherwise: enough for a thick stroke drawn
  /// inside its frame, too little to hide a wrong layout.
  private static let diameterToleranceShare: Double = 0.1

  let settings: Settings

  private var units: Units { Units(pixelsPerPoint: settings.pixelsPerPoint) }
  private var verdicts: [Verdict] { settings.verdicts ?? [.scale] }

  func result(for analysis: Analysis, label: RecordingLabel) -> RecordingResult {
    var result: RecordingResult = RecordingResult(label: label)
    result.width = analysis.width
    result.height = analysis.height
    result.units = units
    result.expectedVerdicts = verdicts
    result.expectedCount = settings.count
    result.transitions = analysis.findings.transitions.map(judge)
    result.rests = analysis.findings.rests
    result.unlistedRestCount = analysis.findings.unlistedRestCount
    result.damage = analysis.damage

    var statuses: [Status] = result.transitions.map(\.status)
    if let damage: String = analysis.damage {
      statuses.append(.inconclusive)
      result.notes.append("The recording is damaged, so it cannot pass: \(damage)")
    }
    let mayBeEmpty: Bool = settings.skipsEmpty == true || settings.count == 0
    let isSkipped: Bool = statuses.isEmpty && mayBeEmpty
    if !isSkipped, let expected: Int = settings.count, expected != result.transitions.count {
      statuses.append(statusOfWrongCount(expected: expected, in: analysis))
      result.notes.append("Expected \(counted(expected, "transition")), found \(result.transitions.count).")
    }
    if result.transitions.isEmpty { result.notes.append(explainAbsence(in: analysis)) }
    result.status = isSkipped ? .skipped : Status.worst(of: statuses)
    return result
  }

  /// Damage can hide a transition, and an inconclusive one may not be one at all: neither proves a fault.
  private func statusOfWrongCount(expected: Int, in analysis: Analysis) -> Status {
    let transitions: [Transition] = analysis.findings.transitions
    if transitions.count < expected { return analysis.damage == nil ? .fail : .inconclusive }
    return transitions.count { $0.verdict != .inconclusive } > expected ? .fail : .inconclusive
  }

  private func judge(_ transition: Transition) -> JudgedTransition {
    guard transition.verdict != .inconclusive else {
      return JudgedTransition(transition: transition, status: .inconclusive, advice: .advice(for: transition))
    }
    let isExpectedVerdict: Bool = verdicts.contains(transition.verdict)
    let mismatches: [String] = [
      isExpectedVerdict ? nil : "Expected \(listed(verdicts.map(\.rawValue), joiner: "or")).",
      diameterMismatch("start", expectedPt: settings.fromDiameterPt, found: transition.from),
      diameterMismatch("end", expectedPt: settings.toDiameterPt, found: transition.to),
      durationMismatch(transition.end - transition.start),
    ].compactMap { $0 }
    // The advice is on how to get a scale, which is no help to someone who asked for something else.
    let wantsAdvice: Bool = !isExpectedVerdict && verdicts.contains(.scale)
    return JudgedTransition(
      transition: transition, status: mismatches.isEmpty ? .pass : .fail, mismatches: mismatches,
      advice: wantsAdvice ? .advice(for: transition) : nil)
  }

  private func diameterMismatch(_ verb: String, expectedPt: Double?, found: Pose) -> String? {
    guard let expectedPt else { return nil }
    let tolerancePt: Double = settings.diameterTolerancePt ?? expectedPt * Self.diameterToleranceShare
    let foundPt: Double = units.converted(found.diameter)
    if abs(foundPt - expectedPt) <= tolerancePt { return nil }
    return
      "Expected it to \(verb) at \(trimmed(expectedPt, 1)) ± \(trimmed(tolerancePt, 1)) \(units.symbol), "
      + "found \(trimmed(foundPt, 1)) \(units.symbol)."
  }

  private func durationMismatch(_ foundSeconds: Double) -> String? {
    guard let range: ClosedRange<Double> = settings.durationSeconds, !range.contains(foundSeconds) else {
      return nil
    }
    let bound: String =
      foundSeconds < range.lowerBound
      ? "at least \(trimmed(range.lowerBound, 3))" : "at most \(trimmed(range.upperBound, 3))"
    return "Expected it to take \(bound) s, found \(trimmed(foundSeconds, 3)) s."
  }

  private func explainAbsence(in analysis: Analysis) -> String {
    if let from: Double = settings.fromSeconds, let end: Double = analysis.durationSeconds, from >= end {
      return "No transition: the time window starts at \(seconds(from)), but the recording ends at "
        + "\(seconds(end)). Give an earlier `--from`."
    }
    guard analysis.findings.distinctFrameCount <= 1 else {
      return describeAbsence(of: analysis.findings, in: units)
    }
    if settings.fromSeconds != nil || settings.toSeconds != nil || settings.region != nil {
      return "No transition: the screen is still in the time and region that were checked. "
        + "Widen `--from`, `--to` or `--region`."
    }
    let seen: String =
      analysis.frameCount == 1
      ? "there is only a single frame, which is what a still screen records"
      : "the screen is still throughout"
    return "No transition: \(seen). Start recording before the animation, and stop after it."
  }
}
