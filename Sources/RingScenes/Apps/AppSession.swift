import RingGeometry

/// Builds a scene of a made-up app, one event after another. Lengths are points.
struct AppSession {
  /// What comes in behind a hero as it opens.
  enum Surround {
    case fadingPage
    case pushedPage
    case scrim(opacity: Double)
  }

  private(set) var scene: Scene
  private let list: ListPage
  private let detail: DetailPage
  private let surround: Surround
  /// The entry of each of the scene's elements. Each also has the cover of the same index.
  private let entryIndices: [Int]

  /// Of `entryIndices`, the first is the named hero's, and the others are of siblings that will fly.
  init(list: ListPage, detail: DetailPage, surround: Surround, entryIndices: [Int], startsOpen: Bool = false)
  {
    (self.list, self.detail, self.surround, self.entryIndices) = (list, detail, surround, entryIndices)
    scene = Scene(widthPt: list.theme.widthPt, heightPt: list.theme.heightPt, rings: [])
    scene.shapes = [.ring, .box, .other]
    scene.backdrop = list.backdrop(without: entryIndices)
    for (position, entry) in entryIndices.map({ list.entries[$0] }).enumerated() {
      let isOpen: Bool = startsOpen && position == 0
      let first: Layer = isOpen ? detail.hero(of: entry) : entry.hero
      var element = SceneRing(first.appearance, at: first.pose)
      element.placeOnPage = entry.hero.pose
      element.isNamed = position == 0
      scene.rings.append(element)
      scene.covers.append(cover(of: entry))
      scene.covers[position].isShownAtFirst = isOpen
    }
  }

  func isOpen(_ element: Int = 0) -> Bool {
    let ring: SceneRing = scene.rings[element]
    return (ring.steps.last?.to ?? ring.start) != ring.placeOnPage
  }

  /// Opens an element if it is closed, and closes it if it is open. The page changes on the same curve.
  /// - Returns: When it is at rest, in seconds.
  @discardableResult
  mutating func fly(_ element: Int = 0, _ flight: FlightStyle, on curve: Curve) -> Double {
    let entry: ListPage.Entry = list.entries[entryIndices[element]]
    let target: Layer = isOpen(element) ? entry.hero : detail.hero(of: entry)
    var step = Step(flight.motion, to: target.pose, curve: curve, bend: flight.bend)
    step.scaledShares = flight.scaledShares
    if flight.motion.verdict != nil { step.newAppearance = target.appearance }
    if flight.ridesPages {
      step.push = Scene.Push(page: scene.covers[element].page, widthPt: scene.widthPt, curve: curve)
    }
    scene.rings[element].steps.append(step)
    scene.covers[element].changes.append(step.curve)
    return step.finishTime
  }

  /// Shows the list without its content until `curve` takes that away.
  mutating func load(hasSkeleton: Bool, on curve: Curve) {
    scene.covers.append(
      Cover(page: list.loading(hasSkeleton: hasSkeleton), isShownAtFirst: true, changes: [curve]))
  }

  mutating func visit(_ page: Backdrop, by entrance: Cover.Entrance, on curves: (there: Curve, back: Curve)) {
    scene.covers.append(Cover(page: page, entrance: entrance, changes: [curves.there, curves.back]))
  }

  mutating func scroll(byPt distancePt: Double, on curves: (there: Curve, back: Curve)) {
    scene.scroll = Scene.Scroll(distancePt: distancePt, curve: curves.there)
    scene.scroll?.returnCurve = curves.back
  }

  private func cover(of entry: ListPage.Entry) -> Cover {
    switch surround {
    case .fadingPage: Cover(page: detail.backdrop(of: entry))
    case .pushedPage: Cover(page: detail.backdrop(of: entry), entrance: .push)
    case .scrim(let opacity): Cover(page: list.theme.page([list.theme.fill(.black)]), opacity: opacity)
    }
  }
}

/// A motion, with the options of a `Step` that make other fakes of it.
struct FlightStyle {
  /// Every fake motion, then one that stops short and snaps, copies that zoom, and copies that ride a push.
  static let fakes: [FlightStyle] =
    Motion.allCases.filter { $0.verdict != nil && $0.verdict != .scale }.map { FlightStyle(motion: $0) } + [
      FlightStyle(motion: .snapAtEnd, scaledShares: [0.55, 0]),
      FlightStyle(motion: .slideCrossfade, scaledShares: [0.25, 0.25]),
      FlightStyle(motion: .slideCrossfade, ridesPages: true),
    ]

  var motion: Motion
  var scaledShares: SIMD2<Double> = .zero
  /// Only for opening, over a pushed page.
  var ridesPages: Bool = false
  var bend: Double = 0
}
