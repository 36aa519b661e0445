import Foundation
import RingGeometry
import RingScenes

/// Draws the element in flight, in one of the ways in which apps pass from its one look to its other.
struct HeroPainter {
  private enum Content {
    /// One look is kept all the way, or the other replaces it half way.
    case small
    case large
    case swapped
    /// The large look fades in over the small one.
    case blended
    /// Two copies crossfade, and so dim on the way, as a right `matchedGeometryEffect` does.
    case dimmed
    /// A flat container, in which one look fades out and then the other in.
    case fadedThrough
    case placeholder
  }

  private let sprites: [Sprite]
  private let content: Content
  private let fits: [Sprite.Fit]
  /// The share of the way at which the container has the large look's colour.
  private let tintedShare: Double
  /// These are at their most half way.
  private let dipShare: Double
  private let turnRadians: Double
  private let blurPx: Double
  private let contentZoom: Double
  private let losesCorners: Bool
  /// A halo or a pane of glass is faint at its rests too.
  private let solidity: Double

  /// - Parameter isPlain: Whether its size must be easy to see in every frame.
  init(on stage: Stage, isPlain: Bool, random: inout SeededRandom) {
    sprites = stage.sprites
    let solid: Double = stage.isSolid ? 1 : 0
    content =
      stage.revealingFit != nil
      ? .large
      : random.pick(weighted: [
        .large: 3, .small: 1, .blended: 3 * solid, .dimmed: 3, .swapped: 0.7,
        .fadedThrough: isPlain ? 0 : (stage.isUnrelated || stage.isContainer ? 8 : 2) * solid,
        .placeholder: 0.3 * solid,
      ])
    let box: Double = stage.isSolid && stage.route.to.roundness < 1 ? 1 : 0
    let rests: [Pose] = [stage.route.from, stage.route.to]
    let choices: [[Sprite.Fit]] = [
      [.covering, .covering], [.stretched, .stretched], [.byWidth, .byWidth],
      rests.map { .fixed($0.size, anchor: .zero) }, rests.map { .fixed($0.size, anchor: .one / 2) },
    ]
    fits =
      stage.revealingFit.map { [$0, $0] }
      ?? choices[random.pick(weighted: [0: 5, 1: 2, 2: stage.isContainer ? 9 : 2 * box, 3: box, 4: box])]
    tintedShare = random.pick([0.01, 0.4, 0.7])
    dipShare = random.number(in: 0.1...0.7, withChance: isPlain ? 0 : 0.2)
    turnRadians = random.number(in: -0.35...0.35, withChance: isPlain ? 0 : 0.07)
    blurPx = random.number(in: 1...5, withChance: 0.07)
    contentZoom = random.number(in: 0.1...0.6, withChance: isPlain ? 0 : 0.2 * solid)
    solidity = 1 - random.number(in: 0.4...0.85, withChance: isPlain ? 0 : 0.07)
    losesCorners = stage.isSolid && random.chance(0.04)
  }

  func draw(_ actor: HeroMotion.Actor, at progress: Double, on canvas: inout Bitmap) {
    let share: Double = progress.clampedToUnit
    let swell: Double = 4 * share * (1 - share)
    let pose: Pose = losesCorners && swell > 0 ? actor.pose.rounded(by: 0) : actor.pose
    let isOneLook: Bool = actor.look == 0 || actor.look == 1
    func draw(_ sprite: Sprite, fit: Sprite.Fit = .covering, _ opacity: Double) {
      let style = Sprite.Style(
        opacity: opacity * solidity * actor.opacity * (1 - dipShare * swell), fit: fit,
        turnRadians: turnRadians * swell + actor.turnRadians,
        blurPx: blurPx * swell, zoom: isOneLook ? 1 : 1 + contentZoom * swell)
      sprite.draw(at: pose, style: style, on: &canvas)
    }
    func draw(look end: Int, _ opacity: Double = 1) { draw(sprites[end], fit: fits[end], opacity) }
    guard !isOneLook else { return draw(sprites[Int(actor.look)], 1) }
    let tint = Float(actor.look.ramp(from: 0, to: tintedShare))
    let surface: Sprite = .flat(sprites[0].colour * (1 - tint) + sprites[1].colour * tint)
    switch content {
    case .small: draw(look: 0)
    case .large: draw(look: 1)
    case .swapped: draw(look: actor.look > 0.5 ? 1 : 0)
    case .blended, .dimmed:
      draw(look: 0, content == .dimmed ? 1 - actor.look : 1)
      draw(look: 1, actor.look)
    case .fadedThrough:
      draw(surface, 1)
      draw(look: 0, actor.look.ramp(from: 0.3, to: 0))
      draw(look: 1, actor.look.ramp(from: 0.35, to: 1))
    case .placeholder: draw(surface, 1)
    }
  }
}
