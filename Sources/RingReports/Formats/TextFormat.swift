import RingGeometry
import RingResults

/// Results for a person at a terminal.
package struct TextFormat: Sendable {
  /// Sentences wrap here, whatever the terminal's width, so that logs and terminals read alike.
  private static let lineWidth: Int = 100

  private let usesColour: Bool
  private let isVerbose: Bool

  package init(usesColour: Bool = false, isVerbose: Bool = false) {
    self.usesColour = usesColour
    self.isVerbose = isVerbose
  }

  /// The advice that a run has given so far, so that it gives each piece once.
  package struct GivenAdvice {
    /// The name of the recording that got each.
    fileprivate var recipients: [Advice: String] = [:]

    package init() {}
  }

  /// One recording's lines, each ending in a newline.
  package func block(for recording: RecordingResult) -> String {
    var given: GivenAdvice = GivenAdvice()
    return block(for: recording, after: &given)
  }

  /// The same for one of several recordings.
  package func block(for recording: RecordingResult, after given: inout GivenAdvice) -> String {
    let reason: String = recording.skipReason.map { "  (\($0))" } ?? ""
    var lines: [String] = ["\(badge(recording.status))  \(bold(recording.label.name.printable))\(reason)"]
    if let error: String = recording.error { lines.append("  \(error.printable)") }
    if recording.status != .skipped || isVerbose {
      for note in recording.notes { lines += wrapped(note.printable, indent: 2) }
    }
    if recording.lacksTransition, !isVerbose, !recording.rests.isEmpty {
      lines.append(
        "  `--verbose` lists what became of each \(recording.includesBoxes ? "element" : "ring") at rest.")
    }
    var advised: Set<Fault> = []
    for judged in recording.transitions {
      lines += describe(judged, in: recording)
      for fault in judged.faults where advised.insert(fault).inserted {
        lines += advise(
          Advice(on: fault, platform: recording.platform), name: recording.label.name, after: &given)
      }
    }
    if isVerbose, !recording.namesElements, recording.width > 0 || !recording.rests.isEmpty {
      let heading: String = recording.includesBoxes ? "Elements" : "Rings"
      lines.append("  \(heading) at rest:\(recording.rests.isEmpty ? " none" : "")")
      lines += recording.restLines().map { "    \($0)" }
    }
    return lines.map { $0 + "\n" }.joined()
  }

  /// What follows the recordings: the run's own problems and notes and, unless they would only repeat, the
  /// tally and the names of all that did not pass.
  package func footer(for run: RunResult) -> String {
    var lines: [String] = []
    for problem in run.problems {
      lines += ["", "\(badge(problem.status))  \(bold(problem.title.printable))"]
      lines += wrapped(problem.message.printable, indent: 2)
    }
    for note in run.notes { lines += [""] + wrapped(note.printable, indent: 0) }
    if run.recordings.map(\.status) != [run.status] || !run.problems.isEmpty {
      lines += ["", "\(badge(run.status))  \(run.tally)"]
      let named: [(status: Status, name: String)] =
        run.problems.map { ($0.status, $0.title) }
        + run.indicesWorstFirst.map { (run.recordings[$0].status, run.recordings[$0].label.name) }
      lines += named.filter(\.status.needsAttention).map {
        "  \(painted($0.status.rawValue, as: $0.status)): \($0.name.printable)"
      }
    }
    return lines.map { $0 + "\n" }.joined()
  }

  private func describe(_ judged: JudgedTransition, in recording: RecordingResult) -> [String] {
    let transition: Transition = judged.transition
    let wording: TransitionWording = TransitionWording(transition: transition, units: recording.units)
    let verdict: String = painted(transition.verdict.rawValue, as: judged.status)
    var lines: [String] = ["  \(verdict)\(wording.ofElement)  \(wording.timeSpan)  \(wording.route)"]
    lines += wrapped(wording.evidence, indent: 4)
    let curve: String? = transition.curve.map {
      "\($0.code(for: recording.platform)), \($0.fitNote(for: recording.platform)); "
    }
    lines.append("    \(curve ?? "")\(wording.frames)")
    if let delay: String = wording.delay { lines.append("    It starts \(delay).") }
    if let hitches: String = wording.hitches { lines.append("    Hitch time ratio \(hitches).") }
    if isVerbose, transition.kind == .resize, transition.verdict != .cut {
      lines.append(
        "    Margin between a scale and a fake: \(fixed(transition.evidence.margin, 1)) in log odds.")
    }
    var sentences: [String] = transition.glitches.map {
      (judged.needsAttention ? "" : "Warning: ") + wording.sentence(for: $0)
    }
    sentences += judged.mismatches + judged.notes
    if judged.isExcused {
      sentences.append("Warning: it is inconclusive, and counts neither for nor against.")
    }
    return lines + sentences.flatMap { wrapped($0, indent: 4) }
  }

  private func advise(_ advice: Advice, name: String, after given: inout GivenAdvice) -> [String] {
    if let earlier: String = given.recipients[advice] {
      return ["    Advice: as for \(earlier.printable), above."]
    }
    let needsHint: Bool = advice.lacksPlatform && !given.recipients.keys.contains(where: \.lacksPlatform)
    given.recipients[advice] = name
    let sentences: [String?] = [
      advice.cause.map { "\(advice.causeLabel): \($0)" }, "Fix: \(advice.fix)",
      needsHint ? Advice.platformHint : nil,
    ]
    return sentences.compactMap { $0 }.flatMap { wrapped($0, indent: 4) }
  }

  private func wrapped(_ sentence: String, indent: Int) -> [String] {
    let margin: String = String(repeating: " ", count: indent)
    var lines: [String] = []
    for word in sentence.split(separator: " ") {
      // A unit stays with its number, and no line may start like a CI runner's command.
      let clings: Bool =
        word.hasPrefix("::") || ["px", "pt", "s", "ms"].contains(word.prefix { $0.isLetter })
      if let last: String = lines.last, clings || last.count + 1 + word.count <= Self.lineWidth {
        lines[lines.count - 1] += " " + word
      } else {
        lines.append(margin + word)
      }
    }
    return lines
  }

  private func badge(_ status: Status) -> String { painted(status.rawValue.uppercased(), as: status) }

  private func bold(_ text: String) -> String { styled(text, code: "1") }

  private func painted(_ text: String, as status: Status) -> String {
    switch status {
    case .pass: styled(text, code: "1;32")
    case .fail, .error: styled(text, code: "1;31")
    case .inconclusive: styled(text, code: "1;33")
    case .skipped: styled(text, code: "2")
    }
  }

  private func styled(_ text: String, code: String) -> String {
    usesColour ? "\u{1B}[\(code)m\(text)\u{1B}[0m" : text
  }
}
