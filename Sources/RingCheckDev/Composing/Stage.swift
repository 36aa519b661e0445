import Foundation
import RingGeometry
import RingImaging
import RingScenes

/// The two resting pictures of a labelled flight, with the small rest first.
struct RestingPictures: Sendable {
  enum Kind {
    case ring
    case box
    /// Text or an icon.
    case ink
  }

  let kind: Kind
  let pictures: [Pyramid]
  let rests: [Pose]

  /// The element at one rest, cut out at up to this many pixels a side.
  func sprite(at end: Int, maxPx: Double = 300) -> Sprite {
    let (rest, picture): (Pose, Pyramid) = (rests[end], pictures[end])
    let zoom: Double = min(1 / Double(picture.finest.scale), maxPx / rest.diameter)
    let bitmap = Bitmap(of: rest, in: picture, sizePx: rest.size * zoom)
    return Sprite(bitmap, ground: kind == .ink ? bitmap.borderColour : nil)
  }
}

/// All that stands still in a composed flight: two pages, and the element's rest and look on each. The small is first.
struct Stage {
  /// Pages are drawn with about this many pixels, and no rest has a side of under the second many.
  private static let pageAreaPx: Double = 130_000
  private static let minSidePx: Double = 11

  /// Without the element.
  var pages: [Bitmap]
  var route: Route
  var sprites: [Sprite]
  /// Whether the element has an inside of its own, as a stroke and ink have not.
  var isSolid: Bool
  /// Whether its two looks are those of different things.
  var isUnrelated: Bool = false
  /// Whether a button, a row or a card opens into a sheet or a page, over the old page.
  var isContainer: Bool = false
  /// How the large look fills a card that shows the top of it, and more as it grows.
  var revealingFit: Sprite.Fit?

  /// The look of some other element.
  let stranger: Sprite

  var screen: Pose { pages[0].bounds }

  /// Nil if the rests are too small, or too alike in size.
  ///
  /// - Parameter source: Gives the pictures of some flight, of that kind if one is named.
  init?(random: inout SeededRandom, source: (RestingPictures.Kind?, inout SeededRandom) -> RestingPictures) {
    let kind: RestingPictures.Kind = random.pick(weighted: [.box: 58, .ring: 30, .ink: 12])
    let hero: RestingPictures = source(kind, &random)
    let isAtHome: Bool = random.chance(0.35)
    let host: RestingPictures = isAtHome ? hero : source(nil, &random)
    stranger = source(kind, &random).sprite(at: 0, maxPx: 100)
    let wholePx: SIMD2<Double> = host.pictures[0].sizePx
    let zoom: Double = min((Self.pageAreaPx / (wholePx.x * wholePx.y)).squareRoot(), 1.25)
    pages = host.pictures.map {
      Bitmap(of: Pose(left: 0, top: 0, width: wholePx.x, height: wholePx.y), in: $0, sizePx: wholePx * zoom)
    }
    let rests: [Pose] = host.rests.map { $0.scaled(by: zoom).placed(at: $0.centre * zoom) }
    for end in 0..<2 where isAtHome || random.chance(0.7) {
      let around = Bitmap(of: host.rests[end].inset(by: -4), in: host.pictures[end], sizePx: SIMD2(24, 24))
      pages[end].fill(rests[end].inset(by: -2), with: around.borderColour)
    }
    (route, sprites, isSolid) = (
      Route(from: rests[0], to: rests[1]), (0..<2).map { hero.sprite(at: $0) }, hero.kind != .ink
    )
    if !isAtHome {
      if random.chance(0.5) { pages.reverse() }
      if random.chance(0.12) { pages[0].fill(screen, with: random.colour()) }
      if random.chance(0.25) { pages[1] = pages[0] }
      if hero.kind == .box, random.chance(0.45) {
        placeContainer(random: &random)
      } else {
        place(hero, random: &random)
        restyle(hero.kind, random: &random)
      }
    }
    let isRound: Bool = hero.kind == .ring
    let roundness: [Double] =
      hero.kind == .ink
      ? [0, 0] : isRound ? [1, 1] : [random.pick([0, 0, 0.15, 0.3, 1]), random.pick([0, 0, 0.08, 0.2])]
    route = Route(
      from: route.from.rounded(by: max(roundness[0], route.from.roundness * (isContainer ? 1 : 0))),
      to: route.to.rounded(by: roundness[1]))
    guard min(route.from.size.min(), route.to.size.min()) >= Self.minSidePx,
      route.from.differsInSize(from: route.to),
      route.from.diameter < route.to.diameter
    else { return nil }
    if !isAtHome, random.chance(0.3) { addSiblings(random: &random) }
  }

