import Foundation
import RingGeometry
import RingScenes

/// What the element does between its rests, truly or falsely.
struct HeroMotion {
  enum Kind: String {
    case scale
    /// A scale that starts or lands off its rest, or is missing for a moment. Those are glitches, and no fakes.
    case jump
    case blink
    /// Two copies of fixed size travel and crossfade.
    case slide
    /// One copy scales as it fades, and the other travels at a fixed size.
    case halfFixed = "half-fixed"
    case crossfade
    /// Each copy is a part of its page.
    case ride
    /// A sheet slides up over the small rest, which stays.
    case sheet
    case zoomFade = "zoom-fade"
    /// Each copy shrinks to nothing, on its way or in its place.
    case vanish
    case swap
    /// The size comes in one jump, in two, or partly in one.
    case snap
    case steps
    case partial
    /// A scale that skips to its end.
    case skip
    /// A scale that stops short, on its way or in its place, and crossfades to the other rest.
    case short
    case cut
    /// A cut to a page whose picture loads late, and then is there at once or fades in.
    case late
    /// A cut to a copy that pops in from another size.
    case pop
    /// A copy with the same picture flies in the element's place.
    case twin
    /// The small rest holds another picture, and a sibling flies to the large one.
    case sibling
    /// A fake, after which a true scale plays.
    case encore

    /// Whether one object makes a part of its change of size at once.
    var hasJump: Bool { [.snap, .steps, .partial, .skip, .short].contains(self) }

    /// With fewer frames in flight, it could not be told from a scale.
    var minFrameCount: Int {
      switch self {
      case .skip, .swap, .encore: 12
      case .steps, .partial, .short: 8
      case .blink, .twin, .sibling, .vanish: 5
      case .snap, .halfFixed, .sheet: 4
      default: 1
      }
    }
  }

  /// One thing that is drawn.
  struct Actor {
    var pose: Pose
    /// From 0 for the small rest's look to 1 for the large one's.
    var look: Double
    var opacity: Double = 1
    /// Whether it is the small rest's object, and the large one's.
    var isOfRest: [Bool] = [true, true]
    var turnRadians: Double = 0
  }

  let kind: Kind
  private let route: Route
  private let fade: ClosedRange<Double>
  /// The path bends by this share of the way, and wanders off it by this much at its middle.
  private let arcShare: Double
  private let wanderPx: SIMD2<Double>
  /// Size follows place to this power, counted from one rest or the other. Height follows width to the second.
  private let lagPower: Double
  private let lagsFromLarge: Bool
  private let skewPower: Double
  /// Its corners follow its size to this power. A circular reveal stays round until it has nearly landed.
  private let cornerPower: Double
  /// What flies may start and land a little off its rests, by these shares of its size: in place, then in size.
  private let misfit: [SIMD4<Double>]
  /// Which of the kind's forms it takes, from 0 to 5.
  private let form: Int
  /// When a jump comes, and how large it is, as shares of the flight.
  private let moment: Double
  private let jumpShare: Double
  /// A fading copy zooms from or to this share of its size.
  private let zoomShare: Double
  /// From a rest to where a jump lands, or to a twin.
  let asidePx: SIMD2<Double>
  private let isPinnedByCorner: Bool
  private let screen: Pose
  private var drag: Drag?

  init(_ kind: Kind, on stage: Stage, timing: Timing, random: inout SeededRandom) {
    (self.kind, route, fade, form) = (kind, stage.route, random.fade(), random.integer(in: 0..<6))
    arcShare = random.number(in: -0.7...0.7, withChance: 0.25)
    wanderPx =
      random.direction() * stage.screen.size.min()
      * random.number(in: 0...0.25, withChance: 0.1)
    lagPower = !kind.hasJump && random.chance(0.35) ? random.factor(in: 0.4...3.2) : 1
    lagsFromLarge = random.chance(0.5)
    skewPower = !kind.hasJump && random.chance(0.25) ? random.factor(in: 0.3...3.3) : 1
    cornerPower = random.chance(0.25) ? random.factor(in: 0.4...8) : 1
    misfit = [0, 1].map { _ in
      guard kind == .scale, random.chance(0.3) else { return .zero }
      let share: Double = min(0.12, 0.15 * stage.route.sizeChangePx / stage.route.to.diameter)
      return SIMD4((0..<4).map { _ in random.number(in: -share...share) })
    }
    (moment, jumpShare) = (random.number(in: 0.1...0.9), random.number(in: 0.3...0.75))
    // Two copies that zoom never share a size.
    let leastShare: Double = route.pose(at: 0.45).diameter / route.to.diameter
    zoomShare = random.number(in: leastShare...max(leastShare, 0.92))
    asidePx =
      random.direction()
      * (kind == .twin || kind == .sibling
        ? route.from.size * random.number(in: 1.1...3.5)
        : .one * route.journeyPx * random.number(in: 0.1...0.5))
    (isPinnedByCorner, screen) = (random.chance(0.3), stage.screen)
    if [.scale, .blink, .slide, .halfFixed, .snap].contains(kind) {
      drag = Drag(timing, on: stage, random: &random)
    }
  }

