import RingResults
import RingVideo

/// One recording, and how to check it.
package struct Check: Sendable {
  package var label: RecordingLabel
  package var source: VideoSource
  package var settings: Settings = Settings()
  /// Set when it is already known that there is nothing to read, as for an empty folder.
  package var error: String?
  /// Set when the recording is not to be read.
  var skipReason: String?
  var baseline: BaselineEntry?

  package init(label: RecordingLabel, error: String? = nil) {
    self.label = label
    self.error = error
    source = .file(label.path)
  }

  /// Reads and judges the recording. A fault in the file is part of the result.
  package func run(threadCount: Int, progress: (Double) -> Void = { _ in }) -> RecordingResult {
    var result: RecordingResult = judge(threadCount: threadCount, progress: progress)
    // Even for a file that was not read, so that the CSV's columns depend on the settings alone.
    result.includesBoxes = settings.shapes == .all
    return result
  }

  private func judge(threadCount: Int, progress: (Double) -> Void) -> RecordingResult {
    if let skipReason { return RecordingResult(label: label, skipReason: skipReason) }
    if let error { return RecordingResult(label: label, error: error) }
    do {
      let analysis: Analysis = try Analysis(
        of: source, settings: settings, threadCount: threadCount, progress: progress)
      return Judgement(settings: settings, baseline: baseline).result(for: analysis, label: label)
    } catch {
      return RecordingResult(label: label, error: error.message)
    }
  }
}
