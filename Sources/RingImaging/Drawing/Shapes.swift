/// A place in pixels, from the top left corner of the top left pixel.
package struct PixelPoint: Sendable, Hashable {
  package var x: Double
  package var y: Double

  package init(x: Double, y: Double) {
    self.x = x
    self.y = y
  }

  func distance(to other: PixelPoint) -> Double {
    ((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y)).squareRoot()
  }

  func distance(toSegmentFrom start: PixelPoint, to end: PixelPoint) -> Double {
    let (runX, runY): (Double, Double) = (end.x - start.x, end.y - start.y)
    let along: Double = ((x - start.x) * runX + (y - start.y) * runY) / (runX * runX + runY * runY)
    let share: Double = along > 0 ? min(along, 1) : 0
    return distance(to: PixelPoint(x: start.x + runX * share, y: start.y + runY * share))
  }
}

/// Smooth-edged drawing. Whatever falls outside the picture, or is not a number, is left out.
extension RGBImage {
  package init(width: Int, height: Int, filledWith colour: RGBColour) {
    self.init(width: width, height: height)
    for offset in stride(from: 0, to: bytes.count, by: 3) { blend(colour, at: offset, coverage: 1) }
  }

  /// Copies `other` with its top left corner at the given pixel.
  package mutating func paste(_ other: RGBImage, x left: Int, y top: Int) {
    let area: PixelRect = PixelRect(x: left, y: top, width: other.width, height: other.height)
      .clipped(toWidth: width, height: height)
    guard !area.isEmpty else { return }
    for y in area.y..<area.maxY {
      let source: Int = ((y - top) * other.width + area.x - left) * 3
      let target: Int = (y * width + area.x) * 3
      bytes.replaceSubrange(
        target..<target + area.width * 3, with: other.bytes[source..<source + area.width * 3])
    }
  }

  /// A circle is one whose corner radius is half of its size.
  package mutating func strokeRoundedRectangle(
    centre: PixelPoint, sizePx: (width: Double, height: Double), cornerRadiusPx: Double, lineWidthPx: Double,
    colour: RGBColour
  ) {
    let reachPx: Double = max(sizePx.width, sizePx.height) / 2
    let radiusPx: Double = min(cornerRadiusPx, sizePx.width / 2, sizePx.height / 2)
    stroke(around: [centre], reachPx: reachPx, lineWidthPx: lineWidthPx, colour: colour) { pixel in
      // How far it is past the rectangle that the corners' centres make.
      let pastX: Double = abs(pixel.x - centre.x) - sizePx.width / 2 + radiusPx
      let pastY: Double = abs(pixel.y - centre.y) - sizePx.height / 2 + radiusPx
      let outside: Double = PixelPoint(x: max(pastX, 0), y: max(pastY, 0)).distance(
        to: PixelPoint(x: 0, y: 0))
      return abs(outside + min(max(pastX, pastY), 0) - radiusPx)
    }
  }

  /// Joins the points with straight lines. The ends are round.
  package mutating func strokePath(_ points: [PixelPoint], lineWidthPx: Double, colour: RGBColour) {
    stroke(around: points, reachPx: 0, lineWidthPx: lineWidthPx, colour: colour) { pixel in
      points.indices.reduce(.infinity) { nearest, index in
        min(nearest, pixel.distance(toSegmentFrom: points[max(index - 1, 0)], to: points[index]))
      }
    }
  }

  /// Colours each pixel by its distance from a line that lies within `reachPx` of the points' bounds.
  private mutating func stroke(
    around points: [PixelPoint], reachPx: Double, lineWidthPx: Double, colour: RGBColour,
    distancePx: (PixelPoint) -> Double
  ) {
    func span(_ values: [Double], limit: Int) -> Range<Int> {
      let low: Double = max((values.min() ?? .nan) - reachPx - lineWidthPx, 0)
      let high: Double = min((values.max() ?? .nan) + reachPx + lineWidthPx + 1, Double(limit))
      return low < high ? Int(low)..<Int(high) : 0..<0
    }
    let columns: Range<Int> = span(points.map(\.x), limit: width)
    for y in span(points.map(\.y), limit: height) {
      for x in columns {
        let coverage: Double =
          lineWidthPx / 2 + 0.5 - distancePx(PixelPoint(x: Double(x) + 0.5, y: Double(y) + 0.5))
        if coverage > 0 { blend(colour, at: (y * width + x) * 3, coverage: min(coverage, 1)) }
      }
    }
  }

  private mutating func blend(_ colour: RGBColour, at offset: Int, coverage: Double) {
    func mixed(_ under: UInt8, _ over: UInt8) -> UInt8 {
      UInt8((Double(under) + (Double(over) - Double(under)) * coverage).rounded())
    }
    bytes[offset] = mixed(bytes[offset], colour.red)
    bytes[offset + 1] = mixed(bytes[offset + 1], colour.green)
    bytes[offset + 2] = mixed(bytes[offset + 2], colour.blue)
  }
}
