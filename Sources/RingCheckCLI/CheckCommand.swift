import Foundation
import RingCheckCore
import RingReports

/// One run: finds the recordings, checks them, and sends the results everywhere that was asked.
struct CheckCommand {
  /// How often progress is drawn and a closed pipe is looked for.
  private static let tickSeconds: Double = 0.1

  private let options: Options
  private let config: Config
  private let checks: [Check]
  private let overwriteCheck: OverwriteCheck
  private let outputs: [OutputFile]
  private let text: TextFormat

  init(_ options: Options) throws(InputError) {
    let config: Config = try options.configPath.map(Config.init(contentsOfFile:)) ?? Config()
    let discovery: Discovery = Discovery(paths: options.paths)
    self.options = options
    self.config = config
    checks = discovery.checks.map { check in
      var configured: Check = check
      configured.settings = config.settings(for: check.label, flags: options.settings)
      return configured
    }
    overwriteCheck = OverwriteCheck(
      inputPaths: checks.map(\.label.path) + discovery.manifestPaths + [options.configPath].compactMap { $0 })
    let summaryPath: String? = ProcessInfo.processInfo.environment[OutputFile.Kind.stepSummary.rawValue]
    // The report comes first, as JUnit attaches its filmstrips.
    let requested: [(OutputFile.Kind, String?)] = [
      (.report, options.reportPath), (.json, options.jsonPath), (.junit, options.junitPath),
      (.stepSummary, options.format == .github && summaryPath != "" ? summaryPath : nil),
    ]
    outputs = requested.compactMap { kind, path in path.map { OutputFile(kind: kind, path: $0) } }
    text = TextFormat(usesColour: Console.usesColour, isVerbose: options.isVerbose)
    try overwriteCheck.verify(outputs)
  }

  func run() throws(InputError) -> Status {
    let results: [RecordingResult] = try collectResults()
    let run: RunResult = RunResult(recordings: results, problems: config.problems(given: results))
    var writer: OutputWriter = OutputWriter(
      run: run, sources: checks.map(\.source), isVerbose: options.isVerbose, check: overwriteCheck)
    let failures: [InputError] = writer.write(outputs)
    for failure in failures { Console.warn(failure.message) }
    try Console.print(standardOutput(for: run))
    if options.format == .csv {
      for problem in run.problems { Console.warn("\(problem.title): \(problem.message)") }
    }
    return failures.isEmpty ? run.status : .error
  }

  /// Whether each recording's text is printed as soon as it is known.
  private var streamsText: Bool { options.format == .text && checks.count > 1 }

  private func collectResults() throws(InputError) -> [RecordingResult] {
    let queue: CheckQueue = CheckQueue(checks: checks, jobCount: options.jobCount)
    var results: [RecordingResult] = []
    while results.count < checks.count {
      guard let result: RecordingResult = queue.result(at: results.count, waitingSeconds: Self.tickSeconds)
      else {
        Interruption.endIfOutputIsClosed()
        Console.showProgress(
          "Checking \(counted(checks.count, "recording")): \(fixed(queue.shareDone * 100, 0))%")
        continue
      }
      if let error: String = result.error, !(streamsText && Console.streamsAreJoined) {
        Console.warn("\(result.label.path == "-" ? result.label.name : result.label.path): \(error)")
      }
      if streamsText {
        let followsSkipped: Bool = results.last?.status == .skipped && result.status == .skipped
        try Console.print((results.isEmpty || followsSkipped ? "" : "\n") + text.block(for: result))
      }
      results.append(result)
    }
    return results
  }

  private func standardOutput(for run: RunResult) -> String {
    switch options.format {
    case .text:
      let unprinted: [RecordingResult] = streamsText ? [] : run.recordings.filter { $0.error == nil }
      return unprinted.map(text.block).joined() + text.footer(for: run)
    case .json: return JSONFormat.render(run, listsRests: options.isVerbose)
    case .markdown: return MarkdownFormat.render(run, mostBytes: MarkdownFormat.mostCommentBytes)
    case .csv: return CSVFormat.render(run)
    case .github: return GitHubFormat.annotations(for: run)
    }
  }
}
