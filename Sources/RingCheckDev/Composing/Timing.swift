import Foundation
import RingGeometry
import RingScenes

/// The frames of a composed flight: when each is shown, and how far the animation has got.
struct Timing {
  struct Tick {
    var time: Double
    /// From 0 at the small rest to 1 at the large. It may overshoot.
    var progress: Double
    /// The same for the pages, which may take longer.
    var pageProgress: Double
    /// Whether the flight has landed once, and plays again.
    var isRepeat: Bool = false
  }

  private enum Pace {
    case eased
    /// Most of the way is made in a frame or two.
    case steep
    /// It falls on its rest as a ball does.
    case ball
    case spring
    case bouncy
    /// A finger moves the element slowly, and lets go.
    case drag
    /// The element gives under a finger before it sets off.
    case press
  }

  /// Material's emphasized curves, and the exponential and back easings of web libraries.
  private static let steepCurves: [Curve.ControlPoints] = [
    .init(0.2, 0, 0, 1), .init(0.05, 0.7, 0.1, 1), .init(0.3, 0, 0.8, 0.15), .init(0.87, 0, 0.13, 1),
    .init(0.16, 1, 0.3, 1), .init(0.34, 1.56, 0.64, 1), .init(0.68, -0.35, 0.32, 1.35),
  ]

  /// In time order. The first and the last are the rests.
  private(set) var ticks: [Tick] = []
  /// The share of the flight at which a finger lets go. Nil if none drags the element.
  let releaseShare: Double?
  /// Whether frames were dropped, so that a jump could hide among them.
  private(set) var hasDroppedFrames: Bool = false
  /// Whether some frames show the element where it was, as from a recorder that is faster than the app.
  private(set) var stutters: Bool = false

  init(for kind: HeroMotion.Kind, random: inout SeededRandom) {
    // A jump, or a moment with nothing to see, could hide among dropped frames.
    let mayDropFrames: Bool = !kind.hasJump && kind != .swap
    let count: Int = max(
      random.pick([1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 10, 12, 15, 18, 22, 30]), kind.minFrameCount)
    let abrupt: Double = mayDropFrames && count > 3 ? 1 : 0
    let pace: Pace = random.pick(weighted: [
      .eased: 7, .steep: 3 * abrupt, .ball: 0.5 * abrupt, .spring: 4, .bouncy: 2, .drag: 2, .press: 0.7,
    ])
    let reached: Double = random.number(in: 0.1...0.5)
    releaseShare = pace == .drag ? reached : nil
    // A GIF is captured at uneven moments, and shown at even ones.
    let unevenness: Double = 1 + random.number(in: 0...(mayDropFrames ? 1.6 : 0.3), withChance: 0.4)
    var shares: [Double] = Self.shares(
      at: pace, phases: Self.phases(count: count, unevenness: unevenness, random: &random),
      releaseShare: reached,
      random: &random)
    var repeatCount: Int = 0
    if kind == .skip {
      // The frames before the skip set a pace that does not lead to the end.
      let last: Double = random.number(in: 0.2...0.62)
      shares = Array(shares.prefix { $0 < last })
      let longestStep: Double = zip(shares, [0] + shares).map { $0 - $1 }.max() ?? 1
      if shares.count < 3 || 2.5 * longestStep > 1 - last { shares = [] }
    } else if kind == .encore || count > 8 && random.chance(0.02) {
      // It lands, snaps back and plays again.
      let once: [Double] = shares.indices.filter { $0 % 2 == 0 }.map { shares[$0] }
      (shares, repeatCount) = (once + [1] + once, once.count)
    } else if mayDropFrames, count > 3, random.chance(0.14) {
      let chance: Double = random.number(in: 0.2...0.6)
      for index in shares.indices.dropFirst() where random.chance(chance) {
        shares[index] = shares[index - 1]
      }
      (stutters, hasDroppedFrames) = (true, true)
    }
    // Other things may move while the element rests.
    let (leadCount, tailCount): (Int, Int) = (
      random.pick([0, 0, 0, 1, 2, 5]), random.pick([0, 0, 0, 1, 3, 6])
    )
    shares = repeatElement(0, count: leadCount + 1) + shares + repeatElement(1, count: tailCount + 1)
    let isPageSlow: Bool = random.chance(0.3)
    let jitter: Double = random.number(in: 0.1...0.45, withChance: 0.2)
    var time: Double = 0
    for (index, share) in shares.enumerated() {
      let isResting: Bool = index <= leadCount + 1 || index > shares.count - 1 - tailCount
      time += isResting && random.chance(0.3) ? random.number(in: 1...10) : 1
      ticks.append(
        Tick(
          time: time + random.number(in: -jitter...jitter), progress: share,
          pageProgress: isPageSlow ? Double(index) / Double(shares.count - 1) : share.clampedToUnit,
          isRepeat: repeatCount > 0 && index >= shares.count - 1 - tailCount - repeatCount))
    }
    if mayDropFrames, count > 4, !stutters {
      stall(among: leadCount + 1..<ticks.count - 1 - tailCount, random: &random)
    }
    // A drag takes its time, and mostly closes a page.
    let frameSeconds: Double =
      pace == .drag ? random.number(in: 0.7...2) / Double(max(count, 8)) : 1 / random.pick([30, 60])
    let shrinks: Bool = random.chance(pace == .drag ? 0.85 : 0.47)
    ticks = ticks.map {
      Tick(
        time: $0.time * frameSeconds, progress: shrinks ? 1 - $0.progress : $0.progress,
        pageProgress: shrinks ? 1 - $0.pageProgress : $0.pageProgress, isRepeat: $0.isRepeat)
    }
  }

