import Foundation
import RingGeometry
import RingImaging
import RingScenes
import RingSearch
import RingVideo

/// Scores the analysis on random scenes, each encoded to a real file and read back.
enum Accuracy {
  /// Tests and tuning use seeds below this, so that the figures are for scenes never seen before.
  static let firstSeed: Int = 5_000_000
  static let sceneCount: Int = 300

  /// Prints each miss with the stage that lost it, then the figures.
  @discardableResult
  static func run(_ set: SceneSet, seeds: Range<Int>) throws -> Scorecard {
    let scorecard = Scorecard(try Array(seeds).concurrentMap { try score(set, seed: $0) })
    let title: String = "The \(set.rawValue) set, seeds \(seeds.lowerBound) to \(seeds.upperBound - 1)"
    say("\n\(title):\n\n\(scorecard.figures)\n\n\(scorecard.confusion)\n")
    return scorecard
  }

  /// Runs those of `sets` that the file lists, and says whether each scored as well as its floor.
  static func meetsFloors(in file: URL, sets: [SceneSet]) throws -> Bool {
    let floors: [SceneSet: Floor] = try floors(in: file)
    guard sets.contains(where: floors.keys.contains) else {
      throw DevError(
        message: "\(file.relativePath) has no floor for \(sets.map(\.rawValue).joined(separator: " or "))")
    }
    var shortfalls: [String] = []
    for set in sets {
      guard let floor: Floor = floors[set] else { continue }
      let scorecard: Scorecard = try run(set, seeds: floor.seeds)
      shortfalls += floor.shortfalls(of: scorecard).map {
        "BELOW THE FLOOR in the \(set.rawValue) set, \($0)"
      }
    }
    say(shortfalls.isEmpty ? "Every figure meets its floor." : shortfalls.joined(separator: "\n"))
    return shortfalls.isEmpty
  }

  private static func floors(in file: URL) throws -> [SceneSet: Floor] {
    do {
      let named: [String: Floor] = try JSONDecoder().decode(
        [String: Floor].self, from: Data(contentsOf: file))
      return Dictionary(uniqueKeysWithValues: try named.map { (try SceneSet(named: $0.key), $0.value) })
    } catch let error as DecodingError {
      throw DevError(message: "\(file.relativePath) is not a file of floors: \(error)")
    } catch let error as CocoaError {
      throw DevError(message: "cannot read \(file.relativePath): \(error.localizedDescription)")
    }
  }

  private static func score(_ set: SceneSet, seed: Int) throws -> Comparison {
    let scene: Scene = set.scene(seed: seed)
    let file: URL = FileManager.default.temporaryDirectory.appendingPathComponent("ringcheck-\(UUID())")
    try Data(scene.encoded()).write(to: file)
    defer { try? FileManager.default.removeItem(at: file) }
    let motion: MotionScene? = set == .motion ? MotionScene(seed: seed) : nil
    let log = SearchLog(
      for: set.isNamed
        ? (motion?.elements ?? scene.namedElements).map(Subject.element) : [.shapes(scene.shapes)])
    let findings: Findings = try SearchLog.run(
      [log], on: RecordingFootage(source: .file(file.path), threadCount: 1))[0]
    let named: [Transition] = findings.elements.flatMap(\.transitions)
    let comparison: Comparison =
      motion?.compare(named) ?? (set.isNamed ? scene.compare(named: named) : scene.compare(findings))
    let notes: [String] = comparison.faults + comparison.remarks
    if !notes.isEmpty {
      let harm: String = comparison.isFalsePass ? " FALSE PASS" : comparison.isFalseFail ? " FALSE FAIL" : ""
      let line: String = "\(set.rawValue) \(seed)\(harm): \(notes.joined(separator: "; ")) [\(scene.summary)]"
      let losses: [String] = set.isNamed ? [] : losses(in: comparison, of: scene, steps: log.steps[0])
      say(([line] + losses).joined(separator: "\n  "))
    }
    return comparison
  }

  /// The stage that lost each true transition that was missed or misjudged.
  static func losses(in comparison: Comparison, of scene: Scene, steps: SearchLog.Steps) -> [String] {
    // The outcomes start with one for each true transition, in order.
    zip(scene.truth, comparison.outcomes).compactMap { real, outcome in
      if let found: Verdict = outcome.found, found == real.verdict || real.alsoRight.contains(found) {
        return nil
      }
      let expected = ExpectedTransition(
        route: Route(from: real.from, to: real.to), seconds: real.start...real.end)
      return "at \(real.start.text) s, \(Explanation(of: expected, steps: steps).text)"
    }
  }
}
