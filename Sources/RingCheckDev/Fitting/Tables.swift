import Foundation

/// The tables in `models/`, which one run over labelled recordings rewrites.
enum Tables {
  /// - Returns: A line for each flight that was lost or invented, and the totals of each folder.
  static func write(from files: [LabelledRecording.File], in project: URL) throws -> String {
    let results: [Measuring] = try files.concurrentMap { try Measuring(label: $0, video: $1, isRough: $2) }
    let names: [[String]] = files.map { $0.video.deletingPathExtension().pathComponents.suffix(2) }
    for decision in Decision.all {
      var table: ChoiceTable = decision.emptyTable
      table.choices = files.indices.flatMap { index in
        (results[index].choices[decision.name] ?? []).map {
          ChoiceTable.Choice(
            app: files[index].label.appName, isReal: files[index].label.isFromTheWild,
            recording: names[index].joined(separator: "/") + " " + $0.way.rawValue, options: $0.options)
        }
      }
      try Data(table.csv.utf8).write(to: decision.tableFile(in: project), options: .atomic)
    }
    try ReferenceFlights.measuresText().write(
      to: project.appendingPathComponent(ReferenceFlights.measuresPath), atomically: true, encoding: .utf8)
    var totals: [String: [String: Int]] = [:]
    var lines: [String] = []
    for (name, result) in zip(names, results) {
      for (way, kind, text) in result.outcomes {
        totals["\(name[0]) \(way)", default: [:]][kind, default: 0] += 1
        if kind != "right" { lines.append("\(name.joined(separator: "/")) \(way): \(kind): \(text)") }
      }
    }
    let sums: [String] = totals.map { row, counts in
      "\(row): "
        + counts.sorted { ($1.value, $0.key) < ($0.value, $1.key) }.map { "\($1) \($0)" }.joined(
          separator: ", ")
    }
    return (lines + [""] + sums.sorted()).joined(separator: "\n")
  }
}
