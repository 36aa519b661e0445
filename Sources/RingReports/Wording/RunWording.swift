extension RunResult {
  /// "3 recordings: 1 failed, 2 passed."
  package var tally: String {
    let words: [(Status, String)] = [
      (.fail, "failed"), (.error, "could not be read"), (.inconclusive, "inconclusive"), (.pass, "passed"),
      (.skipped, "skipped"),
    ]
    let parts: [String] = words.filter { count(of: $0.0) > 0 }.map { "\(count(of: $0.0)) \($0.1)" }
    let caveat: String =
      count(of: .skipped) == recordings.count ? " Nothing was judged, which never passes." : ""
    return "\(counted(recordings.count, "recording")): \(parts.joined(separator: ", ")).\(caveat)"
  }
}

extension RecordingResult {
  /// Why it has its status, in a line.
  package var headline: String {
    if let error { return error }
    guard status != .pass, let worst: JudgedTransition = transitions.first(where: { $0.status == status })
    else {
      return notes.first ?? "\(counted(transitions.count, "transition")), as expected."
    }
    let wording: TransitionWording = TransitionWording(transition: worst.transition, units: units)
    let opening: String = "\(worst.transition.verdict.rawValue) at \(wording.timeSpan):"
    return ([opening, wording.evidence] + worst.mismatches).joined(separator: " ")
  }
}
