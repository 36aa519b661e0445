import Foundation

/// The tables in `models/` that one run over labelled recordings rewrites.
enum Tables: String {
  case named
  case discovery

  private var decisions: [Decision] {
    self == .named ? [.crossing, .link, .secondRest] : [.pair, .transition]
  }

  /// - Parameter roughFolders: Their elements are named as a test may name them: padded and misplaced.
  func write(from folders: [URL], roughFolders: [URL], in project: URL) throws {
    let files: [(label: LabelledRecording, video: URL, isRough: Bool)] = try (folders + roughFolders).flatMap
    { folder in
      try LabelledRecording.all(in: folder).map { ($0.label, $0.video, roughFolders.contains(folder)) }
    }
    let results: [[[ChoiceTable.Choice]]] = try files.concurrentMap { label, video, isRough in
      let name: String = video.deletingPathExtension().pathComponents.suffix(2).joined(separator: "/")
      return try options(of: label, video: video, isRough: isRough).map { groups in
        groups.map { ChoiceTable.Choice(app: label.appName, recording: name, options: $0) }
      }
    }.filter { !$0.isEmpty }
    for (index, decision) in decisions.enumerated() {
      var table: ChoiceTable = decision.emptyTable
      table.choices = results.flatMap { $0[index] }
      try Data(table.csv.utf8).write(to: decision.tableFile(in: project), options: .atomic)
    }
  }

  /// For each decision, the options of each choice. Empty if the recording is of no use to them.
  private func options(of label: LabelledRecording, video: URL, isRough: Bool) throws -> [[[ChoiceTable
    .Option]]]
  {
    guard self == .named else {
      return try DiscoveryMeasuring(label: label, video: video).map {
        [$0.pairOptions, $0.transitionOptions]
      } ?? []
    }
    let own = NamedMeasuring(label: label, video: video, isRough: isRough)
    return label.routes.isEmpty
      ? [] : try own.choices(of: own.searches()) + [own.choices(of: own.secondRestSearches())]
  }
}