  /// Whether the kind can be told from a scale between these rests.
  var isTelling: Bool {
    let isApart: Bool = route.from.distance(to: route.to) > route.to.size.min() / 3
    return switch kind {
    case .halfFixed, .jump: isApart
    case .sheet: route.to.width == screen.width && route.from.share(within: route.to) > 0.5
    case .pop: route.from.nestedShare(with: route.to) == 0
    case .vanish: route.from.diameter > route.to.diameter / 3
    case .swap:
      form >= 3 || route.from.diameter > route.to.diameter / 3 || route.from.nestedShare(with: route.to) == 0
    case .partial, .steps, .short, .skip: jumpShare * route.sizeChangePx > max(10, 0.16 * route.to.diameter)
    default: true
    }
  }

  /// Its right verdicts, where the element does not ride its page.
  var answers: [Verdict] {
    switch kind {
    case .scale, .jump, .blink: [.scale]
    case .slide, .halfFixed, .vanish, .encore:
      route.from.distance(to: route.to) > route.from.radius
        ? [.slideCrossfade] : [.slideCrossfade, .crossfade, .zoomCrossfade]
    case .crossfade, .ride: [.crossfade]
    case .zoomFade, .swap: [.zoomCrossfade]
    case .snap, .steps, .partial, .skip: [.slideSnap]
    case .short, .sheet: [.slideCrossfade, .crossfade]
    case .cut: [.cut]
    case .late: [.cut, .crossfade]
    case .pop: [.cut, .zoomCrossfade, .slideSnap]
    case .twin, .sibling: [.crossfade, .cut, .slideCrossfade]
    }
  }

  /// What is drawn, back to front. Empty where the pages hold the element.
  func actors(at progress: Double, isRepeat: Bool) -> [Actor] {
    let own: [Actor] = undraggedActors(at: drag?.flownShare(at: progress) ?? progress, isRepeat: isRepeat)
    return own.map { drag?.carrying($0, at: progress) ?? $0 }
  }

