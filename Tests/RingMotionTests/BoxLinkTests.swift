import RingMotion
import Testing

/// When two boxes are one element, and which of several accounts is kept.
struct BoxLinkTests {
  static let card = Pose(x: 80, y: 500, width: 120, height: 80, cornerRadius: 0)
  static let page = Pose(x: 200, y: 400, width: 400, height: 800, cornerRadius: 0)

  /// A pairing over half a second, in which `seen` gives each frame's boxes.
  static func pairing(
    from: Pose = card, to: Pose = page, likeness: Double = 0.2, track: Int = 0, frames: Int = 10,
    _ seen: (Double) -> [Flight.Candidate]
  ) -> Pairing {
    let frames = (0...frames + 1).map { index in
      let progress = Double(index) / Double(frames + 1)
      return Flight.Frame(
        time: 1 + progress / 2, candidates: progress == 0 || progress == 1 ? [] : seen(progress))
    }
    let contest = Contest(
      Flight(
        departure: Flight.End(pose: from), arrival: Flight.End(pose: to), frames: frames, likeness: likeness,
        parameters: MotionParameters()))
    return Pairing(
      departure: Rest(track: track, pose: from, since: 0, until: 1),
      arrival: Rest(track: track + 1, pose: to, since: 1.5, until: 3), contest: contest,
      link: Link(Link.Prior(), contest: contest))
  }

  static let container = pairing { [Flight.Candidate(pose: card.moved(towards: page, by: $0))] }

  static func crossfade(from: Pose, to: Pose, likeness: Double) -> Pairing {
    pairing(from: from, to: to, likeness: likeness, track: 10) {
      [
        Flight.Candidate(pose: from, departingOpacity: 1 - $0),
        Flight.Candidate(pose: to, arrivingOpacity: $0),
      ]
    }
  }

  @Test func theStraightWayKnowsItsOwnPosesFromLinesThatCross() {
    let way = StraightWay(from: Self.card, to: Self.page, parameters: MotionParameters())
    let poses = [0.2, 0.45, 0.7].map { Self.card.moved(towards: Self.page, by: $0) }
    #expect(abs((way.progress(of: poses[1]) ?? 0) - 0.45) < 1e-9)
    #expect(abs(way.seenShare(in: poses.map { [$0] }) - 0.7) < 1e-9)
    #expect(way.seenShare(in: poses.reversed().map { [$0] }) == 0.25)
    // The card's top with the page's bottom.
    let hybrid = Pose(x: 200, y: 630, width: 400, height: 340, cornerRadius: 0)
    #expect(way.progress(of: hybrid) == nil && way.isHybrid(hybrid) && !poses.contains(where: way.isHybrid))
  }

  @Test func aContainerIsLinkedByItsOutlineWhateverIsInIt() {
    #expect(Self.container.contest.verdict == .scale && Self.container.link.score > 0)
  }

  @Test func unlikeBoxesAreNotLinkedByARunOfBoxesOffTheWay() {
    let stray = Self.pairing { progress in
      let pose = Self.card.moved(towards: Self.page, by: progress)
      return [Flight.Candidate(pose: pose.placed(at: pose.centre + SIMD2(90, 0)))]
    }
    #expect(stray.link.score < 0)
  }

  @Test func oneSizeInBetweenIsNoScaleOfABox() {
    let middle = Self.card.moved(towards: Self.page, by: 0.5)
    #expect(Self.pairing(frames: 3) { _ in [Flight.Candidate(pose: middle)] }.contest.verdict != .scale)
  }

  @Test func contentThatFadesThroughIsNoFakeUnlessItIsOnePicture() {
    let (icon, larger) = (Pose(x: 300, y: 100, diameter: 40), Pose(x: 200, y: 200, diameter: 64))
    func verdicts(likeness: Double) -> [Verdict] {
      let content = Self.crossfade(from: icon, to: larger, likeness: likeness)
      #expect(content.link.score > 0)
      return Self.container.fadesThrough(content) ? [] : [content.contest.verdict]
    }
    #expect(verdicts(likeness: 0.85) == [] && verdicts(likeness: 0.99) == [.crossfade])
  }

  @Test func ofTwoOutlinesOfOneBoxTheOneThatLooksMoreLikeTheArrivalIsKept() {
    let photo = Pose(x: 200, y: 200, width: 400, height: 280, cornerRadius: 0)
    let truer = Self.pairing(to: photo, likeness: 0.99, track: 10) {
      let centre = Self.card.moved(towards: photo, by: $0).centre
      return [
        Flight.Candidate(pose: Self.card.placed(at: centre), departingOpacity: 1 - $0),
        Flight.Candidate(pose: photo.placed(at: centre), arrivingOpacity: $0),
      ]
    }
    let wider = Self.pairing(from: Self.card.inset(by: -3), to: photo, likeness: 0.85) {
      [Flight.Candidate(pose: Self.card.moved(towards: photo, by: $0), score: 0.6)]
    }
    #expect(wider.link.score > 0)
    #expect(associate([wider, truer]).map(\.contest.verdict) == [.slideCrossfade])
  }
}
