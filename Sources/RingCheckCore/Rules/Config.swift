import Foundation
import RingResults

/// Settings for the recordings whose name matches a glob.
package struct Rule: Sendable, Equatable {
  package var glob: String
  package var settings: Settings

  /// Whether it says what must be seen, and not only where to look.
  var expectsTransition: Bool {
    guard settings.count != 0 else { return false }
    return settings.count != nil || settings.expectation.asksForTransition
  }

  /// The glob must match all of the name or the test identifier, or all that follows one of its slashes.
  func matches(_ label: RecordingLabel) -> Bool {
    // macOS may store "é" as two code points where an editor types one.
    var pattern: Substring = glob.precomposedStringWithCanonicalMapping[...]
    for needless in ["./", "**/"] { pattern = pattern.trimmingPrefix(needless) }
    let patterns: Set<String> = [glob, String(pattern), pattern.replacingOccurrences(of: "/**/", with: "/")]
    return [label.name, label.testIdentifier].compactMap { $0 }.contains { name in
      let parts: [String] = name.precomposedStringWithCanonicalMapping.components(separatedBy: "/")
      return parts.indices.contains { first in
        let tail: String = parts[first...].joined(separator: "/")
        // Names hold brackets often enough that one pasted as it is should match.
        return patterns.contains { $0 == tail || fnmatch($0, tail, 0) == 0 }
      }
    }
  }
}

/// The contents of a ringcheck.json.
package struct Config: Sendable, Equatable {
  /// For every recording. Flags override them.
  package var defaults: Settings = Settings()
  /// They override flags, and a later rule overrides an earlier one, key by key.
  package var rules: [Rule] = []
  /// Whether to pass over the recordings that no rule matches.
  package var onlyMatched: Bool = false

  package init() {}

  package func settings(for label: RecordingLabel, flags: Settings) -> Settings {
    rules.filter { $0.matches(label) }.reduce(defaults.overridden(by: flags)) { settings, rule in
      var merged: Settings = settings.overridden(by: rule.settings)
      // A rule that asks for a count means it, whatever is said of the suite as a whole.
      if rule.settings.count != nil, rule.settings.skipsEmpty == nil { merged.skipsEmpty = false }
      return merged
    }
  }

  /// Rules that held nothing to account: a test that stopped recording or animating must not go green.
  package func problems(given results: [RecordingResult]) -> [RunProblem] {
    rules.compactMap { rule in
      let matched: [RecordingResult] = results.filter { rule.matches($0.label) }
      let title: String = "Rule \"\(rule.glob)\""
      if matched.isEmpty {
        let examples: [String] = results.prefix(3).map { quoted($0.label.name) }
        return RunProblem(
          status: .fail, title: title,
          message: "It matches no recording. Check that the test still records, or correct the glob. "
            + "Names here look like \(listed(examples, joiner: "and")).")
      }
      guard rule.expectsTransition, rule.settings.skipsEmpty != true,
        matched.allSatisfy({ $0.status == .skipped && $0.transitions.isEmpty && $0.expectedCount != 0 })
      else { return nil }
      return RunProblem(
        status: .inconclusive, title: title,
        message: "It expects a transition, but none of the recordings that it matches has one.")
    }
  }
}
