/// An opaque colour in limited-range BT.601, where blending gives what it gives in sRGB.
package struct Colour: Sendable, Hashable {
  var y: Float
  var cb: Float
  var cr: Float

  package static let white: Colour = Colour(0xFFFFFF)
  package static let black: Colour = Colour(0x000000)
  package static let grey: Colour = Colour(0x8E8E93)
  package static let cyan: Colour = Colour(0x32ADE6)
  package static let orange: Colour = Colour(0xFF9500)
  /// Tints that apps use, in order of hue.
  package static let accents: [Colour] = [
    Colour(0xFF3B30), .orange, Colour(0x34C759), Colour(0x00C7BE), .cyan, Colour(0x007AFF), Colour(0xAF52DE),
    Colour(0xFF2D92),
  ]

  func mixed(with other: Colour, by share: Float) -> Colour {
    Colour(y: y + (other.y - y) * share, cb: cb + (other.cb - cb) * share, cr: cr + (other.cr - cr) * share)
  }
}

extension Colour {
  /// From 0xRRGGBB.
  package init(_ hex: Int) {
    let (red, green, blue): (Float, Float, Float) = (
      Float(hex >> 16 & 255), Float(hex >> 8 & 255), Float(hex & 255)
    )
    y = 16 + 0.2568 * red + 0.5041 * green + 0.0979 * blue
    cb = 128 - 0.1482 * red - 0.2910 * green + 0.4392 * blue
    cr = 128 + 0.4392 * red - 0.3678 * green - 0.0714 * blue
  }
}

/// A colour and how much of a pixel it covers.
struct Paint {
  var colour: Colour
  var alpha: Float

  static let clear: Paint = Paint(colour: Colour(y: 0, cb: 0, cr: 0), alpha: 0)

  func over(_ below: Paint) -> Paint {
    let total: Float = alpha + below.alpha * (1 - alpha)
    return total > 0
      ? Paint(colour: below.colour.mixed(with: colour, by: alpha / total), alpha: total) : below
  }
}

/// The share of a pixel inside a shape, from the pixels between its centre and the edge (negative inside).
@inline(__always)
func coverage(_ distancePx: Float) -> Float {
  min(max(0.5 - distancePx, 0), 1)
}

@inline(__always)
func length(_ x: Float, _ y: Float) -> Float {
  (x * x + y * y).squareRoot()
}

/// From a point to the edge of a rounded rectangle about the origin, negative inside.
@inline(__always)
func boxDistance(_ x: Float, _ y: Float, width: Float, height: Float, corner: Float) -> Float {
  let radius: Float = min(corner, width / 2, height / 2)
  let outX: Float = abs(x) - width / 2 + radius
  let outY: Float = abs(y) - height / 2 + radius
  return length(max(outX, 0), max(outY, 0)) + min(max(outX, outY), 0) - radius
}
