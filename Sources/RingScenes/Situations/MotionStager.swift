import RingGeometry

/// Makes the random choices of a motion scene. Their order is part of what a seed means.
struct MotionStager {
  private static let curves: [Curve.Kind] = [
    .spring, .linear, .easeIn, .easeOut, .easeInOut, .fastOutSlowIn, .ease,
  ]
  /// The test acts at this time, and the first motion starts a little later.
  private static let actionTime: Double = 0.4
  private static let restSeconds: Double = 0.9

  private var composer: SceneComposer
  private var result: MotionScene
  private var curve: Curve
  private var returns: Bool

  private var random: SeededRandom {
    get { composer.random }
    set { composer.random = newValue }
  }
  private var screen: Pose { result.scene.screen }

  init(seed: Int) {
    composer = SceneComposer(seed: seed)
    result = MotionScene(scene: composer.steadyScene(of: []))
    result.scene.scrim = nil
    let kind: Curve.Kind = composer.random.pick(Self.curves)
    let bounces: Bool = composer.random.chance(0.4) && kind == .spring
    curve = Curve(
      kind: kind, start: Self.actionTime + composer.random.number(in: 0...0.2),
      duration: composer.random.number(in: 0.25...0.6),
      bounce: bounces ? composer.random.number(in: 0.1...0.25) : 0)
    returns = composer.random.chance(0.4)
  }

  mutating func useReferenceScreen() {
    (composer, result.scene) = (SceneComposer(seed: 4), Scene(rings: []))
    (result.scene.pixelsPerPoint, result.scene.backdrop) = (2, Backdrop(.list))
    (curve, returns) = (Curve(kind: .spring, start: Self.actionTime, duration: 0.4), false)
  }

  mutating func staged(_ situation: MotionSituation) -> MotionScene {
    switch situation {
    case .sheet, .sheetPops, .sheetLeavesByCut:
      let height: Double = screen.height * random.number(in: 0.3...0.7)
      // It reaches past the screen's edge, so that an overshoot shows no gap.
      let sheet: Pose = box(
        x: screen.x, y: screen.height - height / 2 + 20, width: screen.width, height: height + 40)
      let pops: Bool = situation == .sheetPops
      if pops || random.chance(0.7) { addScrim() }
      enter(
        card(sheet), at: sheet, from: .init(pose: sheet.shifted(y: height)), pops ? .cut : .slide,
        leaves: situation == .sheetLeavesByCut ? .cut : nil)
    case .drawer:
      let width: Double = screen.width * random.number(in: 0.6...0.8)
      let drawer = Pose(x: width / 2, y: screen.y, width: width, height: screen.height, cornerRadius: 0)
      addScrim()
      enter(card(drawer), at: drawer, from: .init(pose: drawer.shifted(x: -width)), .slide)
    case .toastSlides, .toastFades, .toastRises, .toastPops, .neverComes:
      let toast: Pose = box(
        x: screen.x, y: screen.height - random.number(in: 60...130),
        width: screen.width * random.number(in: 0.5...0.9),
        height: random.number(in: 40...64))
      let look: Appearance = card(
        toast, colour: random.pick([result.scene.backdrop.ink] + Colour.accents.prefix(3)))
      switch situation {
      case .toastSlides:
        enter(look, at: toast, from: .init(pose: toast.shifted(y: screen.height - toast.sides.y)), .slide)
      case .toastRises:
        enter(
          look, at: toast, from: .init(pose: toast.shifted(y: random.number(in: 12...40)), opacity: 0), .slide
        )
      case .neverComes:
        add(
          look, from: .init(pose: toast.shifted(y: -90), opacity: 0), to: .init(pose: toast.shifted(y: -90)))
        name(NamedElement(name: "toast", at: toast))
      default:
        enter(look, at: toast, from: .init(pose: toast, opacity: 0), situation == .toastPops ? .cut : .fade)
      }
    case .dialog:
      let dialog: Pose = box(
        x: screen.x, y: screen.y, width: screen.width * random.number(in: 0.65...0.85),
        height: random.number(in: 140...300))
      addScrim()
      enter(
        card(dialog), at: dialog,
        from: .init(pose: dialog.scaled(by: random.pick([0.6, 0.8, 0.9, 1.15])), opacity: 0), .scale)
    case .button:
      let button = Pose(x: screen.width - 52, y: screen.height - 60, diameter: random.number(in: 44...64))
      enter(
        disc(), at: button, from: .init(pose: button.scaled(by: 0), opacity: random.pick([0, 1])), .scale)
    case .banner:
      let height: Double = random.number(in: 50...110)
      let banner = Pose(
        x: screen.x, y: Backdrop.barHeightPt + height / 2, width: screen.width, height: height,
        cornerRadius: 0)
      enter(
        card(banner, colour: random.pick(Colour.accents)), at: banner,
        from: .init(pose: banner.shifted(y: -height)), .slide)
      result.scene.movers[0].clipTopPt = Backdrop.barHeightPt
    case .stagger, .staggerPops:
      let (look, gapSeconds, verdict): (Appearance, Double, Verdict) = (
        disc(), random.number(in: 0.04...0.12), random.pick([.scale, .slide, .fade])
      )
      for index in 0..<3 {
        let button = Pose(x: screen.width - 52, y: screen.height - 130 - 60 * Double(index), diameter: 44)
        let far: Pose =
          verdict == .scale ? button.scaled(by: 0.4) : button.shifted(y: verdict == .slide ? 24 : 0)
        enter(
          look, at: button, from: .init(pose: far, opacity: 0),
          situation == .staggerPops && index == 1 ? .cut : verdict)
        curve.start += gapSeconds
      }
    case .row, .reorder, .knob, .rowCuts, .rowCrossfades, .rowSlideCrossfades, .rowSnaps:
      stageMove(situation)
    }
    result.scene.situation = situation.rawValue
    let ends: [Double] = result.scene.movers.flatMap(\.legs).map {
      $0.curve.time(whenWithin: Curve.finishedShare)
    }
    result.scene.durationSeconds = (ends.max() ?? 1) + 0.4
    return result
  }

