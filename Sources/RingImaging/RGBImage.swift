/// An sRGB picture to draw on and encode: three bytes a pixel, rows top to bottom, no padding.
package struct RGBImage: Sendable, Equatable {
  package let width: Int
  package let height: Int
  package var bytes: [UInt8]

  /// A black picture.
  package init(width: Int, height: Int) {
    self.width = width
    self.height = height
    bytes = [UInt8](repeating: 0, count: width * height * 3)
  }
}
