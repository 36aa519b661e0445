import RingDetection
import RingGeometry
import RingImaging
import RingJudge
import Testing

@testable import RingSearch

struct ChoiceTests {
  /// Each pair keeps its own score.
  static let model = LinearModel<LinkFeature>(bias: 0) { $0 == .pair ? 1 : 0 }
  static let route = Route(from: Pose(x: 40, y: 40, diameter: 40), to: Pose(x: 200, y: 300, diameter: 200))
  static let card = Route(
    from: Pose(x: 90, y: 40, width: 160, height: 60, cornerRadius: 0),
    to: Pose(x: 200, y: 400, width: 400, height: 800, cornerRadius: 0))

  static func look(_ luma: UInt8) -> Thumbnail {
    let flat = picture(width: 24, height: 24) { plane, _, _ in plane == 0 ? luma : 128 }
    return Thumbnail(
      centrePx: SIMD2(12, 12), sizePx: SIMD2(24, 24), of: Pyramid(of: flat, pool: PicturePool()))
  }

  static func pair(
    _ verdict: Verdict, score: Double, along route: Route = route, at time: Double = 1,
    kind: Pair.Kind = .discovered,
    luma: UInt8 = 90, isDue: Bool = false, isUnfinished: Bool = false, flightLogOdds: Double = 0,
    seconds: Double = 0.5, brevity: Double = 0
  ) -> JudgedPair {
    let episode = Episode(
      span: time - 0.1...time + 0.6, motion: time...time + seconds, amount: 1, calmSeconds: 1,
      pauseSeconds: 0,
      pauseTimes: [], restTimes: [], opensInMotion: false, isCutOff: false, isStale: [false, false])
    let evidence = Evidence(
      framesInFlight: 9, framesBetweenSizes: 9, framesWithBoth: 0, sizeRangeSeen: 1, longestGapSeconds: 0)
    return JudgedPair(
      pair: Pair(
        kind: kind, episode: episode, departure: Detection(pose: route.from),
        arrival: Detection(pose: route.to),
        looks: [look(luma), look(luma)], leaves: isDue, isDue: isDue,
        features: Features { $0 == .brief ? brevity : 0 },
        score: score),
      reading: Reading(margin: verdict == .scale ? 5 : -5, fake: .crossfade, flightLogOdds: flightLogOdds),
      features: Features { $0 == .pair ? score : 0 },
      transition: Transition(
        verdict: verdict, start: time, end: time + 0.5, from: route.from, to: route.to, tracks: [],
        evidence: evidence),
      isUnfinished: isUnfinished)
  }

  /// Each list is one subject's.
  static func outcomes(_ subjects: [JudgedPair]...) -> [String] {
    choose(among: subjects, model: model).joined().map {
      $0.transition.map { $0.doubt?.rawValue ?? $0.verdict.rawValue } ?? "none"
    }
  }

