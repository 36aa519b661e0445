import RingGeometry

extension Deviation {
  /// What a rule or flag asked for, and what was found.
  package func sentence(in units: Units) -> String {
    switch self {
    case .verdict(let expected):
      return "Expected \(listed(expected.map(\.rawValue), joiner: "or"))."
    case .glitch(let kind):
      return "Expected no \(kind.noun)."
    case .length(let end, let length, let expected, let tolerance, let found):
      let side: String = length == .diameter ? "" : "a \(length.rawValue) of "
      return "Expected it to \(end.verb) at \(side)\(trimmed(expected, 1)) ± \(trimmed(tolerance, 1)) "
        + "\(units.symbol), found \(trimmed(found, 1)) \(units.symbol)."
    case .place(let end):
      return "Expected it to \(end.verb) in another place."
    case .duration(let range, let found):
      return "Expected it to take \(range.bound(missedBy: found)), found \(trimmed(found, 3)) s."
    case .delay(let range, let found?):
      return
        "Expected it to start \(range.bound(missedBy: found)) after the action, found \(trimmed(found, 3)) s."
    case .delay(_, nil):
      return "Its delay cannot be checked. Give the elements file an `actionTime` that comes before it."
    case .curve(let expected, let found):
      let seen: String? = found.map {
        Expectation.Timing(kind: $0.kind, duration: $0.duration, bounce: $0.kind == .spring ? $0.bounce : nil)
          .words
      }
      return "Expected the curve \(expected.words), "
        + (seen.map { "found \($0)." } ?? "but none clearly fits. Record more frames of the flight.")
    }
  }

  /// How a rest has changed since the baseline. Nil if this is not about a rest.
  func sentence(for transition: Transition, was approved: ApprovedTransition, in units: Units) -> String? {
    guard let end else { return nil }
    let (now, was): (Pose, Pose) =
      end == .from ? (transition.from, approved.from.pose) : (transition.to, approved.to.pose)
    guard case .place = self else { return "It \(end.verb)s at \(units.size(now)), was \(units.size(was))." }
    return "It \(end.verb)s at \(units.point(x: now.x, y: now.y)), was \(units.point(x: was.x, y: was.y))."
  }
}

extension ClosedRange<Double> {
  /// "at least 0.3 s"
  fileprivate func bound(missedBy seconds: Double) -> String {
    seconds < lowerBound ? "at least \(trimmed(lowerBound, 3)) s" : "at most \(trimmed(upperBound, 3)) s"
  }
}

extension ApprovedTransition {
  /// "It is a crossfade, was a scale."
  package func sentence(onBecoming other: Verdict) -> String {
    "It is a \(other.rawValue), was a \(verdict.rawValue)."
  }
}

extension Glitch.Kind {
  /// What one is called in a sentence.
  package var noun: String { self == .corner ? "corner pop" : rawValue }
}

extension Expectation.End {
  fileprivate var verb: String { self == .from ? "start" : "end" }
}

extension Expectation.Timing {
  /// "spring (0.6 s, bounce 0.2)"
  fileprivate var words: String {
    let details: [String] = [
      duration.map { "\(trimmed($0, 2)) s" }, bounce.map { "bounce \(trimmed($0, 2))" },
    ]
    .compactMap { $0 }
    return kind.rawValue + (details.isEmpty ? "" : " (\(details.joined(separator: ", ")))")
  }
}
