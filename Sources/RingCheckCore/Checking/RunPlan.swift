import RingResults

/// The checks that a run's inputs, config and baseline come to, and what their results say together.
package struct RunPlan {
  /// A note names this many recordings, and counts the rest.
  private static let maxNamed: Int = 5

  package private(set) var checks: [Check]
  /// Every file that the checks rest on.
  package let inputPaths: [String]

  private let config: Config
  private var isUpdating: Bool = false
  /// What the baseline has to say about the run before any recording is read.
  package private(set) var baselineProblems: [RunProblem] = []
  private var baselineNotes: [String] = []

  /// - Parameter onlyMatched: Whether to pass over the recordings that no rule matches.
  package init(paths: [String], flags: Settings, config: Config, onlyMatched: Bool) throws(InputError) {
    let selects: Bool = onlyMatched || config.onlyMatched
    guard !selects || !config.rules.isEmpty else {
      throw InputError("--only-matched would check nothing, as there are no rules. Name them with --config.")
    }
    let inputs = Inputs(paths: paths) { config.settings(for: $0, flags: flags).frameRate != nil }
    self.config = config
    checks = inputs.checks.map { check in
      var configured: Check = check
      configured.settings = config.settings(for: check.label, flags: flags)
      configured.settings.frameRate = check.statedFrameRate ?? configured.settings.frameRate
      configured.settings.platform = flags.platform ?? check.statedPlatform ?? configured.settings.platform
      // A folder that cannot be read may hide a recording that a rule would match, so its error stands.
      let isKnownRecording: Bool = check.error == nil || check.label.testIdentifier != nil
      if selects, isKnownRecording, !config.rules.contains(where: { $0.matches(check.label) }) {
        configured.skipReason = "no rule matches it"
      }
      return configured
    }
    inputPaths =
      checks.flatMap { [$0.label.path] + $0.source.paths + $0.elementPaths } + inputs.manifestPaths
  }

  /// Holds each check to its entry in a baseline, with the settings of that entry that the run leaves unset.
  package mutating func hold(toBaselineAt path: String, isUpdating: Bool) throws(InputError) {
    let baseline = try Baseline(contentsOfFile: path, mayBeNew: isUpdating)
    let home = BaselineFolder(ofBaselineAt: path)
    let match = BaselineMatch(checks, in: baseline, home: home, isUpdating: isUpdating)
    self.isUpdating = isUpdating
    var inheritedFlags = Set<String>()
    for (index, slot) in match.slots.enumerated() {
      if slot.isSuperseded { checks[index].skipReason = "the test failed, and was tried again" }
      let blank = Baseline.Recording(
        name: slot.key.name, kind: slot.key.kind, folder: slot.folder.map(home.name))
      checks[index].baseline = BaselineEntry(
        recording: slot.entry, tolerance: baseline.tolerance, blank: isUpdating ? blank : nil)
      guard let remembered: RememberedSettings = slot.entry?.settings else { continue }
      let givenFlags: [String] = RememberedSettings(checks[index].settings)?.flags ?? []
      checks[index].settings = remembered.settings.overridden(by: checks[index].settings)
      inheritedFlags.formUnion(
        Set(RememberedSettings(checks[index].settings)?.flags ?? []).subtracting(givenFlags))
    }
    baselineNotes = match.notes
    if !inheritedFlags.isEmpty {
      baselineNotes.append("Taken from the baseline: \(Self.some(of: inheritedFlags.sorted())).")
    }
    if !match.uncheckedNames.isEmpty {
      baselineNotes.append(
        "In the baseline, but not in this run: \(Self.some(of: match.uncheckedNames.map(quoted))).")
    }
    baselineProblems = match.goneNames.map {
      RunProblem(
        status: .fail, title: "Baseline entry \"\($0)\"",
        message: "Its recording is gone. Check that the test still records, or remove the entry.")
    }
    if !isUpdating, match.slots.allSatisfy({ $0.entry == nil }) {
      let names: String = Self.some(of: match.slots.map { quoted($0.key.name) })
      baselineProblems.append(
        RunProblem(
          status: .fail, title: "Baseline",
          message: "It matches no recording, so it guards nothing. Entries go by their path from the "
            + "baseline's folder, and it has none for \(names). Check the paths, or run with `--update-baseline`."
        ))
    }
  }

  /// What the run saves to the baseline. Nil unless it updates it.
  package func update(with outcomes: [Check.Outcome]) -> BaselineUpdate? {
    isUpdating ? BaselineUpdate(outcomes.compactMap(\.approval)) : nil
  }

  /// - Parameter outcomes: One for each check, in order.
  package func run(with outcomes: [Check.Outcome]) -> RunResult {
    let results: [RecordingResult] = outcomes.map(\.result)
    var run = RunResult(recordings: results, problems: config.problems(given: results) + baselineProblems)
    run.notes = baselineNotes
    let update: BaselineUpdate? = update(with: outcomes)
    if let names: [String] = update?.withheldNames, !names.isEmpty {
      run.problems.append(
        RunProblem(
          status: .fail, title: "Baseline",
          message:
            "No recording has a transition, so it keeps the entries of \(Self.some(of: names.map(quoted))). "
            + "If they are meant to go, delete them."))
    }
    let unguarded: [String] = zip(checks, outcomes).compactMap { check, outcome in
      let entry: Baseline.Recording? = outcome.approval.map(\.entry) ?? check.baseline?.recording
      return entry?.hasUnguardedPart == true ? quoted(check.label.name) : nil
    }
    if !unguarded.isEmpty {
      run.notes.append("Not approved in full, so not guarded in full: \(Self.some(of: unguarded)).")
    }
    return run
  }

  private static func some(of names: [String]) -> String {
    let others: [String] = names.count > maxNamed ? ["\(names.count - maxNamed) more"] : []
    return listed(names.prefix(maxNamed) + others, joiner: "and")
  }
}
