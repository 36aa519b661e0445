import Foundation
import RingGeometry

/// How an element looks at one of its rests. It can be drawn at any pose.
enum Sprite: Sendable {
  /// A picture at halving sizes. Ink, such as text, is clear between its marks.
  case picture([Bitmap])
  case flat(Pixel)
  /// A line along the outline, for this share of the way round and in so many dashes.
  case stroke(Pixel, widthShare: Float, arcShare: Float, dashCount: Float)

  /// How a picture fills a pose of another size.
  enum Fit {
    case stretched
    case covering
    /// Scaled to the width, from the top down, as a page in a growing container is.
    case byWidth
    /// At this size in pixels. The anchor is the point that it shares with the pose, in shares of their sizes.
    case fixed(SIMD2<Double>, anchor: SIMD2<Double>)
  }

  struct Style {
    var opacity: Double = 1
    var fit: Fit = .covering
    var turnRadians: Double = 0
    var blurPx: Double = 0
    /// A picture is enlarged by this factor inside its outline.
    var zoom: Double = 1
  }

  /// Ink is solid where it differs from its ground by the second many levels, and clear up to the first.
  private static let inkLevels: (clear: Float, solid: Float) = (5, 45)

  /// - Parameter ground: For ink, the colour that it lies on.
  init(_ bitmap: Bitmap, ground: Pixel? = nil) {
    var bitmap: Bitmap = bitmap
    if let ground {
      bitmap.pixels = bitmap.pixels.map { pixel in
        let levels: Float = max((pixel - ground).max(), (ground - pixel).max())
        let share: Float = (levels - Self.inkLevels.clear) / (Self.inkLevels.solid - Self.inkLevels.clear)
        return Pixel(pixel.x, pixel.y, pixel.z, min(max(share, 0), 1))
      }
    }
    self = .picture(Array(sequence(first: bitmap) { min($0.width, $0.height) >= 4 ? $0.halved : nil }))
  }

  /// Its mean colour.
  var colour: Pixel {
    switch self {
    case .picture(let sizes):
      sizes[sizes.count - 1].pixels.reduce(.zero, +) / Float(sizes[sizes.count - 1].pixels.count)
    case .flat(let colour), .stroke(let colour, _, _, _): colour
    }
  }

  func draw(at pose: Pose, style: Style = Style(), on canvas: inout Bitmap) {
    guard style.opacity > 0.004, pose.size.min() >= 1 else { return }
    let softPx = Float(1 + style.blurPx)
    switch self {
    case .flat(let colour):
      Self.paint(pose, style: style, on: &canvas) { _, distance in
        colour.with(opacity: 0.5 - distance / softPx)
      }
    case .stroke(let colour, let widthShare, let arcShare, let dashCount):
      let halfPx: Float = max(widthShare * Float(pose.size.min()), 1.5) / 2
      Self.paint(pose, style: style, marginPx: Double(halfPx), on: &canvas) { place, distance in
        let opacity: Float = 0.5 + (halfPx - abs(distance)) / softPx
        guard opacity > 0 else { return .zero }
        let turn: Float = atan2(place.x, place.y) / (2 * .pi) + 0.5
        let isDrawn: Bool = turn <= arcShare && (turn * dashCount).truncatingRemainder(dividingBy: 1) < 0.65
        return colour.with(opacity: isDrawn ? opacity : 0)
      }
    case .picture(let sizes):
      let (shownPx, anchor): (SIMD2<Double>, SIMD2<Double>) = Self.layout(
        of: sizes[0].sizePx, in: pose, style: style)
      let picture: Bitmap = sizes.last { $0.sizePx.x >= 0.7 * shownPx.x / Double(softPx) } ?? sizes[0]
      let factor = SIMD2<Float>(picture.sizePx / shownPx)
      let corner = SIMD2<Float>(pose.size / 2 + (shownPx - pose.size) * anchor)
      Self.paint(pose, style: style, on: &canvas) { place, distance in
        let at: SIMD2<Float> = (place + corner) * factor
        let own: Pixel = picture.colour(x: at.x, y: at.y)
        return own.with(opacity: own.w * min(0.5 - distance / softPx, 1))
      }
    }
  }

  /// The size at which the whole picture is shown, and its anchor.
  private static func layout(of sizePx: SIMD2<Double>, in pose: Pose, style: Style) -> (
    SIMD2<Double>, SIMD2<Double>
  ) {
    switch style.fit {
    case .stretched: (pose.size * style.zoom, .one / 2)
    case .covering: (sizePx * (pose.size / sizePx).max() * style.zoom, .one / 2)
    case .byWidth: (sizePx * pose.width / sizePx.x, .zero)
    case .fixed(let fixedPx, let anchor): (fixedPx, anchor)
    }
  }

  /// - Parameter colour: Given a place from the pose's middle, and its distance outside the outline, in pixels.
  @inline(__always) private static func paint(
    _ pose: Pose, style: Style, marginPx: Double = 0, on canvas: inout Bitmap,
    colour: (SIMD2<Float>, Float) -> Pixel
  ) {
    let (cosine, sine): (Float, Float) = (Float(cos(style.turnRadians)), Float(sin(style.turnRadians)))
    let radius = Float(min(pose.cornerRadius, pose.size.min() / 2))
    let inner: SIMD2<Float> = SIMD2<Float>(pose.size / 2) - radius
    let (centre, opacity): (SIMD2<Float>, Float) = (SIMD2<Float>(pose.centre - 0.5), Float(style.opacity))
    let reachPx: Double = 2 + marginPx + style.blurPx + Double(abs(sine)) * pose.size.max() / 2
    canvas.paint(pose.inset(by: -reachPx)) { column, row in
      let (x, y): (Float, Float) = (Float(column) - centre.x, Float(row) - centre.y)
      let place = SIMD2(cosine * x + sine * y, cosine * y - sine * x)
      let (across, down): (Float, Float) = (abs(place.x) - inner.x, abs(place.y) - inner.y)
      let own: Pixel = colour(
        place,
        (min(across, down) > 0 ? (across * across + down * down).squareRoot() : max(across, down)) - radius)
      return own.with(opacity: own.w * opacity)
    }
  }
}

extension Pixel {
  /// The opacity is held between 0 and 1.
  @inline(__always) func with(opacity: Float) -> Pixel { Pixel(x, y, z, Swift.min(Swift.max(opacity, 0), 1)) }
}
