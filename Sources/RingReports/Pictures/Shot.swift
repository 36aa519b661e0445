import RingGeometry
import RingImaging

/// A moment to picture, and the objects that were measured in its frame.
struct Shot {
  /// The time that stands for a recording's last frame, however long it is.
  static let lastFrameTime: Double = .infinity

  /// Seconds from the recording's first frame.
  var time: Double
  var objects: [(role: Track.Role, pose: Pose)]
  /// The glitch that this frame shows.
  var glitch: Glitch.Kind?
  /// Whether it must be shown: a glitch's frame, or the one before a jump, without which that means nothing.
  var isEssential: Bool = false
  /// Whether it lies outside the transition, where nothing was measured.
  var isAtRest: Bool = false
}

extension [Shot] {
  /// At most `count` of them, evenly spread from the first to the last, and the essential ones besides.
  func thinned(to count: Int) -> [Shot] {
    guard self.count > count, count > 1 else { return self }
    let kept: Set<Int> = Set((0..<count).map { $0 * (self.count - 1) / (count - 1) })
    return indices.filter { kept.contains($0) || self[$0].isEssential }.map { self[$0] }
  }
}

extension PixelRect {
  static func whole(width: Int, height: Int) -> PixelRect {
    PixelRect(x: 0, y: 0, width: width, height: height)
  }
}

extension Pose {
  /// A ring's outline stands off by this share of its size, so as not to hide a thick stroke.
  private static let ringStandOffShare: Double = 0.08
  /// Every outline stands off by this many pixels of the tile too.
  private static let standOffTilePx: Double = 4

  /// Where to draw its outline. One that ends at the edge of `area` keeps its outline just inside.
  ///
  /// - Parameter tilePixelPx: The recording's pixels for each pixel of the picture that is drawn.
  func outline(in area: PixelRect, tilePixelPx: Double) -> Pose {
    let gapPx: Double = Self.standOffTilePx * tilePixelPx
    guard shape != .ring else {
      return Pose(x: x, y: y, diameter: diameter * (1 + Self.ringStandOffShare) + 2 * gapPx)
    }
    func span(_ centre: Double, _ length: Double, within low: Int, _ high: Int) -> (
      centre: Double, length: Double
    ) {
      let (start, end): (Double, Double) = (centre - length / 2, centre + length / 2)
      let from: Double = abs(start - Double(low)) <= gapPx ? Double(low) + gapPx / 2 : start - gapPx
      let to: Double = abs(end - Double(high)) <= gapPx ? Double(high) - gapPx / 2 : end + gapPx
      return ((from + to) / 2, Swift.max(to - from, 0))
    }
    let across: (centre: Double, length: Double) = span(x, width, within: area.x, area.maxX)
    let down: (centre: Double, length: Double) = span(y, height, within: area.y, area.maxY)
    return Pose(
      x: across.centre, y: down.centre, width: across.length, height: down.length,
      cornerRadius: cornerRadius + gapPx)
  }
}
