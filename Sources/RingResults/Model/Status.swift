/// How a transition, a recording or a whole run came out. The cases run from worst to best.
package enum Status: String, Sendable, CaseIterable, Codable {
  case error
  case fail
  case inconclusive
  case pass
  /// Nothing was judged, and nothing had to be. A run never has this status.
  case skipped

  /// 0 for the worst.
  package var rank: Int { Self.allCases.firstIndex(of: self) ?? 0 }

  /// Whether it keeps a run from passing.
  package var needsAttention: Bool { rank < Status.pass.rank }

  package var exitCode: Int32 {
    switch self {
    case .pass: 0
    case .fail: 1
    case .error: 2
    case .inconclusive, .skipped: 3
    }
  }

  /// The status of several results together. Judging nothing is never a pass.
  package static func worst(of statuses: [Status]) -> Status {
    statuses.filter { $0 != .skipped }.min { $0.rank < $1.rank } ?? .inconclusive
  }
}
