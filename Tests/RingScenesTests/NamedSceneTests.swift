import RingGeometry
import RingImaging
import RingScenes
import Testing

struct NamedSceneTests {
  static let scenes = (0..<144).map(SceneSet.named.scene)

  @Test(arguments: Motion.allCases)
  func textIconsAndThumbnailsTakeEveryMotion(motion: Motion) {
    let kinds: [(Scene, Shape)] = [
      (.smallText(motion), .other), (.smallIcon(motion), .other), (.smallRecropped(motion), .box),
    ]
    for (scene, shape) in kinds {
      #expect(scene.namedTruth.first?.verdict == motion.verdict)
      #expect(scene.namedElements.count == scene.namedTruth.count)
      for truth in scene.namedTruth {
        #expect(truth.from.shape == shape && truth.to.shape == shape)
        #expect(truth.to.width > 1.5 * truth.from.width && truth.from.distance(to: truth.to) > 60)
      }
    }
  }

  @Test(arguments: [Scene.smallText(.scale), .smallIcon(.scale), .smallRecropped(.scale)])
  func theInkFillsTheTrueRectangle(scene: Scene) throws {
    let sample = scene.truth[0].samples[12]
    var hidden = scene
    hidden.rings = []
    let drawn = try luma(of: scene, at: sample.time)
    let changed = zip(drawn, try luma(of: hidden, at: sample.time)).enumerated()
      .filter { abs(Int($1.0) - Int($1.1)) > 12 }.map(\.offset)
    let pose = sample.pose
    let axes = [
      (changed.map { $0 % scene.widthPx }, pose.x, pose.width),
      (changed.map { $0 / scene.widthPx }, pose.y, pose.height),
    ]
    for (places, centre, side) in axes {
      #expect(abs(Double(try #require(places.min())) - (centre - side / 2)) <= 1.5)
      #expect(abs(Double(try #require(places.max()) + 1) - (centre + side / 2)) <= 1.5)
    }
  }

  @Test func aThumbnailIsTheMiddleOfItsPhoto() throws {
    let scene = Scene.smallRecropped(.scale)
    let truth = scene.truth[0]
    #expect(truth.from.width == truth.from.height && truth.to.width > 1.3 * truth.to.height)
    let (before, after) = (try luma(of: scene, at: 0), try luma(of: scene, at: 1))
    func sample(_ luma: [UInt8], in rest: Pose, at offset: SIMD2<Double>) -> Int {
      let place = SIMD2<Int>(rest.centre + offset * rest.height, rounding: .down)
      return Int(luma[place.y * scene.widthPx + place.x])
    }
    let steps = [-0.4, -0.2, 0, 0.2, 0.4]
    let errors = steps.flatMap { x in
      steps.map {
        abs(sample(before, in: truth.from, at: [x, $0]) - sample(after, in: truth.to, at: [x, $0]))
      }
    }
    #expect(errors.sorted()[errors.count / 2] <= 3)
  }

  @Test func theSetIsRepeatableAndVaried() {
    #expect(Self.scenes[7] == Scene.named(seed: 7))
    #expect(Self.scenes.prefix(6).map(\.kind) == HeroKind.allCases.map(\.rawValue))
    #expect(Set(Self.scenes.flatMap(\.distractions)) == Set(Distraction.allCases))
    let verdicts = Self.scenes.map { Set($0.namedTruth.map(\.verdict)) }
    #expect(verdicts.count { $0 == [.scale] } == Self.scenes.count / 2)
    #expect(verdicts.contains([.scale, .cut]))
    for kind in HeroKind.allCases {
      let motions = Self.scenes.filter { $0.kind == kind.rawValue }.flatMap(\.namedTruth).map(\.motion)
      #expect(Set(motions) == Set(Motion.allCases.filter { $0.verdict != nil }))
    }
  }

  @Test func everyFlightIsBetweenTheNamedRests() throws {
    for scene in Self.scenes {
      let element = try #require(scene.namedElements.first)
      let rests = [element.from, try #require(element.to)]
      #expect(scene.namedElements.count == 1 && rests.allSatisfy { $0.shape == .other })
      #expect(rests[0].differsInSize(from: rests[1]), "\(scene.summary)")
      for (index, truth) in scene.namedTruth.enumerated() {
        #expect(truth.from.offsetPx(from: rests[index % 2]) < 0.01)
        #expect(truth.to.offsetPx(from: rests[1 - index % 2]) < 0.01)
        #expect(truth.start >= 0.3 && truth.end <= scene.durationSeconds - 0.3)
      }
      let siblingFlights = scene.distractions.contains(.siblingFlight) ? 2 : 0
      #expect(scene.truth.count == scene.namedTruth.count + siblingFlights)
    }
  }

  @Test(arguments: [SceneSet.plain, .awkward, .box])
  func otherSetsNameTheirHeroes(set: SceneSet) {
    for scene in (0..<40).map(set.scene) {
      #expect(scene.namedTruth == scene.truth)
      #expect(scene.namedElements.map(\.name) == (scene.truth.isEmpty ? [] : ["hero"]))
    }
  }

  @Test func roughRectanglesStillScoreAsRight() throws {
    let scene = Scene.smallText(.scale)
    #expect(scene.roughNamedElements(seed: 1) == scene.roughNamedElements(seed: 1))
    for seed in 0..<50 {
      let element = scene.roughNamedElements(seed: seed)[0]
      #expect(element != scene.namedElements[0])
      var found = transition(scene.truth[0], named: element.name)
      (found.from, found.to) = (element.from, try #require(element.to))
      #expect(scene.compare(named: [found]).faults == [])
      (found.from, found.to) = (found.to, found.from)
      #expect(scene.compare(named: [found]).faults.count == 2)
    }
  }

  @Test func aSiblingsFlightIsNotTheHeros() throws {
    let scene = try #require(Self.scenes.first { $0.distractions.contains(.siblingFlight) })
    #expect(scene.compare(named: scene.namedTruth.map { transition($0, named: "hero") }).faults == [])
    let faults = scene.compare(named: scene.truth.map { transition($0, named: "hero") }).faults
    #expect(faults.map { $0.prefix(8) } == ["invented", "invented"])
  }

  private func transition(_ truth: TrueTransition, named name: String) -> Transition {
    var transition = Transition(truth)
    transition.element = name
    return transition
  }

  private func luma(of scene: Scene, at time: Double) throws -> [UInt8] {
    var samples = [UInt8]()
    try scene.footage().forEachFrame { if $0.time <= time { samples = $0.lumaSamples } }
    return samples
  }
}
