import RingGeometry
import RingImaging
import RingJudge
import RingSearch

/// A search, and what each of its stages handed on.
final class SearchLog {
  struct Steps {
    var pairings: [Pairing] = []
    /// Winners and losers.
    var judged: [JudgedPair] = []
    /// What became of the winners.
    var choices: [Choice] = []

    /// The measures that each judged pair had among the winners.
    var linkFeatures: [Features<LinkFeature>] {
      judged.map { Features(of: $0, among: choices.map(\.judged)) }
    }
  }

  /// For each subject.
  private(set) var steps: [Steps]
  private var search: TransitionSearch?

  /// - Parameter trace: Given each step, with the pictures that the log does not keep.
  init(
    for subjects: [Subject], network: Network = .trained, isThorough: Bool = false,
    trace: @escaping (_ subject: Int, TransitionSearch.Step) -> Void = { _, _ in }
  ) {
    steps = subjects.map { _ in Steps() }
    search = TransitionSearch(for: subjects, network: network, isThorough: isThorough) {
      [unowned self] subject, step in
      switch step {
      case .paired(let pairing, _): steps[subject].pairings.append(pairing)
      case .judged(let pair, _, _): steps[subject].judged.append(pair)
      }
      trace(subject, step)
    }
  }

  /// Runs several searches on one reading.
  @discardableResult
  static func run(_ logs: [SearchLog], on footage: some Footage) throws -> [Findings] {
    try footage.forEachFrame { frame in
      for log in logs { log.search?.add(frame) }
    }
    return logs.compactMap { log in
      guard let (findings, choices) = log.search.take()?.finish() else { return nil }
      for (subject, own) in choices.enumerated() { log.steps[subject].choices = own }
      return findings
    }
  }
}
