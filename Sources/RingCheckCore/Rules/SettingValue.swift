import Foundation
import RingGeometry
import RingImaging
import RingResults

/// Reads and checks the values that flags, ringcheck.json and the library have in common.
package enum SettingValue {
  /// The upper bounds lie far past any recording. They keep later arithmetic from overflowing.
  private static let maxSeconds: Double = 1_000_000
  static let maxPixels: Int = 1_000_000
  private static let maxTransitions: Int = 1_000_000
  /// The smallest ring that can be found.
  private static let minRegionSidePx: Int = 16
  /// From a much reduced GIF to more than any display has.
  private static let pixelsPerPointRange: ClosedRange<Double> = 0.01...100
  /// From a tall page to a wide banner. More would stretch a frame past any size that can be read.
  private static let aspectRange: ClosedRange<Double> = 0.05...20
  /// From a frame in ten seconds to one for each millisecond.
  private static let frameRateRange: ClosedRange<Double> = 0.1...1000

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
    guard (0...maxSeconds).contains(seconds) else {
      throw InputError("a time must be from 0 to \(fixed(maxSeconds, 0)) seconds.")
    }
    return seconds
  }

  /// "x,y,w,h"
  package static func rectangle(_ text: String) throws(InputError) -> PixelRect {
    let fields: [String] = commaSeparated(text)
    let numbers: [Int] = fields.compactMap { Int($0) }
    guard numbers.count == fields.count, numbers.count == 4 else {
      throw InputError(
        "\(quoted(text)) is not a region. Give x,y,w,h in whole pixels, such as 0,200,1170,900.")
    }
    return try rectangle(numbers)
  }

  package static func rectangle(_ numbers: [Int]) throws(InputError) -> PixelRect {
    guard numbers.count == 4, numbers.allSatisfy({ (0...maxPixels).contains($0) }) else {
      throw InputError("a region is four numbers of pixels, x, y, w and h, each from 0 to \(maxPixels).")
    }
    return PixelRect(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3])
  }

  /// A rectangle to look in.
  package static func region(_ rectangle: PixelRect) throws(InputError) -> PixelRect {
    guard min(rectangle.width, rectangle.height) >= minRegionSidePx else {
      throw InputError("a region must be at least \(minRegionSidePx) px wide and high to hold a ring.")
    }
    return rectangle
  }

  /// "80" or "80px"
  package static func minSize(_ text: String) throws(InputError) -> Double {
    guard let pixels: Double = decimal(text.dropLast(text.hasSuffix("px") ? 2 : 0)) else {
      throw InputError("\(quoted(text)) is not a size. Give a number of pixels, such as 80.")
    }
    return try minSize(pixels)
  }

  package static func minSize(_ pixels: Double) throws(InputError) -> Double {
    guard (0...Double(maxPixels)).contains(pixels) else {
      throw InputError("a size must be from 0 to \(maxPixels) px.")
    }
    return pixels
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

  /// "9:19.5" or "1170x2532"
  package static func aspect(_ text: String) throws(InputError) -> Double {
    let sides: [Double?] = text.split(omittingEmptySubsequences: false) { ":x/".contains($0) }.map(decimal)
    guard sides.count == 2, let width: Double = sides[0], let height: Double = sides[1] else {
      throw InputError(
        "\(quoted(text)) is not an aspect. Give the screen's width and height, such as 1170:2532.")
    }
    return try aspect(width / height)
  }

  package static func aspect(_ widthOverHeight: Double) throws(InputError) -> Double {
    guard aspectRange.contains(widthOverHeight) else {
      throw InputError(
        "neither side of an aspect may be over \(trimmed(aspectRange.upperBound, 0)) times the other.")
    }
    return widthOverHeight
  }

  package static func frameRate(_ text: String) throws(InputError) -> Double {
    guard let value: Double = decimal(text[...]) else {
      throw InputError("\(quoted(text)) is not a frame rate. Give the frames per second, such as 60.")
    }
    return try frameRate(value)
  }

  package static func frameRate(_ perSecond: Double) throws(InputError) -> Double {
    guard frameRateRange.contains(perSecond) else {
      throw InputError(
        "a frame rate must be from \(trimmed(frameRateRange.lowerBound, 1)) to \(trimmed(frameRateRange.upperBound, 1))."
      )
    }
    return perSecond
  }

  package static func count(_ text: String) throws(InputError) -> Int {
    guard let value: Int = Int(text) else {
      throw InputError("\(quoted(text)) is not a count. Give a whole number, such as 2.")
    }
    return try count(value)
  }

  package static func count(_ value: Int) throws(InputError) -> Int {
    guard (0...maxTransitions).contains(value) else {
      throw InputError("a count must be from 0 to \(maxTransitions).")
    }
    return value
  }

  package static func length(_ points: Double) throws(InputError) -> Double {
    guard points > 0, points <= Double(maxPixels) else {
      throw InputError("a length must be above 0 and at most \(maxPixels).")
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
        throw InputError("inconclusive cannot be expected, as it never passes. Name what it should do.")
      }
      chosen.insert(verdict)
    }
    guard !chosen.isEmpty else { throw InputError("name at least one verdict, such as scale.") }
    return allowed.filter(chosen.contains)
  }

  /// Each entry is a kind of glitch or "all", or several with commas between.
  package static func glitches(_ entries: [String]) throws(InputError) -> Set<Glitch.Kind> {
    let everyKind: String = "all"
    var chosen: Set<Glitch.Kind> = []
    for word in entries.flatMap(commaSeparated) {
      if word.lowercased() == everyKind {
        chosen.formUnion(Glitch.Kind.allCases)
      } else if let kind: Glitch.Kind = Glitch.Kind(rawValue: word.lowercased()) {
        chosen.insert(kind)
      } else {
        throw InputError.unknown("glitch", word, among: Glitch.Kind.allCases.map(\.rawValue) + [everyKind])
      }
    }
    return chosen
  }

  /// One of a fixed set of words, in any case.
  ///
  /// - Parameter noun: What an error calls it.
  package static func choice<Value: RawRepresentable<String> & CaseIterable>(_ word: String, _ noun: String)
    throws(InputError) -> Value
  {
    if let value: Value = Value(rawValue: word.lowercased()) { return value }
    throw InputError.unknown(noun, word, among: Value.allCases.map(\.rawValue))
  }

  static func commaSeparated(_ text: String) -> [String] {
    text.components(separatedBy: ",").map { $0.trimmingCharacters(in: .whitespaces) }
  }

  /// Plain digits only: `Double` would also take "nan", "0x1p3" and "-1".
  static func decimal(_ text: Substring) -> Double? {
    text.allSatisfy { $0 == "." || ($0.isASCII && $0.isNumber) } ? Double(text) : nil
  }
}
