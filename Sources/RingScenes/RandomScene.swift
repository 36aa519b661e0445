import RingGeometry

extension Scene {
  /// An app screen with a random ring, motion, clutter and recorder. A seed always gives the same scene.
  package static func random(seed: Int) -> Scene {
    var composer: SceneComposer = SceneComposer(seed: seed)
    return composer.scene()
  }
}

/// Makes the random choices of a scene. Their order is part of what a seed means.
struct SceneComposer {
  /// A third are true scales, and nearly half are fakes. Nil is a ring that only ticks or is scrolled under.
  private static let motions: [Motion?] =
    Array(repeating: .scale, count: 7) + Array(repeating: .twinScale, count: 4)
    + Array(repeating: .slideCrossfade, count: 3)
    + [.offsetSlideCrossfade, .parkedSlideCrossfade, .crossfade, .crossfade, .zoomCrossfade, .zoomCrossfade]
    + [.snapAtStart, .snapMidway, .snapAtEnd, .cut, .cut, .move, .dismiss, .replace, nil, nil]
  private static let curves: [Curve.Kind] = [.spring, .linear, .easeIn, .easeOut, .easeInOut, .fastOutSlowIn]

  var random: SeededRandom
  let widthPt: Double
  let heightPt: Double

  init(seed: Int) {
    random = SeededRandom(seed: seed)
    (widthPt, heightPt) = random.pick([(390, 700), (360, 640), (390, 844), (412, 732)])
  }

  mutating func scene() -> Scene {
    let motion: Motion? = random.pick(Self.motions)
    var scene: Scene = Scene(
      widthPt: widthPt, heightPt: heightPt, durationSeconds: motion == nil ? 1.6 : nil, rings: [hero(motion)])
    scene.pixelsPerPoint = random.pick([1, 1.5, 1.5, 2, 2])
    scene.backdrop = backdrop()
    scene.recorder = recorder()
    if scene.recorder.format == .gif { scene.pixelsPerPoint = 1 }
    if motion == nil, random.chance(0.6) {
      scene.scroll = Scene.Scroll(
        distancePt: random.number(in: 80...320), curve: Curve(kind: .easeOut, start: 0.4, duration: 0.7))
    } else if motion != nil, random.chance(0.8) {
      scene.scrim = scrim(over: scene.backdrop)
    }
    if random.chance(0.3) { scene.touches = scene.rings[0].legs.map { touch(on: $0.from, before: $0.step) } }
    return scene
  }

  /// One ring that takes one step, for a `RingSituation` to start from.
  mutating func ringScene(isFake: Bool) -> Scene {
    let fakes: [Motion] = [.parkedSlideCrossfade, .crossfade, .snapMidway]
    let step: Step = singleStep(to: smallRest(), isFake: isFake, otherFakes: fakes)
    var scene: Scene = steadyScene(of: [SceneRing(style(), at: largeRest(), steps: [step])])
    if random.chance(0.5) { scene.reverseHero() }
    return scene
  }

  /// One photo that opens, for a `BoxSituation` to start from.
  mutating func boxScene(isFake: Bool) -> Scene {
    let aspect: Double = random.pick([1, 1, 0.75, 1.25])
    func rest(width: Double) -> Pose {
      let room: SIMD2<Double> =
        SIMD2(widthPt - width, heightPt - width * aspect - Backdrop.barHeightPt) / 2 - 12
      return Pose(
        x: widthPt / 2 + random.number(in: -room.x...room.x),
        y: (heightPt + Backdrop.barHeightPt) / 2 + random.number(in: -room.y...room.y), width: width,
        height: width * aspect, cornerRadius: random.pick([0, 8, 12, 16]))
    }
    let small: Pose = rest(width: random.number(in: 64...120))
    var large: Pose = rest(width: widthPt * random.number(in: 0.65...0.9))
    // Copies that hardly travel would make a sliding fake a plain crossfade.
    while large.distance(to: small) < 0.4 * small.width { large = rest(width: large.width) }
    let step: Step = singleStep(to: large, isFake: isFake, otherFakes: [.crossfade, .snapMidway, .cut])
    let style: BoxStyle = BoxStyle(colour: random.pick(Colour.accents), seed: random.integer(in: 0..<1 << 30))
    var scene: Scene = steadyScene(of: [SceneRing(box: style, at: small, steps: [step])])
    scene.shapes = [.ring, .box]
    return scene
  }

  private mutating func singleStep(to target: Pose, isFake: Bool, otherFakes: [Motion]) -> Step {
    let fake: Motion = random.chance(0.5) ? .slideCrossfade : random.pick(otherFakes)
    let motion: Motion = isFake ? fake : random.pick([.scale, .scale, .twinScale])
    let kind: Curve.Kind = random.pick([.spring, .spring, .ease, .easeOut, .easeInOut, .fastOutSlowIn])
    let curve: Curve = Curve(
      kind: kind, start: random.number(in: 0.45...0.7), duration: random.number(in: 0.3...0.6),
      bounce: kind == .spring ? random.pick([0, 0.15]) : 0)
    return Step(motion, to: target, curve: curve, bend: random.pick([0, 0, 0, 0.1]))
  }

  /// With a recorder that loses nothing, so that each scene has one difficulty.
  mutating func steadyScene(of rings: [SceneRing]) -> Scene {
    var scene: Scene = Scene(widthPt: widthPt, heightPt: heightPt, rings: rings)
    scene.pixelsPerPoint = random.pick([1, 1, 1.5, 2])
    scene.backdrop = backdrop()
    if random.chance(0.8) { scene.scrim = scrim(over: scene.backdrop) }
    scene.recorder.format = random.pick([.mp4, .mp4, .mp4, .webm])
    scene.recorder.framesPerSecond = random.pick([60, 60, 30, 25])
    scene.recorder.compression = random.pick([18, 23, 23, 28])
    scene.recorder.writesOnlyChanges = random.chance(0.3)
    scene.recorder.dropSeed = random.integer(in: 0..<1 << 30)
    return scene
  }

  private mutating func backdrop() -> Backdrop {
    Backdrop(
      random.pick([.plain, .list, .list, .cards, .photo]), isDark: random.chance(0.4),
      seed: random.integer(in: 0..<1 << 30))
  }

  private mutating func scrim(over backdrop: Backdrop) -> Scene.Scrim {
    random.pick([
      Scene.Scrim(opacity: random.number(in: 0.3...0.6)), Scene.Scrim(colour: backdrop.card, opacity: 1),
    ])
  }

  private mutating func hero(_ motion: Motion?) -> SceneRing {
    let (large, small): (Pose, Pose) = (largeRest(), smallRest())
    let (first, second): (Pose, Pose) = random.chance(0.5) ? (large, small) : (small, large)
    var style: RingStyle = self.style()
    if motion == nil { style.sweepLostPerSecond = random.number(in: 0.03...0.15) }
    var ring: SceneRing = SceneRing(style, at: first)
    guard let motion else { return ring }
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

  mutating func touch(on ring: Pose, before step: Step) -> Scene.Touch {
    let pose: Pose = Pose(
      x: ring.x + ring.radius * random.number(in: -0.5...0.5),
      y: ring.y + ring.radius * random.number(in: -0.5...0.5), diameter: random.number(in: 24...44))
    return Scene.Touch(pose: pose, time: step.curve.start)
  }

  mutating func recorder() -> Recorder {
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
