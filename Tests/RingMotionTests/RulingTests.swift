import RingMotion
import Testing

/// The verdict on flights that are given as plain numbers.
struct RulingTests {
  static let route = Route(
    from: Pose(left: 40, top: 400, width: 200, height: 200),
    to: Pose(left: 300, top: 40, width: 50, height: 50))
  static let curve = Curve(kind: .easeInOut, start: 0, duration: 0.4)

  static func pose(size: Double, place: Double) -> Pose {
    route.pose(at: size).placed(at: route.pose(at: place).centre)
  }

  /// A frame at each sixtieth of a second, from how far the animation has got.
  static func flight(keeping isKept: (Double) -> Bool = { _ in true }, frame: (Double) -> AlignedFlight.Frame)
    -> AlignedFlight
  {
    let (first, last) = (Match(pose: route.from, novelty: 0), Match(pose: route.to, novelty: 0))
    let between: [AlignedFlight.Frame] = (1..<24).compactMap { index in
      let progress = curve.progress(at: Double(index) / 60)
      var own = frame(progress)
      own.time = Double(index) / 60
      return isKept(progress) ? own : nil
    }
    return AlignedFlight(
      route: route,
      frames: [.init(time: 0, whole: first, departing: first, difference: 0, unblended: 0)] + between
        + [.init(time: 0.4, whole: last, arriving: last, difference: 0, unblended: 0)],
      screenPx: SIMD2(400, 800))
  }

  static func oneObject(keeping isKept: (Double) -> Bool = { _ in true }, size: @escaping (Double) -> Double)
    -> AlignedFlight
  {
    flight(keeping: isKept) { progress in
      let match = Match(pose: pose(size: size(progress), place: progress))
      return .init(time: 0, whole: match, departing: match, arriving: match)
    }
  }

  static func twoObjects(travels: Bool, zoom: Double = 0) -> AlignedFlight {
    flight { progress in
      let novelty: Double = travels || zoom > 0 ? 1 : 0
      let departing = Match(
        pose: pose(size: 0, place: travels ? progress : 0).scaled(by: 1 - zoom * progress), novelty: novelty,
        opacity: 1 - progress)
      let arriving = Match(
        pose: pose(size: 1, place: travels ? progress : 1).scaled(by: 1 - zoom * (1 - progress)),
        novelty: novelty, opacity: progress)
      return .init(
        time: 0, whole: progress < 0.5 ? departing : arriving, departing: departing, arriving: arriving,
        unblended: novelty)
    }
  }

  @Test func aCopyThatShrinksAwayBesideTheElementCountsThoughItIsFaint() {
    func ruling(withCopyAt share: Double) -> Ruling {
      Ruling(
        Self.flight { progress in
          let match = Match(pose: Self.pose(size: progress, place: progress))
          let copy = Match(pose: Self.route.to.scaled(by: share), score: 0.55, opacity: 0.3)
          return .init(time: 0, whole: match, departing: match, arriving: progress < 0.3 ? copy : nil)
        })
    }
    #expect(abs(ruling(withCopyAt: 0.5).features[.vanishes] - 0.5) < 0.01)
    // A thumbnail on a page that recedes is no fake.
    #expect(ruling(withCopyAt: 0.8).features[.vanishes] == 0)
    #expect(ruling(withCopyAt: 0.8).verdict == .scale)
  }

  @Test func anObjectThatShrinksToASpeckVanishesThoughItsColoursAreLost() {
    let flight = Self.flight { progress in
      let speck = Match(pose: Self.route.to.scaled(by: 0.3), strangeness: 0.6)
      let match =
        (0.85..<0.95).contains(progress) ? speck : Match(pose: Self.pose(size: progress, place: progress))
      return .init(time: 0, whole: match, departing: match, arriving: match)
    }
    #expect(Ruling(flight).features[.vanishes] == 1 && Ruling(flight).verdict != .scale)
  }

  @Test func clutterBesideASpringsUndershootDoesNotMakeItACopy() {
    let ruling = Ruling(
      Self.flight { progress in
        let pose = Self.pose(size: progress, place: progress)
        let match = Match(pose: (0.9..<1).contains(progress) ? Self.route.to.scaled(by: 0.6) : pose)
        return .init(
          time: 0, whole: match, departing: Match(pose: Self.route.from, score: 0.35), arriving: match)
      })
    #expect(ruling.features[.vanishes] == 0)
  }

