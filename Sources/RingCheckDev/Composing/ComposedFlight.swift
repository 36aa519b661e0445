import Foundation
import RingGeometry
import RingImaging
import RingJudge
import RingScenes

/// A flight that was drawn from real screens, with its exact answers.
struct ComposedFlight {
  /// An object counts as shown with this opacity, and this share of it on the screen.
  private static let minOpacity: Double = 0.15
  private static let minVisibleShare: Double = 0.4
  /// A fake shows its kind if this many frames lie within this share of the middle of its way.
  private static let minMiddleCount: Int = 2
  private static let middleShare: Double = 0.35

  let name: String
  private(set) var frames: [TimedPyramid] = []
  /// As a test names it, and as it was drawn. Both are in the order in which it is flown.
  private(set) var given: Route
  private let route: Route
  private let fold: Int
  /// Nil among them stands for "no flight".
  private(set) var answers: [Verdict?]
  /// By the time of their frame. Nil if the rectangles are not the element's.
  private var objects: [Double: [Example.Object]]? = [:]

  var example: Example {
    let map = FlightMap(given, frames: frames)
    let shown: [[Example.Object]]? = objects.map { objects in
      frames.map { frame in
        (objects[frame.time] ?? []).map {
          Example.Object(pose: route.translating($0.pose, to: map.route), isOfRest: $0.isOfRest)
        }
      }
    }
    return Example(map, name: name, fold: fold, answers: answers, objects: shown)
  }

  /// Nil if its frames would not show what kind of flight it is.
  init?(_ kind: HeroMotion.Kind, on stage: Stage, fold: Int, random: inout SeededRandom) {
    let timing = Timing(for: kind, random: &random)
    let motion = HeroMotion(kind, on: stage, timing: timing, random: &random)
    let middles: Set<Double> = Set(timing.ticks.map(\.progress)).filter { abs($0 - 0.5) < Self.middleShare }
    // Two copies that are one at both ends differ only in between, and so does a blink.
    let showsKind: Bool =
      ![.halfFixed, .blink].contains(kind)
      || middles.count { !motion.actors(at: $0, isRepeat: false).isEmpty } >= Self.minMiddleCount
    guard motion.isTelling, kind == .cut || timing.ticks.contains(where: { abs($0.progress - 0.5) < 0.49 }),
      showsKind
    else {
      return nil
    }
    let pageMotion = PageMotion(
      stage.isContainer && kind != .ride ? .fade : Self.pageKind(for: kind, random: &random), on: stage,
      random: &random)
    let startsSmall: Bool = timing.ticks[0].progress == 0
    (name, self.fold, answers) = (kind.rawValue, fold, motion.answers)
    route = startsSmall ? stage.route : stage.route.reversed
    given = Route(from: route.from.bounds, to: route.to.bounds)
    if kind == .ride {
      answers =
        pageMotion.kind == .zoom
        ? [.zoomCrossfade] : [.fade, .through].contains(pageMotion.kind) ? [.crossfade] : [.slideCrossfade]
    }
    var recorder = RecorderFaults(random: &random)
    draw(motion, over: pageMotion, on: stage, timing: timing, recorder: &recorder, random: &random)

    if answers != [.scale] {
      // With most frames lost, or two blended, one fake can look like another. Unrelated looks may be no flight at all.
      if timing.hasDroppedFrames && middles.count < Self.minMiddleCount || recorder.blendShare > 0 {
        answers += Reading.classes.dropFirst().map { $0 }
      }
      if stage.isUnrelated && !kind.hasJump || kind == .twin { answers.append(nil) }
      if kind == .sibling { answers = [nil] }
    }
    if random.chance(0.45) { given = given.roughened(paddingShare: 0.15, by: &random) }
    if random.chance(0.05), let stray: Route = given.strayed(in: stage.screen.size, by: &random) {
      (given, answers, objects) = (stray, [nil], nil)
    }
    if random.chance(stage.isContainer ? 0.25 : 0.07), pageMotion.kind != .container,
      let misfit: Route = given.misfitted(in: stage.screen, by: &random)
    {
      (given, answers, objects) = (misfit, [nil], nil)
    }
    let keepsOrder: Bool = (given.from.diameter < given.to.diameter) == startsSmall
    if random.chance(stage.isContainer ? 0.08 : 0.04) {
      (given, answers, objects) = (given.reversed, [nil], nil)
    }
    if !timing.stutters { frames = frames.distinct(along: given) }
    guard frames.count > (kind == .cut ? 1 : 2), keepsOrder else { return nil }
  }

