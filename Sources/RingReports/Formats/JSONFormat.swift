import RingGeometry
import RingResults

/// Results for programs. Lengths are always pixels.
package enum JSONFormat {
  /// - Parameter listsRests: Whether to add the elements found at rest, as `--verbose` asks.
  package static func render(_ run: RunResult, listsRests: Bool = false) -> String {
    jsonText(of: StoredResults(run, listsRests: listsRests, wording: Wording()))
  }
}

private struct Wording: ResultWording {
  func summary(of transition: Transition, in recording: RecordingResult) -> String {
    TransitionWording(transition: transition, units: recording.units).evidence
  }

  func summary(of glitch: Glitch, in transition: Transition, of recording: RecordingResult) -> String {
    TransitionWording(transition: transition, units: recording.units).summary(of: glitch)
  }

  func advice(on fault: Fault, in recording: RecordingResult) -> StoredResults.Advice {
    let advice: Advice = Advice(on: fault, platform: recording.platform)
    return StoredResults.Advice(
      cause: advice.cause, fix: advice.fix, before: advice.example?.before, after: advice.example?.after)
  }

  func code(for curve: Curve, in recording: RecordingResult) -> String { curve.code(for: recording.platform) }

  func outcome(of rest: RestingElement) -> String { rest.fateWording(in: Units()) }
}
