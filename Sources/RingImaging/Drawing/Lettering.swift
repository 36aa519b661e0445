import Foundation

/// Digits and the small letters that labels need, drawn as strokes so that no font is required.
package struct Lettering: Sendable {
  /// Glyphs are laid out on a grid on which a digit is 6 wide and 10 high, with y downwards.
  private static let gridHeight: Double = 10
  private static let gridGap: Double = 2.4
  private static let gridLineWidth: Double = 1.3

  /// The height of a digit.
  package let heightPx: Double

  private var pixelsPerUnit: Double { heightPx / Self.gridHeight }

  package init(heightPx: Double) {
    self.heightPx = heightPx
  }

  package func widthPx(of text: String) -> Double {
    max(text.reduce(0) { $0 + Glyph($1).width + Self.gridGap } - Self.gridGap, 0) * pixelsPerUnit
  }

  /// Draws `text` with the top left corner of its first digit at `origin`.
  package func draw(_ text: String, at origin: PixelPoint, colour: RGBColour, on image: inout RGBImage) {
    var left: Double = origin.x
    for glyph in text.map(Glyph.init) {
      for path in glyph.paths {
        image.strokePath(
          path.map { PixelPoint(x: left + $0.x * pixelsPerUnit, y: origin.y + $0.y * pixelsPerUnit) },
          lineWidthPx: Self.gridLineWidth * pixelsPerUnit, colour: colour)
      }
      left += (glyph.width + Self.gridGap) * pixelsPerUnit
    }
  }
}

private struct Glyph {
  typealias Path = [(x: Double, y: Double)]

  var paths: [Path] = []
  var width: Double = 6

  /// A character with no glyph is a space.
  init(_ character: Character) {
    /// Part of an ellipse. Degrees run clockwise from the right.
    func arc(_ x: Double, _ y: Double, _ radiusX: Double, _ radiusY: Double, _ from: Double, _ to: Double)
      -> Path
    {
      (0...20).map { step in
        let angle: Double = (from + (to - from) * Double(step) / 20) * .pi / 180
        return (x + radiusX * cos(angle), y + radiusY * sin(angle))
      }
    }
    switch character {
    case "0": paths = [arc(3, 3.4, 3, 3.4, 180, 360) + arc(3, 6.6, 3, 3.4, 0, 180) + [(0, 3.4)]]
    case "1": paths = [[(1, 2), (3.8, 0), (3.8, 10)]]
    case "2": paths = [arc(3, 2.8, 2.8, 2.8, 190, 395) + [(0.2, 10), (6, 10)]]
    case "3": paths = [arc(2.9, 2.4, 2.7, 2.4, 200, 450) + arc(2.9, 7.4, 3, 2.6, 270, 520)]
    case "4": paths = [[(4.6, 10), (4.6, 0), (0, 7.2), (6.2, 7.2)]]
    case "5": paths = [[(5.4, 0), (1, 0)] + arc(2.8, 6.8, 3.1, 3.2, 225, 510)]
    case "6": paths = [arc(3, 6.9, 3, 3.1, 0, 360), arc(3.8, 6, 3.8, 6, 170, 290)]
    case "7": paths = [[(0, 0), (6, 0), (1.8, 10)]]
    case "8": paths = [arc(3, 2.3, 2.6, 2.3, 0, 360), arc(3, 7.3, 3, 2.7, 0, 360)]
    case "9": paths = [arc(3, 3.1, 3, 3.1, 0, 360), arc(2.2, 4, 3.8, 6, -10, 110)]
    case ".": (paths, width) = ([arc(0.4, 9.7, 0.3, 0.3, 0, 360)], 0.8)
    case "s": (paths, width) = ([arc(2.3, 4.7, 2.2, 1.7, 335, 90) + arc(2.3, 8.2, 2.3, 1.8, 270, 515)], 4.6)
    case "p": (paths, width) = ([[(0, 3), (0, 13)], arc(2.7, 6.5, 2.7, 3.5, 0, 360)], 5.4)
    case "x": (paths, width) = ([[(0, 3), (5, 10)], [(5, 3), (0, 10)]], 5)
    case "t": (paths, width) = ([[(1.3, 1)] + arc(3, 8.3, 1.7, 1.7, 180, 70), [(0, 3.2), (3.7, 3.2)]], 3.7)
    case "×": (paths, width) = ([[(0, 3), (4.5, 7.5)], [(4.5, 3), (0, 7.5)]], 4.5)
    case "a": (paths, width) = ([[(5.4, 3), (5.4, 10)], arc(2.7, 6.5, 2.7, 3.5, 0, 360)], 5.4)
    case "b": (paths, width) = ([[(0, 0), (0, 10)], arc(2.7, 6.5, 2.7, 3.5, 0, 360)], 5.4)
    case "c": (paths, width) = ([arc(2.7, 6.5, 2.7, 3.5, 45, 315)], 4.7)
    case "e": (paths, width) = ([[(0, 6.5)] + arc(2.7, 6.5, 2.7, 3.5, 360, 45)], 5.4)
    case "i": (paths, width) = ([[(0.3, 3), (0.3, 10)], [(0.3, 0.4)]], 0.6)
    case "j": (paths, width) = ([[(1.6, 3)] + arc(0, 11.4, 1.6, 1.6, 0, 90), [(1.6, 0.4)]], 1.9)
    case "k": (paths, width) = ([[(0, 0), (0, 10)], [(4.4, 3), (0, 7.2)], [(1.6, 5.8), (4.8, 10)]], 4.8)
    case "l": (paths, width) = ([[(0.3, 0), (0.3, 10)]], 0.6)
    case "m":
      paths = [[(0, 3), (0, 10)]] + [2, 6].map { arc($0, 5.2, 2, 2.2, 180, 360) + [($0 + 2, 10)] }
      width = 8
    case "n": (paths, width) = ([[(0, 3), (0, 10)], arc(2.5, 5.5, 2.5, 2.5, 180, 360) + [(5, 10)]], 5)
    case "o": (paths, width) = ([arc(2.7, 6.5, 2.7, 3.5, 0, 360)], 5.4)
    case "r": (paths, width) = ([[(0, 3), (0, 10)], arc(3, 6, 3, 3, 180, 280)], 3.5)
    case "u": (paths, width) = ([[(5, 3), (5, 10)], [(0, 3)] + arc(2.5, 7.5, 2.5, 2.5, 180, 0)], 5)
    case "d": (paths, width) = ([[(5.4, 0), (5.4, 10)], arc(2.7, 6.5, 2.7, 3.5, 0, 360)], 5.4)
    case "f":
      (paths, width) = ([[(1.3, 10)] + arc(3, 1.7, 1.7, 1.7, 180, 290), [(0, 3.2), (3.7, 3.2)]], 3.7)
    case "g":
      paths = [[(5.4, 3)] + arc(2.8, 10.6, 2.6, 2.4, 0, 150), arc(2.7, 6.3, 2.7, 3.3, 0, 360)]
      width = 5.4
    case "h": (paths, width) = ([[(0, 0), (0, 10)], arc(2.5, 5.5, 2.5, 2.5, 180, 360) + [(5, 10)]], 5)
    case "v": (paths, width) = ([[(0, 3), (2.5, 10), (5, 3)]], 5)
    case "w": (paths, width) = ([[(0, 3), (2, 10), (4, 4), (6, 10), (8, 3)]], 8)
    case "z": (paths, width) = ([[(0, 3), (4.8, 3), (0, 10), (4.8, 10)]], 4.8)
    case "-": (paths, width) = ([[(0, 6), (3.5, 6)]], 3.5)
    default: width = 2
    }
  }
}
