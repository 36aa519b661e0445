import RingMotion

extension Scene {
  /// An app screen with a random ring, motion, clutter and recorder. A seed always gives the same scene.
  package static func random(seed: Int) -> Scene {
    var composer: SceneComposer = SceneComposer(seed: seed)
    return composer.scene()
  }
}

private struct SceneComposer {
  /// A third are true scales, and nearly half are fakes. Nil is a ring that only ticks or is scrolled under.
  private static let motions: [Motion?] =
    Array(repeating: .scale, count: 7) + Array(repeating: .twinScale, count: 4)
    + Array(repeating: .slideCrossfade, count: 3)
    + [.offsetSlideCrossfade, .parkedSlideCrossfade, .crossfade, .crossfade, .zoomCrossfade, .zoomCrossfade]
    + [.snapAtStart, .snapMidway, .snapAtEnd, .cut, .cut, .move, .dismiss, .replace, nil, nil]
  private static let curves: [Curve.Kind] = [.spring, .linear, .easeIn, .easeOut, .easeInOut, .fastOutSlowIn]

  private var random: SeededRandom
  private let widthPt: Double
  private let heightPt: Double

  init(seed: Int) {
    random = SeededRandom(seed: seed)
    (widthPt, heightPt) = random.pick([(390, 700), (360, 640), (390, 844), (412, 732)])
  }

  mutating func scene() -> Scene {
    let motion: Motion? = random.pick(Self.motions)
    var scene: Scene = Scene(
      widthPt: widthPt, heightPt: heightPt, durationSeconds: motion == nil ? 1.6 : nil, rings: [hero(motion)])
    scene.pixelsPerPoint = random.pick([1, 1.5, 1.5, 2, 2])
    scene.backdrop = Backdrop(
      random.pick([.plain, .list, .list, .cards, .photo]), isDark: random.chance(0.4),
      seed: random.integer(in: 0..<1 << 30))
    scene.recorder = recorder()
    if scene.recorder.format == .gif { scene.pixelsPerPoint = 1 }
    if motion == nil, random.chance(0.6) {
      scene.scroll = Scene.Scroll(
        distancePt: random.number(in: 80...320), curve: Curve(kind: .easeOut, start: 0.4, duration: 0.7))
    } else if motion != nil, random.chance(0.8) {
      scene.scrim = random.pick([
        Scene.Scrim(opacity: random.number(in: 0.3...0.6)),
        Scene.Scrim(colour: scene.backdrop.card, opacity: 1),
      ])
    }
    if random.chance(0.3) { scene.touches = scene.rings[0].legs.map { touch(on: $0.from, before: $0.step) } }
    return scene
  }

  private mutating func hero(_ motion: Motion?) -> SceneRing {
    let (large, small): (Pose, Pose) = (largeRest(), smallRest())
    let (first, second): (Pose, Pose) = random.chance(0.5) ? (large, small) : (small, large)
    var ring: SceneRing = SceneRing(style(), at: first)
    guard let motion else {
      ring.style.sweepLostPerSecond = random.number(in: 0.03...0.15)
      return ring
    }
    let isInPlace: Bool = [.scale, .twinScale, .crossfade, .cut].contains(motion) && random.chance(0.12)
    if isInPlace { ring.start = large.resized(to: first.diameter) }
    var target: Pose = isInPlace ? large.resized(to: second.diameter) : second
    if motion == .move {
      target = Pose(x: widthPt - large.x, y: heightPt + 60 - large.y * 0.9, diameter: 0)
    }
    ring.steps = [step(motion, to: target, start: random.number(in: 0.35...0.7))]
    if motion.verdict != nil, random.chance(0.25) {
      let back: Motion = isInPlace ? motion : random.pick([motion, motion, .scale, .slideCrossfade])
      let start: Double = ring.steps[0].finishTime + random.number(in: 0.3...0.6)
      ring.steps.append(step(back, to: ring.start, start: start))
    }
    return ring
  }

  private mutating func largeRest() -> Pose {
    let diameter: Double = random.number(in: 110...260)
    let slack: Double = (widthPt - diameter) / 2 - 24
    return Pose(
      x: widthPt / 2 + (random.chance(0.6) ? 0 : random.number(in: -slack...slack)),
      y: heightPt * random.number(in: 0.42...0.62), diameter: diameter)
  }

  /// In either end of the title bar, or floating over the bottom of the screen.
  private mutating func smallRest() -> Pose {
    let diameter: Double = random.number(in: 32...66)
    let inset: Double = diameter / 2 + random.number(in: 14...24)
    let (x, y): (Double, Double) = random.pick([
      (widthPt - inset, 48), (widthPt - inset, 48), (inset, 48), (widthPt - 60 - inset, heightPt - inset),
    ])
    return Pose(x: x, y: y, diameter: diameter)
  }

  private mutating func style() -> RingStyle {
    let hue: Int = random.integer(in: Colour.accents.indices)
    var style: RingStyle = RingStyle(random.pick(RingStyle.Kind.allCases), colour: Colour.accents[hue])
    style.secondColour = Colour.accents[(hue + 2) % Colour.accents.count]
    style.sweep = random.number(in: 0.55...0.92)
    style.strokeWidthPt = random.number(in: 4...9)
    style.strokeGrowth = random.pick([0.4, 0.74, 1])
    style.photoSeed = random.integer(in: 0..<1 << 30)
    switch style.kind {
    case .disc: style.label = String([random.pick(Lettering.capitals), random.pick(Lettering.capitals)])
    case .nested, .pie, .photo, .borderedPhoto: break
    default: style.label = random.pick(["", "0:45", "10:00", "50"])
    }
    return style
  }

  private mutating func step(_ motion: Motion, to target: Pose, start: Double) -> Step {
    let kind: Curve.Kind = random.chance(0.35) ? .spring : random.pick(Self.curves)
    // More bounce than this would shrink the largest ring to nothing as it overshoots the smallest.
    let bounce: Double = kind == .spring && random.chance(0.5) ? random.number(in: 0.1...0.35) : 0
    let curve: Curve = Curve(kind: kind, start: start, duration: random.number(in: 0.3...0.8), bounce: bounce)
    return Step(
      motion, to: target, curve: curve, bend: random.chance(0.25) ? random.number(in: -0.2...0.2) : 0)
  }

  private mutating func touch(on ring: Pose, before step: Step) -> Scene.Touch {
    let pose: Pose = Pose(
      x: ring.x + ring.radius * random.number(in: -0.5...0.5),
      y: ring.y + ring.radius * random.number(in: -0.5...0.5), diameter: random.number(in: 24...44))
    return Scene.Touch(pose: pose, time: step.curve.start)
  }

  private mutating func recorder() -> Recorder {
    var recorder: Recorder = Recorder()
    recorder.format = random.pick([.mp4, .mp4, .mp4, .mp4, .webm, .gif])
    recorder.framesPerSecond = random.pick(
      recorder.format == .gif ? [10, 20, 25, 50] : [60, 60, 60, 30, 30, 25])
    recorder.compression = random.pick([18, 20, 23, 23, 28, 34])
    recorder.writesOnlyChanges = random.chance(0.3)
    if recorder.framesPerSecond >= 30, random.chance(0.2) {
      recorder.droppedShare = random.number(in: 0.1...0.35)
    }
    recorder.dropSeed = random.integer(in: 0..<1 << 30)
    return recorder
  }
}
