import Foundation
import RingGeometry
import RingImaging
import RingScenes
import RingSearch
import Testing

/// Moves, entrances and exits of named elements.
@Suite struct MotionTests {
  private static let rest = Pose(left: 40, top: 100, width: 120, height: 40)
  private static let curve = Curve(kind: .easeInOut, start: 0.31, duration: 0.4)

  /// Grey frames at 60 fps. `shade` gives a point's luma at a time.
  private func judged(
    _ element: NamedElement, seconds: Double = 1.2, shade: (SIMD2<Double>, Double) -> Double
  ) throws -> ElementFindings {
    let frames = (0..<Int(seconds * 60)).map { index in
      let time = Double(index) / 60
      return Frame(
        time: time,
        picture: picture(width: 200, height: 280) { plane, x, y in
          plane == 0 ? UInt8(shade(SIMD2(Double(x), Double(y)) + 0.5, time).rounded()) : 128
        })
    }
    return try judgeElements([element.classified()], in: KeptFrames(frames: frames))[0]
  }

  /// A plate with a pattern of its own, over `page`.
  private func plate(
    _ pose: Pose, at point: SIMD2<Double>, pattern: Double = 1, opacity: Double = 1, over page: Double = 220
  ) -> Double {
    let cover = (0.5 - pose.signedDistance(to: point)).clampedToUnit * opacity
    let place = (point - pose.centre) / pose.size
    return page + cover * (90 + 50 * sin(9 * pattern * place.x + pattern) * cos(5 * place.y) - page)
  }

  private func shifted(_ downPx: Double) -> Pose { Self.rest.placed(at: Self.rest.centre + SIMD2(0, downPx)) }

