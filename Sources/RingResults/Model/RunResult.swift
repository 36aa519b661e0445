/// The version that `--version` prints and the JSON carries.
package let ringcheckVersion: String = "0.1.0"

/// Something that keeps a run from passing but belongs to no one recording, such as an unmatched rule.
package struct RunProblem: Sendable, Hashable {
  package var status: Status
  /// A few words that name it, unique in the run.
  package var title: String
  package var message: String

  package init(status: Status, title: String, message: String) {
    self.status = status
    self.title = title
    self.message = message
  }
}

/// The one model behind every output format.
package struct RunResult: Sendable {
  /// In the order in which they were given or found.
  package var recordings: [RecordingResult]
  package var problems: [RunProblem]
  /// Sentences about the run as a whole, which do not change its status.
  package var notes: [String] = []

  package var status: Status { Status.worst(of: recordings.map(\.status) + problems.map(\.status)) }

  /// Indices of `recordings`, failures first and otherwise in order.
  package var indicesWorstFirst: [Int] {
    let order: [Status] = [.fail, .error, .inconclusive, .pass, .skipped]
    return order.flatMap { status in recordings.indices.filter { recordings[$0].status == status } }
  }

  package init(recordings: [RecordingResult], problems: [RunProblem] = []) {
    self.recordings = recordings
    self.problems = problems
  }

  package func count(of status: Status) -> Int {
    recordings.count { $0.status == status }
  }
}
