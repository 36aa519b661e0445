import Foundation
import RingMotion

/// What each recording did when it was last approved.
package struct Baseline: Codable, Sendable, Equatable {
  /// How far a later run may differ.
  package struct Tolerance: Codable, Sendable, Equatable {
    /// A share of the duration. A spring's last percent is slow, so its end is hard to time.
    var duration: Double = 0.15
    /// A share of the picture's shorter side: about 8 pt on a phone.
    var place: Double = 0.02
    /// A share of each length: over twice the error of measuring it.
    var size: Double = 0.05
  }

  package struct Recording: Codable, Sendable, Equatable {
    package var name: String
    /// Of the picture, in pixels.
    var width: Int
    var height: Int
    /// In order of their start.
    package var transitions: [ApprovedTransition]
  }

  package static let currentVersion: Int = 1

  /// Its name tells a baseline from a config, which has a `version`.
  package var baselineVersion: Int = currentVersion
  package var tolerance: Tolerance = Tolerance()
  /// Sorted by name.
  package var recordings: [Recording] = []

  package init() {}

  /// The entry for each recording of a run, where it has one.
  ///
  /// A name depends on whether the file or its folder was given. So a recording with no entry of its own
  /// name takes the longest unclaimed one that its path ends with.
  package func entries(for labels: [RecordingLabel]) -> [Recording?] {
    var unclaimed: [String: Recording] = Dictionary(recordings.map { ($0.name, $0) }) { $1 }
    let exact: [Recording?] = labels.map { unclaimed.removeValue(forKey: $0.name) }
    return zip(labels, exact).map { label, entry in
      guard entry == nil, label.testIdentifier == nil, label.path != "-" else { return entry }
      let parts: [String] = URL(fileURLWithPath: label.path).standardized.pathComponents
      let tails: [String] = parts.indices.dropFirst().map { parts[$0...].joined(separator: "/") }
      let names: [String] = [label.path] + tails.flatMap { [$0, "./" + $0, "/" + $0] }
      return names.first { unclaimed[$0] != nil }.flatMap { unclaimed.removeValue(forKey: $0) }
    }
  }

  /// Replaces the entries of the recordings that can be approved, and keeps all others.
  package mutating func approve(_ results: [RecordingResult]) {
    var byName: [String: Recording] = Dictionary(recordings.map { ($0.name, $0) }) { $1 }
    for (result, earlier) in zip(results, entries(for: results.map(\.label))) where result.canBeApproved {
      let name: String = earlier?.name ?? result.label.name
      let entry: Recording = Recording(
        name: name, width: result.width, height: result.height,
        approving: result.transitions.map(\.transition))
      byName[name] = entry.transitions.isEmpty ? nil : entry
    }
    recordings = byName.values.sorted { $0.name < $1.name }
  }
}

extension Baseline.Recording {
  package init(name: String, width: Int, height: Int, approving transitions: [Transition]) {
    self.init(name: name, width: width, height: height, transitions: transitions.map(ApprovedTransition.init))
  }
}

extension RecordingResult {
  /// Whether it was read whole and all that it shows is certain. Showing nothing counts only where that
  /// was allowed.
  package var canBeApproved: Bool {
    width > 0 && damage == nil && !transitions.contains { $0.transition.verdict == .inconclusive }
      && (!transitions.isEmpty || status == .skipped)
  }
}
