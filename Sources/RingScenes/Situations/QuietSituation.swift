import RingGeometry

/// Something that moves or changes size on a screen of boxes, and is no transition.
package enum QuietSituation: String, Sendable, CaseIterable {
  /// Photos of several heights scroll by.
  case scrollingFeed
  /// A page slides over an unrelated one.
  case push
  case sheet
  case keyboard
  /// It fades in over a scrim, shrinking a little.
  case dialog
  case progressBar
  /// A title doubles in size.
  case growingText
  /// A tile fades out as a larger one of its colour fades in, with another letter.
  case otherTile
  /// The same on a page that is pushed.
  case pushedTile

  /// Replaces the hero of a scene with this situation, at the time of its step.
  func stage(in scene: inout Scene) {
    let (screen, backdrop): (Pose, Backdrop) = (scene.screen, scene.backdrop)
    let curve: Curve = Curve(kind: .ease, start: scene.heroStep.curve.start, duration: 0.4)
    let rests: [Pose] = [scene.hero.start, scene.heroStep.to]
    (scene.situation, scene.rings, scene.scrim) = (rawValue, [], nil)
    scene.durationSeconds = curve.start + curve.duration + 0.4
    func prop(_ style: BoxStyle, from: Pose, to: Pose, opacities: SIMD2<Double> = .one) -> Prop {
      let first: Prop.Keyframe = Prop.Keyframe(curve.start, from, opacity: opacities.x)
      return Prop(
        .box(style), [first, Prop.Keyframe(curve.start + curve.duration, to, opacity: opacities.y)])
    }
    func box(y: Double, width: Double, height: Double, corner: Double) -> Pose {
      Pose(x: screen.x, y: y, width: width, height: height, cornerRadius: corner)
    }
    func rising(_ style: BoxStyle, height: Double, corner: Double) -> Prop {
      let hidden: Pose = box(
        y: screen.height + height / 2, width: screen.width, height: height, corner: corner)
      return prop(style, from: hidden, to: hidden.shifted(y: corner - height))
    }
    let scrim: Prop = prop(BoxStyle(.flat, colour: .black), from: screen, to: screen, opacities: [0, 0.4])
    let panel: BoxStyle = BoxStyle(.outlined, colour: backdrop.card, seed: backdrop.seed)
    switch self {
    case .scrollingFeed:
      var top: Double = Backdrop.barHeightPt + 8
      scene.props = [0.3, 0.45, 0.22, 0.36, 0.5].enumerated().map { index, share in
        let height: Double = share * screen.height
        defer { top += height + 12 }
        let pose: Pose = box(y: top + height / 2, width: screen.width - 32, height: height, corner: 12)
        return Prop(.box(BoxStyle(seed: backdrop.seed + index)), onPageAt: pose)
      }
      scene.backdrop.kind = .plain
      scene.scroll = Scene.Scroll(distancePt: 0.4 * screen.height, curve: curve)
    case .push:
      if backdrop.kind == .plain { scene.backdrop.kind = .list }
      scene.pushPage(on: curve)
    case .sheet: scene.props = [scrim, rising(panel, height: 0.55 * screen.height, corner: 16)]
    case .keyboard:
      scene.props = [
        rising(BoxStyle(.keyboard, colour: backdrop.card), height: 0.35 * screen.height, corner: 0)
      ]
    case .dialog:
      let rest: Pose = box(y: screen.y, width: 0.7 * screen.width, height: 0.45 * screen.width, corner: 14)
      scene.props = [scrim, prop(panel, from: rest.scaled(by: 1.15), to: rest, opacities: [0, 1])]
    case .progressBar:
      let track: Pose = box(y: screen.y, width: 0.8 * screen.width, height: 20, corner: 10)
      func filled(_ share: Double) -> Pose {
        box(y: track.y, width: share * track.width, height: 20, corner: 10)
          .shifted(x: (share - 1) * track.width / 2)
      }
      scene.props = [
        Prop(.box(BoxStyle(.flat, colour: .grey)), onPageAt: track),
        prop(BoxStyle(.flat), from: filled(0.25), to: filled(0.8)),
      ]
    case .growingText:
      let title: Pose = box(y: 0.3 * screen.height, width: 90, height: 18, corner: 0)
      let style: BoxStyle = BoxStyle(.text, colour: backdrop.ink, seed: backdrop.seed)
      scene.props = [prop(style, from: title, to: title.scaled(by: 2).shifted(y: 0.2 * screen.height))]
    case .otherTile, .pushedTile:
      let wayPt: Double = self == .pushedTile ? screen.width : 0
      scene.props = [
        prop(scene.tile(letter: 0), from: rests[0], to: rests[0].shifted(x: -wayPt / 3), opacities: [1, 0]),
        prop(
          scene.tile(letter: 1), from: rests[1].shifted(x: wayPt), to: rests[1],
          opacities: [wayPt > 0 ? 1 : 0, 1]),
      ]
      if self == .pushedTile { scene.pushPage(on: curve) }
    }
  }
}

extension Scene {
  /// A 240x320 px scene of about a second, for quick tests.
  package static func small(_ situation: QuietSituation) -> Scene {
    var scene: Scene = smallBox(.scale)
    situation.stage(in: &scene)
    return scene
  }
}
