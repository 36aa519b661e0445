/// A rectangle of whole pixels, measured from the top left corner.
package struct PixelRect: Sendable, Hashable {
  package var x: Int
  package var y: Int
  package var width: Int
  package var height: Int

  package var maxX: Int { x + width }
  package var maxY: Int { y + height }
  package var isEmpty: Bool { width <= 0 || height <= 0 }

  package init(x: Int, y: Int, width: Int, height: Int) {
    self.x = x
    self.y = y
    self.width = width
    self.height = height
  }

  package func expanded(by marginPx: Int) -> PixelRect {
    PixelRect(x: x - marginPx, y: y - marginPx, width: width + 2 * marginPx, height: height + 2 * marginPx)
  }

  /// The smallest rectangle that holds both.
  package func union(_ other: PixelRect) -> PixelRect {
    let (left, top): (Int, Int) = (min(x, other.x), min(y, other.y))
    return PixelRect(
      x: left, y: top, width: max(maxX, other.maxX) - left, height: max(maxY, other.maxY) - top)
  }

  package func clipped(toWidth limitX: Int, height limitY: Int) -> PixelRect {
    let left: Int = min(max(x, 0), limitX)
    let top: Int = min(max(y, 0), limitY)
    return PixelRect(
      x: left, y: top, width: max(min(maxX, limitX) - left, 0), height: max(min(maxY, limitY) - top, 0))
  }
}
