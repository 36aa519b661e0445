import Foundation
import RingCheckCore
import RingResults

/// Tells from a screen recording whether a hero transition really scales.
///
/// ```swift
/// import RingCheckKit
///
/// let result = try RingCheck.check(URL(fileURLWithPath: "minimize.mp4"))
/// #expect(result.passed, "\(result)")
/// ```
///
/// Every type is nested here, so that none clashes with SwiftUI's.
public enum RingCheck {
  /// A recording or folder that cannot be read, or an option that is out of range.
  public struct Error: LocalizedError, CustomStringConvertible {
    /// One line with the file, the cause and the fix. Its wording may change.
    public let description: String

    public var errorDescription: String? { description }

    init(path: String, message: String) {
      description = "\(path): \(message)".printable
    }
  }

  /// A recording found in a folder.
  public struct Recording: Sendable, Hashable {
    /// The test identifier and device in a folder exported by `xcresulttool`, else the relative path.
    public let name: String
    public let url: URL
  }

  /// Finds and judges every transition in a recording. It blocks until it is done, and may be called
  /// from several threads at once.
  ///
  /// With a `frameRate`, the recording may be a folder of numbered pictures. A fake transition is a result,
  /// not an error.
  ///
  /// - Throws: ``RingCheck/Error`` if the file or the baseline cannot be read, or an option is out of range.
  public static func check(_ recording: URL, options: Options = Options()) throws -> Result {
    let recordingPath: String = try path(of: recording)
    let baselinePath: String? = try options.baseline.map(path(of:))
    let plan: RunPlan
    do {
      plan = try Self.plan(forPath: recordingPath, options: options, baselinePath: baselinePath)
    } catch {
      throw Error(path: recordingPath, message: error.message)
    }
    var result: RecordingResult =
      plan.checks[0].run(threadCount: ProcessInfo.processInfo.activeProcessorCount).result
    if let message: String = result.error { throw Error(path: result.label.path, message: message) }
    for problem in plan.baselineProblems {
      (result.status, result.skipReason) = (
        RingResults.Status.worst(of: [result.status, problem.status]), nil
      )
      result.notes.append("\(problem.title): \(problem.message)")
    }
    return Result(result)
  }

  /// The recordings in a folder and all below it, in a stable order.
  ///
  /// - Throws: ``RingCheck/Error`` if there are none, so that a loop over them cannot pass by doing
  ///   nothing, or if part of the folder cannot be read.
  public static func recordings(in folder: URL) throws -> [Recording] {
    try Inputs(paths: [path(of: folder)]).checks.map { check in
      if let message: String = check.error { throw Error(path: check.label.path, message: message) }
      return Recording(name: check.label.name, url: URL(fileURLWithPath: check.label.path))
    }
  }

  /// A plan of exactly one check.
  private static func plan(forPath path: String, options: Options, baselinePath: String?) throws(InputError)
    -> RunPlan
  {
    var plan: RunPlan = try RunPlan(
      paths: [path], flags: options.settings(), config: Config(), onlyMatched: false)
    let isFolder: Bool = FileInfo(path: path)?.kind == .folder
    guard plan.checks.count == 1,
      !isFolder || plan.checks[0].source.frameRate != nil
    else {
      throw InputError(
        "this is a folder. Check each of RingCheck.recordings(in:), or give a frameRate if it holds one run of "
          + "numbered pictures.")
    }
    if let baselinePath { try plan.hold(toBaselineAt: baselinePath, isUpdating: false) }
    return plan
  }

  private static func path(of url: URL) throws -> String {
    guard url.isFileURL else {
      throw Error(path: url.absoluteString, message: "only file URLs are read. Use URL(fileURLWithPath:).")
    }
    return url.absoluteURL.path
  }
}
