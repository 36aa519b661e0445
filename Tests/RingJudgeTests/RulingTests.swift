import Foundation
import RingGeometry
import Testing

@testable import RingJudge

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
  static func flight(
    margin: Double = 5, keeping isKept: (Double) -> Bool = { _ in true },
    frame: (Double) -> AlignedFlight.Frame
  ) -> AlignedFlight {
    let (first, last) = (Match(pose: route.from, novelty: 0), Match(pose: route.to, novelty: 0))
    let between: [AlignedFlight.Frame] = (1..<24).compactMap { index in
      let progress = curve.progress(at: Double(index) / 60)
      var own = frame(progress)
      own.time = Double(index) / 60
      return isKept(progress) ? own : nil
    }
    return AlignedFlight(
      route: route,
      frames: [.init(time: 0, whole: first, departing: first, difference: 0)] + between
        + [.init(time: 0.4, whole: last, arriving: last, difference: 0)],
      reading: Reading(margin: margin, fake: .slideCrossfade))
  }

  static func oneObject(
    margin: Double = 5, keeping isKept: (Double) -> Bool = { _ in true }, size: @escaping (Double) -> Double
  ) -> AlignedFlight {
    flight(margin: margin, keeping: isKept) { progress in
      let match = Match(pose: pose(size: size(progress), place: progress))
      return .init(time: 0, whole: match, departing: match, arriving: match)
    }
  }

  static func twoObjects() -> AlignedFlight {
    flight(margin: -5) { progress in
      let departing = Match(pose: pose(size: 0, place: progress), opacity: 1 - progress)
      let arriving = Match(pose: pose(size: 1, place: progress), opacity: progress)
      return .init(
        time: 0, whole: progress < 0.5 ? departing : arriving, departing: departing, arriving: arriving)
    }
  }

  @Test(arguments: [
    (-1, Verdict.scale), (-1.1, .inconclusive), (-3.4, .inconclusive), (-3.5, .slideCrossfade),
  ])
  func aContinuousTrackIsNoScaleWithoutTheNetwork(margin: Double, verdict: Verdict) {
    let transition = Ruling(Self.oneObject(margin: margin) { $0 }).transition()
    #expect(transition.verdict == verdict && transition.evidence.margin == abs(margin))
  }

  @Test(arguments: [(0.8, Verdict.scale), (0.7, .inconclusive)])
  func aTrackThatSkipsAThirdOfItsSizesSettlesNoDoubt(margin: Double, verdict: Verdict) {
    #expect(
      Ruling(Self.oneObject(margin: margin, keeping: { $0 < 0.3 || $0 > 0.58 }) { $0 }).verdict == verdict)
  }

  @Test func aContinuousTrackIsNoScaleWhereTheNetworkSeesNoFlight() {
    var flight = Self.oneObject(margin: 0) { $0 }
    flight.reading.margin = -3
    #expect(Ruling(flight).verdict == .inconclusive)
  }

  @Test func theMarginIsTheLogOddsOfAScaleAgainstAllElse() {
    let reading = Reading(logits: [6, 1, 1, 3, 1, 1, 2].map(log) + [99])
    #expect(abs(reading.margin - log(6.0 / 9)) < 1e-6 && abs(reading.flightLogOdds - log(13.0 / 2)) < 1e-6)
    #expect(reading.fake == .zoomCrossfade)
  }

  @Test func aSmoothChangeOfSizeIsAScaleWithItsCurve() throws {
    let transition = Ruling(Self.oneObject { $0 }).transition()
    #expect(
      transition.verdict == .scale && transition.glitches == [] && transition.tracks.map(\.role) == [.whole])
    let curve = try #require(transition.curve)
    #expect(curve.kind == .easeInOut && abs(curve.duration - 0.4) < 0.01 && abs(transition.start) < 0.01)
  }

  /// The flight, with a second of further frames before its last.
  static func lingering(_ flight: AlignedFlight, as match: (Double) -> Match) -> AlignedFlight {
    var longer = flight
    longer.frames.insert(
      contentsOf: (0..<60).map {
        let own = match(Double($0) / 60)
        return .init(time: 0.4 + Double($0) / 60, whole: own, arriving: own, difference: 0)
      }, at: flight.frames.count - 1)
    longer.frames[longer.frames.count - 1].time = 1.4
    return longer
  }

  @Test func aScaleEndsThoughItsRestIsMeasuredALittleOff() {
    let flight = Self.lingering(Self.oneObject { $0 }) { _ in
      Match(pose: Self.route.to.scaled(by: 1.05), score: 0.8, novelty: 0)
    }
    #expect(abs(Ruling(flight).transition().end - 0.4) < 0.02)
  }

  @Test(arguments: [(0.0, 0.4), (0.15, 1.27)])
  func aFakeEndsUnderAHighlightButNotWhileItFades(opacityPerSecond: Double, end: Double) {
    let flight = Self.lingering(Self.twoObjects()) {
      Match(pose: Self.route.to, novelty: 0, opacity: 0.72 + opacityPerSecond * $0)
    }
    #expect(abs(Ruling(flight).transition().end - end) < 0.02)
  }

  @Test(arguments: [(0.07, true), (0.4, false)])
  func anObjectMayDimButNotFadeAway(opacity: Double, isGhost: Bool) {
    var flight = Self.oneObject { $0 }
    flight.frames[0].arriving = Match(pose: Self.route.from, novelty: 0)
    flight.frames[flight.frames.count - 1].departing = Match(
      pose: Self.route.to, score: 0.5, novelty: 0, opacity: opacity)
    #expect(flight.ghostRests == [false, isGhost])
  }

  @Test func aScaleWhoseSizeIsMeasuredRoughlyHasTheCurveOfItsPlace() throws {
    let curve = try #require(Ruling(Self.oneObject { $0 + 0.03 * sin(25 * $0) }).transition().curve)
    #expect(curve.kind == .easeInOut && abs(curve.duration - 0.4) < 0.01)
  }

  @Test func aPlaceThatIsOutOfStepWithTheSizeLendsItNoCurve() {
    let transition = Ruling(Self.oneObject { $0 * $0 + 0.03 * sin(25 * $0) }).transition()
    #expect(transition.verdict == .scale && transition.curve == nil)
  }

  @Test(arguments: [0, 0.3, 0.5, 0.7])
  func aScaleThatStopsShortAndSnapsNeverPasses(share: Double) {
    #expect(Ruling(Self.oneObject { $0 * share }).verdict == .inconclusive)
  }

  @Test func oneBadlyMeasuredSizeDoesNotExcuseTheSnapBesideIt() {
    #expect(Ruling(Self.oneObject { $0 < 0.42 ? 0 : $0 < 0.49 ? 0.26 : 1 }).verdict == .inconclusive)
  }

  @Test func aStepFromOnePartOfTheElementToAnotherIsNoJump() throws {
    var flight = Self.oneObject { $0 < 0.4 ? 0 : $0 }
    #expect(Ruling(flight).verdict == .inconclusive)
    let index = try #require(flight.frames.firstIndex { $0.whole?.pose.width != Self.route.from.width })
    flight.frames[index].whole?.isHandover = true
    #expect(Ruling(flight).verdict == .scale)
  }

  @Test(arguments: [(0.3, Verdict.inconclusive), (0.7, .scale)])
  func anObjectMayUndershootButNotVanish(share: Double, verdict: Verdict) {
    var flight = Self.oneObject { $0 }
    flight.frames[22].whole = Match(pose: Self.route.to.scaled(by: share))
    #expect(Ruling(flight).verdict == verdict)
  }

  @Test func eachCopyKeepsItsOwnTrackAndTheSlideEndsWhereItLands() {
    var flight = Self.twoObjects()
    for index in flight.frames.indices.dropFirst().dropLast() {
      if flight.frames[index].departing?.opacity ?? 0 < 0.2 { flight.frames[index].departing = nil }
      if flight.frames[index].arriving?.opacity ?? 0 < 0.2 { flight.frames[index].arriving = nil }
    }
    let landed = Match(pose: Self.route.to, novelty: 0, opacity: 0.94)
    flight.frames += (1...9).map {
      .init(time: 0.4 + Double($0) / 30, whole: landed, arriving: landed, difference: 0)
    }
    let transition = Ruling(flight).transition()
    #expect(transition.tracks.map { Set($0.samples.map(\.pose.width)) } == [[200], [50]])
    #expect(abs(transition.end - 0.4) < 0.03)
  }

  @Test func noFrameBetweenIsACut() {
    #expect(Ruling(Self.oneObject(keeping: { _ in false }) { $0 }).verdict == .cut)
  }

  @Test func framesThatTheRecorderDroppedAreNoSnap() {
    #expect(Ruling(Self.oneObject(keeping: { abs($0 - 0.5) > 0.2 }) { $0 }).verdict == .scale)
    let starved = Ruling(Self.oneObject(keeping: { $0 < 0.05 }) { $0 })
    #expect(starved.verdict == .inconclusive && starved.doubt == .tooFewFrames)
  }

  /// `--allow-inconclusive` excuses too few frames.
  @Test func aDoubtAmidManyEvenFramesIsNotTheRecorders() {
    let ruling = Ruling(
      Self.flight(margin: -1) {
        .init(time: 0, whole: Match(pose: $0 < 0.5 ? Self.route.from : Self.route.to, novelty: 0))
      })
    #expect(ruling.verdict == .inconclusive && ruling.doubt == .ringLost)
  }

  @Test func aCutBesideOtherMotionIsACutIfTheNetworkLeansToOne() {
    var flight = Self.flight { _ in
      .init(time: 0, whole: Match(pose: Self.route.to, novelty: 0), difference: 0.02)
    }
    flight.reading = Reading(margin: -0.5, fake: .cut)
    #expect(Ruling(flight).verdict == .cut)
  }

  @Test func aFlightInWhichNothingIsFoundNeverPasses() {
    #expect(Ruling(Self.flight { _ in .init(time: 0) }).verdict != .scale)
  }
}
