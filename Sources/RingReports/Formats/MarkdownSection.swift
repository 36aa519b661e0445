import Foundation
import RingGeometry
import RingResults

/// One transition in Markdown.
struct MarkdownSection {
  let judged: JudgedTransition
  let recording: RecordingResult
  let illustration: Illustration
  let listsFrames: Bool

  private var transition: Transition { judged.transition }
  private var units: Units { recording.units }
  private var wording: TransitionWording { TransitionWording(transition: transition, units: units) }

  /// For the summary of a folded section, in which Markdown is not read.
  var htmlTitle: String { "\(judged.mark) \(wording.title.htmlSentence)" }

  var text: String { "\n### \(judged.mark) \(wording.title.markdownSentence())\n" + body }

  var body: String {
    var paragraphs: [String] = [
      ([wording.evidence] + judged.mismatches.map { "**\($0)**" } + judged.notes).joined(separator: " ")
    ]
    paragraphs += transition.glitches.map { "\(Status.inconclusive.mark) \(wording.sentence(for: $0))" }
    paragraphs += pictures + [facts] + advice
    if listsFrames { paragraphs.append(frameTable) }
    return paragraphs.map { "\n\($0)\n" }.joined()
  }

  private var pictures: [String] {
    let chartText: String = "Size, position and opacity over time"
    switch illustration {
    case .mermaid:
      return [MermaidChart(transition: transition, units: units, approved: judged.changedFrom).markdown]
    case .chartOnly(let chart, let reason):
      return [markdownImage(chart, text: chartText), "_\(reason.markdownSentence())_"]
    case .pictures(let chart, let filmstrip, let animation, let slowdown):
      let isSlowed: Bool = slowdown > 1 && transition.evidence.framesInFlight > 0
      let speed: String = isSlowed ? " The replay runs \(trimmed(slowdown, 1)) times slower than life." : ""
      return [
        markdownImage(filmstrip, text: "Frames of the transition"),
        markdownImage(chart, text: chartText) + " "
          + markdownImage(animation, text: "The transition, replayed"),
        "\(wording.colourKey).\(speed)",
      ]
    }
  }

  private var facts: String {
    wording.facts(platform: recording.platform).map { "- **\($0.name):** \($0.text)" }.joined(separator: "\n")
  }

  private var advice: [String] {
    let all: [Advice] = judged.faults.map { Advice(on: $0, platform: recording.platform) }
    let paragraphs: [String?] = all.flatMap { advice in
      [
        advice.cause.map { "**\(advice.causeLabel).** \($0)" }, "**Fix.** \(advice.fix)",
        advice.example.map {
          "Before:\n\n```\($0.language)\n\($0.before)\n```\n\nAfter:\n\n```\($0.language)\n\($0.after)\n```"
        },
      ]
    }
    return paragraphs.compactMap { $0 } + (all.contains(where: \.lacksPlatform) ? [Advice.platformHint] : [])
  }

  private var frameTable: String {
    let measures: [Measure] =
      Measure.sizes(of: transition)
      + ([transition.from.shape, transition.to.shape].contains(.box) ? [.cornerRadius] : []) + [.x, .y]
    var rows: [(time: Double, text: String)] = []
    for track in transition.tracks {
      for sample in track.samples {
        let cells: [String] =
          [fixed(sample.time, 3), wording.name(of: track.role)]
          + measures.map { fixed(units.converted($0.of(sample.pose)), 1) } + [percent(sample.opacity)]
        rows.append((sample.time, "| \(cells.joined(separator: " | ")) |"))
      }
    }
    return """
      <details><summary>Measurements, frame by frame</summary>

      | Time (s) | Object | \(measures.map { $0.title(in: units) }.joined(separator: " | ")) | Opacity |
      | ---: | --- |\(String(repeating: " ---: |", count: measures.count + 1))
      \(rows.sorted { $0.time < $1.time }.map(\.text).joined(separator: "\n"))

      </details>
      """
  }
}

/// - Parameter path: From the Markdown file.
func markdownImage(_ path: String, text: String) -> String {
  let plain: CharacterSet = CharacterSet(
    charactersIn: "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./")
  return "![\(text)](\(path.addingPercentEncoding(withAllowedCharacters: plain) ?? path))"
}
