import RingGeometry
import RingScenes

/// A finger carries the element off its way, by itself or on its sheet, and it flies on from where it is let go.
struct Drag {
  private let startsSmall: Bool
  private let releaseShare: Double
  /// What it has done by then. On a sheet it keeps its size, and only a pinch turns it.
  private let flownShare: Double
  private let shiftPx: SIMD2<Double>
  private let turnRadians: Double

  /// Nil if the timing is no drag's.
  init?(_ timing: Timing, on stage: Stage, random: inout SeededRandom) {
    guard let share: Double = timing.releaseShare else { return nil }
    (startsSmall, releaseShare) = (timing.ticks[0].progress == 0, share)
    flownShare = random.chance(0.4) ? 0 : random.number(in: 0...0.6)
    let heading: SIMD2<Double> = random.chance(0.5) ? SIMD2(0, 1) : random.direction()
    shiftPx = heading * stage.screen.size * random.number(in: 0.05...0.45)
    turnRadians = random.number(in: -0.8...0.8, withChance: 0.12)
  }

  /// How far along its way the element is, from the small rest.
  func flownShare(at progress: Double) -> Double {
    let (held, freed): (Double, Double) = phases(at: progress)
    let own: Double = freed == 1 ? 1 : flownShare * held + (1 - flownShare) * freed
    return startsSmall ? own : 1 - own
  }

  /// Only the object that leaves is under the finger.
  func carrying(_ actor: HeroMotion.Actor, at progress: Double) -> HeroMotion.Actor {
    let (held, freed): (Double, Double) = phases(at: progress)
    let share: Double = actor.isOfRest[startsSmall ? 0 : 1] ? held * (1 - freed) : 0
    var carried: HeroMotion.Actor = actor
    (carried.pose, carried.turnRadians) = (actor.pose.moved(by: shiftPx * share), turnRadians * share)
    return carried
  }

  private func phases(at progress: Double) -> (held: Double, freed: Double) {
    let own: Double = startsSmall ? progress : 1 - progress
    return (own.ramp(from: 0, to: releaseShare), own.ramp(from: releaseShare, to: 1))
  }
}
