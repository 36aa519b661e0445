import RingMotion
import Testing

struct ContestTests {
  static let from = Pose(x: 200, y: 400, diameter: 220)
  static let to = Pose(x: 340, y: 50, diameter: 50)

  /// A ring `place` of the way along, with `size` of its change done.
  static func ring(place: Double, size: Double, opacity: Double = 1) -> Flight.Candidate {
    var pose = from.moved(towards: to, by: place)
    pose.diameter = from.moved(towards: to, by: size).diameter
    return Flight.Candidate(pose: pose, departingOpacity: opacity, arrivingOpacity: opacity)
  }

  /// Judges half a second of even progress, in which `seen` gives each frame's rings.
  static func judge(frames: Int = 20, endsAtEdge: Bool = false, _ seen: (Double) -> [Flight.Candidate])
    -> Transition
  {
    Contest(flight(frames: frames, endsAtEdge: endsAtEdge, seen)).transition()
  }

  static func flight(
    frames: Int = 20, endsAtEdge: Bool = false, likeness: Double = 1,
    parameters: MotionParameters = MotionParameters(), _ seen: (Double) -> [Flight.Candidate]
  ) -> Flight {
    let frames = (0...frames + 1).map { index in
      let progress = Double(index) / Double(frames + 1)
      return Flight.Frame(
        time: 1 + progress / 2, candidates: progress == 0 || progress == 1 ? [] : seen(progress))
    }
    return Flight(
      departure: Flight.End(pose: from), arrival: Flight.End(pose: to, isAtEdge: endsAtEdge), frames: frames,
      likeness: likeness, parameters: parameters)
  }

  @Test func aRingThatPassesThroughTheSizesScales() {
    let transition = Self.judge { [Self.ring(place: $0, size: $0, opacity: 0.7)] }
    #expect(transition.verdict == .scale && transition.tracks.map(\.role) == [.whole])
    #expect(transition.evidence.framesInFlight == 20 && transition.evidence.framesBetweenSizes == 20)
    #expect(abs(transition.evidence.sizeRangeSeen - 20 / 21) < 1e-6)
    #expect(abs(transition.start - 1) < 1e-3 && transition.end == 1.5 && transition.curve?.kind == .linear)
  }

  @Test func movingFirstAndScalingAfterIsStillAScale() {
    #expect(Self.judge { [Self.ring(place: min(2 * $0, 1), size: max(2 * $0 - 1, 0))] }.verdict == .scale)
  }

  @Test func aLeapIsAHandoverOnlyIfItSparesPartOfTheJourney() {
    func verdict(leapingTo place: Double) -> Verdict {
      Self.judge { [Self.ring(place: place + (1 - place) * $0, size: $0)] }.verdict
    }
    #expect(verdict(leapingTo: -0.6) == .scale)
    #expect(verdict(leapingTo: 0.9) != .scale)
  }

  @Test func eachFakeHasItsVerdict() {
    func verdict(places: (Double) -> (Double, Double), zoom: Double = 0) -> Verdict {
      Self.judge {
        [
          Self.ring(place: places($0).0, size: zoom * $0, opacity: 1 - $0),
          Self.ring(place: places($0).1, size: 1 + 0.2 * zoom * (1 - $0), opacity: $0),
        ]
      }.verdict
    }
    #expect(verdict { ($0, $0) } == .slideCrossfade)
    #expect(verdict { ($0, 1) } == .slideCrossfade)
    #expect(verdict { _ in (0, 1) } == .crossfade)
    #expect(verdict(places: { _ in (0, 1) }, zoom: 0.9) == .zoomCrossfade)
    for moment in [0, 0.5, 1] {
      #expect(Self.judge { [Self.ring(place: $0, size: $0 > moment ? 1 : 0)] }.verdict == .slideSnap)
    }
    #expect(Self.judge(frames: 0) { _ in [] }.verdict == .cut)
  }

  @Test(arguments: [0.3, 0.5, 0.65])
  func aScaleThatStopsShortAndJumpsIsASnap(share: Double) {
    #expect(Self.judge { [Self.ring(place: $0, size: share * $0)] }.verdict == .slideSnap)
    #expect(Self.judge { [Self.ring(place: $0, size: 1 - share * (1 - $0))] }.verdict == .slideSnap)
  }

  @Test func theShareThatMakesASnapIsAParameter() {
    var lenient = MotionParameters()
    lenient.snapShare = 0.5
    let verdicts = [MotionParameters(), lenient].map {
      Contest(Self.flight(parameters: $0) { [Self.ring(place: $0, size: 0.6 * $0)] }).verdict
    }
    #expect(verdicts == [.slideSnap, .scale])
  }

