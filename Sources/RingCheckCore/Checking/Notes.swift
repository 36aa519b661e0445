import RingGeometry
import RingResults

/// Words for what a recording lacks, with the setting that would help.
struct Notes {
  let analysis: Analysis
  let settings: Settings

  private var units: Units { Units(pixelsPerPoint: settings.pixelsPerPoint) }

  /// Why nothing was found, and the pairs that could be named. Empty if anything was found or named.
  var absence: [String] {
    guard analysis.findings.transitions.isEmpty, analysis.elements.isEmpty else { return [] }
    return [reasonForAbsence] + analysis.findings.likeliestPairs.map { $0.suggestion(in: units) }
  }

  func wrongCount(_ count: Int, expected: Int) -> String {
    "Expected \(counted(expected, "transition")), found \(count)."
  }

  func loss(of approved: ApprovedTransition) -> String {
    "Lost since the baseline: \(approved.summary(in: units))."
  }

  func unguarded(by obstacle: Baseline.Obstacle) -> String {
    "It is not guarded, as it was \(obstacle.rawValue) when the baseline was saved."
  }

  func unsought(_ name: String) -> String {
    "\(name.codeSpan) had no transition when the baseline was saved, and this run does not name it. "
      + "Name it again, or update the baseline."
  }

  var damage: String? { analysis.damage.map { "The recording is damaged, so it cannot pass: \($0)" } }

  var leftOut: String? {
    let flags: [String] = analysis.findings.transitions.compactMap {
      settings.flagLeavingOut($0)
    }
    guard !flags.isEmpty else { return nil }
    let named: String = listed(Set(flags).sorted().map { "`\($0)`" }, joiner: "and")
    return "\(named) left out \(counted(flags.count, "transition"))."
  }

  func skipReason(found: [Transition]) -> String {
    guard found.isEmpty else { return "only inconclusive transitions, which are allowed" }
    let absence: String =
      analysis.findings.transitions.isEmpty ? "no transition" : "every transition left out"
    return "\(absence), and \(settings.count == 0 ? "none is expected" : "empty recordings are skipped")"
  }

  private var reasonForAbsence: String {
    if let from: Double = settings.fromSeconds, let end: Double = analysis.durationSeconds, from >= end {
      return "No transition: the time window starts at \(seconds(from)), but the recording ends at "
        + "\(seconds(end)). Give an earlier `--from`."
    }
    guard analysis.findings.distinctFrameCount <= 1 else {
      return describeAbsence(of: analysis.findings, in: units, includesBoxes: settings.shapes != .rings)
        + (settings.shapes == .rings ? " For a photo, a card or another box, give `--shapes all`." : "")
        + " To say which element is meant, name it with `--element`."
        + (settings.aspect == nil
          ? " If the picture is stretched, give the screen's shape with `--aspect W:H`." : "")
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
