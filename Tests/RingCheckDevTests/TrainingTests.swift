import Foundation
import RingGeometry
import RingJudge
import RingScenes
import Testing

@testable import ringcheck_dev

struct TrainingTests {
  struct StoredOutput: Decodable {
    let classes: [Float]
    /// The mean over the map's cells.
    let objects: [Float]
  }

  /// Training reads the maps rounded, and adds up in another order.
  static let tolerance: Float = 0.03

  @Test func theBuiltInNetworkGivesWhatTrainingGave() throws {
    let file = FittingTests.project.appendingPathComponent("models/network-outputs.json")
    let stored = try JSONDecoder().decode([StoredOutput].self, from: Data(contentsOf: file))
    let outputs = ReferenceFlights.maps().map(Network.trained.read)
    #expect(outputs.count == stored.count)
    for (output, expected) in zip(outputs, stored) {
      let cellCount = output.objects.values.count / output.objects.width
      let means = expected.objects.indices.map { column in
        (0..<cellCount).reduce(0) { $0 + output.objects[$1, column] } / Float(cellCount)
      }
      let errors = zip(
        output.classes.prefix(expected.classes.count) + means, expected.classes + expected.objects
      ).map { abs($0 - $1) }
      #expect(errors.max() ?? 1 < Self.tolerance, "the map or the network has changed; run `make train`")
    }
  }

  /// The pictures of a few small scenes, as a labelled folder gives them.
  static func withRecordings(_ body: ([(label: LabelledRecording, video: URL)]) throws -> Void) throws {
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent("ringcheck-test-\(UUID())")
    defer { try? FileManager.default.removeItem(at: folder) }
    try LabelledScenes.write(.box, seeds: 1..<3, to: folder)
    try body(LabelledRecording.all(in: folder))
  }

  @Test func composedFlightsFollowFromTheirSeedAndAreReadAsTheyWereDrawn() throws {
    try Self.withRecordings { recordings in
      let composers = try [7, 7, 8].map { try Composer(recordings, seed: $0) }
      let examples = composers.map { $0.flight(numbered: 3).example.bytes }
      #expect(examples[0] == examples[1] && examples[0] != examples[2])

      let flights = (0..<40).map(composers[0].flight)
      let passes = flights.map { MappedFlight($0.given, frames: $0.frames).refined().verdict == .scale }
      let (real, fake) = (
        flights.indices.filter { flights[$0].answers == [.scale] },
        flights.indices.filter { ![[.scale], [nil]].contains(flights[$0].answers) }
      )
      #expect(min(real.count, fake.count) >= 10)
      #expect(real.count { passes[$0] } >= real.count * 6 / 10 && fake.count { passes[$0] } <= 1)
    }
  }

  @Test func aMisfitKeepsOneRestAndCannotStandForTheOther() {
    let route = Route(
      from: Pose(left: 20, top: 300, width: 40, height: 40),
      to: Pose(left: 0, top: 0, width: 300, height: 150))
    var random = SeededRandom(seed: 1)
    let misfits = (0..<40).compactMap { _ in
      route.reversed.misfitted(in: Pose(left: 0, top: 0, width: 300, height: 600), by: &random)
    }
    #expect(misfits.count >= 20)
    #expect(misfits.allSatisfy { ($0.from == route.to) != ($0.to == route.from) })
    #expect(misfits.allSatisfy { $0.overlapShares(with: route.reversed).min() < 1.0 / 3 })
  }

  @Test func aFileOfExamplesIsNeverOverwritten() throws {
    try Self.withRecordings { recordings in
      let before = try Data(contentsOf: recordings[0].video)
      #expect(throws: DevError.self) { try ExampleFile(at: recordings[0].video) }
      #expect(try Data(contentsOf: recordings[0].video) == before)
    }
  }
}
