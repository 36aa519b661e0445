import RingGeometry

/// Draws a backdrop's whole page once, including what only scrolling shows. Lengths are points.
struct BackdropPainter {
  /// Muted, so that no avatar is the twin of a hero ring, which has an accent colour.
  private static let avatarColours: [Colour] = [0x8D6E63, 0x607D8B, 0x9E9D24, 0x3F4A8A, 0xC9A27E].map(
    Colour.init)

  private let backdrop: Backdrop
  private let canvas: Canvas
  private let scale: Double
  private let width: Double
  private let height: Double
  private var random: SeededRandom

  static func page(_ backdrop: Backdrop, widthPx: Int, heightPx: Int, pixelsPerPoint: Double) -> Canvas {
    var painter: BackdropPainter = BackdropPainter(
      backdrop: backdrop, canvas: Canvas(width: widthPx, height: heightPx, colour: backdrop.paper),
      scale: pixelsPerPoint, width: Double(widthPx) / pixelsPerPoint,
      height: Double(heightPx) / pixelsPerPoint,
      random: SeededRandom(seed: backdrop.seed))
    switch backdrop.kind {
    case .plain: return painter.canvas
    case .list: painter.drawList()
    case .cards: painter.drawCards()
    case .photo: painter.drawPhoto()
    }
    painter.text(painter.words(1), x: 130, y: 52, size: 17)
    return painter.canvas
  }

  private mutating func drawList() {
    let rowHeight: Double = random.number(in: 60...78)
    let avatar: Double = random.number(in: 32...46)
    let hasPhotos: Bool = random.chance(0.4)
    for top in stride(from: Backdrop.barHeightPt, to: height, by: rowHeight) {
      let y: Double = top + rowHeight / 2
      box(x: width / 2, y: y, width: width, height: rowHeight - 1, corner: 0, colour: backdrop.card)
      let initials: String = String([random.pick(Lettering.capitals), random.pick(Lettering.capitals)])
      let style: RingStyle = RingStyle(
        hasPhotos ? .photo : .disc, colour: random.pick(Self.avatarColours), label: hasPhotos ? "" : initials)
      let photo: Photo? = hasPhotos ? Photo(seed: random.integer(in: 0..<1 << 30)) : nil
      ring(style, Pose(x: 16 + avatar / 2, y: y, diameter: avatar), photo: photo)
      text(words(2), x: 30 + avatar, y: y - 10, size: 11)
      text(words(3) + " 10:05", x: 30 + avatar, y: y + 11, size: 8.5, colour: .grey)
      ring(
        RingStyle(random.chance(0.3) ? .disc : .thin, colour: .grey),
        Pose(x: width - 30, y: y, diameter: 22))
    }
  }

  private mutating func drawCards() {
    var top: Double = Backdrop.barHeightPt + 6
    while top < height {
      let cardHeight: Double = random.number(in: 120...170)
      box(
        x: width / 2, y: top + cardHeight / 2, width: width - 32, height: cardHeight,
        corner: random.number(in: 12...26), colour: backdrop.card)
      text(words(2), x: 34, y: top + 28, size: 13)
      text(random.pick(["10:00", "400", "1050", "0:40"]), x: width - 130, y: top + 34, size: 24)
      text(words(4), x: 34, y: top + 56, size: 8.5, colour: .grey)
      let y: Double = top + cardHeight - 32
      box(x: 88, y: y, width: 108, height: 34, corner: 17, colour: random.pick(Self.avatarColours))
      text(words(1), x: 56, y: y, size: 10, colour: .white)
      ring(
        RingStyle(.disc, colour: random.pick(Self.avatarColours), label: "i"),
        Pose(x: width - 54, y: y, diameter: 38))
      top += cardHeight + 14
    }
  }

  private func drawPhoto() {
    let photo: Photo = Photo(seed: backdrop.seed)
    let (paper, side): (Colour, Float) = (backdrop.paper, Float(max(canvas.width, canvas.height)))
    canvas.paint(x: 0, y: 0, reachX: side, reachY: side) { x, y in
      Paint(colour: photo.colour(x / side, y / side).mixed(with: paper, by: 0.35), alpha: 1)
    }
  }

  private mutating func words(_ count: Int) -> String {
    Lettering.words(count, random: &random)
  }

  private func text(_ text: String, x: Double, y: Double, size: Double, colour: Colour? = nil) {
    Lettering.draw(
      text, on: canvas, x: Float(x * scale), y: Float(y * scale), heightPx: Float(size * scale),
      paint: Paint(colour: colour ?? backdrop.ink, alpha: 1))
  }

  private func box(x: Double, y: Double, width: Double, height: Double, corner: Double, colour: Colour) {
    canvas.fillBox(
      x: Float(x * scale), y: Float(y * scale), width: Float(width * scale), height: Float(height * scale),
      corner: Float(corner * scale), colour: colour)
  }

  private func ring(_ style: RingStyle, _ pose: Pose, photo: Photo? = nil) {
    RingPainter(style, layer: Layer(.ring(style), pose), pixelsPerPoint: scale, photo: photo).draw(
      on: canvas, ink: backdrop.ink)
  }
}
