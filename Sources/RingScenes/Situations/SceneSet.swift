import RingGeometry

/// A family of seeded random scenes. Each is scored apart, since they differ in difficulty.
package enum SceneSet: String, Sendable, CaseIterable {
  /// Rings that move in the textbook ways.
  case plain
  /// Rings in each `RingSituation`.
  case awkward
  /// Each `BoxSituation` and `QuietSituation`, to be searched for all shapes.
  case box
  /// Each `HeroKind` in a made-up app, to be judged by name.
  case named
  /// Each `GlitchSituation`, likewise.
  case glitch
  /// Each `MotionSituation`, likewise.
  case motion

  package var isNamed: Bool { [.named, .glitch, .motion].contains(self) }

  package func scene(seed: Int) -> Scene {
    switch self {
    case .plain: Scene.random(seed: seed)
    case .awkward: Scene.awkward(seed: seed)
    case .box: Scene.randomBox(seed: seed)
    case .named: Scene.named(seed: seed)
    case .motion: MotionScene(seed: seed).scene
    case .glitch:
      Scene.small(
        GlitchSituation.allCases[Int(seed.magnitude % UInt(GlitchSituation.allCases.count))], seed: seed)
    }
  }
}

/// A situation, as a real scale or as a fake.
package struct Variant<Situation: Sendable & Hashable>: Sendable, Hashable {
  package let situation: Situation
  package let isFake: Bool
}

extension Scene {
  /// A random screen in a `RingSituation`. Consecutive seeds go through all its variants in turn.
  package static func awkward(seed: Int) -> Scene {
    let variants: [Variant<RingSituation>] = RingSituation.variants
    let variant: Variant<RingSituation> = variants[Int(seed.magnitude % UInt(variants.count))]
    var composer: SceneComposer = SceneComposer(seed: seed)
    var scene: Scene = composer.ringScene(isFake: variant.isFake)
    variant.situation.stage(in: &scene, random: &composer.random)
    return scene
  }

  /// A random screen in a `BoxSituation` or `QuietSituation`. Consecutive seeds go through them all in turn.
  package static func randomBox(seed: Int) -> Scene {
    let variants: [Variant<BoxSituation>] = BoxSituation.variants
    let index: Int = Int(seed.magnitude % UInt(variants.count + QuietSituation.allCases.count))
    return index < variants.count
      ? random(variants[index].situation, isFake: variants[index].isFake, seed: seed)
      : random(QuietSituation.allCases[index - variants.count], seed: seed)
  }

  package static func random(_ situation: BoxSituation, isFake: Bool = false, seed: Int) -> Scene {
    var composer = SceneComposer(seed: seed)
    var scene: Scene = composer.boxScene(isFake: isFake)
    situation.stage(in: &scene)
    if composer.random.chance(0.4) { scene.reverseHero() }
    return scene
  }

  package static func random(_ situation: QuietSituation, seed: Int) -> Scene {
    var composer = SceneComposer(seed: seed)
    var scene: Scene = composer.boxScene(isFake: false)
    situation.stage(in: &scene)
    return scene
  }
}

/// Situations are staged by editing a scene of one element, the hero, which takes one step.
extension Scene {
  var hero: SceneRing {
    get { rings[0] }
    set { rings[0] = newValue }
  }

  package var heroStep: Step {
    get { hero.steps[0] }
    set { hero.steps[0] = newValue }
  }

  /// The whole screen, as a box.
  var screen: Pose {
    Pose(x: widthPt / 2, y: heightPt / 2, width: widthPt, height: heightPt, cornerRadius: 0)
  }

  /// Gives the step another motion or curve, and drops its options.
  mutating func replaceHeroStep(_ motion: Motion, curve: Curve? = nil) {
    heroStep = Step(motion, to: heroStep.to, curve: curve ?? heroStep.curve, bend: heroStep.bend)
  }

  /// Makes a fake a sliding one, for situations in which only the motion shows that the two are one element.
  mutating func linkCopiesByMotion() {
    if heroStep.motion.verdict != .scale { replaceHeroStep(.slideCrossfade) }
  }

  /// Makes the hero go the other way.
  mutating func reverseHero() {
    (hero.start, heroStep.to) = (heroStep.to, hero.start)
    if let new: Appearance = heroStep.newAppearance {
      (hero.appearance, heroStep.newAppearance) = (new, hero.appearance)
    }
  }
}