  /// The recorder drops some frames, or the whole picture holds and then carries on.
  private mutating func stall(among flying: Range<Int>, random: inout SeededRandom) {
    let start: Int = random.integer(in: flying)
    if random.chance(0.2) {
      // An app is busiest as its new page is built, so the first frames are the likeliest to be lost.
      let lostShare: Double = random.number(in: 0.2...0.8)
      let count: Int = ticks[flying].dropLast(2).prefix { $0.progress < lostShare }.count
      for index in flying.lowerBound + count..<ticks.count where flying.count % 2 == 0 {
        ticks[index].time -= Double(count)
      }
      ticks.removeSubrange(flying.lowerBound..<flying.lowerBound + count)
      hasDroppedFrames = count > 0
    } else if random.chance(0.08) {
      let frames: Double = random.number(in: 2...15)
      for index in start..<ticks.count { ticks[index].time += frames }
    } else if random.chance(0.4) {
      let isLong: Bool = random.chance(0.4)
      let start: Int = isLong ? min(start, flying.lowerBound + random.integer(in: 0..<5)) : start
      let maxCount: Int = isLong ? flying.count - 1 : flying.count / 3
      let dropped: Range<Int> =
        start..<min(start + random.integer(in: 1..<max(maxCount, 1) + 1), flying.upperBound)
      guard dropped.count < flying.count else { return }
      // A file that was converted may not say where frames are missing. Only a short loss can then be told from a skip.
      let hidesGap: Bool = dropped.count <= 2 && dropped.upperBound < flying.upperBound && random.chance(0.4)
      for index in dropped.upperBound..<ticks.count where hidesGap {
        ticks[index].time -= Double(dropped.count)
      }
      ticks.removeSubrange(dropped)
      hasDroppedFrames = true
    }
  }

  /// The share of the duration at which each frame is taken. A wait may be off by the factor `unevenness`.
  private static func phases(count: Int, unevenness: Double, random: inout SeededRandom) -> [Double] {
    let waits: [Double] = (0..<count).map { _ in random.factor(in: 1 / unevenness...unevenness) }
    let (lead, total): (Double, Double) = (random.number(in: 0...0.75) * waits[0], waits.reduce(0.25, +))
    return waits.indices.map { (waits[...$0].reduce(0, +) - lead) / total }
  }

  private static func shares(
    at pace: Pace, phases: [Double], releaseShare reached: Double, random: inout SeededRandom
  ) -> [Double] {
    switch pace {
    case .eased:
      guard random.chance(0.7) else {
        return phases.map { [power = random.number(in: 2...4)] in 1 - pow(1 - $0, power) }
      }
      let kind: Curve.Kind = random.pick([
        .linear, .ease, .easeIn, .easeOut, .easeInOut, .easeInOut, .fastOutSlowIn,
      ])
      return phases.map(Curve(kind: kind, start: 0, duration: 1).progress)
    case .steep:
      let points: Curve.ControlPoints = random.pick(steepCurves)
      return phases.map(Curve(kind: .cubicBezier, start: 0, duration: 1, controlPoints: points).progress)
    case .ball:
      func landing(_ phase: Double) -> Double {
        1 - abs(cos(2.5 * .pi * pow(phase, 1.5))) * pow(1 - phase, 1.5)
      }
      return phases.map { [form = random.integer(in: 0..<2)] phase in
        form == 0
          ? landing(phase) : phase < 0.5 ? (1 - landing(1 - 2 * phase)) / 2 : (1 + landing(2 * phase - 1)) / 2
      }
    case .spring:
      return phases.map(Curve(kind: .spring, start: 0, duration: random.number(in: 0.6...1)).progress)
    case .bouncy:
      let curve = Curve(
        kind: .spring, start: 0, duration: random.number(in: 0.5...0.9),
        bounce: random.number(in: 0.15...0.55))
      return phases.map(curve.progress)
    case .drag:
      let release: Double = random.number(in: 0.3...0.8)
      return phases.map {
        $0 < release ? reached * $0 / release : 1 - (1 - reached) * pow((1 - $0) / (1 - release), 2)
      }
    case .press: return phases.map { $0 < 0.25 ? -0.1 * sin($0 * 4 * .pi) : 1 - pow((1 - $0) / 0.75, 2) }
    }
  }
}
