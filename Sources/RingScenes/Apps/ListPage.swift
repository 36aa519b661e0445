import RingGeometry

/// An app's first page: rows or a grid of entries, each of which could open. Lengths are points.
struct ListPage {
  struct Entry {
    let title: String
    let photoSeed: Int
    /// The part of it that flies.
    let hero: Layer
  }

  /// The entries go on this far below the screen.
  static let maxScrollPt: Double = 220

  let theme: AppTheme
  private(set) var entries: [Entry] = []
  private let kind: HeroKind
  private let hasTabBar: Bool
  /// What surrounds the heroes.
  private var furniture: [Layer] = []
  private var random: SeededRandom

  // The entries of a list are all in one style.
  private let firstIndex: Int
  private let corner: Double
  private let titleSizePt: Double
  private let titleWeight: Float
  private let titleColour: Colour
  private let hasFilledIcons: Bool
  private let ringKind: RingStyle.Kind
  private let photoAspect: Double

  init(of kind: HeroKind, theme: AppTheme, hasTabBar: Bool, seed: Int) {
    var random = SeededRandom(seed: seed)
    (self.kind, self.theme, self.hasTabBar) = (kind, theme, hasTabBar)
    firstIndex = random.integer(in: 0..<1 << 20)
    corner = random.pick([0, 6, 10, 14])
    titleSizePt = random.number(in: 11...14)
    titleWeight = random.pick([0.11, 0.14, 0.17, 0.2])
    titleColour = random.pick([theme.blank.ink, theme.blank.ink, theme.accent])
    hasFilledIcons = random.chance(0.6)
    ringKind = random.pick([.photo, .photo, .borderedPhoto, .disc, .trackAndArc, .pie])
    photoAspect = kind == .recropped ? random.pick([1.33, 1.5, 1.78, 0.75, 0.67]) : 1
    let isGrid: Bool = kind != .text && random.chance(kind == .recropped ? 0.7 : 0.4)
    self.random = random
    if isGrid { layOutGrid() } else { layOutRows() }
  }

  /// The entries that are wholly in view.
  var visibleIndices: [Int] {
    let bottom: Double = theme.heightPt - (hasTabBar ? AppTheme.tabBarHeightPt : 0)
    return entries.indices.filter { entries[$0].hero.pose.bottom < bottom }
  }

  /// The page, less the heroes that the scene draws itself.
  func backdrop(without flying: [Int]) -> Backdrop {
    theme.page(furniture + entries.indices.filter { !flying.contains($0) }.map { entries[$0].hero } + bars)
  }

  /// The page before its content has loaded: empty, or with a grey shape for each part.
  func loading(hasSkeleton: Bool) -> Backdrop {
    let shapes: [Layer] = (furniture + entries.map(\.hero)).map { layer in
      var pose: Pose = layer.pose
      if pose.shape == .other { pose.cornerRadius = 4 }
      return Layer(.box(BoxStyle(.flat, colour: theme.faint)), pose)
    }
    return theme.page((hasSkeleton ? shapes : []) + bars)
  }

  private var bars: [Layer] {
    let names: [String] = ["Library", "Discover", "Saved", "Albums", "Home"]
    let name: String = names[firstIndex % names.count]
    return theme.statusBar + (hasTabBar ? theme.tabBar : []) + [
      .text(name, theme.blank.ink, left: AppTheme.marginPt, y: AppTheme.titleY, sizePt: 19, weight: 0.19)
    ]
  }

  private var nextTitle: String { AppTheme.titles[(firstIndex + entries.count) % AppTheme.titles.count] }
  private var nextPhotoSeed: Int { firstIndex + entries.count }
  private var nextPhoto: Appearance {
    var style = BoxStyle(seed: nextPhotoSeed)
    style.photoAspect = photoAspect
    return .box(style)
  }

