import RingGeometry
import RingImaging
import RingScenes
import Testing

@testable import RingSearch

struct SightingsTests {
  /// The element closes at 1 s, and its look is at the large rest again for a while.
  @Test(arguments: [false, true])
  func aLargeOneBesideTheSmallIsTheElementOnlyIfTheListKeepsItsCopy(keepsCopy: Bool) {
    let (small, large) = (AccountingTests.small, AccountingTests.large)
    var sightings = Sightings()
    for (time, rests) in [
      (0.0, keepsCopy ? [large, small] : [large]), (2, [small]), (3, [large, small]), (4, [small]),
    ] {
      let rings = rests.map { SceneRing(RingStyle(.disc, label: "MK"), at: $0) }
      for frame in Scene(widthPt: 240, heightPt: 320, rings: rings).frames().prefix(1) {
        sightings.add(
          Pyramid(of: frame.picture, pool: PicturePool()), at: time, rects: [small.bounds, large.bounds])
      }
    }
    let closing = ChoiceTests.pair(.scale, score: 5, along: Route(from: large, to: small), kind: .named).pair
    let gaps = sightings.gaps(of: AccountingTests.element, besides: [closing], and: [closing])
    #expect(gaps.lost.map(\.start) == (keepsCopy ? [2, 3] : []) && gaps.departures == [])
  }
}
