import RingGeometry

/// A transition, held against what was expected of it.
package struct JudgedTransition: Sendable {
  package var transition: Transition
  package var status: Status
  /// A sentence for each way in which it is not as expected.
  package var mismatches: [String]
  /// Sentences on what does not keep it from passing, such as a fake that the baseline knows.
  package var notes: [String] = []
  /// What to give advice on. Absent when the verdict is an expected one.
  package var fault: Fault?
  /// Whether it is inconclusive and was allowed to be, so that it counts neither for nor against.
  package var isExcused: Bool = false
  /// What the baseline says that it did.
  package var approved: ApprovedTransition?

  /// Whether it keeps its recording from passing.
  package var needsAttention: Bool { status.needsAttention && !isExcused }

  /// Whether it is let through with something to say.
  package var isWarning: Bool {
    !needsAttention && (isExcused || !notes.isEmpty || !transition.glitches.isEmpty)
  }

  package init(transition: Transition, status: Status, mismatches: [String] = [], fault: Fault? = nil) {
    self.transition = transition
    self.status = status
    self.mismatches = mismatches
    self.fault = fault
  }
}
