import Foundation

/// A few letters and digits as pen strokes: enough for text that is full of small round shapes.
enum Lettering {
  /// In capital heights, from the left end of the baseline, with y upwards.
  private typealias Point = (x: Float, y: Float)

  /// What random words are made of.
  private static let smallLetters: [Character] = Array("ooeeacdpnnlti")
  static let capitals: [Character] = Array("AKLMOT")

  private static let gap: Float = 0.24
  private static let penWidth: Float = 0.14
  private static let bowl: [Point] = arc(x: 0.29, y: 0.35, radiusX: 0.29, radiusY: 0.35)
  private static let glyphs: [Character: [[Point]]] = [
    "o": [bowl],
    "a": [bowl, [(0.58, 0.7), (0.58, 0)]],
    "d": [bowl, [(0.58, 1), (0.58, 0)]],
    "p": [bowl, [(0, 0.7), (0, -0.3)]],
    "c": [arc(x: 0.29, y: 0.35, radiusX: 0.29, radiusY: 0.35, degrees: 45...315)],
    "e": [[(0, 0.35)] + arc(x: 0.29, y: 0.35, radiusX: 0.29, radiusY: 0.35, degrees: 0...315)],
    "n": [
      [(0, 0.7), (0, 0)], [(0.5, 0)] + arc(x: 0.25, y: 0.45, radiusX: 0.25, radiusY: 0.25, degrees: 0...180),
    ],
    "l": [[(0, 1), (0, 0)]],
    "i": [[(0, 0.7), (0, 0)], [(0, 0.98), (0, 1)]],
    "t": [[(0.12, 0.92), (0.12, 0.1), (0.32, 0)], [(0, 0.7), (0.32, 0.7)]],
    "A": [[(0, 0), (0.38, 1), (0.76, 0)], [(0.13, 0.3), (0.63, 0.3)]],
    "K": [[(0, 0), (0, 1)], [(0.62, 1), (0, 0.4)], [(0.2, 0.57), (0.66, 0)]],
    "L": [[(0, 1), (0, 0), (0.55, 0)]],
    "M": [[(0, 0), (0, 1), (0.42, 0.1), (0.84, 1), (0.84, 0)]],
    "O": [arc(x: 0.43, y: 0.5, radiusX: 0.43, radiusY: 0.5)],
    "T": [[(0, 1), (0.7, 1)], [(0.35, 1), (0.35, 0)]],
    "0": [arc(x: 0.3, y: 0.5, radiusX: 0.3, radiusY: 0.5)],
    "1": [[(0, 0.8), (0.28, 1), (0.28, 0)]],
    "4": [[(0.5, 0), (0.5, 1), (0, 0.27), (0.68, 0.27)]],
    "5": [arc(x: 0.28, y: 0.33, radiusX: 0.32, radiusY: 0.33, degrees: -145...130) + [(0.11, 1), (0.55, 1)]],
    ":": [[(0, 0.12), (0, 0.14)], [(0, 0.64), (0, 0.66)]],
  ]

  static func words(_ count: Int, random: inout SeededRandom) -> String {
    let words: [String] = (0..<count).map { _ in
      String((0..<random.integer(in: 3..<7)).map { _ in random.pick(smallLetters) })
    }
    return String(random.pick(capitals)) + words.joined(separator: " ")
  }

  /// Draws `text` with the middle of its capitals at `y`. It starts at `x`, or is centred there.
  static func draw(
    _ text: String, on canvas: Canvas, x: Float, y: Float, heightPx: Float, paint: Paint,
    isCentred: Bool = false
  ) {
    let total: Float = text.reduce(-gap) { $0 + width(of: $1) + gap }
    var left: Float = isCentred ? x - total * heightPx / 2 : x
    for character in text {
      let segments: [(Point, Point)] = (glyphs[character] ?? []).flatMap { zip($0, $0.dropFirst()) }
      let half: Float = width(of: character) / 2
      canvas.paint(
        x: left + half * heightPx, y: y, reachX: (half + penWidth) * heightPx, reachY: 0.9 * heightPx
      ) { dx, dy in
        let point: Point = (dx / heightPx + half, 0.5 - dy / heightPx)
        let nearest: Float = segments.reduce(.infinity) { min($0, distance(from: point, to: $1)) }
        return Paint(colour: paint.colour, alpha: paint.alpha * coverage((nearest - penWidth / 2) * heightPx))
      }
      left += (2 * half + gap) * heightPx
    }
  }

  /// A character with no glyph is a space.
  private static func width(of character: Character) -> Float {
    glyphs[character]?.joined().map(\.x).max() ?? gap
  }

  private static func distance(from point: Point, to segment: (Point, Point)) -> Float {
    let along: Point = (segment.1.x - segment.0.x, segment.1.y - segment.0.y)
    let offset: Point = (point.x - segment.0.x, point.y - segment.0.y)
    let squared: Float = max(along.x * along.x + along.y * along.y, .leastNormalMagnitude)
    let share: Float = min(max((offset.x * along.x + offset.y * along.y) / squared, 0), 1)
    return length(offset.x - along.x * share, offset.y - along.y * share)
  }

  private static func arc(
    x: Float, y: Float, radiusX: Float, radiusY: Float, degrees: ClosedRange<Float> = 0...360
  ) -> [Point] {
    (0...18).map { step in
      let angle: Float = (degrees.lowerBound + (degrees.upperBound - degrees.lowerBound) * Float(step) / 18)
      return (x + radiusX * cos(angle * .pi / 180), y + radiusY * sin(angle * .pi / 180))
    }
  }
}
