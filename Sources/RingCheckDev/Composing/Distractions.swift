import Foundation
import RingGeometry
import RingScenes

/// What else moves or lies on the screen. None of it bears on the answer.
struct Distractions {
  /// Another element, which truly scales between rests of its own.
  private var decoy: (route: Route, sprite: Sprite, lead: Double)?
  private let isDecoyInFront: Bool
  /// A pointer or a tap marker, and how far it moves in a frame.
  private var pointer: (pose: Pose, sprite: Sprite, stepPx: SIMD2<Double>)?
  /// It spreads from the tap and fades.
  private var ripple: (pose: Pose, sprite: Sprite)?
  /// A bar or a sibling that the element passes under.
  private var cover: (pose: Pose, sprite: Sprite, opacity: Double)?

  init(on stage: Stage, startsSmall: Bool, random: inout SeededRandom) {
    let (route, screenPx): (Route, SIMD2<Double>) = (stage.route, stage.screen.size)
    let tapped: Pose = startsSmall ? route.from : route.to
    isDecoyInFront = random.chance(0.35)
    if random.chance(0.3) { decoy = Self.decoy(on: stage, random: &random) }
    if random.chance(0.2) {
      pointer = (
        Pose(x: tapped.x, y: tapped.y, diameter: random.number(in: 10...40)), .flat(random.colour()),
        random.direction() * random.number(in: 0...6)
      )
    }
    if random.chance(0.08) {
      let colour: Pixel = random.colour()
      ripple = (
        Pose(x: tapped.x, y: tapped.y, diameter: route.from.diameter * random.number(in: 1...3)),
        random.chance(0.6) ? .flat(colour) : .stroke(colour, widthShare: 0.05, arcShare: 1, dashCount: 0)
      )
    }
    if route.from.distance(to: route.to) < 1, random.chance(0.3) {
      // A halo grows round a button that stays.
      cover = (route.from.scaled(by: random.number(in: 0.4...0.8)), .flat(random.colour()), 1)
    } else if random.chance(0.1) {
      let middle: Pose = route.pose(at: random.number(in: 0...1))
      let pose: Pose =
        random.chance(0.5)
        ? Pose(
          left: 0, top: middle.y, width: screenPx.x, height: middle.height * random.number(in: 0.2...0.6))
        : route.from.placed(at: middle.centre + random.direction() * middle.size / 2)
      let hidesRest: Bool = max(route.from.share(within: pose), route.to.share(within: pose)) > 0.35
      if !hidesRest {
        cover = (
          pose, random.chance(0.5) ? .flat(random.colour()) : stage.sprites[0], random.pick([1, 1, 0.7])
        )
      }
    }
  }

  /// Nil if no room was found for it, clear of the element's rests.
  private static func decoy(on stage: Stage, random: inout SeededRandom) -> (Route, Sprite, Double)? {
    let route: Route = stage.route
    for _ in 0..<8 {
      let from: Pose = route.from.scaled(by: random.number(in: 0.6...1.2))
        .moved(by: random.direction() * route.from.size * random.number(in: 1.1...4))
      let to: Pose = route.to.scaled(by: random.number(in: 0.5...1.1))
        .moved(by: random.direction() * route.to.size * random.number(in: 0.8...2))
      guard to.nestedShare(with: route.to) < 0.1, from.nestedShare(with: route.from) == 0,
        min(from.share(within: stage.screen), to.share(within: stage.screen)) > 0.7
      else { continue }
      var sprite: Sprite = stage.sprites[1]
      if case .stroke(_, let width, let arc, let dashes) = sprite, random.chance(0.5) {
        sprite = .stroke(random.colour(), widthShare: width, arcShare: arc, dashCount: dashes)
      } else if stage.isSolid, random.chance(0.3) {
        sprite = .flat(random.colour())
      }
      return (Route(from: from, to: to), sprite, random.chance(0.7) ? 1 : random.factor(in: 0.5...2))
    }
    return nil
  }

  func drawDecoy(at progress: Double, inFront: Bool, on canvas: inout Bitmap) {
    guard let decoy, inFront == isDecoyInFront else { return }
    decoy.sprite.draw(at: decoy.route.pose(at: pow(progress.clampedToUnit, decoy.lead)), on: &canvas)
  }

  /// - Parameter phase: From 0 in the first frame to 1 in the last.
  func drawInFront(frame: Int, phase: Double, on canvas: inout Bitmap) {
    if let cover {
      cover.sprite.draw(at: cover.pose, style: Sprite.Style(opacity: cover.opacity), on: &canvas)
    }
    if let ripple {
      ripple.sprite.draw(
        at: ripple.pose.scaled(by: phase.squareRoot()), style: Sprite.Style(opacity: 0.4 * (1 - phase)),
        on: &canvas)
    }
    if let pointer {
      pointer.sprite.draw(
        at: pointer.pose.moved(by: pointer.stepPx * Double(frame)), style: Sprite.Style(opacity: 0.55),
        on: &canvas)
    }
  }
}
