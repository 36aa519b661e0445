import RingGeometry
import RingResults

/// Holds what was found in a recording against what was expected.
struct Judgement {
  let settings: Settings
  var baseline: BaselineEntry?

  private var units: Units { Units(pixelsPerPoint: settings.pixelsPerPoint) }

  func result(for analysis: Analysis, label: RecordingLabel) -> RecordingResult {
    let found: [Transition] = settings.selected(analysis.findings.transitions)
    let comparison: BaselineComparison? = baseline?.comparison(of: found, in: analysis)
    let notes = Notes(analysis: analysis, settings: settings)
    var result: RecordingResult = describe(analysis, label: label)
    result.transitions = zip(found, expectations(for: found)).enumerated().map { index, pair in
      let partner: ApprovedTransition? = comparison?.partners[index]
      var expectation: Expectation =
        partner?.isCertain != true && isStray(pair.0, among: found) ? Expectation() : pair.1
      // Only an element's first transition after the action has a delay.
      if pair.0.delay == nil, found.contains(where: { $0.element == pair.0.element && $0.delay != nil }) {
        expectation.delaySeconds = nil
      }
      return TransitionJudgement(
        expectation: expectation,
        units: units, allowsInconclusive: settings.allowsInconclusive == true, comparison: comparison,
        partner: partner
      ).judge(pair.0)
    }

    var statuses: [Status] = result.transitions.filter { !$0.isExcused }.map(\.status)
    if let damage: String = notes.damage {
      statuses.append(.inconclusive)
      result.notes.append(damage)
    }
    if let baseline, let comparison {
      statuses += reportLosses(in: comparison, since: baseline, of: analysis, to: &result)
    }
    for absent in analysis.absent {
      statuses.append(.inconclusive)
      result.notes.append(absent.absenceSentence(in: units))
      result.missing.append(MissingTransition(from: absent.element.from, to: absent.element.to))
    }
    for own in analysis.elements {
      if own.departures.contains(where: \.isPictureReshaped) { statuses.append(.inconclusive) }
      result.notes += own.departures.map { $0.sentence(of: own.element.name, in: units) }
    }
    let isEmptyByLeave: Bool = found.isEmpty && statuses.isEmpty && settings.mayBeEmpty
    if !isEmptyByLeave, let expected: Int = settings.count, expected != found.count {
      statuses += statusOfWrongCount(expected: expected, found: found, isDamaged: analysis.damage != nil)
      result.notes.append(notes.wrongCount(found.count, expected: expected))
    }
    result.lacksTransition =
      !result.missing.isEmpty
      || !isEmptyByLeave && found.count < settings.count ?? 1
    result.notes += [comparison?.note, notes.leftOut].compactMap { $0 } + notes.absence
    if statuses.isEmpty, settings.mayBeEmpty || !found.isEmpty {
      result.status = .skipped
      result.skipReason = notes.skipReason(found: found)
    } else {
      result.status = Status.worst(of: statuses)
    }
    if result.status.needsAttention, let note: String = baseline?.noteOnSettings(settings) {
      result.notes.append(note)
    }
    return result
  }

  /// Notes what the baseline lists and the recording lacks, and gives a status for each thing that counts.
  private func reportLosses(
    in comparison: BaselineComparison, since baseline: BaselineEntry, of analysis: Analysis,
    to result: inout RecordingResult
  ) -> [Status] {
    func sizePx(_ approved: ApprovedTransition) -> Double {
      max(approved.from.pose.diameter, approved.to.pose.diameter)
    }
    let largestApprovedPx: Double =
      (comparison.partners.compactMap { $0 } + comparison.lost).filter(\.isCertain).map(sizePx).max() ?? 0
    // A small doubtful transition, such as a loading dot, comes and goes. The largest may be the hero.
    let lost: [ApprovedTransition] = comparison.lost.filter {
      ($0.element != nil || settings.flagLeavingOut(from: $0.from.pose, to: $0.to.pose) == nil)
        && ($0.isCertain || $0.element != nil || sizePx($0) > largestApprovedPx)
    }
    let isProof: Bool = analysis.damage == nil && !baseline.hasOtherWindow(than: settings)
    var statuses: [Status] = lost.map { $0.isCertain && isProof ? .fail : .inconclusive }
    let notes = Notes(analysis: analysis, settings: settings)
    result.notes += lost.map(notes.loss)
    let absentNames: [String?] = analysis.absent.map(\.element.name)
    result.missing += lost.filter { !absentNames.contains($0.element) }
      .map { MissingTransition(from: $0.from.pose, to: $0.to.pose) }
    for name in baseline.absentNames(unsoughtIn: analysis) {
      statuses.append(.inconclusive)
      result.notes.append(notes.unsought(name))
    }
    if let obstacle: Baseline.Obstacle = baseline.recording?.unapproved {
      result.notes.append(notes.unguarded(by: obstacle))
      if result.transitions.isEmpty { statuses.append(.inconclusive) }
    }
    return statuses
  }

  /// Whether it is an inconclusive transition beside those that the rule is about. It may not be one at all.
  private func isStray(_ transition: Transition, among found: [Transition]) -> Bool {
    guard transition.verdict == .inconclusive, transition.element == nil else { return false }
    return settings.count.map { found.count > $0 } ?? found.contains { $0.verdict != .inconclusive }
  }

  /// All of the result that no expectation bears on.
  private func describe(_ analysis: Analysis, label: RecordingLabel) -> RecordingResult {
    var result: RecordingResult = RecordingResult(label: label)
    (result.width, result.height) = (analysis.width, analysis.height)
    result.units = units
    result.platform = settings.platform
    let kinds: [Transition.Kind] =
      analysis.elements.isEmpty ? [.resize] : analysis.elements.map(\.element.kind.transitionKind)
    result.expectedVerdicts =
      settings.expectation.verdicts ?? Verdict.allCases.filter(kinds.flatMap(\.realVerdicts).contains)
    result.expectedCount = settings.count
    result.rests = analysis.findings.rests
    result.unlistedRestCount = analysis.findings.unlistedRestCount
    result.biggestChanges =
      analysis.findings.biggestChanges + analysis.absent.compactMap(\.absence?.changeSeconds)
    result.damage = analysis.damage
    return result
  }

  /// What each transition is held to. When the count is off, order says nothing about which is which, so
  /// each takes the entry that it comes nearest to.
  private func expectations(for found: [Transition]) -> [Expectation] {
    let entries: [Expectation] = (settings.transitions ?? []).map(settings.expectation.overridden)
    if entries.count == found.count { return entries }
    var inOrder: ArraySlice<Expectation> =
      entries.count == found.count { $0.verdict != .inconclusive } ? entries[...] : []
    return found.map { transition in
      if transition.verdict != .inconclusive, let next: Expectation = inOrder.popFirst() { return next }
      return entries.min {
        $0.deviations(of: transition, in: units).count < $1.deviations(of: transition, in: units).count
      } ?? settings.expectation
    }
  }

  /// Damage can hide a transition, and an inconclusive one may not be one at all: neither proves a fault.
  private func statusOfWrongCount(expected: Int, found: [Transition], isDamaged: Bool) -> [Status] {
    if found.count < expected { return [isDamaged ? .inconclusive : .fail] }
    if found.count(where: { $0.verdict != .inconclusive }) > expected { return [.fail] }
    return settings.allowsInconclusive == true ? [] : [.inconclusive]
  }
}
