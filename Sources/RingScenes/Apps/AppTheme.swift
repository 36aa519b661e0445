import RingGeometry

/// The screen, colours and words of a made-up app, and the parts that its pages share. Lengths are points.
struct AppTheme {
  static let marginPt: Double = 16
  static let tabBarHeightPt: Double = 56
  /// The middles of the status bar and of the title bar.
  static let statusY: Double = 18
  static let titleY: Double = 62

  static let titles: [String] = [
    "Ocean", "Night Sky", "Summer", "Road Trip", "Coffee", "Old Town", "Harbour", "Morning", "Deep Focus",
    "Paris", "Winter Sun", "Recipes", "Slow Days", "Forest", "Kyoto", "New Music", "Tide Pools", "Lisbon",
    "Family", "Dunes", "City Walk", "Autumn", "Piano", "North Cape",
  ]
  private static let vocabulary: [String] = """
    the a with from and of new open calm light early river shared saved today photos people notes walk \
    along before summer evening small village coast weekend music by friends updated view over
    """.split(separator: " ").map(String.init)

  let widthPt: Double
  let heightPt: Double
  /// An empty page, which also has the colours of cards and ink.
  let blank: Backdrop
  let accent: Colour

  /// Of separators, and of a skeleton's bars.
  var faint: Colour { blank.card.mixed(with: .grey, by: 0.3) }

  func page(_ fixtures: [Layer]) -> Backdrop {
    var page: Backdrop = blank
    page.fixtures = fixtures
    return page
  }

  /// One colour over the whole screen.
  func fill(_ colour: Colour) -> Layer {
    .plate(colour, left: -1, top: -1, width: widthPt + 2, height: heightPt + 2)
  }

  /// The clock and the battery.
  var statusBar: [Layer] {
    [
      .text("10:24", blank.ink, left: 26, y: Self.statusY, sizePt: 9, weight: 0.18),
      .plate(blank.ink, left: widthPt - 46, top: Self.statusY - 5, width: 22, height: 10, corner: 3),
      .icon(.waves, blank.ink, x: widthPt - 62, y: Self.statusY, sizePt: 13),
    ]
  }

  var tabBar: [Layer] {
    let top: Double = heightPt - Self.tabBarHeightPt
    let tabs: [Layer] = [Icon.house, .star, .heart, .paperPlane].enumerated().map { index, icon in
      .icon(
        icon, index == 0 ? accent : .grey, x: widthPt * (Double(index) + 0.5) / 4, y: top + 24, sizePt: 21)
    }
    return [
      .plate(blank.card, left: 0, top: top, width: widthPt, height: Self.tabBarHeightPt),
      .plate(faint, left: 0, top: top, width: widthPt, height: 1),
    ] + tabs
  }

  /// A grey line of random words that is at most `width` long.
  func sentence(left: Double, y: Double, width: Double, random: inout SeededRandom) -> Layer {
    let sizePt: Double = 9.5
    // A letter and its gap are this wide on average, with some room to spare.
    let maxCount = Int(width / (0.74 * sizePt))
    var words: String = random.pick(Self.vocabulary)
    while case let longer = "\(words) \(random.pick(Self.vocabulary))", longer.count <= maxCount {
      words = longer
    }
    return .text(words, .grey, left: left, y: y, sizePt: sizePt, weight: 0.12)
  }
}

/// The still parts of pages.
extension Layer {
  init(_ style: MarkStyle, x: Double, y: Double, sizePt: Double) {
    self.init(.mark(style), style.pose(x: x, y: y, sizePt: sizePt))
  }

  /// `sizePt` is the height of its capitals, and `y` their middle.
  static func text(
    _ text: String, _ colour: Colour, left: Double, y: Double, sizePt: Double, weight: Float = 0.16
  ) -> Layer {
    Layer(MarkStyle(.text(text), colour: colour, weight: weight), x: left, y: y, sizePt: sizePt)
  }

  static func icon(_ icon: Icon, _ colour: Colour, x: Double, y: Double, sizePt: Double) -> Layer {
    Layer(MarkStyle(.icon(icon, isFilled: false), colour: colour, weight: 0.1), x: x, y: y, sizePt: sizePt)
  }

  static func plate(
    _ colour: Colour, left: Double, top: Double, width: Double, height: Double, corner: Double = 0
  ) -> Layer {
    Layer(.box(BoxStyle(.flat, colour: colour)), .box(left, top, width, height, corner: corner))
  }

  func centred(atX x: Double) -> Layer {
    var layer: Layer = self
    layer.pose.x = x
    return layer
  }
}

extension Pose {
  /// A box by its top left corner and its size.
  static func box(_ left: Double, _ top: Double, _ width: Double, _ height: Double, corner: Double = 0)
    -> Pose
  {
    Pose(x: left + width / 2, y: top + height / 2, width: width, height: height, cornerRadius: corner)
  }
}
