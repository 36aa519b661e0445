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

  /// A scale's measurements in flight. The lists are of one length.
  package struct Samples: Encodable, Sendable, Equatable {
    /// Seconds from the start, rising.
    var time: [Double]
    /// The percentage of the change of size.
    var progress: [Double]
    /// Of the centre, in whole pixels. Version 1 did not keep them.
    var x: [Double]?
    var y: [Double]?

    /// The share of the change of size at each time.
    package var shares: [TimedValue] { zip(time, progress).map { ($0, $1 / 100) } }
    /// Those on the way between the rests, without an overshoot's.
    var centres: [SIMD2<Double>] {
      zip(progress, zip(x ?? [], y ?? [])).filter { (0...100).contains($0.0) }.map { SIMD2($1.0, $1.1) }
    }

    package init(time: [Double], progress: [Double], x: [Double]? = nil, y: [Double]? = nil) {
      (self.time, self.progress, self.x, self.y) = (time, progress, x, y)
    }
  }

  /// Enough to follow a spring's bounces, and few enough to keep the file short.
  private static let maxSampleCount: Int = 32

  /// The element's name, if it was named.
  package var element: String?
  /// An `inconclusive` one is only listed, and guards nothing.
  package var verdict: Verdict
  package var doubt: Doubt?
  package var from: Rest
  package var to: Rest
  /// `end - start`, in seconds.
  package var duration: Double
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
  package var samples: Samples?

  package var isCertain: Bool { verdict != .inconclusive }

  package init(verdict: Verdict, from: Rest, to: Rest, duration: Double) {
    (self.verdict, self.from, self.to, self.duration) = (verdict, from, to, duration)
  }

  package init(_ transition: Transition) {
    self.init(
      verdict: transition.verdict, from: Rest(transition.from), to: Rest(transition.to),
      duration: nearest(max(transition.end - transition.start, 0), decimals: 2))
    (element, doubt) = (transition.element, transition.doubt)
    slack = nearest(transition.durationSlackSeconds, decimals: 2)
    missed = nearest(transition.missedStartSeconds, decimals: 2)
    gap = nearest(transition.evidence.longestGapSeconds, decimals: 3)
    let kinds: [Glitch.Kind] = transition.glitches.map(\.kind).filter { $0 != .stall }
    glitches = kinds.isEmpty ? nil : kinds
    blinkTime = kinds.contains(.blink) ? nearest(transition.blinkSeconds, decimals: 3) : nil
    samples = verdict == .scale ? Self.samples(of: transition) : nil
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
    return "\(verdict.rawValue)\(owner), \(units.route(from: from.pose, to: to.pose))"
  }

  private static func samples(of transition: Transition) -> Samples? {
    let all: [Sample] = transition.tracks.first?.samples ?? []
    // A repeated frame shows where the element was earlier, not where it is.
    let fresh: [Sample] = zip(all, all.dropFirst()).filter { $0.pose != $1.pose }.map(\.1)
      .filter { $0.time > transition.start && $0.time <= transition.end }
    let step: Int = (fresh.count + maxSampleCount - 1) / maxSampleCount
    let kept: [Sample] = fresh.indices.filter { $0 % step == 0 }.map { fresh[$0] }
    let progress: [Double] = kept.map { nearest(transition.shareOfResize(at: $0.pose) * 100, decimals: 0) }
    guard !kept.isEmpty, progress.allSatisfy(\.isFinite) else { return nil }
    return Samples(
      time: kept.map { nearest($0.time - transition.start, decimals: 3) }, progress: progress,
      x: kept.map { nearest($0.pose.x, decimals: 0) }, y: kept.map { nearest($0.pose.y, decimals: 0) })
  }
}
