import RingGeometry
import RingResults

/// What each recording did when it was last approved.
package struct Baseline: Encodable, Sendable, Equatable {
  /// What an entry's name is, where it is not a path from the baseline's folder.
  enum Kind: String, Encodable, Sendable, CaseIterable {
    /// The test and device of a recording that was exported from a result bundle.
    case test
    case standardInput = "stdin"
    /// A name from a version 1 file. It may be a path from any folder, or a test.
    case version1 = "version-1"
  }

  /// What tells one entry from all others.
  struct Key: Hashable, Sendable {
    var name: String
    var kind: Kind?
  }

  /// Why none of a recording's transitions could be approved.
  enum Obstacle: String, Encodable, Sendable, CaseIterable {
    case unreadable
    case damaged
    case inconclusive
  }

  /// A named element that had no transition. It is listed so that later runs still look for it.
  struct AbsentElement: Encodable, Sendable, Equatable {
    var element: String
    var from: ApprovedTransition.Rest?
    var to: ApprovedTransition.Rest?
    /// In place of the other two, for one that comes and goes.
    var at: ApprovedTransition.Rest?

    var named: NamedElement? {
      at.map { NamedElement(name: element, at: $0.pose.bounds) }
        ?? from.map { NamedElement(name: element, from: $0.pose.bounds, to: to?.pose.bounds) }
    }
  }

  struct Recording: Encodable, Sendable, Equatable {
    var name: String
    var kind: Kind?
    /// The folder that it was approved in, from the baseline's.
    var folder: String?
    /// Of the picture, in pixels. Nil for a recording that could not be read.
    var width: Int?
    var height: Int?
    var settings: RememberedSettings?
    /// In order of their start.
    var transitions: [ApprovedTransition] = []
    /// Nil if there is none.
    var absent: [AbsentElement]?
    /// Set for a recording that is listed, but has nothing that could be approved.
    var unapproved: Obstacle?

    var key: Key { Key(name: name, kind: kind) }
    var guardsAnything: Bool { transitions.contains(where: \.isCertain) }
    /// Whether it had a transition, or may have had one, that could not be approved.
    var hasUnguardedPart: Bool { unapproved != nil || absent != nil || !transitions.allSatisfy(\.isCertain) }
  }

  static let currentVersion: Int = 3

  /// Its name tells a baseline from a config, which has a `version`.
  private let baselineVersion: Int = currentVersion
  var tolerance = Tolerance()
  /// Sorted by name.
  var recordings: [Recording] = []

  /// Puts each approval's entry in place of the one that it follows, and keeps all others.
  package mutating func apply(_ approvals: [Approval]) {
    var byKey: [Key: Recording] = Dictionary(recordings.map { ($0.key, $0) }) { $1 }
    for approval in approvals where approval.entry != approval.earlier {
      if let earlier: Recording = approval.earlier { byKey[earlier.key] = nil }
      if let entry: Recording = approval.entry { byKey[entry.key] = entry }
    }
    recordings = byKey.values.sorted {
      ($0.name, $0.kind?.rawValue ?? "") < ($1.name, $1.kind?.rawValue ?? "")
    }
  }
}