  private func undraggedActors(at progress: Double, isRepeat: Bool) -> [Actor] {
    let share: Double = progress.clampedToUnit
    let size: Double =
      progress - share + (lagsFromLarge ? 1 - pow(1 - share, lagPower) : pow(share, lagPower))
    let fading: Double = fade.share(at: share)
    func small(_ pose: Pose, _ opacity: Double) -> Actor {
      Actor(pose: pose, look: 0, opacity: opacity, isOfRest: [true, false])
    }
    func large(_ pose: Pose, _ opacity: Double) -> Actor {
      Actor(pose: pose, look: 1, opacity: opacity, isOfRest: [false, true])
    }
    func one(size: Double) -> [Actor] {
      [Actor(pose: pose(place: progress, size: size), look: size.clampedToUnit)]
    }
    func copy(ofSize size: Double) -> Pose { pose(place: progress, size: size, isCopy: true) }
    guard progress != 0, progress != 1 else {
      let isOne: Bool = answers == [.scale] || answers == [.slideSnap]
      return isOne ? one(size: progress) : progress == 0 ? [small(route.from, 1)] : [large(route.to, 1)]
    }
    switch kind {
    case .scale, .skip: return one(size: size)
    case .blink: return abs(share - moment) < 0.12 ? [] : one(size: size)
    case .jump:
      let moved: Pose = pose(place: progress, size: size).moved(
        by: asidePx * (form % 2 == 0 ? 1 - share : share))
      return [Actor(pose: moved, look: share)]
    case .encore where isRepeat: return one(size: size)
    case .slide, .encore:
      // One copy may stay where it rests, or stay solid, and both may zoom a little.
      let zoom: Double = form == 5 ? zoomShare.squareRoot() : 1
      return [
        small(
          form == 1 || form == 3 ? route.from : copy(ofSize: 0).scaled(by: 1 - (1 - zoom) * share),
          form == 3 ? 1 - pow(share, 8) : 1 - fading),
        large(form == 2 ? route.to : copy(ofSize: 1).scaled(by: zoom + (1 - zoom) * share), fading),
      ]
    case .halfFixed:
      let scaling: Pose = pose(place: progress, size: size)
      return [
        small(form < 3 ? scaling : copy(ofSize: 0), 1 - share),
        large(form < 3 ? copy(ofSize: 1) : scaling, share),
      ]
    case .crossfade: return [small(route.from, 1 - fading), large(route.to, fading)]
    case .ride: return []
    case .sheet:
      let sheet: Pose = route.to.moved(by: SIMD2(0, (screen.height - route.to.sides.y) * (1 - share)))
      return (route.from.share(within: sheet) < 1 ? [small(route.from, 1)] : []) + [large(sheet, 1)]
    case .zoomFade:
      return [
        small(route.from.scaled(by: form < 2 ? 1 : 1 - (1 - zoomShare) * share), 1 - fading),
        large(route.to.scaled(by: zoomShare + (1 - zoomShare) * share), fading),
      ]
    case .vanish:
      return [
        small(copy(ofSize: 0).scaled(by: 1 - share), 1 - share),
        large(copy(ofSize: 1).scaled(by: share), share),
      ]
    case .swap:
      let shares: [Double] =
        form < 3 ? [1 - share, share] : [share.ramp(from: 0.5, to: 0), share.ramp(from: 0.5, to: 1)]
      return [small(route.from.scaled(by: shares[0]), 1), large(route.to.scaled(by: shares[1]), 1)]
    case .snap:
      let own: Double = form < 2 ? 0 : form < 4 ? 1 : share > moment ? 1 : 0
      return [Actor(pose: copy(ofSize: own), look: own)]
    case .steps: return one(size: share < moment / 2 ? 0 : share < (1 + moment) / 2 ? jumpShare : 1)
    case .partial:
      return one(size: (1 - jumpShare) * progress + (form < 2 || form < 4 && share > moment ? jumpShare : 0))
    case .short:
      // It is the same from either end.
      let own: Double = form < 3 ? share : 1 - share
      let stop: Double = 0.6 + 0.4 * moment
      let (reached, handover): (Double, Double) = (
        min(own / stop, 1) * (1 - jumpShare), own.ramp(from: stop, to: 1)
      )
      let place: Double = form % 3 == 0 ? reached : reached / (1 - jumpShare)
      return form < 3
        ? [small(pose(place: place, size: reached), 1 - handover), large(route.to, handover)]
        : [small(route.from, handover), large(pose(place: 1 - place, size: 1 - reached), 1 - handover)]
    case .cut: return [share > [0, 1, moment][form % 3] ? large(route.to, 1) : small(route.from, 1)]
    case .late: return form < 3 ? [] : [large(route.to, share.ramp(from: moment, to: 1))]
    case .pop:
      return [
        form < 3
          ? large(route.to.scaled(by: zoomShare + (1 - zoomShare) * share), 1)
          : small(route.from.scaled(by: 1 + 0.6 * share), 1)
      ]
    case .twin, .sibling:
      let flying: Pose = pose(place: progress, size: size).moved(by: asidePx * (1 - progress))
      return [
        small(route.from, form == 0 ? 1 : 1 - fading),
        Actor(pose: flying, look: share, isOfRest: [false, true]),
      ]
    }
  }

  /// - Parameter isCopy: Whether it may be pinned by its corner, as a view with a fixed frame is.
  private func pose(place: Double, size: Double, isCopy: Bool = false) -> Pose {
    let (along, grown): (Double, Double) = (place.clampedToUnit, size.clampedToUnit)
    let bend: Double = along * (1 - along)
    let change: SIMD2<Double> = route.to.size - route.from.size
    let sizePx: SIMD2<Double> = pointwiseMax(
      route.from.size + change * SIMD2(size, size + pow(grown, skewPower) - grown), route.from.size * 0.5)
    var pose: Pose = route.pose(at: place).moved(
      by: (route.to.centre - route.from.centre) * SIMD2(arcShare, -arcShare) * bend + 4 * bend * wanderPx)
    if isCopy, isPinnedByCorner { pose = pose.moved(by: (sizePx - pose.size) / 2) }
    let error: SIMD4<Double> = misfit[0] * (1 - along) + misfit[1] * along
    pose = pose.moved(by: error.lowHalf * sizePx)
    (pose.width, pose.height) = (sizePx.x * (1 + error.z), sizePx.y * (1 + error.w))
    return pose.rounded(
      by: route.from.roundness + (route.to.roundness - route.from.roundness) * pow(grown, cornerPower))
  }
}
