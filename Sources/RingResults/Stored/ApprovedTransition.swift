import RingGeometry

/// One transition in a baseline. It holds nothing that a recorder decides, such as when it began.
package struct ApprovedTransition: Encodable, Sendable, Equatable {
  /// In whole pixels.
  package struct Rest: Encodable, Sendable, Equatable {
    private var shape: Shape
    private var x: Double
    private var y: Double
    private var width: Double
    private var height: Double

    package var pose: Pose {
      var pose = Pose(x: x, y: y, width: width, height: height, cornerRadius: shape == .ring ? width / 2 : 0)
      pose.shape = shape
      return pose
    }

    package init(_ pose: Pose) {
      shape = pose.shape
      (x, y) = (nearest(pose.x, decimals: 0), nearest(pose.y, decimals: 0))
      (width, height) = (max(nearest(pose.width, decimals: 0), 1), max(nearest(pose.height, decimals: 0), 1))
    }
  }

  /// The curve that was fitted to a real transition.
  package struct Timing: Encodable, Sendable, Equatable {
    var kind: Curve.Kind
    var duration: Double

    package init(kind: Curve.Kind, duration: Double) { (self.kind, self.duration) = (kind, duration) }
  }

  /// The element's name, if it was named.
  package var element: String?
  /// Nil for a change of size.
  package var kind: Transition.Kind?
  /// An `inconclusive` one is only listed, and guards nothing.
  package var verdict: Verdict
  package var doubt: Doubt?
  package var from: Rest
  package var to: Rest
  /// `end - start`, in seconds.
  package var duration: Double
  /// Seconds from the test's action to its start.
  package var delay: Double?
  /// By how many seconds the frames' spacing may have lengthened `duration`.
  package var slack: Double?
  /// By how many seconds frames that were dropped at the start may have shortened it.
  package var missed: Double?
  /// The longest wait for a frame in flight, in seconds. Version 1 did not keep it.
  package var gap: Double?
  /// One for each glitch, bar stalls, which come and go with the recorder.
  package var glitches: [Glitch.Kind]?
  /// How many seconds its blinks last together.
  package var blinkTime: Double?
  /// Nil for a fake, and for a flight that was not measured well.
  package var samples: FlightSamples?
  /// Whether each frame shows the moment that its time says. Versions 1 and 2 did not keep it.
  package var exact: Bool?
  package var curve: Timing?
  /// How much of an element with two rests shows when it is faintest, from 0 to 1.
  package var opacity: Double?

  package var isCertain: Bool { verdict != .inconclusive }

  package var hasOneRest: Bool { kind?.hasOneRest == true }
  package var gauge: ProgressGauge {
    ProgressGauge(of: kind ?? .resize, along: Route(from: from.pose, to: to.pose))
  }
  /// Where the element rests. The far end of an entrance or an exit is no rest.
  package var rests: [Pose] { (kind == .entrance ? [to] : kind == .exit ? [from] : [from, to]).map(\.pose) }

  /// The element that made it, by the rests that were measured.
  package func namedElement(_ name: String) -> NamedElement {
    guard !hasOneRest else { return NamedElement(name: name, at: rests[0].bounds) }
    var element = NamedElement(name: name, from: from.pose.bounds, to: to.pose.bounds)
    element.kind = kind == .move ? .moves : .resizes
    return element
  }

  /// Set for a real transition that has no samples.
  package var unguardedSentence: String? {
    verdict.isReal && samples == nil
      ? "Its curve, bounce and path are not guarded, and its duration only roughly: it was not measured well."
      : nil
  }

  package init(verdict: Verdict, from: Rest, to: Rest, duration: Double) {
    (self.verdict, self.from, self.to, self.duration) = (verdict, from, to, duration)
  }

  package init(_ transition: Transition) {
    self.init(
      verdict: transition.verdict, from: Rest(transition.from), to: Rest(transition.to),
      duration: nearest(max(transition.end - transition.start, 0), decimals: 2))
    (element, doubt) = (transition.element, transition.doubt)
    kind = transition.kind == .resize ? nil : transition.kind
    delay = transition.delay.map { nearest($0, decimals: 3) }
    slack = nearest(transition.durationSlackSeconds, decimals: 2)
    missed = nearest(transition.missedStartSeconds, decimals: 2)
    gap = nearest(transition.evidence.longestGapSeconds, decimals: 3)
    let kinds: [Glitch.Kind] = transition.glitches.map(\.kind).filter { $0 != .stall }
    glitches = kinds.isEmpty ? nil : kinds
    blinkTime = kinds.contains(.blink) ? nearest(transition.blinkSeconds, decimals: 3) : nil
    let sampling = FlightSampling(of: transition)
    (samples, exact) = (sampling.isWhole ? sampling.samples : nil, sampling.isExact)
    curve = transition.curve.flatMap {
      samples == nil ? nil : Timing(kind: $0.kind, duration: nearest($0.duration, decimals: 2))
    }
    opacity = transition.minOpacity.map { nearest($0, decimals: 1) }
  }

  /// The same transition in a picture that is `factor` times as large.
  func zoomed(by factor: Double) -> ApprovedTransition {
    func zoomed(_ lengths: [Double]?) -> [Double]? { lengths?.map { nearest($0 * factor, decimals: 0) } }
    var copy: ApprovedTransition = self
    (copy.from, copy.to) = (Rest(from.pose.zoomed(by: factor)), Rest(to.pose.zoomed(by: factor)))
    copy.samples?.x = zoomed(samples?.x)
    copy.samples?.y = zoomed(samples?.y)
    return copy
  }

  /// "scale of `avatar`, 48 px at (40, 308) → 160 px at (195, 180)"
  package func summary(in units: Units) -> String {
    let owner: String = element.map { " of \($0.codeSpan)" } ?? ""
    return "\(verdict.rawValue)\(owner), \(units.route(from: from.pose, to: to.pose, kind: kind ?? .resize))"
  }
}
