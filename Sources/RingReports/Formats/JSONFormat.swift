import RingMotion

/// Results for programs. Lengths are always pixels. Fields may be added, but never renamed or removed
/// without a new `schemaVersion`.
package enum JSONFormat {
  private static let schemaVersion: Int = 1

  /// - Parameter listsRests: Whether to add the rings found at rest, as `--verbose` asks.
  package static func render(_ run: RunResult, listsRests: Bool = false) -> String {
    let root: JSONValue = .object([
      "schemaVersion": .integer(schemaVersion),
      "ringcheckVersion": .string(ringcheckVersion),
      "status": .string(run.status.rawValue),
      "problems": .list(run.problems, value(for:)),
      "recordings": .list(run.recordings) { value(for: $0, listsRests: listsRests) },
    ])
    var output: String = ""
    root.write(to: &output)
    output += "\n"
    return output
  }

  private static func value(for problem: RunProblem) -> JSONValue {
    .object([
      "status": .string(problem.status.rawValue), "title": .string(problem.title),
      "message": .string(problem.message),
    ])
  }

  private static func value(for recording: RecordingResult, listsRests: Bool) -> JSONValue {
    let expected: JSONValue = .object([
      "verdicts": .list(recording.expectedVerdicts) { .string($0.rawValue) },
      "count": recording.expectedCount.map(JSONValue.integer),
    ])
    return .object([
      "path": .string(recording.label.path),
      "name": .string(recording.label.name),
      "testIdentifier": recording.label.testIdentifier.map(JSONValue.string),
      "device": recording.label.device.map(JSONValue.string),
      "status": .string(recording.status.rawValue),
      "width": .integer(recording.width),
      "height": .integer(recording.height),
      "scale": recording.units.pixelsPerPoint.map(share),
      "expected": recording.error == nil ? expected : nil,
      "error": recording.error.map(JSONValue.string),
      "damage": recording.damage.map(JSONValue.string),
      "notes": .list(recording.notes, JSONValue.string),
      "transitions": .list(recording.transitions) { value(for: $0, units: recording.units) },
      "rests": listsRests ? .list(recording.rests, value(for:)) : nil,
    ])
  }

  private static func value(for judged: JudgedTransition, units: Units) -> JSONValue {
    let transition: Transition = judged.transition
    return .object([
      "verdict": .string(transition.verdict.rawValue),
      "doubt": transition.doubt.map { .string($0.rawValue) },
      "status": .string(judged.status.rawValue),
      "summary": .string(TransitionWording(transition: transition, units: units).evidence),
      "mismatches": .list(judged.mismatches, JSONValue.string),
      "advice": judged.advice.map {
        .object(["cause": $0.cause.map(JSONValue.string), "fix": .string($0.fix)])
      },
      "start": time(transition.start),
      "end": time(transition.end),
      "from": value(for: transition.from),
      "to": value(for: transition.to),
      "curve": transition.curve.map(value(for:)),
      "evidence": value(for: transition.evidence),
      "tracks": .list(transition.tracks, value(for:)),
    ])
  }

  private static func value(for curve: Curve) -> JSONValue {
    .object([
      "kind": .string(curve.kind.rawValue), "start": time(curve.start), "duration": time(curve.duration),
      "bounce": share(curve.bounce), "fitError": share(curve.fitError), "code": .string(curve.code),
    ])
  }

  private static func value(for evidence: Evidence) -> JSONValue {
    .object([
      "framesInFlight": .integer(evidence.framesInFlight),
      "framesBetweenSizes": .integer(evidence.framesBetweenSizes),
      "framesWithBoth": .integer(evidence.framesWithBoth),
      "sizeRangeSeen": share(evidence.sizeRangeSeen),
      "longestGap": time(evidence.longestGapSeconds),
    ])
  }

  private static func value(for track: Track) -> JSONValue {
    .object([
      "role": .string(track.role.rawValue),
      "travel": length(track.travelPx),
      "samples": .list(track.samples) {
        value(for: $0.pose, adding: ["time": time($0.time), "opacity": share($0.opacity)])
      },
    ])
  }

  private static func value(for rest: RestingRing) -> JSONValue {
    let outcome: JSONValue = .string(rest.fateWording(in: Units()))
    return value(
      for: rest.pose, adding: ["start": time(rest.start), "end": time(rest.end), "outcome": outcome])
  }

  private static func value(for pose: Pose, adding others: [String: JSONValue?] = [:]) -> JSONValue {
    var members: [String: JSONValue?] = others
    members["x"] = length(pose.x)
    members["y"] = length(pose.y)
    members["diameter"] = length(pose.diameter)
    return .object(members)
  }

  private static func time(_ seconds: Double) -> JSONValue { .number(seconds, decimals: 4) }
  private static func length(_ pixels: Double) -> JSONValue { .number(pixels, decimals: 2) }
  private static func share(_ value: Double) -> JSONValue { .number(value, decimals: 4) }
}
