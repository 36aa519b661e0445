import RingGeometry
import RingScenes

/// A button, a row or a card that opens into a sheet or a page.
extension Stage {
  private enum Opener {
    case button
    case capsule
    case row
    case tile
  }

  /// What the opener shows of the page that it opens into.
  private enum Preview {
    case nothing
    /// The photo at the head of the page.
    case photo
    /// The top of the page itself.
    case top
  }

  mutating func placeContainer(random: inout SeededRandom) {
    let opener: Opener = random.pick([.button, .button, .capsule, .row, .row, .row, .row, .tile, .tile])
    placeRests(of: opener, random: &random)
    let preview: Preview =
      route.from.roundness > 0
      ? .nothing : random.pick([.nothing, .photo, route.from.aspect > route.to.aspect ? .top : .photo])
    var page: Bitmap = pages[1].cropped(to: route.to)
    if preview != .nothing {
      let top: Double = preview == .top ? 0 : page.sizePx.y * random.pick([0, 0, 0.08])
      sprites[1].draw(
        at: Pose(
          left: 0, top: top, width: page.sizePx.x, height: page.sizePx.y * random.number(in: 0.3...0.65)),
        on: &page)
    }
    let look: Bitmap =
      preview == .top
      ? top(of: page, random: &random) : openerLook(hasPhoto: preview == .photo, random: &random)
    sprites = [Sprite(look), Sprite(page)]
    // The old page stays, under a scrim or out of focus.
    pages[1] = pages[0]
    if random.chance(0.15) { pages[1].draw(pages[0].halved.halved.halved, in: screen, opacity: 1) }
    pages[1].fill(
      screen, with: Pixel(16, 128, 128, 1), opacity: random.number(in: 0.1...0.65, withChance: 0.7))
    (isUnrelated, isContainer) = (preview == .nothing, true)
  }

  private mutating func placeRests(of opener: Opener, random: inout SeededRandom) {
    let (width, height): (Double, Double) = (screen.width, screen.height)
    let (sidePx, rowPx): (Double, Double) = (
      screen.size.min() * random.number(in: 0.1...0.2), height * random.factor(in: 0.06...0.65)
    )
    let size: SIMD2<Double> =
      switch opener {
      case .button: SIMD2(sidePx, sidePx)
      case .capsule: SIMD2(3 * sidePx, sidePx)
      case .row:
        SIMD2(
          width * random.number(in: 0.82...1),
          random.chance(0.5) ? rowPx : height * random.number(in: 0.2...0.65))
      case .tile: SIMD2(width * random.pick([0.3, 0.45]), min(rowPx, 0.7 * width))
      }
    var small: Pose = Pose(left: 0, top: 0, width: size.x, height: size.y).placed(
      in: screen.size, by: &random)
    let top: Double = height * random.pick([0, 0, 0, 0.04, 0.04, 0.12, 0.45])
    var large = Pose(left: 0, top: top, width: width, height: height * random.pick([1, 1, 0.93]) - top)
    if random.chance(opener == .row ? 0.15 : 0.35) {
      // A menu or a dialog, which mostly covers its button.
      let size: SIMD2<Double> =
        screen.size * SIMD2(random.number(in: 0.5...0.92), random.number(in: 0.15...0.75))
      large = Pose(left: 0, top: 0, width: size.x, height: size.y).placed(in: screen.size, by: &random)
      if random.chance(0.6) {
        small = small.placed(at: large.centre + (large.size - small.size) / 2 * random.pick([1, -1]))
      }
    }
    route = Route(from: small.rounded(by: opener == .button || opener == .capsule ? 1 : 0), to: large)
  }

  /// A card shows the top of its page scaled to its own width, or at the page's scale with the sides cut off.
  private mutating func top(of page: Bitmap, random: inout SeededRandom) -> Bitmap {
    let size: SIMD2<Double> = route.from.size
    guard size.x < page.sizePx.x, random.chance(0.4) else {
      revealingFit = .byWidth
      return page.cropped(to: page.bounds.cropped(toAspect: route.from.aspect, keepsTop: true))
    }
    revealingFit = .fixed(page.sizePx, anchor: SIMD2(0.5, 0))
    return page.cropped(to: Pose(left: (page.sizePx.x - size.x) / 2, top: 0, width: size.x, height: size.y))
  }

  /// A tinted part of the old page. A photo fills a tile, and leads a row.
  private func openerLook(hasPhoto: Bool, random: inout SeededRandom) -> Bitmap {
    let isButton: Bool = route.from.roundness > 0
    var look: Bitmap = pages[0].cropped(
      to: random.chance(0.5) ? route.from : route.from.placed(in: screen.size, by: &random))
    look.fill(
      look.bounds, with: isButton || random.chance(0.5) ? random.colour() : pages[1].borderColour,
      opacity: isButton ? 0.9 : random.number(in: 0.1...0.5))
    guard hasPhoto else { return look }
    let (width, height): (Double, Double) = (look.sizePx.x, look.sizePx.y)
    sprites[1].draw(
      at: width > 2.5 * height
        ? Pose(left: 0, top: 0, width: height, height: height).inset(by: height / 10)
        : Pose(left: 0, top: 0, width: width, height: height * random.pick([1, 1, 0.7])),
      on: &look)
    return look
  }
}
