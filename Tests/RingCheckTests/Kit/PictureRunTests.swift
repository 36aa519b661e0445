import Foundation
import Testing

@testable import RingCheckCore

@Suite struct PictureRunTests {
  private static func frames(_ name: (Int) -> String) -> [String] { (0..<70).map { name($0) + ".png" } }

  private static func time(_ frame: Int, decimals: Int, rate: Double = 30) -> String {
    String(format: "%.\(decimals)f", Double(frame) / rate)
  }

  private func runs(among names: [String]) -> [[String]] {
    let runs = PictureRun.all(among: names.reversed()) { _ in true }
    #expect(
      runs.allSatisfy { $0.obstacle == nil && Set($0.pictures.map(\.number)).count == $0.pictures.count })
    return runs.map { $0.pictures.sorted { $0.number < $1.number }.map(\.path) }
  }

  static let oneRecording: [[String]] = [
    frames { "frame-\($0)-\($0 * 33)ms" }, frames { "frame-\($0)-\($0 / 30)s" },
    frames { "12-30-\(45 + $0 / 30)_\($0)" }, frames { "frame-\($0)-\(time($0, decimals: 3))s" },
    frames { "frame.\($0).\(time($0, decimals: 2))" }, frames { time($0, decimals: 3) },
    frames { "t" + time($0, decimals: 1, rate: 10) }, frames { time($0 + 60, decimals: 2, rate: 100) },
    frames { "at-\(Double($0) * 1000 / 60)ms" }, frames { $0 % 8 == 0 ? "\($0 / 8)" : "\(Double($0) / 8)" },
    frames { "\(1_791_150_293 + Double($0) / 32)" }, frames { "v1.2-\($0)@3x" }, frames { "\($0 * 33)ms" },
  ]

  @Test(arguments: oneRecording.indices)
  func countsAndTimesGiveOneRecordingInOrder(index: Int) {
    #expect(runs(among: Self.oneRecording[index]) == [Self.oneRecording[index]])
  }

  @Test(arguments: [
    "test%1$d-%2$d", "test%1$d-%2$d-%3$dms", "%2$d-%3$dms-test%1$d", "take%1$d.%2$03d", "t%1$d.%2$d",
  ])
  func anotherNumberTellsRecordingsApart(format: String) {
    let recordings = (1...3).map { test in Self.frames { String(format: format, test, $0, $0 * 33) } }
    #expect(runs(among: recordings.flatMap { $0 }) == recordings)
  }

  @Test(arguments: ["12-30-%02d-%03d", "%ds%03d", "%d,%03d"])
  func namesByTheClockAreAnErrorAndAreNotSplit(format: String) throws {
    let scratch = try Scratch(["good.mp4": Clip.scale])
    for name in Self.frames({ String(format: format, $0 * 33 / 1000, $0 * 33 % 1000) }) {
      try scratch.write("frames/\(name)", "")
    }
    let errors = Inputs(paths: [scratch.url.path]) { _ in true }.checks.map(\.error)
    #expect(errors.count == 2 && errors.last??.contains("none counts the frames") == true)
    #expect(Inputs(paths: [scratch.url.path]).checks.map(\.error) == [nil])
  }

  @Test func numberedFilesThatAreNoPicturesArePassedOver() throws {
    let scratch = try Scratch(["good.mp4": Clip.scale])
    for number in 1...6 { try scratch.write("log-\(number).txt", "The test ran.") }
    #expect(Inputs(paths: [scratch.url.path]) { _ in true }.checks.map(\.label.name) == ["good.mp4"])
  }
}
