import RingGeometry

extension Scene {
  /// A made-up app in which one entry of a list opens or closes, once or more, among distractions.
  ///
  /// Consecutive seeds go through each `HeroKind`: a round of real scales, and then a round of fakes.
  package static func named(seed: Int) -> Scene {
    let kinds: [HeroKind] = HeroKind.allCases
    let (round, kindIndex): (Int, Int) = Int(seed.magnitude % (1 << 40))
      .quotientAndRemainder(dividingBy: kinds.count)
    let fakes: [FlightStyle] = FlightStyle.fakes
    let fake: FlightStyle? = round.isMultiple(of: 2) ? nil : fakes[(round / 2 + 2 * kindIndex) % fakes.count]
    var composer = NamedSceneComposer(kind: kinds[kindIndex], fake: fake, seed: seed)
    return composer.scene()
  }
}

/// Makes the random choices of a scene of the `named` set. Their order is part of what a seed means.
private struct NamedSceneComposer {
  /// Copies that travel less would make a sliding fake a plain crossfade.
  private static let minTravelPt: Double = 70
  private static let chances: [(Distraction, Double)] = [
    (.pageLoad, 0.25), (.pageChange, 0.14), (.scroll, 0.14), (.siblingFlight, 0.25), (.spinner, 0.14),
    (.timer, 0.14),
  ]
  /// Those that happen while the list is in view.
  private static let interludes: Set<Distraction> = [.pageChange, .scroll, .siblingFlight]

  private let kind: HeroKind
  private let fake: FlightStyle?
  private let theme: AppTheme
  private let distractions: [Distraction]
  private var composer: SceneComposer
  /// When the next event begins, in seconds.
  private var time: Double = 0

  private var random: SeededRandom {
    get { composer.random }
    set { composer.random = newValue }
  }

  init(kind: HeroKind, fake: FlightStyle?, seed: Int) {
    var composer = SceneComposer(seed: seed)
    var fake: FlightStyle? = fake
    // A container is its own page, so it has none to ride.
    if kind == .container { fake?.ridesPages = false }
    theme = AppTheme(
      widthPt: composer.widthPt, heightPt: composer.heightPt,
      blank: Backdrop(isDark: composer.random.chance(0.35)), accent: composer.random.pick(Colour.accents))
    distractions = Self.chances.filter { composer.random.chance($0.1) }.map(\.0)
    (self.kind, self.fake, self.composer) = (kind, fake, composer)
  }

  mutating func scene() -> Scene {
    var interludes: [Distraction] = distractions.filter(Self.interludes.contains)
    let mustStartClosed: Bool = distractions.contains(.pageLoad) || fake?.ridesPages == true
    let startsOpen: Bool = !mustStartClosed && random.chance(interludes.isEmpty ? 0.25 : 0.5)
    var session: AppSession = session(startsOpen: startsOpen)
    pause()
    if distractions.contains(.pageLoad) { stage(.pageLoad, in: &session) }
    if !startsOpen, random.chance(0.4) {
      for interlude in interludes { stage(interlude, in: &session) }
      interludes = []
    }
    // The other interludes come between a closing and an opening.
    let flightCount: Int = interludes.isEmpty ? random.pick([1, 2]) : startsOpen ? 2 : 3
    for flight in flights(count: flightCount) {
      time = session.fly(0, flight, on: curve())
      pause()
      guard !session.isOpen() else { continue }
      for interlude in interludes { stage(interlude, in: &session) }
      interludes = []
    }
    return recorded(session.scene)
  }

  private mutating func session(startsOpen: Bool) -> AppSession {
    // The tab bar is part of the page, and would scroll with it.
    let hasTabBar: Bool = !distractions.contains(.scroll) && random.chance(0.6)
    let list = ListPage(of: kind, theme: theme, hasTabBar: hasTabBar, seed: random.integer(in: 0..<1 << 30))
    let detail = DetailPage(of: kind, theme: theme, seed: random.integer(in: 0..<1 << 30))
    let candidates: [Int] = list.visibleIndices.filter { index in
      let entry: ListPage.Entry = list.entries[index]
      return entry.hero.pose.distance(to: detail.hero(of: entry).pose) >= Self.minTravelPt
    }
    let hero: Int = random.pick(candidates)
    var entryIndices: [Int] = [hero]
    if distractions.contains(.siblingFlight) {
      // Icons and colours repeat down the list, so only a near sibling is sure to look different.
      entryIndices.append(random.pick(list.visibleIndices.filter { (1...3).contains(abs($0 - hero)) }))
    }
    return AppSession(
      list: list, detail: detail, surround: surround(), entryIndices: entryIndices, startsOpen: startsOpen)
  }

  private mutating func surround() -> AppSession.Surround {
    if kind == .container { return .scrim(opacity: random.number(in: 0.25...0.5)) }
    if fake?.ridesPages == true { return .pushedPage }
    let scrim: AppSession.Surround = .scrim(opacity: random.pick([0.5, 0.7, 1]))
    // A title needs a page to be read on, and copies that stay in place do not go with a push.
    let staysInPlace: Bool = fake?.motion == .crossfade || fake?.motion == .zoomCrossfade
    return random.pick(
      [.fadingPage, .fadingPage] + (kind == .text ? [] : [scrim]) + (staysInPlace ? [] : [.pushedPage]))
  }

