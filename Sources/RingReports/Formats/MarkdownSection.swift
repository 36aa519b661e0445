import Foundation
import RingMotion

/// How a transition is shown in Markdown. Paths are relative to the Markdown file.
package enum Illustration: Sendable, Equatable {
  /// A chart in the text itself.
  case mermaid
  case pictures(chart: String, filmstrip: String, animation: String, slowdown: Double)
  /// A chart, and a sentence on why there are no frames to show.
  case chartOnly(chart: String, reason: String)
}

/// One transition in Markdown.
struct MarkdownSection {
  struct Style {
    var illustration: Illustration
    var listsFrames: Bool
  }

  let judged: JudgedTransition
  let units: Units
  let style: Style

  private var transition: Transition { judged.transition }
  private var wording: TransitionWording { TransitionWording(transition: transition, units: units) }

  var text: String {
    var paragraphs: [String] = [
      "### \(judged.status.mark) \(transition.verdict.rawValue) at \(wording.timeSpan)",
      ([wording.evidence] + judged.mismatches.map { "**\($0)**" }).joined(separator: " "),
    ]
    paragraphs += illustration + [facts] + advice
    if style.listsFrames { paragraphs.append(frameTable) }
    return paragraphs.map { "\n\($0)\n" }.joined()
  }

  private var illustration: [String] {
    let chartText: String = "Diameter and opacity over time"
    switch style.illustration {
    case .mermaid:
      return [MermaidChart(transition: transition, units: units).markdown]
    case .chartOnly(let chart, let reason):
      return [image(chart, text: chartText), "_\(reason.markdownSentence())_"]
    case .pictures(let chart, let filmstrip, let animation, let slowdown):
      let isSlowed: Bool = slowdown > 1 && transition.evidence.framesInFlight > 0
      let speed: String = isSlowed ? " The replay runs \(trimmed(slowdown, 1)) times slower than life." : ""
      return [
        image(filmstrip, text: "Frames of the transition"),
        image(chart, text: chartText) + " " + image(animation, text: "The transition, replayed"),
        "\(wording.colourKey).\(speed)",
      ]
    }
  }

  private func image(_ path: String, text: String) -> String {
    let plain: CharacterSet = CharacterSet(
      charactersIn: "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./")
    return "![\(text)](\(path.addingPercentEncoding(withAllowedCharacters: plain) ?? path))"
  }

  private var facts: String {
    let curve: String = transition.curve.map { "`\($0.code)`, \($0.fitNote)" } ?? "none fits"
    return """
      - **Path:** \(wording.route)
      - **Curve:** \(curve)
      - **Frames:** \(wording.frames)
      """
  }

  private var advice: [String] {
    guard let advice: Advice = judged.advice else { return [] }
    let example: String? = advice.example.map {
      "```swift\n// Before\n\($0.before)\n\n// After\n\($0.after)\n```"
    }
    return [advice.cause.map { "**Likely cause.** \($0)" }, "**Fix.** \(advice.fix)", example].compactMap {
      $0
    }
  }

  private var frameTable: String {
    var rows: [(time: Double, text: String)] = []
    for track in transition.tracks {
      for sample in track.samples {
        let lengths: [Double] = [sample.pose.diameter, sample.pose.x, sample.pose.y]
        let cells: [String] =
          [fixed(sample.time, 3), wording.name(of: track.role)]
          + lengths.map { fixed(units.converted($0), 1) }
          + [percent(sample.opacity)]
        rows.append((sample.time, "| \(cells.joined(separator: " | ")) |"))
      }
    }
    let unit: String = units.symbol
    return """
      <details><summary>Measurements, frame by frame</summary>

      | Time (s) | Object | Diameter (\(unit)) | x (\(unit)) | y (\(unit)) | Opacity |
      | ---: | --- | ---: | ---: | ---: | ---: |
      \(rows.sorted { $0.time < $1.time }.map(\.text).joined(separator: "\n"))

      </details>
      """
  }
}