  /// Gives the hero new rests on these pages.
  private mutating func place(_ hero: RestingPictures, random: inout SeededRandom) {
    let screenPx: SIMD2<Double> = screen.size
    var large: Pose = hero.rests[1].scaled(
      by: screenPx.min() * random.number(in: 0.2...1) / hero.rests[1].size.max())
    let maxRatio: Double = min(max(large.size.min() / Self.minSidePx, 1.3), 8)
    var small: Pose = large.scaled(by: 1 / random.factor(in: 1.2...maxRatio))
    if hero.kind == .box, random.chance(0.5) {
      let share: Double = random.number(in: 0.5...1)
      if random.chance(0.5) { small.width *= share } else { small.height *= share }
    }
    (small, large) = (small.placed(in: screenPx, by: &random), large.placed(in: screenPx, by: &random))
    if hero.kind == .box, random.chance(0.2) {
      // A page, a header or a wide bar.
      large = Pose(left: 0, top: 0, width: screenPx.x, height: screenPx.y * random.pick([1, 1, 0.44]))
      if random.chance(0.3) {
        small = Pose(left: 12, top: small.sides.y, width: screenPx.x - 24, height: small.height)
      }
      sprites[1] = Sprite(pages[1])
    } else if random.chance(0.17) {
      small = small.placed(at: large.centre - (large.size - small.size) / 2 * random.pick([0, 0, 1]))
    } else if random.chance(0.06) {
      large = large.moved(by: random.direction() * large.size * 0.4)
    }
    route = Route(from: small, to: large)
  }

  /// Most elements show one picture at both rests. Others are plain shapes, strokes, or change their content.
  private mutating func restyle(_ kind: RestingPictures.Kind, random: inout SeededRandom) {
    let colour: Pixel = random.colour()
    let second: Pixel = random.chance(0.7) ? colour : random.colour()
    if kind != .ink, random.chance(kind == .ring ? 0.45 : 0.03) {
      let (arcShare, dashCount): (Double, Double) = (
        1 - random.number(in: 0.1...0.6, withChance: 0.35),
        random.number(in: 8...30, withChance: 0.12).rounded()
      )
      let widthShare: Double = random.factor(in: 0.025...0.16)
      let shares: [Double] = [
        widthShare, random.chance(0.5) ? widthShare : widthShare * random.number(in: 0.4...1),
      ]
      sprites = zip([colour, second], shares).map {
        .stroke($0, widthShare: Float($1), arcShare: Float(arcShare), dashCount: Float(dashCount))
      }
      isSolid = false
    } else if kind != .ink, random.chance(0.2) {
      sprites = [.flat(colour), .flat(second)]
    } else if kind == .box, random.chance(0.12) {
      (sprites[0], isUnrelated) = (stranger, true)
    } else if random.chance(0.7) {
      sprites[0] = sprites[1]
    }
  }

  /// A row or a column of elements like the small one.
  private mutating func addSiblings(random: inout SeededRandom) {
    let step: SIMD2<Double> =
      route.from.size * (random.chance(0.5) ? SIMD2(1, 0) : SIMD2(0, 1)) * random.number(in: 1.04...1.5)
    for place in [-2.0, -1, 1, 2] {
      let style = Sprite.Style(turnRadians: random.chance(0.6) ? .pi : 0, zoom: random.pick([1, 1.5, 2]))
      sprites[0].draw(at: route.from.moved(by: step * place), style: style, on: &pages[0])
    }
  }
}
