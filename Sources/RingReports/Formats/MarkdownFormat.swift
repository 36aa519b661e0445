import RingGeometry
import RingResults

/// A summary table, then a section for each recording. What passed is folded.
package enum MarkdownFormat {
  /// GitHub refuses a pull request comment over 65,536 characters.
  package static let maxCommentBytes: Int = 65_000
  /// In a report's first lines, by which a later run knows that it may replace the file.
  package static let reportMarker: String = "<!-- Written by ringcheck, which replaces this file. -->"

  /// Markdown that needs no picture files. To fit, it drops the frame tables, then the last sections,
  /// then the last rows of the summary, and says so.
  package static func render(_ run: RunResult, maxBytes: Int, isStepSummary: Bool = false) -> String {
    func blocks(listsFrames: Bool) -> some Sequence<String> {
      MarkdownDocument(run: run, listsFrames: listsFrames, isStepSummary: isStepSummary).blocks
    }
    let whole: (text: String, isComplete: Bool) = joined(blocks(listsFrames: true), maxBytes: maxBytes)
    if whole.isComplete { return whole.text }
    let notice: String = "\n_Shortened to fit. `--html`, `--report` and `--json` hold everything._\n"
    guard maxBytes >= notice.utf8.count else { return "" }
    return joined(blocks(listsFrames: false), maxBytes: maxBytes - notice.utf8.count).text + notice
  }

  /// A report with pictures.
  ///
  /// - Parameter pictures: Those of each of the run's recordings.
  static func report(_ run: RunResult, pictures: [RecordingPictures]) -> String {
    reportMarker + "\n\n" + MarkdownDocument(run: run, listsFrames: true, pictures: pictures).blocks.joined()
  }

  private static func joined(_ blocks: some Sequence<String>, maxBytes: Int) -> (
    text: String, isComplete: Bool
  ) {
    var text: String = ""
    for block in blocks {
      guard text.utf8.count + block.utf8.count <= maxBytes else { return (text, false) }
      text += block
    }
    return (text, true)
  }
}
