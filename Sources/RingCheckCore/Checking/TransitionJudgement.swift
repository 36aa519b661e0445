import RingMotion
import RingResults

/// Holds one transition against its rule, and against what the baseline says that it did.
struct TransitionJudgement {
  let expectation: Expectation
  let units: Units
  let allowsInconclusive: Bool
  /// Nil in a run with no baseline.
  let comparison: BaselineComparison?
  /// Nil too for a transition that is new since the baseline.
  let approved: ApprovedTransition?

  func judge(_ transition: Transition) -> JudgedTransition {
    var judged: JudgedTransition =
      transition.verdict == .inconclusive
      ? JudgedTransition(transition: transition, status: .inconclusive, fault: Fault(behind: transition))
      : judgeCertain(transition)
    judged.approved = approved
    judged.isExcused = judged.status == .inconclusive && allowsInconclusive
    return judged
  }

  private func judgeCertain(_ transition: Transition) -> JudgedTransition {
    let all: [Deviation] = expectation.deviations(of: transition, in: units)
    let deviations: [Deviation] = all.filter { !isKnown($0, in: transition) }
    let changes: [String] =
      approved.flatMap { comparison?.changes(in: transition, since: $0, units: units) } ?? []
    let fails: Bool = !changes.isEmpty || deviations.contains(where: \.isProof)
    var judged: JudgedTransition = JudgedTransition(
      transition: transition, status: fails ? .fail : deviations.isEmpty ? .pass : .inconclusive,
      mismatches: deviations.map { $0.sentence(in: units) } + changes)

    // The advice is on how to get a scale, which is no help to someone who asked for something else.
    let missesScale: Bool =
      expectation.passingVerdicts.contains(.scale)
      && deviations.contains(.verdict(expected: expectation.passingVerdicts))
    if missesScale || approved?.verdict == .scale { judged.fault = Fault(behind: transition) }

    judged.notes = all.filter { isKnown($0, in: transition) }.map { deviation in
      if case .glitch(let kind) = deviation { return "A known \(kind.noun): the baseline lets it pass." }
      return "A known fake: the baseline lets it pass."
    }
    if let approved, approved.verdict != .scale, transition.verdict == .scale, !fails {
      judged.notes.append(
        "Fixed: it was a \(approved.verdict.rawValue). Run with `--update-baseline` to keep it so.")
    } else if comparison != nil, approved == nil {
      judged.notes.append(
        fails ? "It is new since the baseline." : "New: run with `--update-baseline` to add it.")
    }
    return judged
  }

  /// A fake or a glitch that was approved passes, so that a suite can adopt the gate as it stands.
  private func isKnown(_ deviation: Deviation, in transition: Transition) -> Bool {
    switch deviation {
    case .verdict: approved?.verdict == transition.verdict && transition.verdict != .scale
    case .glitch(let kind): approved?.glitches?.contains(kind) == true
    default: false
    }
  }
}
