import RingGeometry
import RingImaging
import RingScenes
import Testing

@testable import RingJudge

/// The judge alone: two rests and the frames between.
struct MappedFlightTests {
  static func mapped(_ scene: Scene, keeping frameCount: Int? = nil, threadCount: Int = 1) -> MappedFlight {
    let (pool, truth) = (PicturePool(), scene.namedTruth[0])
    let frames = scene.frames().map {
      TimedPyramid(time: $0.time, pyramid: Pyramid(of: $0.picture, pool: pool))
    }
    let route = Route(from: truth.from.bounds, to: truth.to.bounds)
    return MappedFlight(
      route, frames: frames.distinct(along: route), keeping: frameCount, threadCount: threadCount)
  }

  @Test func aRestThatFillsTheScreenIsNotRoundForACurveInItsPicture() throws {
    let disc = SceneRing(RingStyle(.disc), at: Pose(x: 120, y: 110, diameter: 216))
    let frame = try #require(Scene(widthPt: 240, heightPt: 320, rings: [disc]).frames().first { _ in true })
    let picture = Pyramid(of: frame.picture, pool: PicturePool())
    let route = Route(from: Pose(left: 20, top: 250, width: 60, height: 60), to: picture.screen)
    #expect(RestOutline.settled(route, before: picture, after: picture).to.roundness == 0)
  }

  /// The size at which each frame in flight is newest, as a share of the change of size.
  static func ridge(of flight: MappedFlight) -> [Double] {
    flight.map.peaks.compactMap { row in
      let novelties = row.map { $0.map(\.novelty).max() ?? 0 }
      return row.indices.filter { novelties[$0] > 0.6 }.max { novelties[$0] < novelties[$1] }.map {
        flight.map.route.sizeProgress(of: row[$0][0].pose)
      }
    }
  }

  @Test func aScaleIsADiagonalRidgeAndAFakeIsTwoStripes() {
    let (real, fake) = (
      Self.ridge(of: Self.mapped(.smallBox(.scale))), Self.ridge(of: Self.mapped(.smallBox(.slideCrossfade)))
    )
    #expect((real == real.sorted() || real == real.sorted(by: >)) && Set(real).count >= 6)
    #expect(Set(fake.map { ($0 * 5).rounded() }) == [0, 5])
  }

  @Test(arguments: [Verdict.scale, .slideCrossfade])
  func fiveFramesShowThatThereIsAFlight(verdict: Verdict) {
    let glance = Self.mapped(.smallBox(verdict == .scale ? .scale : .slideCrossfade), keeping: 5)
    #expect(glance.map.frameIndices.count == 5 && glance.reading.flightLogOdds > 0)
  }

  @Test func theThreadCountChangesNoBitOfTheReading() {
    let outputs = [1, 3].map { Self.mapped(.smallRecropped(.scale), threadCount: $0).output }
    #expect(
      outputs[0].classes == outputs[1].classes && outputs[0].objects.values == outputs[1].objects.values)
  }

  /// Another element of the same look truly scales at the same time, between rests of its own.
  @Test(arguments: [Motion.scale, .crossfade, .cut], [RingStyle.Kind.thin, .disc])
  func aScaleBesideTheElementDoesNotVouchForIt(motion: Motion, kind: RingStyle.Kind) {
    let curve = Curve(kind: .easeInOut, start: 0.3, duration: 0.4)
    var other = SceneRing(
      RingStyle(kind), at: Pose(x: 205, y: 290, diameter: 28),
      steps: [Step(.scale, to: Pose(x: 180, y: 215, diameter: 76), curve: curve)])
    other.isNamed = false
    let hero = SceneRing(
      RingStyle(kind), at: Pose(x: 40, y: 270, diameter: 36),
      steps: [Step(motion, to: Pose(x: 110, y: 80, diameter: 110), curve: curve)])
    let scene = Scene(widthPt: 240, heightPt: 320, durationSeconds: 1, rings: [hero, other])
    #expect(Self.mapped(scene).refined().verdict == motion.verdict)
  }

  @Test func bothObjectsOfAFakeGetTheirPoseAndOpacity() {
    let scene = Scene.smallBox(.parkedSlideCrossfade)
    let frames = Self.mapped(scene).refined().flight.frames
    let solid = scene.namedTruth[0].samples.filter { $0.opacity >= 0.5 }
    let found = solid.filter { truth in
      let frame = frames.first { abs($0.time - truth.time) < 1e-3 }
      return [frame?.departing, frame?.arriving].contains { (match: Match?) in
        guard let match, match.pose.offsetPx(from: truth.pose) < 1.5 else { return false }
        return abs(match.opacity - truth.opacity) < 0.2
      }
    }
    #expect(solid.count > 8 && found.count >= solid.count * 9 / 10)
  }

  @Test func aRestsLookIsFoundAtAnotherSize() throws {
    let (scene, pool) = (Scene.smallIcon(.cut), PicturePool())
    let pictures = scene.frames().map { Pyramid(of: $0.picture, pool: pool) }
    let truth = scene.namedTruth[0]
    let places = LookSearch(for: truth.from.bounds, in: pictures[0]).places(in: try #require(pictures.last))
    #expect(places.contains { $0.overlapShare(with: truth.to) > 0.8 })
  }

  @Test func aTrackThatHasSlippedIsPutBackOnTheStraightWay() {
    let flight = Self.mapped(.smallBox(.scale))
    let matcher = Matcher(bank: flight.map.bank)
    let tracker = ObjectTracker(
      map: flight.map, objects: flight.output.objects, matcher: matcher, frames: flight.frames)
    let path = tracker.path(of: End.allCases, threadCount: 1)
    var slipped = path
    let middle = path.indices.filter {
      path[$0].map { abs(flight.map.route.sizeProgress(of: $0.match.pose) - 0.5) < 0.3 } == true
    }
    for index in middle {
      (slipped[index]!.match.pose.y, slipped[index]!.match.score) = (path[index]!.match.pose.y + 15, 0.5)
    }
    let repaired = StraightWay(matcher: matcher, isReversed: flight.map.isReversed).repaired(
      slipped, in: flight.frames)
    #expect(middle.count >= 4)
    #expect(middle.allSatisfy { repaired[$0]!.match.pose.offsetPx(from: path[$0]!.match.pose) < 1.5 })
  }
}
