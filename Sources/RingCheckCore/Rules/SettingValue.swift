import Foundation
import RingImaging
import RingMotion
import RingReports

/// Reads and checks the values that flags, ringcheck.json and the library have in common.
package enum SettingValue {
  /// The upper bounds lie far past any recording. They keep later arithmetic from overflowing.
  private static let mostSeconds: Double = 1_000_000
  private static let mostPixels: Int = 1_000_000
  private static let mostTransitions: Int = 1_000_000
  /// The smallest ring that can be found.
  private static let leastRegionSidePx: Int = 16
  /// From a much reduced GIF to more than any display has.
  private static let pixelsPerPointRange: ClosedRange<Double> = 0.01...100

  /// "12.5", "12.5s", "1:02.5" or "1:00:02".
  package static func time(_ text: String) throws(InputError) -> Double {
    let fields: [Substring] = text.dropLast(text.hasSuffix("s") ? 1 : 0)
      .split(separator: ":", omittingEmptySubsequences: false)
    let values: [Double] = fields.compactMap(decimal)
    guard values.count == fields.count, values.count <= 3, values.dropFirst().allSatisfy({ $0 < 60 }),
      !fields.dropLast().contains(where: { $0.contains(".") })
    else {
      throw InputError("\(quoted(text)) is not a time. Give seconds or m:ss, such as 2.5 or 1:05.")
    }
    return try time(values.reduce(0) { $0 * 60 + $1 })
  }

  package static func time(_ seconds: Double) throws(InputError) -> Double {
    guard (0...mostSeconds).contains(seconds) else {
      throw InputError("a time must be from 0 to \(fixed(mostSeconds, 0)) seconds.")
    }
    return seconds
  }

  /// "x,y,w,h"
  package static func region(_ text: String) throws(InputError) -> PixelRect {
    let fields: [String] = commaSeparated(text)
    let numbers: [Int] = fields.compactMap { Int($0) }
    guard numbers.count == fields.count, numbers.count == 4 else {
      throw InputError(
        "\(quoted(text)) is not a region. Give x,y,w,h in whole pixels, such as 0,200,1170,900.")
    }
    return try region(numbers)
  }

  package static func region(_ numbers: [Int]) throws(InputError) -> PixelRect {
    guard numbers.count == 4, numbers.allSatisfy({ (0...mostPixels).contains($0) }) else {
      throw InputError("a region is four numbers of pixels, x, y, w and h, each from 0 to \(mostPixels).")
    }
    guard min(numbers[2], numbers[3]) >= leastRegionSidePx else {
      throw InputError("a region must be at least \(leastRegionSidePx) px wide and high to hold a ring.")
    }
    return PixelRect(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3])
  }

  /// "3" or "3x"
  package static func scale(_ text: String) throws(InputError) -> Double {
    guard let value: Double = decimal(text.dropLast(text.hasSuffix("x") ? 1 : 0)) else {
      throw InputError("\(quoted(text)) is not a scale. Give the pixels per point, such as 3.")
    }
    return try scale(value)
  }

  package static func scale(_ pixelsPerPoint: Double) throws(InputError) -> Double {
    guard pixelsPerPointRange.contains(pixelsPerPoint) else {
      throw InputError(
        "the pixels per point must be from \(trimmed(pixelsPerPointRange.lowerBound, 2)) to "
          + "\(trimmed(pixelsPerPointRange.upperBound, 2)), such as 3.")
    }
    return pixelsPerPoint
  }

  package static func count(_ text: String) throws(InputError) -> Int {
    guard let value: Int = Int(text) else {
      throw InputError("\(quoted(text)) is not a count. Give a whole number, such as 2.")
    }
    return try count(value)
  }

  package static func count(_ value: Int) throws(InputError) -> Int {
    guard (0...mostTransitions).contains(value) else {
      throw InputError("a count must be from 0 to \(mostTransitions).")
    }
    return value
  }

  package static func length(_ points: Double) throws(InputError) -> Double {
    guard points > 0, points <= Double(mostPixels) else {
      throw InputError("a length must be above 0 and at most \(mostPixels).")
    }
    return points
  }

  /// Each entry is a verdict, or several with commas between.
  package static func verdicts(_ entries: [String]) throws(InputError) -> [Verdict] {
    let allowed: [Verdict] = Verdict.allCases.filter { $0 != .inconclusive }
    var chosen: Set<Verdict> = []
    for word in entries.flatMap(commaSeparated) {
      guard let verdict: Verdict = Verdict(rawValue: word.lowercased()) else {
        throw InputError.unknown("verdict", word, among: allowed.map(\.rawValue))
      }
      guard verdict != .inconclusive else {
        throw InputError("inconclusive cannot be expected, as it never passes. Name what the ring should do.")
      }
      chosen.insert(verdict)
    }
    guard !chosen.isEmpty else { throw InputError("name at least one verdict, such as scale.") }
    return allowed.filter(chosen.contains)
  }

  private static func commaSeparated(_ text: String) -> [String] {
    text.components(separatedBy: ",").map { $0.trimmingCharacters(in: .whitespaces) }
  }

  /// Plain digits only: `Double` would also take "nan", "0x1p3" and "-1".
  private static func decimal(_ text: Substring) -> Double? {
    text.allSatisfy { $0 == "." || ($0.isASCII && $0.isNumber) } ? Double(text) : nil
  }
}
