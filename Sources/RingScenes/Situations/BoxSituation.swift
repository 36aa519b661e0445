import RingGeometry

/// A kind of box that opens or closes.
package enum BoxSituation: String, Sendable, CaseIterable {
  case photo
  /// A picture over text.
  case card
  case flatCard
  /// A letter on a flat colour.
  case tile
  /// A card of the page's own colour, which only a hairline sets off.
  case faintBorder
  /// One photo of a grid.
  case grid
  /// The large rest is much wider than high.
  case newAspect
  /// The small rest shows only the middle of the photo.
  case newCrop
  /// The large rest spans the screen's width at its top.
  case atEdge
  case fullScreen
  /// A card whose picture and text fade into others on the way.
  case swappedContent
  /// A round photo becomes a box.
  case ringToBox
  /// Always a real scale: a round photo that is square in flight.
  case cornerPop

  /// Every situation, as a real scale and as a fake where it can be both.
  package static let variants: [Variant<BoxSituation>] = allCases.flatMap { situation in
    (situation == .cornerPop ? [false] : [false, true]).map { Variant(situation: situation, isFake: $0) }
  }

  /// Turns a scene of one photo that opens into this situation.
  func stage(in scene: inout Scene) {
    scene.situation = rawValue
    let (small, large, screen): (Pose, Pose, Pose) = (scene.hero.start, scene.heroStep.to, scene.screen)
    let seed: Int = scene.hero.appearance.photoSeed ?? 0
    func card(seed: Int) -> Appearance { .box(BoxStyle(.card, colour: scene.backdrop.card, seed: seed)) }
    if [.faintBorder, .swappedContent, .ringToBox].contains(self) { scene.linkCopiesByMotion() }
    if [.card, .swappedContent].contains(self) {
      // Rows, cards and a scrim of the card's own colour would hide its outline.
      if scene.backdrop.kind != .photo { scene.backdrop.kind = .plain }
      scene.scrim = scene.scrim.map { _ in Scene.Scrim() }
    }
    switch self {
    case .photo: break
    case .card: scene.hero.appearance = card(seed: seed)
    case .flatCard: scene.hero.appearance = .box(BoxStyle(.flat, colour: scene.hero.appearance.colour))
    case .tile: scene.hero.appearance = .box(scene.tile(letter: 0))
    case .faintBorder:
      scene.hero.appearance = .box(BoxStyle(.outlined, colour: scene.backdrop.paper, seed: seed))
      (scene.backdrop.kind, scene.scrim) = (.plain, nil)
    case .grid:
      let places: [Pose] = (-4...4).flatMap { row in
        (-4...4).map { small.shifted(x: Double($0) * (small.width + 6), y: Double(row) * (small.height + 6)) }
      }
      scene.props = places.filter { $0 != small && screen.contains($0) }.enumerated().map { index, pose in
        Prop(.box(BoxStyle(seed: seed + 1 + index)), onPageAt: pose)
      }
      scene.backdrop.kind = .plain
    case .newAspect: scene.heroStep.to.height = max(0.55 * large.height, 1.2 * small.height)
    case .newCrop:
      var cropped: BoxStyle = BoxStyle(seed: seed)
      cropped.photoZoom = 1.6
      (scene.hero.appearance, scene.heroStep.newAppearance) = (.box(cropped), .box(BoxStyle(seed: seed)))
    case .atEdge:
      scene.heroStep.to = Pose(
        x: screen.x, y: large.height / 2, width: screen.width, height: large.height, cornerRadius: 0)
    case .fullScreen: scene.heroStep.to = screen
    case .swappedContent:
      (scene.hero.appearance, scene.heroStep.newAppearance) = (card(seed: seed), card(seed: seed + 1))
    case .ringToBox: scene.hero.start = small.resized(to: small.width)
    case .cornerPop:
      scene.replaceHeroStep(.scale)
      (scene.hero.start, scene.heroStep.to) = (
        small.resized(to: small.width), large.resized(to: min(large.width, large.height))
      )
      scene.heroStep.flaw = .squareCorners
    }
  }
}

extension Scene {
  /// - Parameter letter: Consecutive numbers give other letters, on the same colour.
  func tile(letter: Int) -> BoxStyle {
    var random = SeededRandom(seed: backdrop.seed)
    return BoxStyle(.tile, colour: random.pick(Colour.accents), seed: backdrop.seed + letter)
  }

  /// A 240x320 px scene of about a second, for quick tests: a 60 px box opens to 160 px.
  package static func small(_ situation: BoxSituation, isFake: Bool = false) -> Scene {
    var scene: Scene = smallBox(isFake ? .slideCrossfade : .scale)
    situation.stage(in: &scene)
    return scene
  }

  /// The same with a photo, in any motion.
  package static func smallBox(_ motion: Motion) -> Scene {
    var scene: Scene = small(motion)
    scene.shapes = [.ring, .box]
    scene.hero.appearance = .box(BoxStyle())
    scene.hero.start = Pose(x: 186, y: 54, width: 60, height: 60, cornerRadius: 8)
    scene.heroStep.to = Pose(x: 104, y: 210, width: 160, height: 160, cornerRadius: 16)
    return scene
  }

  /// A card of 120x150 pt that opens to 330x440 pt over a scrim, on the spring of `reference`.
  package static func referenceCard(_ motion: Motion, pixelsPerPoint: Double = 1) -> Scene {
    var scene: Scene = reference(motion, pixelsPerPoint: pixelsPerPoint)
    scene.shapes = [.ring, .box]
    scene.hero.appearance = .box(BoxStyle(.card, colour: .white, seed: 3))
    scene.hero.start = Pose(x: 84, y: 590, width: 120, height: 150, cornerRadius: 12)
    scene.heroStep.to = Pose(x: 195, y: 300, width: 330, height: 440, cornerRadius: 24)
    return scene
  }
}