  private mutating func stageMove(_ situation: MotionSituation) {
    var from: Pose = box(
      x: screen.x, y: random.number(in: 150...260), width: screen.width - 40,
      height: random.number(in: 56...100))
    var to: Pose = from.shifted(y: from.height + (situation == .reorder ? 8 : random.number(in: 40...220)))
    var look: Appearance = card(
      from, colour: random.pick([result.scene.backdrop.card] + Colour.accents.prefix(2)))
    if situation == .knob {
      from = Pose(x: random.number(in: 80...260), y: from.y, diameter: random.number(in: 28...48))
      (to, look) = (from.shifted(x: from.width * random.number(in: 0.6...0.9)), disc())
    }
    if random.chance(0.5) { swap(&from, &to) }
    if situation == .reorder {
      add(card(from, colour: look.colour), from: .init(pose: to), to: .init(pose: from))
    }
    let verdict: Verdict =
      [
        .rowCuts: .cut, .rowCrossfades: .crossfade, .rowSlideCrossfades: .slideCrossfade,
        .rowSnaps: .slideSnap,
      ][situation]
      ?? .slide
    if [.crossfade, .slideCrossfade].contains(verdict) {
      let drift: Double = verdict == .crossfade ? 0 : 0.25
      add(look, from: .init(pose: from), to: .init(pose: from.moved(towards: to, by: drift), opacity: 0))
      add(look, from: .init(pose: to.moved(towards: from, by: drift), opacity: 0), to: .init(pose: to))
    } else {
      add(look, from: .init(pose: from), to: .init(pose: to), verdict)
    }
    name(NamedElement(name: "row", from: from, to: to), legs: Array(repeating: (.move, verdict), count: 2))
  }

  /// Brings a named element in, and takes it out again if the scene returns or it `leaves` in another way.
  private mutating func enter(
    _ look: Appearance, at rest: Pose, from far: Mover.State, _ verdict: Verdict, leaves: Verdict? = nil
  ) {
    add(look, from: far, to: .init(pose: rest), verdict, returning: leaves)
    name(
      NamedElement(name: "element \(result.elements.count + 1)", at: rest),
      legs: [(.entrance, verdict), (.exit, leaves ?? verdict)])
  }

  private mutating func add(
    _ look: Appearance, from start: Mover.State, to end: Mover.State, _ verdict: Verdict = .slide,
    returning back: Verdict? = nil
  ) {
    func leg(to state: Mover.State, _ curve: Curve, _ verdict: Verdict) -> Mover.Leg {
      Mover.Leg(
        to: state, curve: verdict == .cut ? Curve(kind: .linear, start: curve.start, duration: 1e-6) : curve,
        smoothShare: verdict == .slideSnap ? 0.25 : 1)
    }
    let legs: [Mover.Leg] =
      [leg(to: end, curve, verdict)]
      + (returns || back != nil ? [leg(to: start, returnCurve, back ?? verdict)] : [])
    result.scene.movers.append(Mover(appearance: look, start: start, legs: legs))
  }

  /// What leaves does not bounce back into view.
  private var returnCurve: Curve {
    Curve(
      kind: curve.kind, start: curve.time(whenWithin: Curve.finishedShare) + Self.restSeconds,
      duration: curve.duration)
  }

  /// Names the latest mover, by rectangles that may be padded.
  private mutating func name(_ element: NamedElement, legs: [(kind: Transition.Kind, verdict: Verdict)] = [])
  {
    let paddingPt: Double = random.chance(0.3) ? random.number(in: 2...6) : 0
    var named: NamedElement = element
    named.from = result.scene.inPixels(element.from.padded(by: paddingPt)).bounds
    named.to = element.to.map { result.scene.inPixels($0.padded(by: paddingPt)).bounds }
    named.actionTime = Self.actionTime
    result.elements.append(named.classified())
    result.roles.append((result.scene.movers.count - 1, element.name, legs))
  }

  private mutating func addScrim() {
    let scrim: Appearance = .box(BoxStyle(.flat, colour: .black))
    add(
      scrim, from: .init(pose: screen.padded(by: 2), opacity: 0),
      to: .init(pose: screen.padded(by: 2), opacity: random.number(in: 0.3...0.6)))
  }

  private mutating func box(x: Double, y: Double, width: Double, height: Double) -> Pose {
    Pose(x: x, y: y, width: width, height: height, cornerRadius: random.pick([0, 8, 16]))
  }

  private mutating func disc() -> Appearance {
    .ring(RingStyle(.disc, colour: random.pick(Colour.accents), label: random.pick(["", "A", "OK"])))
  }

  /// A plate with lines of text.
  private mutating func card(_ pose: Pose, colour: Colour? = nil) -> Appearance {
    let backdrop: Backdrop = result.scene.backdrop
    let ink: Colour = colour == backdrop.ink ? backdrop.paper : backdrop.ink
    let lines: [Layer] = stride(from: 22, to: min(pose.height - 12, 260), by: 34).map { (y: Double) in
      let style = MarkStyle(.text(Lettering.words(2, random: &random)), colour: ink)
      return Layer(.mark(style), style.pose(x: 18, y: y, sizePt: 11))
    }
    return .container(Container(colour: colour ?? backdrop.card, sizePt: pose.size, content: lines))
  }
}
