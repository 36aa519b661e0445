import RingGeometry
import Testing

@testable import RingDetection

@Suite struct BoxDetectorTests {
  @Test(arguments: [0, 6, 12, 25, 40], [0, 0.5])
  func aBoxComesFirstWithAboutItsCorners(radius: Double, shift: Double) throws {
    let pose = box(40 + shift, 60 - shift, 190 - shift, 170 + shift, radius: radius)
    let found = try #require(Drawing().adding(pose).boxes.first)
    #expect(
      found.isClear && found.pose.offsetPx(from: pose) <= 1.5 && abs(found.pose.cornerRadius - radius) < 9)
  }

  @Test(arguments: [
    box(101, 102, 117, 118), box(101, 102, 119, 120, radius: 4), box(30, 100, 210, 140, radius: 20),
    box(100, 50, 130, 250, radius: 15), box(70, 100, 170, 180, radius: 40), box(20, 100, 220, 116, radius: 8),
    box(0, 80, 150, 200), box(100, 0, 240, 120), box(0, 100, 240, 220), box(0, 0, 240, 150),
  ])
  func findsSmallBoxesCapsulesAndThoseAtTheScreensEdge(pose: Pose) {
    expect(Drawing().adding(pose, fill: grey(90)).boxes, toHold: [pose])
  }

  @Test(arguments: [1.0, 2, 4], [true, false])
  func theTilesOfAGridAreUndivided(gap: Double, isFlat: Bool) {
    let tiles = (0..<9).map { index in
      let (left, top) = (12 + Double(index % 3) * (68 + gap), 60 + Double(index / 3) * (68 + gap))
      return box(left, top, left + 68, top + 68)
    }
    let grid = tiles.enumerated().reduce(Drawing()) {
      $0.adding($1.element, fill: isFlat ? grey(120) : photo(Double($1.offset)))
    }
    let undivided = grid.boxes.filter { $0.dividerCount == 0 }
    expect(undivided, toHold: tiles, withinPx: 2 * gap + 1)
    #expect(
      grid.boxes.allSatisfy { $0.pose.size.max() > 220 || $0.pose.size.max() < 80 || $0.dividerCount > 0 })
  }

  @Test func findsFaintAndPartlyHiddenBoxes() {
    let card = box(30, 60, 210, 200, radius: 10)
    let shadow = Drawing().adding(
      card.placed(at: card.centre + SIMD2(0, 2)), fill: grey(0), opacity: 0.15, blurPx: 12)
    for drawing in [
      Drawing().adding(card, fill: grey(241)), shadow.adding(card, fill: grey(235)),
      Drawing().adding(card).adding(Pose(x: 40, y: 60, diameter: 120), fill: grey(235)),
    ] {
      expect(drawing.boxes, toHold: [card])
    }
  }

  @Test func findsACardAndItsPicture() {
    let (card, picture) = (box(30, 60, 210, 260), box(30, 60, 210, 180))
    expect(
      Drawing(page: grey(225)).adding(card, fill: grey(235)).adding(picture).boxes, toHold: [card, picture])
  }

  @Test func theScreenAndThePageBetweenBarsComeFirst() {
    let page = Drawing().adding(box(0, 0, 240, 40), box(0, 290, 240, 320), fill: grey(60))
    expect(
      Array(BoxDetector().boxes(in: page.pyramid).prefix(2)),
      toHold: [box(0, 0, 240, 320), box(0, 40, 240, 290)])
  }

  @Test func theSidesOfACellInATableRunOnButACardsDoNot() throws {
    let cell = box(60, 100, 180, 220)
    let table = Drawing().adding(
      box(59, 20, 61, 300), box(179, 20, 181, 300), box(10, 99, 230, 101), box(10, 219, 230, 221),
      fill: grey(60))
    let shares = try [table, Drawing().adding(cell)].map { drawing in
      try #require(drawing.boxes.first { $0.pose.offsetPx(from: cell) < 2.5 }).overrunShare
    }
    #expect(shares[0] > 0.8 && shares[1] < 0.1)
  }

  @Test func textureMakesNoClearBox() {
    #expect(Drawing(page: photo(2)).boxes.allSatisfy { !$0.isClear })
  }

  @Test(arguments: [(1, 1), (11, 40), (12, 12), (13, 301)])
  func aTinyFrameHasOnlyItsScreen(width: Int, height: Int) {
    #expect(Drawing(width: width, height: height, page: photo(1)).boxes.isEmpty)
  }
}
