import RingMotion

/// A summary table, then a section for each recording.
package enum MarkdownFormat {
  /// GitHub refuses a pull request comment over 65,536 characters.
  package static let mostCommentBytes: Int = 65_000
  /// The first line of a report, by which a later run knows that it may replace the file.
  package static let reportMarker: String = "<!-- Written by ringcheck, which replaces this file. -->"

  /// Markdown that needs no picture files. To fit, it drops the frame tables, then the last sections,
  /// then the last rows of the summary, and says so.
  package static func render(_ run: RunResult, mostBytes: Int) -> String {
    func blocks(listsFrames: Bool) -> some Sequence<String> {
      document(for: run) { _, _ in MarkdownSection.Style(illustration: .mermaid, listsFrames: listsFrames) }
    }
    let whole: (text: String, isComplete: Bool) = joined(blocks(listsFrames: true), mostBytes: mostBytes)
    if whole.isComplete { return whole.text }
    let notice: String = "\n_Shortened to fit. `--report` and `--json` hold everything._\n"
    guard mostBytes >= notice.utf8.count else { return "" }
    return joined(blocks(listsFrames: false), mostBytes: mostBytes - notice.utf8.count).text + notice
  }

  /// A report with pictures.
  ///
  /// - Parameter illustration: The pictures for a recording's index and a transition's index.
  package static func report(_ run: RunResult, illustration: @escaping (Int, Int) -> Illustration) -> String {
    let blocks: some Sequence<String> = document(for: run) {
      MarkdownSection.Style(illustration: illustration($0, $1), listsFrames: true)
    }
    return reportMarker + "\n\n" + blocks.joined()
  }

  private static func joined(_ blocks: some Sequence<String>, mostBytes: Int) -> (
    text: String, isComplete: Bool
  ) {
    var text: String = ""
    for block in blocks {
      guard text.utf8.count + block.utf8.count <= mostBytes else { return (text, false) }
      text += block
    }
    return (text, true)
  }

  /// Pieces after any of which the document may end. Each is made only when it is asked for.
  private static func document(
    for run: RunResult, style: @escaping (Int, Int) -> MarkdownSection.Style
  ) -> some Sequence<String> {
    let order: [Int] = run.indicesWorstFirst
    var summary: [String] = ["# ringcheck: \(run.status.rawValue)\n\n\(run.tally)\n\n"]
    for problem in run.problems {
      summary.append(
        "> \(problem.status.mark) **\(problem.title.markdownSentence())**: \(problem.message.markdownSentence())\n\n"
      )
    }
    summary.append("| Result | Recording | What was seen |\n| --- | --- | --- |\n")
    summary += order.map { row(for: run.recordings[$0], index: $0) }

    var pieces: [() -> String] = summary.map { text in { text } }
    for index in order where run.recordings[index].hasSection {
      let recording: RecordingResult = run.recordings[index]
      pieces.append { heading(for: recording, index: index) }
      pieces += recording.indicesWorstFirst.map { number in
        {
          MarkdownSection(
            judged: recording.transitions[number], units: recording.units, style: style(index, number)
          ).text
        }
      }
    }
    return pieces.lazy.map { $0() }
  }

  private static func row(for recording: RecordingResult, index: Int) -> String {
    let name: String = recording.label.name.markdownCode(inTable: true)
    let cell: String = recording.hasSection ? "[\(name)](#\(anchor(index)))" : name
    return
      "| \(recording.status.mark)&nbsp;\(recording.status.rawValue) | \(cell) | \(overview(of: recording)) |\n"
  }

  private static func overview(of recording: RecordingResult) -> String {
    if recording.status == .skipped { return "No transition." }
    guard recording.hasSection else {
      return (recording.error ?? recording.notes.joined(separator: " ")).markdownSentence(inTable: true)
    }
    var groups: [[JudgedTransition]] = []
    for judged in recording.indicesWorstFirst.map({ recording.transitions[$0] }) {
      let alike: Int? = groups.firstIndex {
        $0[0].transition.verdict == judged.transition.verdict && $0[0].status == judged.status
      }
      if let alike { groups[alike].append(judged) } else { groups.append([judged]) }
    }
    let lines: [String] = groups.map { group in
      let first: Transition = group[0].transition
      let detail: String =
        group.count == 1
        ? ", \(TransitionWording(transition: first, units: recording.units).sizes)" : " × \(group.count)"
      return (["**\(first.verdict.rawValue)**\(detail)."] + group[0].mismatches).joined(separator: " ")
    }
    return (lines + recording.notes.map { $0.markdownSentence(inTable: true) }).joined(separator: "<br>")
  }

  private static func heading(for recording: RecordingResult, index: Int) -> String {
    let notes: [String] = recording.notes.map { "\n> \($0.markdownSentence())\n" }
    return "\n<a id=\"\(anchor(index))\"></a>\n\n## \(recording.label.name.markdownCode())\n" + notes.joined()
  }

  private static func anchor(_ index: Int) -> String { "recording-\(index + 1)" }
}

extension RecordingResult {
  /// Without a transition, its row in the summary says all that there is.
  fileprivate var hasSection: Bool { !transitions.isEmpty }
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