  /// All real, or the fake and others that are real, cuts or the same fake.
  private mutating func flights(count: Int) -> [FlightStyle] {
    let real = FlightStyle(
      motion: random.pick([.scale, .scale, .twinScale]), bend: random.pick([0, 0, 0, 0.1]))
    guard let fake else { return Array(repeating: real, count: count) }
    let cut = FlightStyle(motion: .cut)
    let other: FlightStyle = random.pick(fake.ridesPages ? [real, cut] : [real, real, fake, fake, cut])
    var flights: [FlightStyle] = Array(repeating: other, count: count)
    flights[fake.ridesPages ? 0 : random.integer(in: 0..<count)] = fake
    return flights
  }

  private mutating func stage(_ distraction: Distraction, in session: inout AppSession) {
    switch distraction {
    case .pageLoad:
      let fade = Curve(kind: .linear, start: time, duration: random.pick([0.001, 0.001, 0.2]))
      session.load(hasSkeleton: random.chance(0.6), on: fade)
      time += fade.duration
    case .pageChange:
      let page = Backdrop(
        random.pick([.list, .cards]), isDark: theme.blank.isDark, seed: random.integer(in: 0..<1 << 30))
      session.visit(
        page, by: random.pick([.fade, .push]), on: thereAndBack(seconds: random.pick([0.001, 0.3])))
    case .scroll:
      session.scroll(byPt: random.number(in: 60...ListPage.maxScrollPt), on: thereAndBack(seconds: 0.4))
    case .siblingFlight:
      // A sibling that cut to a whole page would leave nothing to tell it from the hero by.
      let motions: [Motion] = [.scale, .scale, .scale, .slideCrossfade] + (kind == .container ? [] : [.cut])
      let flight = FlightStyle(motion: random.pick(motions))
      time = session.fly(1, flight, on: curve())
      pause()
      time = session.fly(1, flight, on: curve())
    case .spinner, .timer: return
    }
    pause()
  }

  /// Adds what goes on all the while, and the recorder.
  private mutating func recorded(_ staged: Scene) -> Scene {
    var scene: Scene = staged
    (scene.situation, scene.distractions, scene.durationSeconds) = (kind.rawValue, distractions, time)
    scene.recorder = composer.recorder()
    scene.pixelsPerPoint = scene.recorder.format == .gif ? 1 : random.pick([1, 1, 1.5, 2])
    if distractions.contains(.spinner) { scene.props.append(spinner) }
    if distractions.contains(.timer) { scene.props += timer }
    if random.chance(0.2) { scene.touches = scene.hero.legs.map { touch(before: $0) } }
    return scene
  }

  /// On the hero to open it, and on the title bar's button to close it.
  private mutating func touch(before leg: SceneRing.Leg) -> Scene.Touch {
    let isOpening: Bool = leg.from.diameter < leg.step.to.diameter
    let target: Pose = isOpening ? leg.from : Pose(x: 36, y: AppTheme.titleY, diameter: 20)
    return composer.touch(on: target.resized(to: target.size.min()), before: leg.step)
  }

  private var spinner: Prop {
    var style = RingStyle(.bareArc, colour: theme.accent)
    (style.turnsPerSecond, style.strokeWidthPt) = (1.2, 8)
    let pose = Pose(x: theme.widthPt - 72, y: AppTheme.titleY, diameter: 22)
    return Prop(.ring(style), [Prop.Keyframe(0, pose)])
  }

  /// One prop for each second, which shows only then.
  private var timer: [Prop] {
    (0...Int(time)).map { second in
      let digits: Layer = .text(
        "0:4\(second % 6)", theme.accent, left: theme.widthPt / 2 - 18, y: AppTheme.statusY + 4, sizePt: 12)
      let start = Double(second)
      let opacities: [(Double, Double)] = [(start, 0), (start, 1), (start + 1, 1), (start + 1, 0)]
      return Prop(digits.appearance, opacities.map { Prop.Keyframe($0, digits.pose, opacity: $1) })
    }
  }

  private mutating func curve() -> Curve {
    let kind: Curve.Kind = random.pick([.spring, .spring, .ease, .easeOut, .easeInOut, .fastOutSlowIn])
    return Curve(
      kind: kind, start: time, duration: random.number(in: 0.25...0.5),
      bounce: kind == .spring ? random.pick([0, 0.15]) : 0)
  }

  private mutating func thereAndBack(seconds: Double) -> (there: Curve, back: Curve) {
    let there = Curve(kind: .easeOut, start: time, duration: seconds)
    time += seconds
    pause()
    let back = Curve(kind: .easeOut, start: time, duration: seconds)
    time += seconds
    return (there, back)
  }

  private mutating func pause() {
    time += random.number(in: 0.35...0.6)
  }
}