  private mutating func layOutRows() {
    let margin: Double = AppTheme.marginPt
    let side: Double = random.number(in: kind == .icon ? 26...36 : 44...64).rounded()
    let rowHeight: Double = max(side + 20, 60)
    let hasPictures: Bool = kind != .text || random.chance(0.6)
    let textLeft: Double = hasPictures ? side + 2 * margin : margin
    let pitch: Double = rowHeight + (kind == .container ? 10 : 0)
    for top in stride(from: Backdrop.barHeightPt + 2, to: theme.heightPt + Self.maxScrollPt, by: pitch) {
      // A container's content is placed from its own corner.
      let y: Double = rowHeight / 2 + (kind == .container ? 0 : top)
      let picture: Layer = picture(in: .box(margin, y - side / 2, side, side, corner: corner))
      let title: Layer = .text(
        nextTitle, titleColour, left: textLeft, y: y - 10, sizePt: titleSizePt, weight: titleWeight)
      let subtitle: Layer = theme.sentence(
        left: textLeft, y: y + 13, width: theme.widthPt - textLeft - 60, random: &random)
      guard kind != .container else {
        addContainer([picture, title, subtitle], in: .box(12, top, theme.widthPt - 24, rowHeight))
        continue
      }
      furniture += [
        subtitle, .icon(.arrow, .grey, x: theme.widthPt - 26, y: y, sizePt: 12),
        .plate(theme.faint, left: textLeft, top: top + rowHeight, width: theme.widthPt, height: 1),
      ]
      if hasPictures { furniture.append(kind == .text ? picture : title) }
      add(kind == .text ? title : picture)
    }
  }

  private mutating func layOutGrid() {
    let isPhotos: Bool = kind == .recropped || kind == .box
    let columns: Int = kind == .container ? 2 : random.pick([3, 3, 4])
    let gap: Double = isPhotos ? random.pick([2, 6, 10]) : 12
    let side: Double = ((theme.widthPt - gap) / Double(columns) - gap).rounded(.down)
    let height: Double = isPhotos ? side : kind == .container ? side + 20 : 0.6 * side + 36
    let bottom: Double = theme.heightPt + Self.maxScrollPt
    for top in stride(from: Backdrop.barHeightPt + 2, to: bottom, by: height + gap) {
      for column in 0..<columns {
        addCell(.box(gap + Double(column) * (side + gap), top, side, height, corner: min(corner, 2 * gap)))
      }
    }
  }

  private mutating func addCell(_ cell: Pose) {
    switch kind {
    case .container:
      let content: [Layer] = [
        picture(in: .box(0, 0, cell.width, cell.height - 52)),
        .text(nextTitle, titleColour, left: 12, y: cell.height - 35, sizePt: 11, weight: titleWeight),
        theme.sentence(left: 12, y: cell.height - 15, width: cell.width - 24, random: &random),
      ]
      addContainer(content, in: cell)
    case .icon, .ring:
      let caption: Layer = .text(nextTitle, theme.blank.ink, left: 0, y: cell.bottom - 12, sizePt: 8.5)
      furniture.append(caption.centred(atX: cell.x))
      let side: Double = (kind == .icon ? 0.4 : 0.6) * cell.width
      add(picture(in: .box(cell.x - side / 2, cell.y - 12 - side / 2, side, side)))
    case .text, .recropped, .box:
      add(picture(in: cell))
    }
  }

  /// The next entry's icon, ring or photo.
  private func picture(in frame: Pose) -> Layer {
    let index: Int = firstIndex + entries.count
    let colour: Colour = Colour.accents[3 * index % Colour.accents.count]
    switch kind {
    case .icon:
      let icon: Icon = Icon.allCases[index % Icon.allCases.count]
      let style = MarkStyle(.icon(icon, isFilled: hasFilledIcons), colour: colour, weight: 0.6 * titleWeight)
      return Layer(style, x: frame.x, y: frame.y, sizePt: frame.width)
    case .ring:
      var style = RingStyle(
        ringKind, colour: colour, label: ringKind == .disc ? "\(nextTitle.prefix(1))" : "")
      style.photoSeed = nextPhotoSeed
      style.sweep = 0.55 + 0.09 * Double(index % 5)
      return Layer(.ring(style), frame.resized(to: frame.width))
    case .text, .recropped, .container, .box:
      return Layer(nextPhoto, frame)
    }
  }

  private mutating func addContainer(_ content: [Layer], in frame: Pose) {
    var pose: Pose = frame
    pose.cornerRadius = max(corner, 4)
    add(Layer(.container(Container(colour: theme.blank.card, sizePt: frame.size, content: content)), pose))
  }

  private mutating func add(_ hero: Layer) {
    entries.append(Entry(title: nextTitle, photoSeed: nextPhotoSeed, hero: hero))
  }
}
