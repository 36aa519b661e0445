import RingResults
import RingVideo

/// One recording, and how to check it.
package struct Check: Sendable {
  package struct Outcome: Sendable {
    package var result: RecordingResult
    /// Set in a run that updates the baseline, if the recording was read.
    var approval: Approval?
  }

  package var label: RecordingLabel
  package var source: VideoSource
  package var settings = Settings() {
    didSet { (source.aspect, source.frameRate) = (settings.aspect, settings.frameRate) }
  }
  /// Set when it is already known that there is nothing to read, as for an empty folder.
  package var error: String?
  /// Set when the recording is not to be read.
  var skipReason: String?
  var baseline: BaselineEntry?
  /// The elements files that go with it, and what they hold.
  var elementPaths: [String] = []
  var elementFiles: [ElementsFile] = []
  /// Its test and device, if it was exported from a result bundle, even when it was given as a file.
  var testName: String?
  /// The folder that it was found in, as that was given. Nil if it was given as a file.
  var inputFolder: String?

  /// The frame rate that its test stated.
  var statedFrameRate: Double? { elementFiles.lazy.compactMap(\.frameRate).first }

  /// The framework that its test stated.
  var statedPlatform: Platform? { elementFiles.lazy.compactMap(\.platform).first }

  /// Empty if no element is named. Those that were named when it was approved stay named.
  private var elementLists: [ElementList] {
    let given: [ElementList] = (elementFiles.map(\.list) + [settings.elements].compactMap { $0 })
      .filter { !$0.elements.isEmpty }
    return given.isEmpty ? [baseline?.namedElements].compactMap { $0 }.filter { !$0.elements.isEmpty } : given
  }

  package init(label: RecordingLabel, error: String? = nil) {
    self.label = label
    self.error = error
    source = .file(label.path)
  }

  /// Reads and judges the recording. A fault in the file is part of the result.
  package func run(threadCount: Int, progress: @escaping (Double) -> Void = { _ in }) -> Outcome {
    var outcome: Outcome = judge(threadCount: threadCount, progress: progress)
    // Even for a file that was not read, so that the CSV's columns depend on the settings alone.
    outcome.result.includesBoxes = settings.shapes != .rings
    outcome.result.namesElements = !elementLists.isEmpty
    outcome.result.pictureRate = source.isPictures ? source.frameRate : nil
    outcome.result.elementsFileName = testName == nil ? besidePath.map { splitPath($0).name } : nil
    return outcome
  }

  private func judge(threadCount: Int, progress: @escaping (Double) -> Void) -> Outcome {
    if let skipReason { return Outcome(result: RecordingResult(label: label, skipReason: skipReason)) }
    if let error { return Outcome(result: RecordingResult(label: label, error: error)) }
    let analysis: Analysis
    do {
      analysis = try analyse(threadCount: threadCount, progress: progress)
    } catch {
      // A mistyped path is no recording to list.
      let isThere: Bool = FileInfo(path: source.paths.first ?? label.path) != nil
      return Outcome(
        result: RecordingResult(label: label, error: error.message),
        approval: isThere ? baseline.flatMap(Approval.init(unreadableIn:)) : nil)
    }
    // An update judges the recording as the next run will: against the entry that it saves.
    let approval: Approval? = baseline.flatMap { Approval(of: analysis, settings: settings, in: $0) }
    var next: BaselineEntry? = baseline
    if let approval { next?.recording = approval.entry }
    var result: RecordingResult = Judgement(settings: settings, baseline: next).result(
      for: analysis, label: label)
    result.notes += (approval?.changes ?? []).filter { $0.kind == .changed }.map {
      "Approved: \($0.sentence)"
    }
    return Outcome(result: result, approval: approval)
  }

  private func analyse(threadCount: Int, progress: @escaping (Double) -> Void) throws(InputError) -> Analysis
  {
    do {
      try settings.validateWindow()
      let footage = try RecordingFootage(
        source: source, window: (settings.fromSeconds, settings.toSeconds), threadCount: threadCount,
        progress: progress)
      return try Analysis(
        of: footage, naming: elementLists, settings: settings, baseline: baseline, threadCount: threadCount)
    } catch {
      throw error as? InputError ?? InputError((error as? VideoError)?.message ?? "\(error)")
    }
  }
}
