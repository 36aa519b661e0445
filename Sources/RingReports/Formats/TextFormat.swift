import RingMotion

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

  /// One recording's lines, each ending in a newline.
  package func block(for recording: RecordingResult) -> String {
    var lines: [String] = ["\(badge(recording.status))  \(bold(recording.label.name.printable))"]
    if let error: String = recording.error { lines.append("  \(error.printable)") }
    if recording.status != .skipped || isVerbose {
      for note in recording.notes { lines += wrapped(note.printable, indent: 2) }
    }
    var givenAdvice: Set<Advice> = []
    for judged in recording.transitions {
      lines += describe(judged, in: recording.units)
      if let advice: Advice = judged.advice, givenAdvice.insert(advice).inserted {
        if let cause: String = advice.cause { lines += wrapped("Likely cause: \(cause)", indent: 4) }
        lines += wrapped("Fix: \(advice.fix)", indent: 4)
      }
    }
    if isVerbose, recording.error == nil { lines += listRests(of: recording) }
    return lines.map { $0 + "\n" }.joined()
  }

  /// What follows the recordings: the run's own problems and, unless it would only repeat, the tally.
  package func footer(for run: RunResult) -> String {
    guard run.recordings.map(\.status) != [run.status] || !run.problems.isEmpty else { return "" }
    var lines: [String] = []
    for problem in run.problems {
      lines += ["", "\(badge(problem.status))  \(bold(problem.title.printable))"]
      lines += wrapped(problem.message.printable, indent: 2)
    }
    lines += ["", "\(badge(run.status))  \(run.tally)"]
    return lines.map { $0 + "\n" }.joined()
  }

  private func describe(_ judged: JudgedTransition, in units: Units) -> [String] {
    let wording: TransitionWording = TransitionWording(transition: judged.transition, units: units)
    let verdict: String = painted(judged.transition.verdict.rawValue, as: judged.status)
    var lines: [String] = ["  \(verdict)  \(wording.timeSpan)  \(wording.route)"]
    lines += wrapped(wording.evidence, indent: 4)
    let curve: String = judged.transition.curve.map { "\($0.code), \($0.fitNote); " } ?? ""
    lines.append("    \(curve)\(wording.frames)")
    return lines + judged.mismatches.flatMap { wrapped($0, indent: 4) }
  }

  private func listRests(of recording: RecordingResult) -> [String] {
    var lines: [String] = ["  Rings at rest:\(recording.rests.isEmpty ? " none" : "")"]
    for rest in recording.rests {
      lines.append(
        "    \(fixed(rest.start, 2))–\(seconds(rest.end))  \(recording.units.place(rest.pose))  "
          + rest.fateWording(in: recording.units))
    }
    if recording.unlistedRestCount > 0 {
      lines.append("    and \(recording.unlistedRestCount) more: narrow --from and --to to list them")
    }
    return lines
  }

  private func wrapped(_ sentence: String, indent: Int) -> [String] {
    let margin: String = String(repeating: " ", count: indent)
    var lines: [String] = []
    for word in sentence.split(separator: " ") {
      // A unit stays with its number, and no line may start like a CI runner's command.
      let clings: Bool = word.hasPrefix("::") || ["px", "pt", "s"].contains(word.prefix { $0.isLetter })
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
