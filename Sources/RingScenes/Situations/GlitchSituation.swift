import RingGeometry

/// Something that goes wrong inside a real scale, or a healthy twin that only looks as if it did.
package enum GlitchSituation: String, Sendable, CaseIterable {
  case placeholderInFlight
  case placeholderAfterLanding
  /// After landing it turns into another item's picture.
  case wrongCell
  /// A parent's bounds hide part of it at take-off.
  case clipped
  /// They hide all of it at take-off.
  case clippedAway
  /// It rests partly under a bar, and flies over it.
  case overTheBar
  case squashed
  case longBlink
  case startsInCorner
  case landsFarOff
  case restarts

  /// A placeholder flies, and its picture fades in.
  case fadesIn
  /// One picture fades into another.
  case fadesAcross
  case croppedAnew
  /// It rests partly under a bar, and stays beneath it.
  case underTheBar
  /// A blurred bar lies across its path.
  case underBlurredBar
  /// The whole picture is shrunk for a moment after landing.
  case screenshot

  /// Nil for a healthy twin.
  package var glitch: Glitch.Kind? {
    switch self {
    case .placeholderInFlight, .placeholderAfterLanding, .wrongCell: .flash
    case .clipped, .clippedAway, .overTheBar: .clip
    case .squashed: .stretch
    case .longBlink: .blink
    case .startsInCorner, .landsFarOff, .restarts: .jump
    case .fadesIn, .fadesAcross, .croppedAnew, .underTheBar, .underBlurredBar, .screenshot: nil
    }
  }

  /// Turns a scene of one photo that opens downwards into this situation.
  fileprivate func stage(in scene: inout Scene) {
    scene.situation = rawValue
    let (small, large): (Pose, Pose) = (scene.hero.start, scene.heroStep.to)
    let (start, landing): (Double, Double) = (scene.heroStep.curve.start, scene.heroStep.finishTime)
    let placeholder: Appearance = .box(BoxStyle(.flat, colour: .grey))
    let other: Appearance = .box(BoxStyle(seed: (scene.hero.appearance.photoSeed ?? 0) + 1))
    let thirdDown: Double = small.y - small.height / 6
    if [.overTheBar, .underTheBar].contains(self) {
      scene.bar = Bar(top: 0, height: thirdDown, colour: Colour(0x3050C0))
    }
    switch self {
    case .placeholderInFlight: scene.heroStep.flaw = .content(placeholder, start..<landing + 0.1)
    case .placeholderAfterLanding: scene.heroStep.flaw = .content(placeholder, landing + 0.1..<landing + 0.25)
    case .wrongCell: scene.heroStep.flaw = .content(other, landing + 0.3..<scene.durationSeconds)
    case .clipped: scene.heroStep.flaw = .clipped(y: thirdDown)
    case .clippedAway: scene.heroStep.flaw = .clipped(y: large.y - large.height / 2)
    case .overTheBar: scene.heroStep.flaw = .overBar
    case .squashed: scene.heroStep.flaw = .squashed(ratio: 1.4)
    case .longBlink: scene.heroStep.flaw = .blink(landing + 0.1..<landing + 0.6)
    case .startsInCorner: scene.heroStep.flaw = .startsInCorner
    case .landsFarOff: scene.heroStep.flaw = .jump(x: -large.width / 2, y: 0, time: landing + 0.05)
    case .restarts: scene.heroStep.flaw = .restarts(time: landing + 0.05)
    case .fadesIn:
      (scene.heroStep.newAppearance, scene.hero.appearance) = (scene.hero.appearance, placeholder)
    case .fadesAcross: scene.heroStep.newAppearance = other
    case .croppedAnew: scene.heroStep.to.height = large.height / 2
    case .underTheBar: break
    case .underBlurredBar:
      scene.bar = Bar(
        top: small.bottom, height: large.y - large.height / 2 - small.bottom, colour: scene.backdrop.card,
        isBlurred: true)
    case .screenshot: scene.recorder.screenshot = landing + 0.2..<landing + 0.4
    }
  }
}

extension Scene {
  /// A 240x320 px scene in which a photo of 60 px opens to 160 px. The seed chooses the photo and the page.
  package static func small(_ situation: GlitchSituation, seed: Int = 0) -> Scene {
    var scene: Scene = smallBox(.scale)
    scene.durationSeconds = 1.8
    scene.hero.appearance = .box(BoxStyle(seed: seed))
    let kinds: [Backdrop.Kind] = Backdrop.Kind.allCases
    scene.backdrop = Backdrop(
      kinds[Int(seed.magnitude % UInt(kinds.count))], isDark: seed % 3 == 1, seed: seed)
    situation.stage(in: &scene)
    return scene
  }
}
