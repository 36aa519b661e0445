import RingGeometry
import RingImaging
import Testing

@testable import RingDetection

struct EdgeLinesTests {
  let blank = EdgeLines(of: Drawing().pyramid)

  @Test func onlyANewOutlineOnTheStraightWayIsSeen() {
    let (small, large) = (box(20, 30, 70, 80), box(60, 140, 220, 300))
    let middle = Drawing().adding(small.moved(towards: large, by: 0.4), fill: grey(90)).pyramid
    let seen = EdgeLines(of: middle, known: [blank]).bestOutline(from: small, to: large)
    #expect(seen.score > 0.8 && abs(seen.progress - 0.4) < 0.02)
    #expect(
      EdgeLines(of: middle, known: [EdgeLines(of: middle)]).bestOutline(from: small, to: large).score == 0)
    let slid = Drawing().adding(small.placed(at: small.moved(towards: large, by: 0.4).centre), fill: grey(90))
      .pyramid
    #expect(EdgeLines(of: slid, known: [blank]).bestOutline(from: small, to: large).score == 0)
  }
}
