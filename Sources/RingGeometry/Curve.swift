import Foundation

/// An animation's timing curve, placed in time.
package struct Curve: Sendable, Hashable {
  package enum Kind: String, Sendable, CaseIterable {
    case spring
    case linear
    case easeIn = "ease-in"
    case easeOut = "ease-out"
    case easeInOut = "ease-in-out"
    case fastOutSlowIn = "fast-out-slow-in"
    /// CSS's default.
    case ease
    /// Any other Bézier curve.
    case cubicBezier = "cubic-bezier"
  }

  /// The two inner points of a Bézier curve from (0, 0) to (1, 1), as in CSS's `cubic-bezier()`.
  package struct ControlPoints: Sendable, Hashable {
    package var x1: Double
    package var y1: Double
    package var x2: Double
    package var y2: Double

    package init(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double) {
      (self.x1, self.y1, self.x2, self.y2) = (x1, y1, x2, y2)
    }
  }

  package var kind: Kind
  /// Seconds from the recording's first frame. It usually falls between two frames.
  package var start: Double
  /// In seconds. For a spring this is SwiftUI's `duration`, not the time that it takes to settle.
  package var duration: Double
  /// SwiftUI's `bounce`. 0 for all but springs.
  package var bounce: Double
  /// The root mean square distance of the measurements from the curve, as a share of the whole change.
  /// Outliers count for less, and repeated frames not at all.
  package var fitError: Double
  private var freeControlPoints: ControlPoints?

  /// Nil for a spring and for `linear`.
  package var controlPoints: ControlPoints? {
    switch kind {
    case .spring, .linear: nil
    case .easeIn: ControlPoints(0.42, 0, 1, 1)
    case .easeOut: ControlPoints(0, 0, 0.58, 1)
    case .easeInOut: ControlPoints(0.42, 0, 0.58, 1)
    case .fastOutSlowIn: ControlPoints(0.4, 0, 0.2, 1)
    case .ease: ControlPoints(0.25, 0.1, 0.25, 1)
    case .cubicBezier: freeControlPoints ?? ControlPoints(0, 0, 1, 1)
    }
  }

  /// Only a `cubicBezier` takes `controlPoints`. Without them it is a straight line.
  package init(
    kind: Kind, start: Double, duration: Double, bounce: Double = 0, controlPoints: ControlPoints? = nil,
    fitError: Double = 0
  ) {
    freeControlPoints = kind == .cubicBezier ? controlPoints : nil
    self.kind = kind
    self.start = start
    self.duration = duration
    self.bounce = bounce
    self.fitError = fitError
  }

  /// 0 before the start and 1 at rest. A bouncy spring passes 1 on its way.
  package func progress(at time: Double) -> Double {
    let phase: Double = (time - start) / duration
    guard phase > 0 else { return 0 }
    if kind == .spring { return springProgress(angle: 2 * .pi * phase) }
    return controlPoints.map { Self.bezier($0, at: phase) } ?? min(phase, 1)
  }

  /// The time from which it stays within `share` of rest, to the millisecond.
  package func time(whenWithin share: Double) -> Double {
    let latest: Double = start + (kind == .spring ? 6 : 1) * duration
    return stride(from: latest, to: start, by: -0.001).first { abs(progress(at: $0) - 1) > share }
      .map { $0 + 0.001 } ?? start
  }

  private func springProgress(angle: Double) -> Double {
    let damping: Double = bounce >= 0 ? 1 - bounce : 1 / (1 + bounce)
    let split: Double = abs(1 - damping * damping).squareRoot()
    if split < 1e-4 { return 1 - exp(-angle) * (1 + angle) }
    if damping < 1 {
      return 1 - exp(-damping * angle) * (cos(split * angle) + damping / split * sin(split * angle))
    }
    let slow: Double = damping - split
    let fast: Double = damping + split
    return 1 - (fast * exp(-slow * angle) - slow * exp(-fast * angle)) / (fast - slow)
  }

  private static func bezier(_ points: ControlPoints, at x: Double) -> Double {
    guard x < 1 else { return 1 }
    func value(_ first: Double, _ second: Double, _ t: Double) -> Double {
      3 * (1 - t) * t * ((1 - t) * first + t * second) + t * t * t
    }
    // Newton's method, which halves the bracket instead where the curve is too flat for it.
    var (low, high, t): (Double, Double, Double) = (0, 1, x)
    for _ in 0..<24 {
      let miss: Double = value(points.x1, points.x2, t) - x
      if abs(miss) < 1e-8 { break }
      if miss < 0 { low = t } else { high = t }
      let slope: Double =
        3
        * ((1 - t) * (1 - t) * points.x1 + 2 * (1 - t) * t * (points.x2 - points.x1) + t * t * (1 - points.x2))
      let next: Double = t - miss / slope
      t = next > low && next < high ? next : (low + high) / 2
    }
    return value(points.y1, points.y2, t)
  }
}
