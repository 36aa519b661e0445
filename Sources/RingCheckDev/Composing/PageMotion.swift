import RingGeometry
import RingScenes

/// How the small rest's page gives way to the large one's.
struct PageMotion {
  enum Kind {
    case fade
    /// One page is there for the whole flight.
    case early
    case late
    case push
    case sheet
    /// The new page rises a little as it fades in.
    case rise
    case zoom
    /// One page fades out before the other fades in.
    case through
    case scroll
    /// The new page is there at once, and its text moves down when its picture has loaded.
    case reflow
    /// The new page grows out of a card round the small rest.
    case container
  }

  /// Where one page is drawn.
  struct Layer {
    var area: Pose
    var opacity: Double = 1
    var clip: Pose?
  }

  let kind: Kind
  private let screen: Pose
  private let card: Pose
  private let fade: ClosedRange<Double>
  /// How far the old page goes along, how the pages zoom, and which way they slide.
  private let parallax: Double
  private let zooms: (old: Double, new: Double)
  private let sign: Double
  private let scrimOpacity: Double

  init(_ kind: Kind, on stage: Stage, random: inout SeededRandom) {
    (self.kind, screen) = (kind, stage.screen)
    card = stage.route.from.inset(by: -random.number(in: 0.05...0.6) * stage.route.from.size.min())
    // Android's activities and Material's shared axis fade for a moment, and zoom for far longer.
    fade = kind == .zoom && random.chance(0.5) ? random.briefFade() : random.fade()
    (parallax, sign) = (random.pick([0, 0.3, 1]), random.pick([1, 1, -1]))
    zooms = (random.pick([1, 1.05, 1.1, 1.18, 0.92]), random.pick([0.7, 0.8, 0.85, 0.9, 0.95, 1.1]))
    scrimOpacity = random.number(in: 0.1...0.5, withChance: 0.5)
  }

  /// The old page, and the new one over it.
  func layers(at progress: Double) -> [Layer] {
    let share: Double = progress.clampedToUnit
    func shifted(x: Double = 0, y: Double = 0) -> Pose { screen.moved(by: SIMD2(x, y) * screen.size * sign) }
    let (still, fading): (Layer, Double) = (Layer(area: screen), fade.share(at: share))
    return switch kind {
    case .fade: [still, Layer(area: screen, opacity: fading)]
    case .early: [still, Layer(area: screen, opacity: share > 0 ? 1 : 0)]
    case .late: [still, Layer(area: screen, opacity: share < 1 ? 0 : 1)]
    case .push: [Layer(area: shifted(x: -share * parallax)), Layer(area: shifted(x: 1 - share))]
    case .sheet:
      [
        Layer(area: screen.scaled(by: 1 - min(1 - zooms.old, 0.08).clampedToUnit * share)),
        Layer(area: shifted(y: 1 - share)),
      ]
    case .rise: [still, Layer(area: shifted(y: 0.2 * (1 - share)), opacity: fading)]
    case .zoom:
      [
        Layer(area: screen.scaled(by: 1 + (zooms.old - 1) * share)),
        Layer(area: screen.scaled(by: zooms.new + (1 - zooms.new) * share), opacity: fading),
      ]
    case .through:
      [
        Layer(area: screen, opacity: share.ramp(from: 0.35, to: 0)),
        Layer(area: screen, opacity: share.ramp(from: 0.35, to: 1)),
      ]
    case .scroll:
      [Layer(area: shifted(y: -0.25 * share)), Layer(area: shifted(y: 0.25 * (1 - share)), opacity: fading)]
    case .reflow: [still, Layer(area: shifted(y: share < 1 ? -0.3 * sign : 0), opacity: share > 0 ? 1 : 0)]
    case .container: [still, container(at: share)]
    }
  }

  func draw(_ pages: [Bitmap], at progress: Double, ground: Pixel) -> Bitmap {
    guard progress > 0, progress < 1 else { return pages[progress > 0 ? 1 : 0] }
    let layers: [Layer] = layers(at: progress)
    let isCovered: Bool = layers[0].area == screen && layers[0].opacity == 1
    var canvas: Bitmap =
      isCovered ? pages[0] : Bitmap(width: pages[0].width, height: pages[0].height, filledWith: ground)
    if !isCovered { canvas.draw(pages[0], in: layers[0].area, opacity: layers[0].opacity) }
    if [.push, .sheet, .zoom, .container].contains(kind) {
      canvas.fill(screen, with: Pixel(16, 128, 128, 1), opacity: scrimOpacity * progress)
    }
    canvas.draw(pages[1], in: layers[1].area, clip: layers[1].clip, opacity: layers[1].opacity)
    return canvas
  }

  /// Where a pose on one page has been carried to, and how much of it shows.
  func carrying(_ pose: Pose, onPage page: Int, at progress: Double) -> (pose: Pose, opacity: Double) {
    let layers: [Layer] = layers(at: progress)
    let zoom: Double = layers[page].area.width / screen.width
    let carried: Pose = pose.scaled(by: zoom).placed(at: layers[page].area.sides.lowHalf + pose.centre * zoom)
    let hidden: Double =
      page == 0 ? layers[1].opacity * carried.share(within: layers[1].clip ?? layers[1].area) : 0
    return (carried, layers[page].opacity * (1 - hidden))
  }

  private func container(at share: Double) -> Layer {
    let clip: Pose = card.moved(towards: screen, by: share)
    let size: SIMD2<Double> = screen.size * clip.width / screen.width
    return Layer(
      area: Pose(left: clip.sides.x, top: clip.sides.y, width: size.x, height: size.y),
      opacity: share.ramp(from: 0, to: fade.upperBound / 2), clip: clip)
  }
}

extension SeededRandom {
  /// The part of a flight in which one thing fades into another.
  mutating func fade() -> ClosedRange<Double> {
    chance(0.1) ? briefFade() : pick([0...1, 0...1, 0...1, 0...0.5, 0.3...1, 0.2...0.7])
  }

  mutating func briefFade() -> ClosedRange<Double> {
    let start: Double = number(in: 0...0.7)
    return start...min(start + number(in: 0.2...0.45), 1)
  }
}

extension ClosedRange<Double> {
  func share(at progress: Double) -> Double { progress.ramp(from: lowerBound, to: upperBound) }
}
