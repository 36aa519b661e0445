import RingDetection
import RingGeometry
import Testing

struct RingDetectorTests {
  static func stroke(_ ring: Pose, widthPx: Double, on drawing: Drawing = Drawing()) -> Drawing {
    drawing.adding(ring.inset(by: -widthPx / 2), fill: { _, _ in SIMD3(150, 170, 60) })
      .adding(ring.inset(by: widthPx / 2), fill: drawing.page)
  }

  @Test(arguments: [18.0, 47, 160])
  func aDiscIsMeasuredAtItsEdge(diameter: Double) {
    let disc = Pose(x: 120.3, y: 160.6, diameter: diameter)
    let found = RingDetector().rings(in: Drawing().adding(disc, fill: grey(90)).pyramid).filter(\.isClear)
    #expect(found.count == 1 && found.allSatisfy { $0.strokePx == 0 && $0.pose.offsetPx(from: disc) < 0.5 })
  }

  @Test func eachOfARowOfOverlappingAvatarsIsClear() {
    let row = [60.0, 82, 104].map { Pose(x: $0, y: 160, diameter: 28) }
    let drawing = zip(row, [60.0, 170, 100]).reduce(Drawing()) { $0.adding($1.0, fill: grey($1.1)) }
    expect(RingDetector().rings(in: drawing.pyramid).filter(\.isClear), toHold: row)
  }

  @Test func aStrokeIsMeasuredAlongItsMiddle() throws {
    let ring = Pose(x: 110, y: 150, diameter: 120)
    let found = try #require(RingDetector().rings(in: Self.stroke(ring, widthPx: 8).pyramid).first)
    #expect(found.middlePose.offsetPx(from: ring) < 0.3 && abs(found.strokePx - 8) < 0.6)
  }

  /// Its inner edge would seem to shrink as a stroke thickens.
  @Test(arguments: [20.0, 36, 50])
  func thePageThatShowsThroughARingIsNoRing(widthPx: Double) {
    let ring = Pose(x: 120, y: 160, diameter: 160 - widthPx)
    let found = RingDetector().rings(in: Self.stroke(ring, widthPx: widthPx).pyramid)
    #expect(found.count == 1 && found.allSatisfy { abs($0.pose.diameter - 160) < 1 })
  }

  @Test func aDiscOnALargerOneIsARing() {
    let discs = [160.0, 60].map { Pose(x: 120, y: 160, diameter: $0) }
    expect(
      RingDetector().rings(
        in: Drawing().adding(discs[0], fill: grey(160)).adding(discs[1], fill: grey(50)).pyramid),
      toHold: discs)
  }

  @Test func whatIsFoundDoesNotDependOnThePictureBefore() {
    let disc = Pose(x: 120, y: 160, diameter: 150)
    let plain = Drawing().adding(disc, fill: grey(90))
    let detector = RingDetector()
    _ = detector.rings(in: plain.adding(Pose(x: 195, y: 160, diameter: 18), fill: grey(20)).pyramid)
    let found = detector.rings(in: plain.pyramid)
    #expect(found.map(\.pose) == RingDetector().rings(in: plain.pyramid).map(\.pose))
    expect(found, toHold: [disc])
  }

  @Test func aRimKeepsItsColoursOnAnotherPage() throws {
    let ring = Pose(x: 110, y: 150, diameter: 120)
    let pictures =
      [Self.stroke(ring, widthPx: 8), Self.stroke(ring, widthPx: 8, on: Drawing(page: grey(140)))]
      + [Drawing().adding(ring, fill: { _, _ in SIMD3(150, 70, 190) })]
    let rims = try pictures.map(\.pyramid).map {
      RimColours(of: try #require(RingDetector().rings(in: $0).first), in: $0)
    }
    #expect(rims[0].isHollow && !rims[2].isHollow)
    #expect(rims[0].likeness(to: rims[1]) > 0.9 && rims[0].likeness(to: rims[2]) < 0.3)
  }
}
