import Foundation
import RingMotion

/// Words lengths in pixels, or in points once the pixels per point are known.
package struct Units: Sendable, Hashable {
  package var pixelsPerPoint: Double?

  package var symbol: String { pixelsPerPoint == nil ? "px" : "pt" }

  package init(pixelsPerPoint: Double? = nil) {
    self.pixelsPerPoint = pixelsPerPoint
  }

  package func converted(_ pixels: Double) -> Double { pixels / (pixelsPerPoint ?? 1) }

  /// "220 pt"
  package func length(_ pixels: Double) -> String { "\(fixed(converted(pixels), 0)) \(symbol)" }

  /// "220 pt at (195, 350)"
  package func place(_ pose: Pose) -> String {
    "\(length(pose.diameter)) at (\(fixed(converted(pose.x), 0)), \(fixed(converted(pose.y), 0)))"
  }
}

/// A number with exactly this many decimals, whatever the locale. Never "-0".
package func fixed(_ value: Double, _ decimals: Int) -> String {
  let scaled: Double = (value * pow(10, Double(decimals))).rounded()
  guard let whole: Int64 = Int64(exactly: scaled) else { return "\(value)" }
  let sign: String = whole < 0 ? "-" : ""
  var digits: String = String(whole.magnitude)
  guard decimals > 0 else { return sign + digits }
  digits = String(repeating: "0", count: max(decimals + 1 - digits.count, 0)) + digits
  return "\(sign)\(digits.dropLast(decimals)).\(digits.suffix(decimals))"
}

/// A number with at most this many decimals.
package func trimmed(_ value: Double, _ decimals: Int) -> String {
  var text: String = fixed(value, decimals)
  guard text.contains("."), !text.contains("e") else { return text }
  while text.last == "0" { text.removeLast() }
  if text.last == "." { text.removeLast() }
  return text
}

/// "0.52 s"
package func seconds(_ time: Double) -> String { "\(fixed(time, 2)) s" }

/// "93%" for 0.93.
func percent(_ share: Double, decimals: Int = 0) -> String { "\(fixed(share * 100, decimals))%" }

/// "1 frame", "19 frames"
package func counted(_ count: Int, _ noun: String) -> String { "\(count) \(noun)\(count == 1 ? "" : "s")" }

/// "a, b or c"
package func listed(_ words: [String], joiner: String) -> String {
  guard words.count > 1, let last: String = words.last else { return words.joined() }
  return "\(words.dropLast().joined(separator: ", ")) \(joiner) \(last)"
}