  private static func pageKind(for kind: HeroMotion.Kind, random: inout SeededRandom) -> PageMotion.Kind {
    switch kind {
    case .ride:
      random.pick(weighted: [.push: 5, .sheet: 2, .rise: 2, .zoom: 6, .through: 1, .fade: 3, .scroll: 1])
    case .sheet: .fade
    case .late: random.pick(weighted: [.early: 3, .reflow: 2, .fade: 1])
    default:
      random.pick(weighted: [
        .fade: 10, .early: 3, .late: 1, .push: 2, .sheet: 1, .rise: 1.5, .zoom: 1.5, .through: 2, .scroll: 1,
        .container: 2.5,
      ])
    }
  }

  private mutating func draw(
    _ motion: HeroMotion, over pageMotion: PageMotion, on stage: Stage, timing: Timing,
    recorder: inout RecorderFaults,
    random: inout SeededRandom
  ) {
    let (painter, pool): (HeroPainter, PicturePool) = (
      HeroPainter(on: stage, isPlain: motion.kind.hasJump, random: &random), PicturePool()
    )
    let distractions = Distractions(on: stage, startsSmall: route == stage.route, random: &random)
    let rests: [Pose] = [stage.route.from, stage.route.to]
    // A page may keep a copy of its own, whatever flies over it.
    let keepsCopy: [Bool] = [0.15, 0.04].map {
      motion.kind == .ride || motion.kind == .scale && random.chance($0)
    }
    var pages: [Bitmap] = stage.pages
    for end in 0..<2 where keepsCopy[end] { stage.sprites[end].draw(at: rests[end], on: &pages[end]) }
    let ground: Pixel = random.chance(0.3) ? Pixel(16, 128, 128, 1) : pages[0].borderColour
    for (index, tick) in timing.ticks.enumerated() {
      var canvas: Bitmap = pageMotion.draw(pages, at: tick.pageProgress, ground: ground)
      distractions.drawDecoy(at: tick.progress, inFront: false, on: &canvas)
      var actors: [HeroMotion.Actor] = motion.actors(at: tick.progress, isRepeat: tick.isRepeat)
      if motion.kind == .ride {
        actors = (0..<2).map { end in
          let (pose, opacity): (Pose, Double) = pageMotion.carrying(
            rests[end], onPage: end, at: tick.pageProgress)
          return HeroMotion.Actor(
            pose: pose, look: Double(end), opacity: opacity, isOfRest: [end == 0, end == 1])
        }
      } else {
        if motion.kind == .twin || motion.kind == .sibling, tick.progress == 0 {
          stage.sprites[0].draw(at: rests[0].moved(by: motion.asidePx), on: &canvas)
        }
        if motion.kind == .sibling {
          stage.stranger.draw(
            at: actors[0].pose, style: Sprite.Style(opacity: tick.progress == 1 ? 0 : actors[0].opacity),
            on: &canvas)
        }
        for actor in actors.dropFirst(motion.kind == .sibling && tick.progress != 1 ? 1 : 0) {
          painter.draw(actor, at: tick.progress, on: &canvas)
        }
      }
      distractions.drawDecoy(at: tick.progress, inFront: true, on: &canvas)
      distractions.drawInFront(
        frame: index, phase: Double(index) / Double(timing.ticks.count - 1), on: &canvas)
      let picture: Picture = recorder.recorded(canvas, isLast: index == timing.ticks.count - 1).picture(
        pool: pool)
      frames.append(
        TimedPyramid(
          time: tick.time, pyramid: Pyramid(of: picture, pool: pool).compacted(droppingLevels: 0, pool: pool))
      )
      objects?[tick.time] = actors.filter {
        $0.opacity >= Self.minOpacity && $0.pose.size.min() >= 1
          && $0.pose.share(within: stage.screen) >= Self.minVisibleShare
      }.map { Example.Object(pose: $0.pose, isOfRest: $0.isOfRest) }
    }
  }
}