  @Test func aFakeFailsOnlyWhenThePairIsSure() {
    #expect(
      [5, 0.8, -2].flatMap { Self.outcomes([Self.pair(.crossfade, score: $0)]) } == [
        "crossfade", "unsure-pair", "none",
      ])
    #expect([1.5, -0.1].flatMap { Self.outcomes([Self.pair(.scale, score: $0)]) } == ["scale", "none"])
    #expect(
      [0.5, 0.1].flatMap { Self.outcomes([Self.pair(.crossfade, score: $0, kind: .named)]) } == [
        "crossfade", "unsure-pair",
      ])
  }

  @Test func aSureFlightSparesAPoorPairIntoItsPageButNotOneThatLeavesThatPage() {
    let sure = Self.pair(.scale, score: 12, kind: .named)
    let sibling = Route(from: Pose(x: 120, y: 40, diameter: 40), to: Self.route.to)
    #expect(
      [(sibling, -1.0), (sibling, 1), (sibling.reversed, -1)].map {
        Self.pair(.crossfade, score: $1, along: $0, kind: .named).pair.isRuledOut(by: sure)
      } == [true, false, false])
  }

  @Test func aFakeBoxMustBeSurerThanAFakeRing() {
    #expect(
      [Self.route, Self.card].flatMap { Self.outcomes([Self.pair(.crossfade, score: 1.1, along: $0)]) } == [
        "crossfade", "unsure-pair",
      ])
  }

  @Test func aScaleOfABoxMustBeSurerThanOneOfARing() {
    #expect(
      [Self.route, Self.card].flatMap { Self.outcomes([Self.pair(.scale, score: 1.1, along: $0)]) } == [
        "scale", "none",
      ])
  }

  @Test(arguments: [
    (Verdict.scale, Verdict.scale, "scale"), (.crossfade, .scale, "scale"),
    (.crossfade, .crossfade, "crossfade"),
    (.scale, .crossfade, "unsure-pair"), (.inconclusive, .scale, "none"),
  ])
  func aLikelyPairKeepsItsVerdictOnlyIfThatDecidesNothing(sure: Verdict, likely: Verdict, outcome: String) {
    #expect(Self.outcomes([Self.pair(sure, score: 5), Self.pair(likely, score: 0.5, at: 3)])[1] == outcome)
  }

  @Test func aCutBetweenAFlightsRestsDuringItIsALeap() {
    let flight = Self.pair(.scale, score: 5).pair
    let beside = Route(from: Self.route.from.placed(at: SIMD2(120, 40)), to: Self.route.to)
    #expect(
      [(Self.route, 1.2), (Self.route, 3), (beside, 1.2)].map {
        Self.pair(.cut, score: 5, along: $0, at: $1, seconds: 0).pair.isLeap(within: flight)
      } == [true, false, false])
  }

  @Test func aDoubtfulFlightDoesNotHideAPieceThatIsASureFake() {
    let fake = Self.pair(.crossfade, score: 4)
    let whole = Self.pair(.scale, score: 5, seconds: 1)
    let doubtful = JudgedPair(
      pair: whole.pair, reading: Reading(margin: -0.5, fake: .crossfade), features: whole.features)
    #expect(
      [
        (doubtful, fake), (whole, fake), (doubtful, Self.pair(.crossfade, score: 2)),
        (doubtful, Self.pair(.cut, score: 4, seconds: 0)),
      ].map {
        Choice($0, among: [], model: Self.model).wouldHide(Choice($1, among: [], model: Self.model))
      } == [true, false, false, false])
  }

  @Test(arguments: [(0.0, "cut"), (0.5, "unsure-pair")])
  func aCutFromABriefRestMayBeAFrameThatWasHeld(brevity: Double, outcome: String) {
    #expect(Self.outcomes([Self.pair(.cut, score: 2, seconds: 0, brevity: brevity)]) == [outcome])
  }

  @Test func aRestIsTakenOnce() {
    let sibling = Route(from: Self.route.from.placed(at: SIMD2(40, 100)), to: Self.route.to)
    #expect(
      Self.outcomes([Self.pair(.crossfade, score: 4, along: sibling), Self.pair(.scale, score: 5)]) == [
        "none", "scale",
      ])
    #expect(
      Self.outcomes(
        [Self.pair(.crossfade, score: 4, along: sibling, kind: .named)],
        [Self.pair(.scale, score: 5, kind: .named)])
        == ["none", "scale"])
  }

  @Test func oneRestLeadsToOneOtherButACardAndItsPictureBothFly() {
    func outcomes(_ other: Route) -> [String] {
      Self.outcomes(
        [Self.pair(.scale, score: 4, along: other, kind: .named)],
        [Self.pair(.scale, score: 5, along: Self.card, kind: .named)])
    }
    let (small, large) = (Self.card.from.scaled(by: 0.8), Self.card.to.scaled(by: 0.7))
    #expect(outcomes(Route(from: Self.card.from, to: large)) == ["none", "scale"])
    #expect(outcomes(Route(from: small, to: large)) == ["scale", "scale"])
  }

  @Test func aCardThatScalesHidesNoFakeAvatar() {
    let card = Self.pair(.scale, score: 9, along: Self.card)
    #expect(Self.outcomes([Self.pair(.crossfade, score: 4), card]) == ["crossfade", "scale"])
    #expect(Self.outcomes([Self.pair(.crossfade, score: 0.5), card]) == ["unsure-pair", "scale"])
    #expect(Self.outcomes([Self.pair(.scale, score: 4), card]) == ["none", "scale"])
  }

  @Test func aRingThatKeepsItsSizeOnceMeasuredIsNoTransition() {
    let thickening = Route(from: Self.route.to, to: Self.route.to.scaled(by: 0.88))
    #expect(Self.outcomes([Self.pair(.scale, score: 5, along: thickening)]) == ["none"])
  }

  @Test func aFakeAvatarInAFakeCardIsLeftToTheCard() {
    #expect(
      Self.outcomes([Self.pair(.crossfade, score: 4), Self.pair(.crossfade, score: 9, along: Self.card)]) == [
        "none", "crossfade",
      ])
  }

  @Test func whatLeavesFromInsideAFlightsRestIsReportedOnlyIfItFails() {
    let part = Route(
      from: Pose(x: 40, y: 40, width: 40, height: 40, cornerRadius: 0),
      to: Pose(x: 600, y: 100, width: 120, height: 120, cornerRadius: 0))
    let card = Self.pair(.scale, score: 9, along: Self.card)
    #expect(Self.outcomes([Self.pair(.scale, score: 4, along: part), card]) == ["none", "scale"])
    #expect(Self.outcomes([Self.pair(.crossfade, score: 4, along: part), card]) == ["crossfade", "scale"])
  }

  @Test func aFlightThatIsCutOffPassesOnlyIfItsRestIsKnown() {
    let back = Self.pair(.scale, score: 5, along: Self.route.reversed, at: 3, isUnfinished: true)
    #expect(Self.outcomes([back]) == ["cut-off"])
    #expect(Self.outcomes([Self.pair(.scale, score: 5), back]) == ["scale", "scale"])
  }

  @Test func aKnownElementsDepartureIsAFlightHoweverItScores() {
    let open = Self.pair(.scale, score: 5, kind: .named)
    func back(luma: UInt8) -> JudgedPair {
      Self.pair(
        .crossfade, score: -9, along: Self.route.reversed, at: 3, kind: .named, luma: luma, isDue: true)
    }
    #expect(Self.outcomes([open, back(luma: 90)]) == ["scale", "unsure-pair"])
    #expect(Self.outcomes([open, back(luma: 200)]) == ["scale", "none"])
  }

  @Test func anotherElementsFlightToASmallerRestAccountsForWhatCameThere() {
    let open = Self.pair(.scale, score: 5, kind: .named)
    let due = Self.pair(.cut, score: -5, at: 3, kind: .named, isDue: true)
    let twin = Route(from: Self.route.from.placed(at: SIMD2(40, 140)), to: Self.route.to.scaled(by: 0.7))
    #expect(Self.outcomes([open, due]) == ["scale", "unsure-pair"])
    #expect(
      Self.outcomes([open, due], [Self.pair(.cut, score: 8, along: twin, at: 3, kind: .named)]) == [
        "scale", "none", "cut",
      ])
  }

  @Test(arguments: [(Verdict.scale, "scale"), (.crossfade, "unsure-pair")])
  func aNamedElementThatIsFollowedFromRestToRestIsAScaleHoweverItScores(verdict: Verdict, outcome: String) {
    let sure = Self.pair(verdict, score: -1, kind: .named, isDue: true, flightLogOdds: 5)
    #expect(Self.outcomes([sure]) == [outcome])
    #expect(Self.outcomes([Self.pair(verdict, score: -1, kind: .named, isDue: true)]) == ["none"])
  }

  @Test(arguments: [
    (Verdict.cut, Verdict.cut, "none"), (.scale, .scale, "none"), (.scale, .cut, "cut"),
  ])
  func aFlightToANamedPageBelongsToTheSiblingThatIsNamed(sibling: Verdict, page: Verdict, outcome: String) {
    func named(_ pose: Pose) -> Pose {
      Pose(left: pose.sides.x, top: pose.sides.y, width: pose.width, height: pose.height)
    }
    let (row, opened) = (Self.card.from, Self.card.to)
    let own = Self.pair(
      .scale, score: 8, along: Route(from: row.placed(at: SIMD2(90, 240)), to: named(opened)), at: 0,
      kind: .open)
    let borrowed = Self.pair(page, score: 9, along: Route(from: row, to: named(opened)), at: 3, kind: .open)
    let other = Self.pair(sibling, score: 5, along: Route(from: named(row), to: opened), at: 3, kind: .open)
    #expect(Self.outcomes([own, borrowed], [other]) == ["scale", outcome, sibling.rawValue])
    #expect(Self.outcomes([borrowed], [other]) == [page.rawValue, sibling.rawValue])
    var blinking = borrowed
    blinking.transition?.glitches = [Glitch(kind: .blink, time: 3.2, duration: 0.02)]
    #expect(Self.outcomes([own, blinking], [other])[1] == page.rawValue)
  }

  @Test func anElementThatSetsOffAgainHasNotVanished() {
    var open = Self.pair(.scale, score: 5)
    open.transition?.glitches = [1.6, 2.05].map { Glitch(kind: .blink, time: $0, duration: 0.02) }
    let back = Self.pair(.scale, score: 5, along: Self.route.reversed, at: 2)
    let times = [[open], [open, back]].map {
      choose(among: [$0], model: Self.model)[0][0].transition?.glitches.map(\.time)
    }
    #expect(times == [[1.6, 2.05], [1.6]])
  }

  @Test func aRestThatIsGoneAtOnceMakesNoSureFlight() {
    let passing = Self.pair(.scale, score: -1, kind: .named, isDue: true, flightLogOdds: 5, brevity: 1)
    #expect(Self.outcomes([passing]) == ["none"])
  }

  @Test func aFakeToBesideARestFailsOnlyWhenThePairIsSure() {
    let outcomes = [0.5, 3].map { score in
      let near = Self.pair(.crossfade, score: score, along: Self.route.reversed, at: 3, kind: .displaced)
      return Self.outcomes([Self.pair(.scale, score: 5, kind: .named), near])[1]
    }
    #expect(outcomes == ["unsure-pair", "crossfade"])
  }

  @Test func aFlightToBesideARestNeverPassesAlone() {
    let near = Self.pair(.scale, score: 9, along: Self.route.reversed, at: 3, kind: .displaced)
    #expect(Self.outcomes([near]) == ["none"])
    #expect(Self.outcomes([Self.pair(.scale, score: 5, kind: .named), near]) == ["scale", "scale"])
  }
}