  @Test func aJumpAcrossDroppedFramesIsNoSnapAndItsGapIsReported() {
    var flight = Self.flight { [Self.ring(place: $0, size: $0)] }
    flight.frames.removeSubrange(6..<15)
    let transition = Contest(flight).transition()
    #expect(transition.verdict == .scale && abs(transition.evidence.longestGapSeconds - 10.0 / 42) < 1e-6)
  }

  @Test func copiesThatStayAtTheRestsDoNotCountAgainstAScale() {
    let transition = Self.judge {
      [
        Self.ring(place: $0, size: $0), Self.ring(place: 0, size: 0, opacity: 1 - $0),
        Self.ring(place: 1, size: 1, opacity: $0),
      ]
    }
    #expect(transition.verdict == .scale)
  }

  @Test func aRingThatScalesAsItFadesAwayGivesWayToAnother() {
    let transition = Self.judge {
      [Self.ring(place: $0, size: $0, opacity: 1 - $0), Self.ring(place: $0, size: 1, opacity: $0)]
    }
    #expect(transition.verdict == .slideCrossfade)
  }

  @Test func aRingThatAppearsFaintAtMostOfItsSizeDidNotScaleThere() {
    let transition = Self.judge(frames: 8) {
      $0 < 0.2
        ? [Self.ring(place: 0.02, size: -0.02)]
        : [Self.ring(place: 0.5 + $0 / 2, size: 0.5 + $0 / 2, opacity: min(1.3 * $0, 1))]
    }
    #expect(transition.verdict != .scale)
  }

  @Test func ringsThatZoomAtTheirOwnRestsAreNoScale() {
    let transition = Self.judge(frames: 6) {
      [
        Self.ring(place: 0, size: -0.5 * $0, opacity: 1 - $0),
        Self.ring(place: 1, size: 0.6 + 0.4 * $0, opacity: 0.4 + 0.6 * $0),
      ]
    }
    #expect(transition.verdict != .scale)
  }

  @Test func theMarginIsSmallExactlyWhenTheVerdictIsInconclusive() {
    for frames in 1...6 {
      let transition = Self.judge(frames: frames) { [Self.ring(place: $0, size: $0)] }
      #expect((transition.evidence.margin < MotionParameters().minMargin) == (frames == 1))
      #expect(transition.verdict == (frames == 1 ? .inconclusive : .scale))
    }
  }

  @Test func motionLinksRestsThatLookUnlikeAndLooksLinkThoseThatDoNotMove() {
    func isLinked(likeness: Double, places: (Double) -> (Double, Double)) -> Bool {
      let flight = Self.flight(likeness: likeness) {
        [
          Self.ring(place: places($0).0, size: 0, opacity: 1 - $0),
          Self.ring(place: places($0).1, size: 1, opacity: $0),
        ]
      }
      return Link(Link.Prior(), contest: Contest(flight)).score > 0
    }
    #expect(isLinked(likeness: 0.1) { ($0, $0) })
    #expect(isLinked(likeness: 0.95) { _ in (0, 1) })
    #expect(!isLinked(likeness: 0.5) { _ in (0, 1) })
  }

  @Test func aCircleInsideAFixedRingIsNoSizeInBetween() {
    let transition = Self.judge(frames: 6) {
      $0 < 0.5
        ? [Self.ring(place: $0, size: 0), Self.ring(place: $0, size: 1.5 * $0)]
        : [Self.ring(place: $0, size: 1)]
    }
    #expect(transition.verdict == .slideSnap)
  }

  @Test func thinOrConflictingEvidenceIsNeverAScale() {
    #expect(Self.judge(frames: 1) { [Self.ring(place: $0, size: $0)] }.doubt == .tooFewFrames)
    #expect(Self.judge { _ in [] }.doubt == .ringLost)
    let poorlyMatched = Self.judge {
      [Flight.Candidate(pose: Self.ring(place: $0, size: $0).pose, score: 0.3)]
    }
    #expect(poorlyMatched.doubt == .ringLost)
    #expect(Self.judge { $0 < 0.2 ? [Self.ring(place: $0, size: $0)] : [] }.doubt == .ringLost)
    #expect(Self.judge { [Self.ring(place: $0, size: 0.69 * $0)] }.verdict != .scale)
    #expect(Self.judge(endsAtEdge: true) { [Self.ring(place: $0, size: $0)] }.doubt == .cutOff)
  }
}
