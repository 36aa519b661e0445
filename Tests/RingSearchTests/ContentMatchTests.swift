import RingGeometry
import RingImaging
import RingJudge
import RingScenes
import Testing

@testable import RingSearch

struct ContentMatchTests {
  static func match(from first: String, to second: String) -> ContentMatch {
    let route = Route(from: Pose(x: 50, y: 60, diameter: 56), to: Pose(x: 130, y: 210, diameter: 150))
    let frames = [(route.from, first), (route.to, second)].enumerated().flatMap { index, rest in
      Scene(
        widthPt: 240, heightPt: 320, durationSeconds: 0.1,
        rings: [SceneRing(RingStyle(.disc, label: rest.1), at: rest.0)]
      ).frames().prefix(1).map {
        TimedPyramid(time: Double(index), pyramid: Pyramid(of: $0.picture, pool: PicturePool()))
      }
    }
    return ContentMatch(of: MappedFlight(route, frames: frames))
  }

  @Test func twoDiscsOfOneColourAreToldApartByTheirLetters() {
    #expect(Self.match(from: "MK", to: "MK").score > 0.7)
    #expect(Self.match(from: "MK", to: "SO").score < 0.5)
  }

  @Test func flatDiscsHaveNoContentToDiffer() {
    #expect(Self.match(from: "", to: "").ownScore < 0.1)
    #expect(Self.match(from: "", to: "MK").ownScore > 0.9)
  }
}
