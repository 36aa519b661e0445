import RingGeometry
import RingResults

/// A run in Markdown, piece by piece.
struct MarkdownDocument {
  let run: RunResult
  let listsFrames: Bool
  var isStepSummary: Bool = false
  /// Those of each recording. Without them, charts are Mermaid.
  var pictures: [RecordingPictures]?

  /// Pieces after any of which the document may end. Each is made only when it is asked for.
  var blocks: some Sequence<String> {
    let order: [Int] = run.indicesWorstFirst
    var summary: [String] = ["# ringcheck: \(run.status.rawValue)\n\n\(run.tally)\n\n"]
    summary += run.problems.map {
      "> \($0.status.mark) **\($0.title.markdownSentence())**: \($0.message.markdownSentence())\n\n"
    }
    summary += run.notes.map { "> \($0.markdownSentence())\n\n" }
    summary.append("| Result | Recording | What was seen |\n| --- | --- | --- |\n")
    summary += order.map(row)
    let pieces: [() -> String] = summary.map { text in { text } } + order.filter(hasSection).flatMap(section)
    return pieces.lazy.map { $0() }
  }

  /// Otherwise its row in the summary says all that there is.
  private func hasSection(_ index: Int) -> Bool {
    !run.recordings[index].transitions.isEmpty || pictures != nil && run.recordings[index].lacksTransition
  }

  private func row(_ index: Int) -> String {
    let recording: RecordingResult = run.recordings[index]
    let name: String = recording.label.name.markdownCode(inTable: true)
    // GitHub puts this before every id. Its script makes up for that in files and comments, but not here.
    let prefix: String = isStepSummary ? "user-content-" : ""
    let cell: String = hasSection(index) ? "[\(name)](#\(prefix)\(anchor(index)))" : name
    let seen: [String] = recording.overview.map { line in
      (line.verdict.map { "**\($0.rawValue)**" } ?? "") + line.text.markdownSentence(inTable: true)
    }
    return "| \(recording.status.mark)&nbsp;\(recording.status.rawValue) | \(cell) | "
      + "\(seen.joined(separator: "<br>")) |\n"
  }

  private func section(_ index: Int) -> [() -> String] {
    let recording: RecordingResult = run.recordings[index]
    let target: String = "\n<a id=\"\(anchor(index))\"></a>\n"
    let notes: String = recording.notes.map { "\n> \($0.markdownSentence())\n" }.joined() + staggers(index)
    func transition(_ number: Int) -> MarkdownSection {
      MarkdownSection(
        judged: recording.transitions[number], recording: recording,
        illustration: pictures?[index].transitions[number] ?? .mermaid, listsFrames: listsFrames)
    }
    guard recording.status.needsAttention else {
      return [
        {
          let title: String = "\(recording.status.mark) <code>\(recording.label.name.xmlEscaped)</code>"
          let body: String = notes + recording.indicesWorstFirst.map { transition($0).text }.joined()
          return target + Self.folded(body, title: title, isOpen: run.recordings.count == 1)
        }
      ]
    }
    let opening: String = target + "\n## \(recording.label.name.markdownCode())\n" + notes + absence(index)
    return [{ opening }]
      + recording.indicesWorstFirst.map { number in
        {
          let part: MarkdownSection = transition(number)
          return part.judged.needsAttention ? part.text : Self.folded(part.body, title: part.htmlTitle)
        }
      }
  }

  private func staggers(_ index: Int) -> String {
    StaggerChart.all(in: run.recordings[index]).enumerated().map { number, chart in
      let picture: String? = pictures.map {
        markdownImage($0[index].staggers[number], text: "Each element's progress over time")
      }
      return "\n\(picture ?? chart.mermaid)\n\n\(chart.caption.markdownSentence())\n"
    }.joined()
  }

  /// What the screen did instead of the expected transition.
  private func absence(_ index: Int) -> String {
    let recording: RecordingResult = run.recordings[index]
    guard recording.lacksTransition, let changes: [ChangeIllustration] = pictures?[index].changes else {
      return ""
    }
    let strips: [String] = changes.flatMap { change in
      [change.caption.markdownSentence()] + (change.path.map { [markdownImage($0, text: "Frames")] } ?? [])
    }
    let rests: [String] = recording.restLines(limit: RecordingResult.maxReportedRests).map {
      "- \($0.markdownSentence())"
    }
    let atRest: [String] =
      rests.isEmpty ? ["Nothing was found at rest."] : ["At rest:", rests.joined(separator: "\n")]
    let paragraphs: [String] =
      ["### What was seen instead"] + strips + (recording.namesElements ? [] : atRest)
    return paragraphs.map { "\n\($0)\n" }.joined()
  }

  /// A job's summaries share one page, so there the name keeps each step's ids apart.
  private func anchor(_ index: Int) -> String {
    "recording-\(index + 1)" + (isStepSummary ? "-\(run.recordings[index].label.path.slug)" : "")
  }

  private static func folded(_ body: String, title: String, isOpen: Bool = false) -> String {
    "\n<details\(isOpen ? " open" : "")><summary>\(title)</summary>\n\(body)\n</details>\n"
  }
}
