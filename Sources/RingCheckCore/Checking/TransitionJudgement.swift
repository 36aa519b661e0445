import RingGeometry
import RingResults

/// Holds one transition against its rule, and against what the baseline says that it did.
struct TransitionJudgement {
  let expectation: Expectation
  let units: Units
  let allowsInconclusive: Bool
  /// Nil in a run with no baseline.
  let comparison: BaselineComparison?
  /// What the baseline lists it as. Nil too for a transition that is new since the baseline.
  let partner: ApprovedTransition?

  private var approved: ApprovedTransition? { partner?.isCertain == true ? partner : nil }

  func judge(_ transition: Transition) -> JudgedTransition {
    let changes: [String] =
      approved.flatMap { comparison?.changes(in: transition, since: $0, units: units) } ?? []
    var judged: JudgedTransition =
      transition.verdict == .inconclusive
      ? judgeDoubtful(transition, changes: changes) : judgeCertain(transition, changes: changes)
    judged.approved = approved
    return judged
  }

  /// A doubt about the verdict hides nothing else that was measured.
  private func judgeDoubtful(_ transition: Transition, changes: [String]) -> JudgedTransition {
    let mismatches: [String] =
      expectation.deviations(ofInconclusive: transition, in: units).map { $0.sentence(in: units) } + changes
    var judged = JudgedTransition(
      transition: transition, status: mismatches.isEmpty ? .inconclusive : .fail, mismatches: mismatches,
      fault: Fault(behind: transition))
    guard mismatches.isEmpty else { return judged }
    // A doubt that the baseline lists, such as a loading dot's, is no news.
    let isKnown: Bool = partner?.isCertain == false && partner?.doubt?.isRecorders != true
    judged.isExcused = allowsInconclusive && (transition.doubt?.isRecorders == true || isKnown)
    if let approved { judged.notes.append("It was a \(approved.verdict.rawValue).") }
    if allowsInconclusive, !judged.isExcused {
      judged.notes.append(
        "`--allow-inconclusive` excuses only too few frames, or a recording that is cut off.")
    }
    return judged
  }

  private func judgeCertain(_ transition: Transition, changes: [String]) -> JudgedTransition {
    let all: [Deviation] = expectation.deviations(of: transition, in: units)
    let deviations: [Deviation] = all.filter { !isKnown($0, in: transition) }
    let fails: Bool = !changes.isEmpty || deviations.contains(where: \.isProof)
    let doubt: String? = fails ? nil : approved.flatMap { comparison?.doubt(about: transition, since: $0) }
    let mismatches: [String] = deviations.map { $0.sentence(in: units) } + changes + [doubt].compactMap { $0 }
    var judged = JudgedTransition(
      transition: transition, status: fails ? .fail : mismatches.isEmpty ? .pass : .inconclusive,
      mismatches: mismatches)

    // The advice is on how to get a real transition, which is no help to someone who asked for something else.
    let passing: [Verdict] = expectation.passingVerdicts(for: transition.kind)
    let missesReal: Bool =
      passing.contains(where: \.isReal) && deviations.contains(.verdict(expected: passing))
    if missesReal || approved?.verdict.isReal == true { judged.fault = Fault(behind: transition) }

    // A curve that cannot be fitted to so few frames is the recorder's doing.
    judged.isExcused =
      judged.status == .inconclusive && allowsInconclusive && transition.hasTooFewFramesForCurve
      && (transition.delay != nil || expectation.delaySeconds == nil && approved?.delay == nil)

    judged.notes = all.filter { isKnown($0, in: transition) }.map { deviation in
      if case .glitch(let kind) = deviation { return "A known \(kind.noun): the baseline lets it pass." }
      return "A known fake: the baseline lets it pass."
    }
    if transition.verdict.isReal, let sentence: String = approved?.unguardedSentence {
      judged.notes.append(sentence)
    }
    if let approved, !approved.verdict.isReal, transition.verdict.isReal, !fails {
      judged.notes.append(
        "Fixed: it was a \(approved.verdict.rawValue). Run with `--update-baseline` to keep it so.")
    } else if comparison != nil, approved == nil {
      let news: String =
        partner == nil ? "It is new since the baseline." : "It was inconclusive in the baseline."
      judged.notes.append(fails ? news : "New: run with `--update-baseline` to add it.")
    }
    return judged
  }

  /// A fake or a glitch that was approved passes, so that a suite can adopt the gate as it stands. A verdict
  /// that is asked for by name is still required.
  private func isKnown(_ deviation: Deviation, in transition: Transition) -> Bool {
    guard let approved, let comparison else { return false }
    return switch deviation {
    case .verdict:
      expectation.verdicts == nil
        && (approved.verdict == transition.verdict || approved.mayBeSameFake(as: transition))
    case .glitch(let kind): comparison.knows(kind, in: transition, since: approved)
    default: false
    }
  }
}
