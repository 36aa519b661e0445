import RingGeometry

/// The layout of the page that an entry opens to. It is the same for every entry. Lengths are points.
struct DetailPage {
  private let theme: AppTheme
  private let kind: HeroKind
  private let isCentred: Bool
  /// A photo spans the screen's width, a container fills the screen, and a title has a photo above it.
  private let isFullBleed: Bool
  /// Where the hero's size lies in its kind's range, from 0 to 1.
  private let largeness: Double
  private let top: Double
  /// Of a title, where they change in flight.
  private let newColour: Colour?
  private let newWeight: Float?

  init(of kind: HeroKind, theme: AppTheme, seed: Int) {
    var random = SeededRandom(seed: seed)
    (self.kind, self.theme) = (kind, theme)
    isCentred = random.chance(kind == .text ? 0.3 : 0.8)
    isFullBleed = random.chance(0.55)
    largeness = random.number(in: 0...1)
    top = (Backdrop.barHeightPt + random.number(in: 0.01...0.12) * theme.heightPt).rounded()
    newColour = random.chance(0.3) ? random.pick([theme.accent, theme.blank.ink]) : nil
    newWeight = random.chance(0.3) ? 0.2 : nil
  }

  /// The entry's hero at its large rest.
  func hero(of entry: ListPage.Entry) -> Layer {
    switch entry.hero.appearance {
    case .mark(var style) where kind == .text:
      style.colour = newColour ?? style.colour
      style.weight = newWeight ?? style.weight
      let sizePt: Double = min(between(21, 34), (theme.widthPt - 40) / style.bounds.width)
      let title = Layer(style, x: 20, y: (isFullBleed ? headerBottom + 18 : top) + 18, sizePt: sizePt)
      return isCentred ? title.centred(atX: theme.widthPt / 2) : title
    case .mark, .ring:
      let width: Double = theme.widthPt * (kind == .icon ? between(0.26, 0.44) : between(0.34, 0.56))
      let pose: Pose = entry.hero.pose.scaled(by: width / entry.hero.pose.size.max())
      let x: Double = isCentred ? theme.widthPt / 2 : 24 + width / 2
      return Layer(entry.hero.appearance, pose.placed(at: SIMD2(x, top + width / 2)))
    case .box(let style):
      let widest: Double = isFullBleed ? theme.widthPt : theme.widthPt * between(0.7, 0.92)
      let width: Double = min(widest, (theme.heightPt - top - 12) * style.photoAspect).rounded()
      let pose: Pose = .box(
        (theme.widthPt - width) / 2, top, width, width / style.photoAspect, corner: isFullBleed ? 0 : 14)
      return Layer(entry.hero.appearance, pose)
    case .container:
      return container(of: entry)
    }
  }

  /// What lies around the entry's hero.
  func backdrop(of entry: ListPage.Entry) -> Backdrop {
    var fixtures: [Layer] = [theme.fill(theme.blank.card)] + theme.statusBar
    fixtures += [
      .text("Close", theme.accent, left: AppTheme.marginPt, y: AppTheme.titleY, sizePt: 11),
      .icon(.paperPlane, theme.accent, x: theme.widthPt - 30, y: AppTheme.titleY, sizePt: 18),
    ]
    if kind == .text, isFullBleed {
      let header: Pose = .box(0, Backdrop.barHeightPt, theme.widthPt, headerBottom - Backdrop.barHeightPt)
      fixtures.append(Layer(.box(BoxStyle(seed: entry.photoSeed)), header))
    }
    let size = SIMD2(theme.widthPt, theme.heightPt)
    return theme.page(fixtures + article(of: entry, below: hero(of: entry).pose.bottom, in: size))
  }

  private var headerBottom: Double { (Backdrop.barHeightPt + 0.25 * theme.heightPt).rounded() }

  private func between(_ smallest: Double, _ largest: Double) -> Double {
    smallest + (largest - smallest) * largeness
  }

  private func container(of entry: ListPage.Entry) -> Layer {
    let pose: Pose =
      isFullBleed
      ? .box(0, 0, theme.widthPt, theme.heightPt)
      : .box(20, top, theme.widthPt - 40, (theme.heightPt * between(0.55, 0.68)).rounded(), corner: 20)
    let header: Pose = .box(0, 0, pose.width, (0.38 * pose.height).rounded())
    let content: [Layer] =
      [Layer(.box(BoxStyle(seed: entry.photoSeed)), header)]
      + article(of: entry, below: header.bottom, in: pose.size)
    return Layer(.container(Container(colour: theme.blank.card, sizePt: pose.size, content: content)), pose)
  }

  /// A heading unless the hero is one, as many lines of text as fit, and a button.
  private func article(of entry: ListPage.Entry, below top: Double, in size: SIMD2<Double>) -> [Layer] {
    var random = SeededRandom(seed: entry.photoSeed)
    var layers: [Layer] = []
    var y: Double = top + 24
    if kind != .text {
      layers.append(.text(entry.title, theme.blank.ink, left: 20, y: y + 8, sizePt: 18, weight: 0.19))
      y += 42
    }
    for _ in 0..<random.integer(in: 4..<10) where y < size.y - 20 {
      layers.append(theme.sentence(left: 20, y: y, width: size.x - 40, random: &random))
      y += 21
    }
    guard y < size.y - 70 else { return layers }
    return layers + [
      .plate(theme.accent, left: 20, top: y + 10, width: size.x - 40, height: 44, corner: 12),
      Layer.text("Continue", .white, left: 0, y: y + 32, sizePt: 11).centred(atX: size.x / 2),
    ]
  }
}
