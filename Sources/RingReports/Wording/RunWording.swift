import RingGeometry
import RingResults

extension RunResult {
  /// "3 recordings: 1 failed, 2 passed."
  package var tally: String {
    let words: [(Status, String)] = [
      (.fail, "failed"), (.error, "could not be read"), (.inconclusive, "inconclusive"), (.pass, "passed"),
      (.skipped, "skipped"),
    ]
    let parts: [String] = words.filter { count(of: $0.0) > 0 }.map { "\(count(of: $0.0)) \($0.1)" }
    let warnedCount: Int = recordings.count(where: \.hasWarning)
    let warnings: String =
      warnedCount > 0 ? " \(warnedCount) \(warnedCount == 1 ? "has" : "have") warnings." : ""
    let caveat: String =
      count(of: .skipped) == recordings.count ? " Nothing was judged, which never passes." : ""
    return "\(counted(recordings.count, "recording")): \(parts.joined(separator: ", ")).\(warnings)\(caveat)"
  }
}

extension RecordingResult {
  /// Why it has its status, in a line.
  package var headline: String {
    if let reason: String = error ?? skipSentence { return reason }
    guard status != .pass,
      let worst: JudgedTransition = transitions.first(where: { $0.status == status && !$0.isExcused })
    else {
      return notes.first ?? "\(counted(transitions.count, "transition")), as expected."
    }
    let wording: TransitionWording = TransitionWording(transition: worst.transition, units: units)
    return (["\(wording.title):", wording.evidence] + worst.mismatches).joined(separator: " ")
  }

  /// What a summary says of it: a line for each kind of transition, to follow its verdict, then the notes.
  var overview: [(verdict: Verdict?, text: String)] {
    if transitions.isEmpty, let reason: String = error ?? skipSentence { return [(nil, reason)] }
    var groups: [(first: JudgedTransition, remarks: [String], count: Int)] = []
    for judged in indicesWorstFirst.map({ transitions[$0] }) {
      let kinds: [String] = Set(judged.transition.glitches.map(\.kind.noun)).sorted()
      let remarks: [String] =
        judged.notes + (kinds.isEmpty ? [] : ["It has a \(listed(kinds, joiner: "and a"))."])
      let alike: Int? = groups.firstIndex {
        $0.first.transition.verdict == judged.transition.verdict && $0.first.status == judged.status
          && $0.first.transition.element == judged.transition.element && $0.remarks == remarks
      }
      if let alike { groups[alike].count += 1 } else { groups.append((judged, remarks, 1)) }
    }
    let lines: [(verdict: Verdict?, text: String)] = groups.map { first, remarks, count in
      let wording = TransitionWording(transition: first.transition, units: units)
      let detail: String = wording.ofElement + (count == 1 ? ", \(wording.sizes)." : " × \(count).")
      return (first.transition.verdict, ([detail] + first.mismatches + remarks).joined(separator: " "))
    }
    return lines + notes.map { (nil, $0) }
  }

  private var skipSentence: String? { skipReason.map { $0.sentenceCased + "." } }
}

extension Status {
  /// Each has its own shape, so colour is never needed to tell them apart.
  var mark: String {
    switch self {
    case .pass: "✅"
    case .fail: "❌"
    case .error: "🚫"
    case .inconclusive: "⚠️"
    case .skipped: "➖"
    }
  }
}

extension JudgedTransition {
  var mark: String { (isWarning ? .inconclusive : status).mark }

  /// The baseline's motion, where it is worth drawing beside this one.
  var changedFrom: ApprovedTransition? {
    status == .fail || approved?.verdict != transition.verdict ? approved : nil
  }
}
