import RingMotion
import RingResults

/// What a baseline has to say about one recording.
struct BaselineEntry: Sendable {
  /// Nil if it does not know the recording.
  let recording: Baseline.Recording?
  let tolerance: Baseline.Tolerance
  /// Whether the run approves what it finds. A recording is then judged as the next run would judge it.
  let isUpdating: Bool

  func comparison(of found: [Transition], in analysis: Analysis, settings: Settings) -> BaselineComparison {
    let isApproved: Bool =
      isUpdating && analysis.damage == nil && !found.contains { $0.verdict == .inconclusive }
    let own: Baseline.Recording = Baseline.Recording(
      name: "", width: analysis.width, height: analysis.height, approving: isApproved ? found : [])
    return BaselineComparison(
      found, width: analysis.width, height: analysis.height, against: isApproved ? own : recording ?? own,
      tolerance: tolerance
    ) { settings.flagLeavingOut(from: $0, to: $1) == nil }
  }
}

extension Baseline {
  /// - Parameter mayBeNew: Whether a file that is missing or empty stands for a baseline with no entries.
  package init(contentsOfFile path: String, mayBeNew: Bool = false) throws(InputError) {
    let info: FileInfo? = FileInfo(path: path)
    if info == nil || info?.kind == .file && info?.byteCount == 0 {
      guard mayBeNew else {
        throw InputError(
          "\(path): there is no baseline here yet. To make it, run ringcheck on the recordings with "
            + "--baseline and --update-baseline, then commit the file.")
      }
      self.init()
      return
    }
    do {
      try self.init(parsing: readSmallFile(atPath: path))
    } catch {
      throw (error as? InputError ?? InputError((error as? ReadingError)?.message ?? "\(error)")).within(path)
    }
  }
}
