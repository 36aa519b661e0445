import RingGeometry

/// Something that ordinary apps and recorders do, and that makes a ring hard to judge.
package enum RingSituation: String, Sendable, CaseIterable {
  /// A pale disc surrounds the ring while it is pressed.
  case tapHighlight
  /// A pale disc spreads from the ring as it leaves.
  case ripple
  /// The first ring stays on screen while a copy flies.
  case keptOriginal
  case recoloured
  /// Rings just like it stand in a row with its small rest.
  case siblings
  /// Nested rings around a disc take three seconds.
  case slowNested

  /// The recorder repeats a frame in mid-flight.
  case stall
  /// It repeats a frame from late in the flight until well after it.
  case stallAtEnd
  /// It writes nothing for 0.6 s from mid-flight on.
  case hole
  case droppedFrames
  /// The frame rate was raised by mixing neighbouring frames.
  case blendedFrames
  /// Only changes are written, so the frame of arrival is the file's last.
  case endsOnArrival
  case staleFirstFrame
  case staleLastFrame
  /// The picture is up to 10% too wide or too narrow.
  case stretched

  /// Always a fake: two sliding copies, which each make part of the change of size.
  case zoomingCopies
  /// Always a fake: one ring shrinks away as the other grows, about one centre.
  case swapInPlace
  /// Always a fake: it makes up to 70% of the change, and snaps as it lands.
  case scaleThenSnap
  case snapThenScale
  /// Always a fake: it makes up to 70% of the change, and then fades into the other ring.
  case scaleThenCrossfade
  /// Always a fake: each copy rides its own page in a push.
  case ridingPages

  /// Always a real scale, which is missing for a moment in mid-flight.
  case blinkInFlight
  case blinkAfterLanding
  /// Always a real scale, which lands beside its rest and then jumps.
  case jumpOnLanding

  /// No transition: smaller discs of its colour pop out of a button.
  case menu
  /// No transition of a ring: one of a row of rounded tiles grows.
  case roundedTiles

  /// Every situation, as a real scale and as a fake where it can be both.
  package static let variants: [Variant<RingSituation>] = allCases.flatMap { situation in
    situation.fakeChoices.map { Variant(situation: situation, isFake: $0) }
  }

  fileprivate var fakeChoices: [Bool] {
    switch self {
    case .zoomingCopies, .swapInPlace, .scaleThenSnap, .snapThenScale, .scaleThenCrossfade, .ridingPages:
      [true]
    case .blinkInFlight, .blinkAfterLanding, .jumpOnLanding, .menu: [false]
    default: [false, true]
    }
  }

  /// Whether it begins with a tap on the small rest.
  private var startsSmall: Bool {
    [.tapHighlight, .ripple, .keptOriginal, .siblings, .ridingPages, .menu, .roundedTiles].contains(self)
  }

  /// Whether a fake that fades in place or snaps would be no transition in it, or could not be told.
  private var needsSlidingFake: Bool {
    [.keptOriginal, .recoloured, .stall, .stallAtEnd, .hole, .droppedFrames, .blendedFrames].contains(self)
  }

  /// Turns a scene of one ring and one step into this situation.
  func stage(in scene: inout Scene, random: inout SeededRandom) {
    scene.situation = rawValue
    if startsSmall, scene.hero.start.diameter > scene.heroStep.to.diameter { scene.reverseHero() }
    if needsSlidingFake { scene.linkCopiesByMotion() }
    stageSurroundings(in: &scene, random: &random)
    stageMotion(in: &scene, random: &random)
    scene.durationSeconds = max(scene.durationSeconds, (scene.hero.steps.first?.finishTime ?? 0) + 0.35)
    stageRecorder(in: &scene, random: &random)
  }

  private func stageSurroundings(in scene: inout Scene, random: inout SeededRandom) {
    let (rest, start): (Pose, Double) = (scene.hero.start, scene.heroStep.curve.start)
    let paleDisc: Appearance = .ring(RingStyle(.disc, colour: .grey))
    let inwards: SIMD2<Double> = SIMD2(rest.x < scene.screen.x ? 1 : -1, rest.y < scene.screen.y ? 1 : -1)
    func row(of appearance: Appearance, like pose: Pose) -> [Prop] {
      (1...3).map { Prop(appearance, onPageAt: pose.shifted(x: inwards.x * Double($0) * 1.3 * pose.width)) }
    }
    switch self {
    case .tapHighlight:
      let halo: Pose = rest.scaled(by: random.number(in: 1.3...1.7))
      let opacities: [(Double, Double)] = [(-0.25, 0), (-0.18, 0.3), (0, 0.3), (0.2, 0)]
      scene.props = [Prop(paleDisc, opacities.map { Prop.Keyframe(start + $0, halo, opacity: $1) })]
    case .ripple:
      let widest: Pose = rest.scaled(by: random.number(in: 1.8...3))
      let keyframes: [Prop.Keyframe] = [
        Prop.Keyframe(start - 0.12, rest.scaled(by: 0.3), opacity: 0.35),
        Prop.Keyframe(start + 0.15, widest, opacity: 0.25), Prop.Keyframe(start + 0.35, widest, opacity: 0),
      ]
      scene.props = [
        Prop(paleDisc, [Prop.Keyframe(start - 0.13, rest.scaled(by: 0), opacity: 0)] + keyframes)
      ]
    case .siblings:
      scene.props = row(of: scene.hero.appearance, like: rest)
    case .roundedTiles:
      let roundness: Double = random.number(in: 0.2...0.3)
      func tile(_ pose: Pose) -> Pose {
        Pose(
          x: pose.x, y: pose.y, width: pose.width, height: pose.width, cornerRadius: roundness * pose.width)
      }
      scene.hero.appearance = .box(BoxStyle(.flat, colour: scene.hero.appearance.colour))
      (scene.hero.start, scene.heroStep.to) = (tile(rest), tile(scene.heroStep.to))
      scene.props = row(of: scene.hero.appearance, like: tile(rest))
    case .menu:
      let colour: Colour = scene.hero.appearance.colour
      let item: Pose = rest.scaled(by: random.number(in: 0.65...0.8))
      scene.props = ["A", "K", "M"].enumerated().map { index, label in
        let (time, reach): (Double, Double) = (
          start + 0.05 * Double(index), 1.2 * Double(index + 1) * rest.width
        )
        let keyframes: [Prop.Keyframe] = [
          Prop.Keyframe(time, item.scaled(by: 0.4), opacity: 0),
          Prop.Keyframe(time + 0.25, item.shifted(y: inwards.y * reach)),
        ]
        return Prop(.ring(RingStyle(.disc, colour: colour, label: label)), keyframes)
      }
      scene.hero = SceneRing(RingStyle(.disc, colour: colour, label: "T"), at: rest)
      scene.scrim = nil
    default: break
    }
  }

  private func stageMotion(in scene: inout Scene, random: inout SeededRandom) {
    guard let step: Step = scene.hero.steps.first else { return }
    let landing: Double = step.curve.time(whenWithin: 0.01)
    switch self {
    case .keptOriginal:
      scene.heroStep.keepsOriginal = true
      scene.scrim = scene.scrim.map { _ in Scene.Scrim() }
    case .recoloured:
      var recoloured: Appearance = scene.hero.appearance
      recoloured.colour = recoloured.oppositeColour
      scene.heroStep.newAppearance = recoloured
    case .slowNested:
      var style: RingStyle = RingStyle(.nested, colour: scene.hero.appearance.colour)
      style.innerDiscShare = 0.35
      scene.hero.appearance = .ring(style)
      scene.replaceHeroStep(step.motion, curve: Curve(kind: .easeInOut, start: step.curve.start, duration: 3))
    case .zoomingCopies:
      scene.replaceHeroStep(.slideCrossfade)
      scene.heroStep.scaledShares = SIMD2(random.number(in: 0.15...0.35), random.number(in: 0.15...0.35))
    case .swapInPlace:
      if scene.hero.start.diameter < step.to.diameter {
        scene.hero.start = scene.hero.start.placed(at: step.to)
      }
      scene.heroStep = Step(.zoomCrossfade, to: step.to.placed(at: scene.hero.start), curve: step.curve)
    case .scaleThenSnap:
      scene.replaceHeroStep(.snapAtEnd)
      scene.heroStep.scaledShares.x = random.number(in: 0.3...0.7)
    case .snapThenScale:
      // A curve that starts fast could make the jump in its first frame honestly.
      scene.replaceHeroStep(
        .snapAtStart, curve: Curve(kind: .easeInOut, start: step.curve.start, duration: 0.4))
      scene.heroStep.scaledShares.y = random.number(in: 0.3...0.7)
    case .scaleThenCrossfade:
      scene.replaceHeroStep(.parkedSlideCrossfade)
      scene.heroStep.scaledShares.x = random.number(in: 0.3...0.7)
      scene.heroStep.fadeCurve = Curve(
        kind: .linear, start: step.curve.time(whenWithin: 0.05), duration: 0.15)
    case .ridingPages:
      scene.pushPage(on: Curve(kind: .fastOutSlowIn, start: step.curve.start, duration: step.curve.duration))
      scene.replaceHeroStep(.slideCrossfade, curve: scene.push?.curve)
      scene.heroStep.push = scene.push
    case .blinkInFlight:
      let time: Double = step.curve.time(whenWithin: 0.7)
      scene.heroStep.flaw = .blink(time..<time + random.number(in: 0.05...0.1))
    case .blinkAfterLanding:
      scene.heroStep.flaw = .blink(landing + 0.05..<landing + random.number(in: 0.1...0.25))
    case .jumpOnLanding:
      let time: Double = landing + random.number(in: 0.06...0.15)
      scene.heroStep.flaw = .jump(x: 0, y: random.pick([-1, 1]) * random.number(in: 8...16), time: time)
    default: break
    }
  }

  private func stageRecorder(in scene: inout Scene, random: inout SeededRandom) {
    guard let step: Step = scene.hero.steps.first else { return }
    let rate: Double = scene.recorder.framesPerSecond
    func span(fromWithin share: Double, lasting seconds: Double) -> Range<Double> {
      let start: Double = step.curve.time(whenWithin: share)
      scene.durationSeconds = max(scene.durationSeconds, start + seconds + 0.35)
      return start..<start + seconds
    }
    switch self {
    case .stall: scene.recorder.stall = span(fromWithin: 0.6, lasting: max(3.2 / rate, 0.1))
    case .stallAtEnd: scene.recorder.stall = span(fromWithin: 0.15, lasting: random.number(in: 0.4...0.7))
    case .hole: scene.recorder.hole = span(fromWithin: 0.3, lasting: 0.6)
    case .droppedFrames: scene.recorder.droppedShare = random.number(in: 0.3...0.5)
    case .blendedFrames: scene.recorder.blendedFromFramesPerSecond = rate * random.pick([0.4, 0.8])
    case .endsOnArrival:
      scene.recorder.writesOnlyChanges = true
      scene.durationSeconds = ((step.finishTime * rate).rounded(.down) + 2) / rate
    case .staleFirstFrame: scene.recorder.hasStaleFirstFrame = true
    case .staleLastFrame: scene.recorder.hasStaleLastFrame = true
    case .stretched: scene.recorder.stretch = 1 + random.pick([-1, 1]) * random.number(in: 0.04...0.09)
    default: break
    }
  }
}

extension Scene {
  /// `small`, in a situation. One that is always real or always fake ignores `isFake`.
  package static func small(
    _ situation: RingSituation, isFake: Bool = false, style: RingStyle = RingStyle(), seed: Int = 0
  ) -> Scene {
    var scene: Scene = small(
      isFake && situation.fakeChoices.contains(true) ? .slideCrossfade : .scale, style: style)
    var random: SeededRandom = SeededRandom(seed: seed)
    situation.stage(in: &scene, random: &random)
    return scene
  }

  /// Adds a push to a page of another kind, in place of a scrim.
  mutating func pushPage(on curve: Curve) {
    let page: Backdrop = Backdrop(
      backdrop.kind == .cards ? .list : .cards, isDark: backdrop.isDark, seed: backdrop.seed + 1)
    push = Push(page: page, widthPt: widthPt, curve: curve)
    scrim = nil
  }
}
