import Foundation
import RingGeometry
import RingResults
import RingScenes
import Testing

@testable import RingCheckCLI
@testable import RingCheckCore

/// Whatever a parser is fed, it gives a value or a message, and never traps.
@Suite struct RandomTextTests {
  private static let fragments = [
    "", " ", "-", "--", "=", ",", ":", ".", "0", "1", "-1", "60", "1e999", "nan", "NaN", "Infinity", "0x",
    "0x1p9999",
    "9223372036854775807", "99999999999999999999999", "é", "\u{301}", "✓", "\0", "\n", "\"", "'", "\\", "\\u",
    "\\ud800", "\\x", "{", "}", "[", "]", "//", "/*", "*/", "null", "true", "+", "e", "scale", "json", "s",
  ]

  private func noise(_ random: inout SeededRandom) -> String {
    (0..<Int.random(in: 1...3, using: &random)).compactMap { _ in Self.fragments.randomElement(using: &random)
    }
    .joined()
  }

  private func mutated(_ text: String, _ random: inout SeededRandom) -> Data {
    var bytes = Array(text.utf8)
    for _ in 0..<Int.random(in: 1...2, using: &random) {
      let start = Int.random(in: 0...bytes.count, using: &random)
      let end = min(start + ([0, 1, 3, 999].randomElement(using: &random) ?? 0), bytes.count)
      let isByte = Int.random(in: 0..<8, using: &random) == 0
      bytes.replaceSubrange(
        start..<end, with: isByte ? [UInt8.random(in: 0...255, using: &random)] : Array(noise(&random).utf8))
    }
    return Data(bytes)
  }

  /// Both outcomes must occur, or the text is not reaching far into the parser.
  private func expectValuesAndMessages(_ parse: (inout SeededRandom) throws(InputError) -> Void) {
    var random = SeededRandom(seed: 7)
    var refusals = 0
    let rounds = 4000
    for _ in 0..<rounds {
      do { try parse(&random) } catch { refusals += error.message.isEmpty ? rounds : 1 }
    }
    #expect((1..<rounds).contains(refusals))
  }

  @Test func arguments() {
    expectValuesAndMessages { random throws(InputError) in
      let flag = Flag.allCases.randomElement(using: &random)?.rawValue ?? ""
      let value = (0..<Int.random(in: 1...4, using: &random)).map { _ in noise(&random) }.joined(
        separator: ",")
      _ = try ArgumentParser.parse(["a.mp4", flag, value, noise(&random)])
      _ = try ArgumentParser.parse([flag + noise(&random), "a.mp4"])
    }
  }

  @Test func configs() {
    let valid = """
      {"version": 1, "rules": [{"match": "a*", "expect": ["cut"], "count": 2, "from": 1.5, "to": "1:05", // note
      "region": [1, 2, 30, 40], "scale": 3, "toDiameter": 50, "duration": {"min": 0.3, "max": 0.8},
      "failOn": "all", "ignore": [[1, 2, 3, 4]], "transitions": [{"curve": {"kind": "spring", "bounce": 0.2}}, {}]}]}
      """
    expectValuesAndMessages { random throws(InputError) in
      _ = try Config(parsing: mutated(valid, &random)).settings(
        for: RecordingLabel(path: "a"), flags: Settings())
    }
  }

  @Test func elementsFiles() {
    let valid = """
      {"version": 1, "screen": {"width": 390, "height": 844}, "frameRate": 60, "elements": [{"name": "a",
      "from": {"x": 16, "y": 120, "width": 48, "height": 48}, "to": {"x": 1, "y": 1, "width": 160, "height": 160}}]}
      """
    expectValuesAndMessages { random throws(InputError) in
      _ = try [ElementsFile(parsing: mutated(valid, &random)).list].inPixels(
        width: 390, height: 844, pixelsPerPoint: nil)
    }
  }

  @Test func baselines() {
    var baseline = Baseline()
    baseline.recordings = [.approving([.shrinking(.scale)])]
    let valid = jsonText(of: baseline)
    expectValuesAndMessages { random throws(InputError) in
      let read = try Baseline(parsing: mutated(valid, &random))
      let entry = BaselineEntry(recording: read.recordings.first, tolerance: read.tolerance)
      _ = Judgement(settings: Settings(), baseline: entry).result(
        for: .of([.shrinking(.scale)]), label: RecordingLabel(path: "a"))
    }
  }

  @Test func manifests() {
    let valid =
      #"[{"testIdentifier": "T/a()", "attachments": [{"exportedFileName": "a.mp4", "timestamp": 1.5}]}]"#
    expectValuesAndMessages { random throws(InputError) in _ = try Manifest(parsing: mutated(valid, &random))
    }
  }
}
