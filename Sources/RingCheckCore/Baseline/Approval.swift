import RingGeometry
import RingResults

/// What an update does to one recording's entry.
package struct Approval: Sendable {
  /// One line of what an update prints.
  struct Change: Sendable {
    enum Kind: String {
      case added = "Added"
      case changed = "Changed"
      case removed = "Removed"
      case refused = "Not approved"
    }

    let kind: Kind
    let sentence: String
  }

  let name: String
  let earlier: Baseline.Recording?
  /// The entry from now on. Nil for none.
  private(set) var entry: Baseline.Recording?
  private(set) var changes: [Change] = []
  /// Whether what the recording shows now is saved.
  private(set) var isSaved: Bool = false

  private init(for blank: Baseline.Recording, in baseline: BaselineEntry) {
    name = blank.name
    // A retry is held to the first attempt's entry, but must not replace it.
    earlier = baseline.recording.flatMap { $0.key == blank.key || $0.kind == .version1 ? $0 : nil }
    entry = earlier
  }

  /// For a recording that could not be read. Nil unless the run updates the baseline.
  init?(unreadableIn baseline: BaselineEntry) {
    guard let blank: Baseline.Recording = baseline.blank else { return nil }
    self.init(for: blank, in: baseline)
    refuse(blank, as: .unreadable)
  }

  /// Nil unless the run updates the baseline.
  init?(of analysis: Analysis, settings: Settings, in baseline: BaselineEntry) {
    guard var fresh: Baseline.Recording = baseline.blank else { return nil }
    self.init(for: fresh, in: baseline)
    (fresh.width, fresh.height) = (analysis.width, analysis.height)
    fresh.settings = RememberedSettings(settings)
    guard analysis.damage == nil else {
      refuse(fresh, as: .damaged)
      return
    }
    let found: [Transition] = settings.selected(analysis.findings.transitions)
    let comparison: BaselineComparison = BaselineEntry(recording: earlier, tolerance: baseline.tolerance)
      .comparison(of: found, in: analysis)
    // A doubtful recording of a transition never replaces one that was approved.
    fresh.transitions = zip(found, comparison.partners).map { transition, partner in
      partner.flatMap { $0.isCertain && transition.verdict == .inconclusive ? $0 : nil }
        ?? ApprovedTransition(transition)
    }
    let absent: [Baseline.AbsentElement] = analysis.absent.map(\.element).map {
      $0.kind == .comesAndGoes
        ? Baseline.AbsentElement(element: $0.name, at: .init($0.from))
        : Baseline.AbsentElement(element: $0.name, from: .init($0.from), to: $0.to.map { .init($0) })
    }
    fresh.absent = absent.isEmpty ? nil : absent
    let isEmptyByLeave: Bool = found.isEmpty && absent.isEmpty && settings.mayBeEmpty
    let dropsApproval: Bool = comparison.lost.contains(where: \.isCertain)
    if dropsApproval, earlier?.settings != fresh.settings {
      refuse(
        "\(fresh.settings.wording) would drop what was approved with \((earlier?.settings).wording). If that "
          + "is meant, delete the entry first.")
    } else if found.isEmpty, !isEmptyByLeave, absent.isEmpty {
      refuse("it has no transition. To pass over such recordings, add `--skip-empty`.")
    } else if !isEmptyByLeave, found.allSatisfy({ $0.verdict == .inconclusive }) {
      refuse(fresh, as: .inconclusive)
    } else if dropsApproval,
      let name: String = comparison.lost.filter(\.isCertain).compactMap(\.element).first
        ?? absent.first?.element
    {
      refuse("\(name.codeSpan) has lost a transition. If that is meant, delete the entry first.")
    } else {
      (entry, isSaved) = (isEmptyByLeave ? nil : fresh, true)
      changes = Self.changes(to: found, in: comparison, units: Units(pixelsPerPoint: settings.pixelsPerPoint))
      changes += absent.map {
        Change(
          kind: .refused, sentence: "\($0.element.codeSpan) has no transition. It is listed as unguarded.")
      }
      changes += baseline.absentNames(unsoughtIn: analysis).map {
        Change(kind: .removed, sentence: "\($0.codeSpan) had no transition, and is no longer named.")
      }
      noteChangesToTheEntry(fresh)
    }
  }

  private mutating func refuse(_ reason: String) { changes = [Change(kind: .refused, sentence: reason)] }

  /// Keeps what was approved before, or else lists the recording, so that it cannot go quiet.
  private mutating func refuse(_ listing: Baseline.Recording, as obstacle: Baseline.Obstacle) {
    guard earlier?.guardsAnything != true else {
      return refuse("it is \(obstacle.rawValue), and keeps its earlier entry.")
    }
    entry = listing
    entry?.unapproved = obstacle
    refuse("it is \(obstacle.rawValue), and is listed as unguarded.")
  }

  private mutating func noteChangesToTheEntry(_ fresh: Baseline.Recording) {
    guard let earlier else { return }
    if entry == nil, changes.isEmpty {
      changes.append(Change(kind: .removed, sentence: "it was listed as unguarded, and has no transition."))
    } else if entry != nil, earlier.settings != fresh.settings, earlier.kind != .version1 {
      let sentence: String = "It is checked with \(fresh.settings.wording), was \(earlier.settings.wording)."
      changes.append(Change(kind: .changed, sentence: sentence))
    }
  }

  private static func changes(to found: [Transition], in comparison: BaselineComparison, units: Units)
    -> [Change]
  {
    let kept: [Change] = zip(found, comparison.partners).compactMap { transition, partner in
      let summary: String = ApprovedTransition(transition).summary(in: units)
      guard transition.verdict != .inconclusive else {
        let fate: String =
          partner?.isCertain == true ? "keeps its earlier approval" : "is listed as unguarded"
        return Change(kind: .refused, sentence: "\(summary). It \(fate).")
      }
      guard let partner, partner.isCertain else { return Change(kind: .added, sentence: "\(summary).") }
      let isFixed: Bool = transition.verdict.isReal && !partner.verdict.isReal
      let sentences: [String] =
        (isFixed ? [partner.sentence(onBecoming: transition.verdict)] : [])
        + comparison.changes(in: transition, since: partner, units: units)
      guard !sentences.isEmpty else { return nil }
      return Change(kind: .changed, sentence: "\(summary). \(sentences.joined(separator: " "))")
    }
    return kept + comparison.lost.map { Change(kind: .removed, sentence: "\($0.summary(in: units)).") }
  }
}
