/// An opaque sRGB colour.
package struct RGBColour: Sendable, Hashable {
  package static let white: RGBColour = RGBColour(hex: 0xFFFFFF)

  package let red: UInt8
  package let green: UInt8
  package let blue: UInt8

  /// "#2f6fed"
  package var css: String {
    "#" + [red, green, blue].map { ($0 < 16 ? "0" : "") + String($0, radix: 16) }.joined()
  }

  /// - Parameter hex: 0xRRGGBB.
  package init(hex: UInt32) {
    red = UInt8(truncatingIfNeeded: hex >> 16)
    green = UInt8(truncatingIfNeeded: hex >> 8)
    blue = UInt8(truncatingIfNeeded: hex)
  }
}
