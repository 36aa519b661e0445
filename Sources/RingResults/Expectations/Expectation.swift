import RingGeometry

/// What one transition must be like, by a rule or by the baseline. Nil asks nothing. Lengths are in the
/// units that it is checked in.
package struct Expectation: Sendable, Equatable {
  package enum End: String, Sendable, CaseIterable {
    case from
    case to
  }

  package enum Length: String, Sendable, CaseIterable {
    case diameter
    case width
    case height

    package func of(_ pose: Pose) -> Double {
      switch self {
      case .diameter: pose.diameter
      case .width: pose.width
      case .height: pose.height
      }
    }
  }

  /// Where a centre must be.
  struct Place: Sendable, Equatable {
    var x: Double
    var y: Double
    var tolerance: Double
  }

  /// The timing curve. `duration` and `bounce` are the curve's own.
  package struct Timing: Sendable, Equatable {
    package var kind: Curve.Kind
    package var duration: Double?
    package var bounce: Double?

    package init(kind: Curve.Kind, duration: Double? = nil, bounce: Double? = nil) {
      self.kind = kind
      self.duration = duration
      self.bounce = bounce
    }
  }

  /// The verdicts that pass. When not set, the real ones of the transition's kind.
  package var verdicts: [Verdict]?
  /// The glitches that fail.
  package var failOn: Set<Glitch.Kind>?
  package var lengths: [End: [Length: Double]] = [:]
  /// How far a length may be off. When not set, it may be off by `sizeToleranceShare` of itself.
  package var sizeTolerance: Double?
  /// Enough for a thick stroke drawn inside its frame, too little to hide a wrong layout.
  var sizeToleranceShare: Double = 0.1
  /// What `sizeToleranceShare` is raised to for a small element, whose measurement is no finer.
  var minSizeTolerance: Double = 0
  var places: [End: Place] = [:]
  /// Bounds on `end - start`.
  package var durationSeconds: ClosedRange<Double>?
  /// Bounds on the time from the test's action to the start.
  package var delaySeconds: ClosedRange<Double>?
  package var curve: Timing?

  package init() {}

  package func passingVerdicts(for kind: Transition.Kind) -> [Verdict] { verdicts ?? kind.realVerdicts }

  /// Whether it says what must be seen. Glitches say only what must not.
  package var asksForTransition: Bool {
    verdicts != nil || !lengths.isEmpty || durationSeconds != nil || delaySeconds != nil || curve != nil
  }

  /// This expectation, with each thing that `other` asks taken from there.
  package func overridden(by other: Expectation) -> Expectation {
    var merged: Expectation = other
    merged.verdicts = other.verdicts ?? verdicts
    merged.failOn = other.failOn ?? failOn
    merged.lengths = lengths.merging(other.lengths) { $0.merging($1) { $1 } }
    merged.sizeTolerance = other.sizeTolerance ?? sizeTolerance
    merged.durationSeconds = other.durationSeconds ?? durationSeconds
    merged.delaySeconds = other.delaySeconds ?? delaySeconds
    merged.curve = other.curve ?? curve
    return merged
  }
}
