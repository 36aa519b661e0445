/// Annotations for GitHub Actions.
package enum GitHubFormat {
  /// GitHub refuses a step summary over 1 MiB.
  package static let mostSummaryBytes: Int = 1 << 20

  /// One annotation for each thing that needs attention, then the tally. GitHub shows only the first
  /// ten of a step, so the worst come first.
  package static func annotations(for run: RunResult) -> String {
    var lines: [String] = run.problems.map { annotation(title: $0.title, message: $0.message.printable) }
    for recording in run.indicesWorstFirst.map({ run.recordings[$0] }) where recording.status.needsAttention {
      let detail: [Substring] = TextFormat().block(for: recording).split(separator: "\n")
      lines.append(
        annotation(
          file: recording.label.path == "-" ? nil : recording.label.path,
          title: "\(recording.status.rawValue): \(recording.label.name)",
          message: detail.joined(separator: "\n")))
    }
    lines.append("\(run.status.rawValue.uppercased())  \(run.tally)")
    return lines.map { $0 + "\n" }.joined()
  }

  private static func annotation(file: String? = nil, title: String, message: String) -> String {
    let fileProperty: String = file.map { "file=\(property($0))," } ?? ""
    return "::error \(fileProperty)title=\(property("ringcheck \(title)"))::\(data(message))"
  }

  private static func data(_ text: String) -> String {
    text.replacingScalars(["%": "%25", "\r": "%0D", "\n": "%0A"])
  }

  private static func property(_ text: String) -> String {
    data(text.printable).replacingScalars([":": "%3A", ",": "%2C"])
  }
}
