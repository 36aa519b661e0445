import RingGeometry

/// Draws one layer of a box, anti-aliased, and faded as a whole. Lengths are pixels.
struct BoxPainter {
  /// The share of a card's height that its picture takes.
  private static let pictureShare: Float = 0.6
  /// A hairline is this much grey over the fill, which is about 15 levels of luma.
  private static let hairlineAlpha: Float = 0.16
  /// The height of a tile's letter, as a share of the tile's short side.
  private static let initialShare: Float = 0.32
  private static let keys: (columns: Float, rows: Float) = (10, 4)

  private let style: BoxStyle
  private let photo: Photo?
  private let opacity: Float
  private let scale: Float
  private let x: Float
  private let y: Float
  private let width: Float
  private let height: Float
  private let corner: Float
  private let photoStretch: Float

  /// `photo` is the one for the style's seed, where the style shows one.
  init(_ style: BoxStyle, layer: Layer, pixelsPerPoint: Double, photo: Photo?) {
    self.style = style
    self.photo = photo
    opacity = Float(layer.opacity)
    photoStretch = Float(layer.photoStretch)
    scale = Float(pixelsPerPoint)
    (x, y) = (Float(layer.pose.x) * scale, Float(layer.pose.y) * scale)
    (width, height) = (Float(layer.pose.width) * scale, Float(layer.pose.height) * scale)
    corner = max(Float(layer.pose.cornerRadius), 0) * scale
  }

  /// `ink` is the colour of a card's text.
  func draw(on canvas: Canvas, ink: Colour) {
    guard width > 0, height > 0 else { return }
    var random: SeededRandom = SeededRandom(seed: style.seed)
    func write(y: Float, heightPx: Float, colour: Colour) {
      Lettering.draw(
        Lettering.words(1, random: &random), on: canvas, x: x, y: y, heightPx: heightPx,
        paint: Paint(colour: colour, alpha: opacity), isCentred: true)
    }
    guard style.kind != .text else { return write(y: y, heightPx: height, colour: style.colour) }
    canvas.paint(x: x, y: y, reachX: width / 2, reachY: height / 2) { dx, dy in
      let distance: Float = boxDistance(dx, dy, width: width, height: height, corner: corner)
      return Paint(colour: shade(dx, dy, distance), alpha: opacity * coverage(distance))
    }
    if style.kind == .tile {
      Lettering.draw(
        String(Lettering.capitals[Int(style.seed.magnitude % UInt(Lettering.capitals.count))]), on: canvas,
        x: x,
        y: y, heightPx: Self.initialShare * min(width, height), paint: Paint(colour: .white, alpha: opacity),
        isCentred: true, penWidth: 1.5 * Lettering.regularPenWidth)
    }
    guard style.kind == .card || style.kind == .outlined else { return }
    let letterPx: Float = 0.09 * min(width, height)
    write(y: y + 0.22 * height, heightPx: letterPx, colour: ink)
    write(y: y + 0.38 * height, heightPx: 0.7 * letterPx, colour: .grey)
  }

  private func shade(_ dx: Float, _ dy: Float, _ distance: Float) -> Colour {
    switch style.kind {
    case .flat, .tile, .text:
      return style.colour
    case .photo:
      return texel(dx, dy, filling: height)
    case .card:
      let pictureHeight: Float = Self.pictureShare * height
      let fromTop: Float = dy + height / 2
      return style.colour.mixed(
        with: texel(dx, fromTop - pictureHeight / 2, filling: pictureHeight),
        by: coverage(fromTop - pictureHeight))
    case .outlined:
      return style.colour.mixed(with: .grey, by: Self.hairlineAlpha * coverage(-distance - scale))
    case .keyboard:
      let (across, down): (Float, Float) = (width / Self.keys.columns, height / Self.keys.rows)
      let fromKey: Float = boxDistance(
        (dx + width / 2).truncatingRemainder(dividingBy: across) - across / 2,
        (dy + height / 2).truncatingRemainder(dividingBy: down) - down / 2,
        width: 0.84 * across, height: 0.8 * down, corner: 5 * scale)
      return style.colour.mixed(with: .grey, by: 0.4 * coverage(-fromKey))
    }
  }

  private func texel(_ dx: Float, _ dy: Float, filling height: Float) -> Colour {
    let aspect = Float(style.photoAspect)
    let photoWidth: Float = max(width, height * photoStretch * aspect)
    let side: Float = max(photoWidth, photoWidth / aspect) * Float(style.photoZoom)
    return photo?.colour(dx / side + 0.5, dy * photoStretch / side + 0.5) ?? style.colour
  }
}
