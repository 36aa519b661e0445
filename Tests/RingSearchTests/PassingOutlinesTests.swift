import RingGeometry
import RingImaging
import Testing

@testable import RingSearch

struct PassingOutlinesTests {
  static let rings = Route(from: Pose(x: 50, y: 60, diameter: 40), to: Pose(x: 150, y: 220, diameter: 140))
  static let boxes = Route(from: rings.from.bounds, to: rings.to.bounds)

  static func pyramid(showing poses: [Pose]) -> Pyramid {
    let drawn = picture(width: 240, height: 320) { plane, x, y in
      let point = SIMD2(Double(x) + 0.5, Double(y) + 0.5)
      return plane > 0 ? 128 : poses.contains { $0.signedDistance(to: point) < 0 } ? 60 : 230
    }
    return Pyramid(of: drawn, pool: PicturePool())
  }

  /// One frame shows each of `poses`.
  static func scores(of poses: [Pose], along route: Route, onPage still: [Pose] = [])
    -> PassingOutlines.Scores
  {
    PassingOutlines(between: [pyramid(showing: [route.from] + still), pyramid(showing: [route.to])]) {
      poses.map { (pyramid(showing: [$0]), [$0]) }
    }.scores(along: route)
  }

  @Test(arguments: [rings, boxes])
  func sizesOnTheWayLinkTwoRests(route: Route) {
    let scores = Self.scores(of: [0.3, 0.6].map(route.pose), along: route)
    #expect(scores.scaling > 0.9 && scores.sliding < 0.2)
  }

  @Test func ringsThatKeepTheirSizesOnTheWayAreCopies() {
    let route = Self.rings
    let scores = Self.scores(
      of: [
        route.from.placed(at: route.pose(at: 0.4).centre), route.to.placed(at: route.pose(at: 0.6).centre),
      ],
      along: route)
    #expect(scores.scaling < 0.2 && scores.sliding > 0.9)
  }

  @Test func anOutlineThatStaysCountsOnceAndOneOfAStillNotAtAll() {
    let middle = Self.rings.pose(at: 0.5)
    #expect(abs(Self.scores(of: [middle, middle], along: Self.rings).scaling - 0.5) < 0.05)
    #expect(Self.scores(of: [middle], along: Self.rings, onPage: [middle]).scaling == 0)
  }

  @Test func boxesDoNotLinkRings() {
    #expect(Self.scores(of: [0.3, 0.6].map(Self.boxes.pose), along: Self.rings) == (0, 0))
  }

  @Test func theOneEdgeOfASheetCountsForAQuarter() {
    let sheet = Route(
      from: Pose(left: 0, top: 260, width: 240, height: 60),
      to: Pose(left: 0, top: 60, width: 240, height: 260))
    #expect(Self.scores(of: [0.3, 0.6].map(sheet.pose), along: sheet).scaling <= 0.25)
  }
}
