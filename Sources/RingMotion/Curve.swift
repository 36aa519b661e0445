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
  }

  package var kind: Kind
  /// Seconds from the recording's first frame. It usually falls between two frames.
  package var start: Double
  /// In seconds. For a spring this is SwiftUI's `duration`, not the time that it takes to settle.
  package var duration: Double
  /// SwiftUI's `bounce`. 0 for all but springs.
  package var bounce: Double
  /// The root mean square distance of the measurements from the curve, as a share of the whole change.
  /// The worst 8% of them are left out.
  package var fitError: Double

  package init(kind: Kind, start: Double, duration: Double, bounce: Double = 0, fitError: Double = 0) {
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
    switch kind {
    case .spring: return springProgress(angle: 2 * .pi * phase)
    case .linear: return min(phase, 1)
    case .easeIn: return Self.bezier(0.42, 0, 1, 1, at: phase)
    case .easeOut: return Self.bezier(0, 0, 0.58, 1, at: phase)
    case .easeInOut: return Self.bezier(0.42, 0, 0.58, 1, at: phase)
    case .fastOutSlowIn: return Self.bezier(0.4, 0, 0.2, 1, at: phase)
    }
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

  private static func bezier(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double, at x: Double) -> Double {
    guard x < 1 else { return 1 }
    func value(_ first: Double, _ second: Double, _ t: Double) -> Double {
      3 * (1 - t) * t * ((1 - t) * first + t * second) + t * t * t
    }
    var low: Double = 0
    var high: Double = 1
    for _ in 0..<20 {
      let middle: Double = (low + high) / 2
      if value(x1, x2, middle) < x { low = middle } else { high = middle }
    }
    return value(y1, y2, (low + high) / 2)
  }
}
