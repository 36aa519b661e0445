import Foundation
import RingMotion
import RingScenes
import RingTracking
import RingVideo

/// Scores the analysis on random scenes, each encoded to a real file and read back.
enum Accuracy {
  /// Tests and tuning use seeds below this, so that the figures are for scenes never seen before.
  static let firstSeed: Int = 1_000_000
  static let sceneCount: Int = 300

  /// Collects the results of scenes that are scored at once.
  private final class Results: @unchecked Sendable {
    private let lock: NSLock = NSLock()
    private var bySeed: [Int: Result<Comparison, any Error>] = [:]

    func add(_ result: Result<Comparison, any Error>, seed: Int) {
      lock.withLock { bySeed[seed] = result }
    }

    func all() throws -> [Comparison] {
      try lock.withLock { try bySeed.sorted { $0.key < $1.key }.map { try $0.value.get() } }
    }
  }

  static func run(seeds: Range<Int>) throws {
    let results: Results = Results()
    DispatchQueue.concurrentPerform(iterations: seeds.count) { index in
      let seed: Int = seeds.lowerBound + index
      results.add(Result { try score(seed: seed) }, seed: seed)
    }
    let scorecard: Scorecard = Scorecard(try results.all())
    say(
      "\nSeeds \(seeds.lowerBound) to \(seeds.upperBound - 1):\n\n\(scorecard.figures)\n\n\(scorecard.confusion)"
    )
  }

  private static func score(seed: Int) throws -> Comparison {
    let scene: Scene = Scene.random(seed: seed)
    let file: URL = FileManager.default.temporaryDirectory.appendingPathComponent("ringcheck-\(UUID())")
    try Data(scene.encoded()).write(to: file)
    defer { try? FileManager.default.removeItem(at: file) }
    let reader: VideoReader = try VideoReader(
      source: .file(file.path), threadCount: 1, skipsStillFrames: true, decodesRoughly: true)
    let comparison: Comparison = scene.compare(try findTransitions(threadCount: 1) { try reader.nextFrame() })
    if !comparison.faults.isEmpty {
      let harm: String = comparison.isFalsePass ? " FALSE PASS" : comparison.isFalseFail ? " FALSE FAIL" : ""
      say("seed \(seed)\(harm): \(comparison.faults.joined(separator: "; ")) [\(scene.summary)]")
    }
    return comparison
  }
}
