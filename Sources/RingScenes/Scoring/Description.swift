import Foundation
import RingGeometry

extension Scene {
  /// Its situation, or else how its first element looks.
  package var kind: String { situation ?? rings.first?.appearance.name ?? "empty" }

  /// The scene in one line, to see what the misses have in common.
  package var summary: String {
    let motions: [String] = rings.flatMap(\.steps).map(\.motion.rawValue)
    let extras: [(Bool, String)] = [
      (scrim != nil, "scrim"), (scroll != nil && !distractions.contains(.scroll), "scroll"),
      (!touches.isEmpty, "touches"),
      (recorder.writesOnlyChanges, "changes only"), (recorder.droppedShare > 0, "dropped frames"),
      (recorder.format != .gif, "crf \(recorder.compression)"),
    ]
    let parts: [String] = [
      ([situation].compactMap { $0 } + rings.map(\.appearance.name)).joined(separator: "+"),
      motions.isEmpty ? "no step" : motions.joined(separator: "+"),
      "\(backdrop.isDark ? "dark" : "light") \(backdrop.kind.rawValue)",
      "\(widthPx)x\(heightPx) \(recorder.format.rawValue) at \(recorder.framesPerSecond.fixed(0)) fps",
    ]
    return (parts + extras.filter(\.0).map(\.1) + distractions.map(\.rawValue)).joined(separator: ", ")
  }
}

extension TrueTransition: CustomStringConvertible {
  package var description: String {
    "\(verdict.rawValue) from \(start.fixed(3)) s to \(end.fixed(3)) s, \(from.text) to \(to.text), "
      + "\(curve.text), \(framesInFlight) frames in flight"
      + glitches.map { ", \($0.kind.rawValue) at \($0.time.fixed(3)) s" }.joined()
  }
}

extension MotionScene.Truth: CustomStringConvertible {
  package var description: String {
    "\(verdicts[0].rawValue), \(kind.rawValue) of \(element), from \(seconds.lowerBound.fixed(3)) s to "
      + "\(seconds.upperBound.fixed(3)) s, \(curve.text)"
  }
}

extension Curve {
  var text: String { "\(kind.rawValue) of \(duration.fixed(2)) s with bounce \(bounce.fixed(2))" }
}

extension Pose {
  var text: String {
    let size: String = shape == .ring ? diameter.fixed(1) : "\(width.fixed(1))x\(height.fixed(1))"
    return "\(size) px at (\(x.fixed(1)), \(y.fixed(1)))"
  }
}

extension Double {
  func fixed(_ decimals: Int) -> String {
    String(format: "%.\(decimals)f", self)
  }
}