  @Test func anOutlineThatStandsStillBetweenSizesIsNoSizeSeen() {
    let flight = Self.flight { progress in
      var frame = Self.twoObjects(travels: false).frames[Int(progress * 22) + 1]
      frame.whole = Match(pose: Self.pose(size: 0.4, place: 0.4))
      return frame
    }
    #expect(Features<VerdictFeature>(of: flight)[.sizesSeen] == 0)
  }

  @Test func aSmoothChangeOfSizeIsAScaleWithItsCurve() throws {
    let transition = Ruling(Self.oneObject { $0 }).transition()
    #expect(
      transition.verdict == .scale && transition.glitches == [] && transition.tracks.map(\.role) == [.whole])
    let curve = try #require(transition.curve)
    #expect(curve.kind == .easeInOut && abs(curve.duration - 0.4) < 0.01 && abs(transition.start) < 0.01)
  }

  @Test(arguments: [0, 0.3, 0.5, 0.7])
  func aScaleThatStopsShortAndSnapsNeverPasses(share: Double) {
    let verdict = Ruling(Self.oneObject { $0 * share }).verdict
    #expect(verdict == .slideSnap || share > 0.6 && verdict == .inconclusive)
  }

  @Test func oneBadlyMeasuredSizeDoesNotExcuseTheSnapBesideIt() {
    #expect(Ruling(Self.oneObject { $0 < 0.42 ? 0 : $0 < 0.49 ? 0.26 : 1 }).verdict == .slideSnap)
  }

  @Test func aLookThatStaysOnThePageDoesNotHideASnap() {
    let flight = Self.flight { progress in
      let match = Match(pose: Self.pose(size: progress < 0.5 ? 0.8 * progress : 1, place: progress))
      let ghost = Match(pose: Self.route.from, score: 0.65, novelty: 0)
      return .init(time: 0, whole: match, departing: progress < 0.5 ? match : ghost)
    }
    #expect(Ruling(flight).verdict == .slideSnap)
  }

  @Test func eachCopyKeepsItsOwnTrackAndTheSlideEndsWhereItLands() {
    var flight = Self.twoObjects(travels: true)
    for index in flight.frames.indices.dropFirst().dropLast() {
      if flight.frames[index].departing?.opacity ?? 0 < 0.2 { flight.frames[index].departing = nil }
      if flight.frames[index].arriving?.opacity ?? 0 < 0.2 { flight.frames[index].arriving = nil }
    }
    let landed = Match(pose: Self.route.to, novelty: 0, opacity: 0.94)
    flight.frames += (1...9).map {
      .init(time: 0.4 + Double($0) / 30, whole: landed, arriving: landed, difference: 0, unblended: 0)
    }
    let transition = Ruling(flight).transition()
    #expect(transition.tracks.map { Set($0.samples.map(\.pose.width)) } == [[200], [50]])
    #expect(abs(transition.end - 0.4) < 0.03)
  }

  @Test func eachKindOfCrossfadeIsNamed() {
    #expect(Ruling(Self.twoObjects(travels: true)).verdict == .slideCrossfade)
    #expect(Ruling(Self.twoObjects(travels: false)).verdict == .crossfade)
    #expect(Ruling(Self.twoObjects(travels: false, zoom: 0.2)).verdict == .zoomCrossfade)
  }

  @Test func noFrameBetweenIsACut() {
    #expect(Ruling(Self.oneObject(keeping: { _ in false }) { $0 }).verdict == .cut)
  }

  @Test func framesThatTheRecorderDroppedAreNoSnap() {
    #expect(Ruling(Self.oneObject(keeping: { abs($0 - 0.5) > 0.2 }) { $0 }).verdict == .scale)
    let starved = Ruling(Self.oneObject(keeping: { $0 < 0.05 }) { $0 })
    #expect(starved.verdict == .inconclusive && starved.doubt == .tooFewFrames)
  }

  @Test func aFlightInWhichNothingIsFoundNeverPasses() {
    #expect(Ruling(Self.flight { _ in .init(time: 0) }).verdict != .scale)
  }

  @Test func onlySizesSeenSpeakForAScale() {
    let weights = LinearModel<VerdictFeature>.fitted.weights
    #expect(weights[.sizesSeen] > 0)
    #expect(
      VerdictFeature.allCases.filter { $0 != .sizesSeen }.allSatisfy { weights[$0] < 0 })
  }
}
