import Foundation
import RingMotion

extension Scene {
  /// The scene in one line, to see what the misses have in common.
  package var summary: String {
    let motions: [String] = rings.flatMap(\.steps).map(\.motion.rawValue)
    let extras: [(Bool, String)] = [
      (scrim != nil, "scrim"), (scroll != nil, "scroll"), (!touches.isEmpty, "touches"),
      (recorder.writesOnlyChanges, "changes only"), (recorder.droppedShare > 0, "dropped frames"),
      (recorder.format != .gif, "crf \(recorder.compression)"),
    ]
    let parts: [String] = [
      rings.map(\.style.kind.rawValue).joined(separator: "+"),
      motions.isEmpty ? "no step" : motions.joined(separator: "+"),
      "\(backdrop.isDark ? "dark" : "light") \(backdrop.kind.rawValue)",
      "\(widthPx)x\(heightPx) \(recorder.format.rawValue) at \(recorder.framesPerSecond.fixed(0)) fps",
    ]
    return (parts + extras.filter(\.0).map(\.1)).joined(separator: ", ")
  }
}

extension TrueTransition: CustomStringConvertible {
  package var description: String {
    "\(verdict.rawValue) from \(start.fixed(3)) s to \(end.fixed(3)) s, \(from.text) to \(to.text), "
      + "\(curve.kind.rawValue) of \(curve.duration.fixed(2)) s with bounce \(curve.bounce.fixed(2)), "
      + "\(framesInFlight) frames in flight"
  }
}

extension Pose {
  var text: String { "\(diameter.fixed(1)) px at (\(x.fixed(1)), \(y.fixed(1)))" }
}

extension Double {
  func fixed(_ decimals: Int) -> String {
    String(format: "%.\(decimals)f", self)
  }
}
