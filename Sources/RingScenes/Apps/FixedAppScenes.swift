import RingGeometry

/// Scenes in which one entry of a list opens once, as its page fades in.
extension Scene {
  /// A 240x320 px scene of about a second, for quick tests: a row's title becomes the page's heading.
  package static func smallText(_ motion: Motion) -> Scene {
    opening(.text, like: small(motion), entry: 2)
  }

  /// The same with a row's icon.
  package static func smallIcon(_ motion: Motion) -> Scene {
    opening(.icon, like: small(motion), entry: 2)
  }

  /// The same with a square thumbnail of a grid, which opens to the whole of a wide photo.
  package static func smallRecropped(_ motion: Motion) -> Scene {
    opening(.recropped, like: small(motion), entry: 3, listSeed: 4)
  }

  /// The same with a wide card that is the top of its page, and uncovers the rest as it grows to fill the screen.
  package static func smallPageTop(_ motion: Motion, cardTopPt: Double) -> Scene {
    var scene: Scene = opening(.container, like: small(motion), entry: 2)
    let page = Container(
      colour: .white, sizePt: scene.screen.size,
      content: [Layer(.box(BoxStyle(seed: 5)), .box(0, 0, scene.widthPt, 150))]
        + stride(from: 170, to: scene.heightPt, by: 18).map {
          .text("Lines of an article", .black, left: AppTheme.marginPt, y: $0, sizePt: 11)
        })
    (scene.hero.appearance, scene.heroStep.newAppearance) = (.container(page), nil)
    scene.hero.start = .box(14, cardTopPt, scene.widthPt - 28, 120, corner: 12)
    scene.heroStep.to = scene.screen
    return scene
  }

  /// A row's title that becomes the page's heading, on the screen and the spring of `reference`.
  package static func referenceTitle(_ motion: Motion, pixelsPerPoint: Double = 1) -> Scene {
    opening(.text, like: reference(motion, pixelsPerPoint: pixelsPerPoint), entry: 5)
  }

  /// `model` gives the screen, the motion and the timing.
  private static func opening(_ kind: HeroKind, like model: Scene, entry: Int, listSeed: Int = 1) -> Scene {
    let theme = AppTheme(
      widthPt: model.widthPt, heightPt: model.heightPt, blank: Backdrop(), accent: Colour(0x007AFF))
    var session = AppSession(
      list: ListPage(of: kind, theme: theme, hasTabBar: false, seed: listSeed),
      detail: DetailPage(of: kind, theme: theme, seed: 3), surround: .fadingPage,
      entryIndices: [entry])
    session.fly(0, FlightStyle(motion: model.heroStep.motion), on: model.heroStep.curve)
    var scene: Scene = session.scene
    (scene.situation, scene.durationSeconds) = (kind.rawValue, model.durationSeconds)
    scene.pixelsPerPoint = model.pixelsPerPoint
    return scene
  }
}