  @Test(arguments: MotionSituation.allCases)
  func eachSituationGetsItsVerdict(situation: MotionSituation) throws {
    var motion = MotionScene(situation, seed: 2)
    motion.scene.recorder.framesPerSecond = 30
    let found = try judgeElements(motion.elements, in: motion.scene.footage()).flatMap(\.transitions)
    // Timing is the accuracy floor's to score. A fake in its page's colour may leave too little to name it by.
    let isFake = motion.truth.contains { !$0.verdicts[0].isReal }
    #expect(
      motion.compare(found).faults.filter {
        !$0.hasPrefix("timed") && !(isFake && $0.hasSuffix("conflicting-evidence"))
      } == [])
  }

  /// Like rows that cross, their spring's last step, sheets over cards of their colour, and an exit that starts slowly.
  @Test(arguments: [3_000_259, 6_000_466, 1333, 1023, 4_000_284, 2_000_000])
  func whatLiesBesideAMotionIsNotTakenForOne(
    seed: Int
  ) throws {
    let motion = MotionScene(seed: seed)
    let found = try judgeElements(motion.elements, in: motion.scene.encodedFootage()).flatMap(\.transitions)
    #expect(motion.compare(found).faults == [])
  }

  @Test(arguments: [true, false]) func aToastIsJudgedThoughAPhotoFillsItsBlankPage(slides: Bool) throws {
    let (toast, photo) = (shifted(120), Pose(left: 30, top: 20, width: 140, height: 140))
    let found = try judged(NamedElement(name: "a", at: toast)) { point, time in
      let share = slides ? Self.curve.progress(at: time) : time > 0.5 ? 1 : 0
      let page = plate(photo, at: point, pattern: 2, opacity: Self.curve.progress(at: time))
      return plate(shifted(120 + 70 * (1 - share)), at: point, over: page)
    }
    #expect(found.transitions.map(\.verdict) == [slides ? .slide : .cut])
  }

  @Test func anEntranceThatASlowRecorderShowsOnceIsInconclusive() throws {
    let found = try judged(NamedElement(name: "a", at: Self.rest)) { point, time in
      plate(shifted(time < 0.5 ? 400 : time < 0.58 ? 15 : 0), at: point)
    }
    #expect(found.transitions.map(\.doubt) == [.tooFewFrames])
  }

  @Test func aMoveAndItsReturnAreFoundThoughAGIFDithersTheirRestsAnew() throws {
    let found = try judged(NamedElement(name: "a", from: Self.rest, to: shifted(110)), seconds: 2.4) {
      point, time in
      let share = Self.curve.progress(at: time) - Self.curve.progress(at: time - 0.8)
      let dither = (time < 1.3 ? 9 : -9) * sin(1.7 * point.x) * sin(1.3 * point.y)
      return plate(shifted(110 * share), at: point, over: plate(shifted(110), at: point, pattern: 3)) + dither
    }
    #expect(found.transitions.map(\.verdict) == [.slide, .slide])
  }

  @Test func aSlideFromOffTheScreenHasItsCurveAndDelay() throws {
    var element = NamedElement(name: "a", at: Self.rest)
    element.actionTime = 0.2
    let found = try judged(element) { plate(shifted(180 * (1 - Self.curve.progress(at: $1))), at: $0) }
    let slide = try #require(found.transitions.first)
    #expect(
      found.transitions.count == 1 && slide.kind == .entrance && slide.verdict == .slide
        && slide.glitches.isEmpty)
    #expect(slide.curve?.kind == .easeInOut && abs((slide.curve?.duration ?? 0) - 0.4) < 0.01)
    #expect(abs((slide.delay ?? 0) - 0.11) < 0.01 && abs(slide.from.y - 300) < 1)
  }

  @Test func aFadeThatIsRemovedEarlyDoesNotPass() throws {
    let found = try judged(NamedElement(name: "a", at: Self.rest)) {
      plate(Self.rest, at: $0, opacity: $1 > 0.45 ? 0 : 1 - Self.curve.progress(at: $1))
    }
    #expect(found.transitions.map(\.doubt) == [.conflictingEvidence])
  }

  @Test func aRowThatPopsInDoesNotPassThoughItsNeighbourSlidesAside() throws {
    let found = try judged(NamedElement(name: "a", at: Self.rest)) { point, time in
      let page = plate(shifted(44 * Self.curve.progress(at: time)), at: point, pattern: 2)
      return plate(Self.rest, at: point, opacity: time > Self.curve.start ? 1 : 0, over: page)
    }
    #expect(
      found.transitions.map(\.kind) == [.entrance] && !found.transitions[0].verdict.isReal)
  }

  @Test(arguments: [true, false]) func aRowThatIsCutDoesNotPassThoughLikeRowsMakeRoom(enters: Bool) throws {
    let found = try judged(NamedElement(name: "a", at: Self.rest)) { point, time in
      func row(_ pose: Pose, label: Double) -> Double {
        let isLabel = abs(point.y - pose.y) < 5 && (50..<50 + label).contains(point.x) && Int(point.x) % 6 < 3
        return isLabel ? 40 : abs(pose.signedDistance(to: point)) < 0.6 ? 170 : 230
      }
      let share = enters ? Self.curve.progress(at: time) : 1 - Self.curve.progress(at: time)
      let shows = (time > Self.curve.start) == enters
      return min(
        shows ? row(Self.rest, label: 25) : 230, row(shifted(46 * share), label: 60),
        row(shifted(46 + 46 * share), label: 45))
    }
    #expect(!found.transitions.contains { $0.verdict.isReal })
  }

  @Test(arguments: [true, false]) func aTileThatIsCutDoesNotPassThoughLikeTilesMakeRoomSideways(enters: Bool)
    throws
  {
    let first = Pose(left: 20, top: 100, width: 44, height: 44)
    let found = try judged(NamedElement(name: "a", at: first)) { point, time in
      func tile(_ place: Double, label: Double) -> Double {
        let pose = first.placed(at: first.centre + SIMD2(50 * place, 0))
        let isLabel = abs(point.y - pose.y) < 5 && abs(point.x - pose.x) < label
        return isLabel ? 40 : abs(pose.signedDistance(to: point)) < 0.6 ? 170 : 230
      }
      let share = enters ? Self.curve.progress(at: time) : 1 - Self.curve.progress(at: time)
      let shows = (time > Self.curve.start) == enters
      return min(shows ? tile(0, label: 4) : 230, tile(share, label: 14), tile(1 + share, label: 9))
    }
    #expect(!found.transitions.contains { $0.verdict.isReal })
  }

  @Test func aButtonThatIsCutIsNotTakenForTheTwinThatFliesThroughItsPlace() throws {
    let button = Pose(x: 100, y: 130, diameter: 36)
    let found = try judged(NamedElement(name: "a", at: button, origin: .steppedTest)) { point, time in
      let share = Self.curve.progress(at: time)
      let twin = plate(button.placed(at: SIMD2(100, 80 + 150 * share)), at: point, opacity: 1 - share)
      return plate(button, at: point, opacity: time > Self.curve.start ? 0 : 1, over: twin)
    }
    #expect(found.transitions.map(\.verdict.isReal) == [false])
  }

  @Test(arguments: [true, false]) func aHighlightIsFollowedUnderItsLabels(slides: Bool) throws {
    let found = try judged(NamedElement(name: "a", from: Self.rest, to: shifted(100))) { point, time in
      let share = slides ? Self.curve.progress(at: time) : time > 0.5 ? 1 : 0
      let isLabel =
        abs(point.x - 100) < 45 && Int(point.y + 37) % 50 < 14 && sin(point.x * (0.7 + point.y / 900)) > 0
      return isLabel ? 30 : 205 + 25 * (0.5 - shifted(100 * share).signedDistance(to: point)).clampedToUnit
    }
    #expect(found.transitions.map(\.verdict) == [slides ? .slide : .cut])
  }

  @Test func aTileKeepsToItsWayThroughLikeTilesThatCrossIt() throws {
    let middle = SIMD2(100.0, 140)
    func tile(_ index: Int, _ share: Double) -> Pose {
      let offset = SIMD2(Double(index % 4) - 1.5, Double(index / 4) - 1) * 46
      return Pose(left: 0, top: 0, width: 38, height: 38).placed(at: middle + offset * (1 - 2 * share))
    }
    let found = try judged(NamedElement(name: "a", from: tile(1, 0), to: tile(1, 1))) { point, time in
      (0..<12).reduce(230) { page, index in
        let own = tile(index, Self.curve.progress(at: time))
        let isMark = abs(point.x - own.x) < Double(2 + index) && abs(point.y - own.y + 8) < 3
        return isMark ? 230 : page + (80 - page) * (0.5 - own.signedDistance(to: point)).clampedToUnit
      }
    }
    #expect(found.transitions.map(\.verdict) == [.slide] && found.transitions[0].glitches.isEmpty)
  }

  /// One slide of a carousel enters as the other leaves, so the pictures cannot tell which is named.
  @Test(arguments: [(nil, Transition.Kind.entrance), (false, .entrance), (true, .exit)])
  func aTestMaySayWhetherItsElementShowsAtFirst(showsAtFirst: Bool?, kind: Transition.Kind) throws {
    let slide = Pose(left: 0, top: 60, width: 200, height: 120)
    var element = NamedElement(name: "a", at: slide)
    element.showsAtFirst = showsAtFirst
    let found = try judged(element) { point, time in
      let poses = [0, 1].map {
        slide.placed(at: slide.centre + SIMD2(200 * ($0 - Self.curve.progress(at: time)), 0))
      }
      return plate(poses[0], at: point, over: plate(poses[1], at: point, pattern: 2.3))
    }
    #expect(found.transitions.map(\.kind) == [kind] && found.transitions[0].verdict == .slide)
  }

  @Test func anExitByACutToAPageWithAnotherOutlineFails() throws {
    let found = try judged(NamedElement(name: "a", at: Self.rest), seconds: 2.6) { point, time in
      guard time > 1.8 else { return plate(shifted(180 * (1 - Self.curve.progress(at: time))), at: point) }
      return plate(Self.rest, at: point, pattern: 2, over: 190 + 40 * sin(point.y / 3) * sin(point.x / 9))
    }
    #expect(found.transitions.map(\.verdict) == [.slide, .cut])
  }

  @Test func aDialogOverADrawerIsNoCutOfTheDrawer() throws {
    let drawer = Pose(left: 0, top: 0, width: 130, height: 280)
    let dialog = Pose(left: 40, top: 100, width: 120, height: 70)
    let found = try judged(NamedElement(name: "a", at: drawer), seconds: 2.6) { point, time in
      let pose = drawer.placed(at: drawer.centre - SIMD2(130 * (1 - Self.curve.progress(at: time)), 0))
      let page = plate(pose, at: point)
      return time < 1.8 ? page : dialog.signedDistance(to: point) < 0 ? 235 : 16 + 0.6 * (page - 16)
    }
    #expect(found.transitions.first?.verdict == .slide && !found.transitions.contains { $0.verdict == .cut })
  }

  @Test func contentThatChangesInAnElementIsNoTransition() throws {
    let found = try judged(NamedElement(name: "a", at: Self.rest)) { point, time in
      plate(
        Self.rest.inset(by: 13), at: point, pattern: time > 0.5 ? 2 : 1,
        over: Self.rest.signedDistance(to: point) < 0 ? 60 : 220)
    }
    guard case .stayed = found.absence else { return #expect(Bool(false), "\(found)") }
  }

  @Test(arguments: [0.5, 1]) func aTurnOnTheSpotIsSaid(turns: Double) throws {
    let icon = Pose(left: 80, top: 100, width: 40, height: 40)
    let found = try judged(NamedElement(name: "a", at: icon)) { point, time in
      let (offset, angle) = (point - icon.centre, 2 * .pi * turns * Self.curve.progress(at: time))
      return offset.length < 18 ? 130 + 5 * (offset.x * cos(angle) + offset.y * sin(angle)) : 220
    }
    guard case .turned = found.absence else { return #expect(Bool(false), "\(found)") }
  }

  @Test func anAccordionIsAScaleAndOneThatJumpsOpenACut() throws {
    let open = Pose(left: 40, top: 100, width: 120, height: 120)
    func verdicts(_ progress: (Double) -> Double) throws -> [Verdict] {
      try judged(NamedElement(name: "a", from: Self.rest, to: open)) { point, time in
        let next = shifted(42 + 80 * progress(time))
        let isBody =
          (0..<80 * progress(time)).contains(point.y - 140) && abs(point.x - 100) < 50
          && Int(point.y) % 14 < 3
        return plate(Self.rest, at: point, over: plate(next, at: point, pattern: 2, over: isBody ? 150 : 220))
      }.transitions.map(\.verdict)
    }
    #expect(try verdicts(Self.curve.progress) == [.scale])
    #expect(try verdicts { $0 > 0.5 ? 1 : 0 } == [.cut])
  }

  @Test func anAccordionThatJumpsOpenAsItsHeaderIsTintedIsACut() throws {
    let open = Pose(left: 40, top: 100, width: 120, height: 120)
    let found = try judged(NamedElement(name: "a", from: Self.rest, to: open, origin: .steppedTest)) {
      point, time in
      let isOpen = time > Self.curve.start
      let isBody = isOpen && (140..<220).contains(point.y) && abs(point.x - 100) < 50 && Int(point.y) % 14 < 3
      let page = plate(shifted(isOpen ? 122 : 42), at: point, pattern: 2, over: isBody ? 150 : 220)
      return plate(Self.rest, at: point, opacity: 1 - 0.25 * Self.curve.progress(at: time), over: page)
    }
    #expect(found.transitions.map(\.verdict) == [.cut])
  }

  /// The card never rests at the named size. The rows that it covers must not pass for content that shuts.
  @Test func aCardThatOpensOverItsNeighboursAndPastTheNamedRestIsNoAccordion() throws {
    let open = Pose(left: 40, top: 100, width: 120, height: 120)
    let found = try judged(NamedElement(name: "a", from: Self.rest, to: open)) { point, time in
      let card = Pose(left: 40, top: 100, width: 120, height: 40 + 170 * Self.curve.progress(at: time))
      let rows = plate(shifted(42), at: point, pattern: 2, over: plate(shifted(84), at: point, pattern: 3))
      let body: Double = abs(point.x - 80) < 30 && Int(point.y) % 28 < 3 ? 190 : 220
      return plate(Self.rest, at: point, over: card.signedDistance(to: point) < 0 ? body : rows)
    }
    #expect(!found.transitions.contains { $0.verdict == .scale })
  }

  @Test(arguments: [Glitch.Kind.blink, .stall, .jump]) func aMoveHasItsGlitches(kind: Glitch.Kind) throws {
    let found = try judged(NamedElement(name: "a", from: Self.rest, to: shifted(110))) { point, time in
      let isDuring = (0.45..<0.52).contains(time)
      var pose = shifted(110 * Self.curve.progress(at: kind == .stall && isDuring ? 0.45 : time))
      if kind == .jump, (0.35..<0.72).contains(time) { pose.x += 20 }
      return plate(pose, at: point, opacity: kind == .blink && isDuring ? 0 : 1)
    }
    #expect(
      found.transitions.map(\.verdict) == [.slide]
        && Set(found.transitions.flatMap(\.glitches).map(\.kind)) == [kind])
  }
}
