import Foundation
import RingScenes
import Testing

@testable import ringcheck_dev

final class StagesCommandTests {
  let folder = FileManager.default.temporaryDirectory.appendingPathComponent("ringcheck-stages-\(UUID())")

  deinit { try? FileManager.default.removeItem(at: folder) }

  func names() throws -> [String] {
    try FileManager.default.contentsOfDirectory(atPath: folder.path).filter { !$0.hasPrefix(".") }.sorted()
  }

  @Test func everyStageIsDrawn() throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    let recording = folder.appendingPathComponent("box.mp4")
    try Data(Scene.smallBox(.scale).encoded()).write(to: recording)
    let options = ["--shapes": "all", "--expect": "156,24,60,60:24,130,160,160", "--at": "0.4"]
    let printed = try StagesCommand(recording: recording.path, options: options).run(into: folder)
    #expect(printed.contains("judged: scale, with a score of"))
    let pictures = ["episode", "flight"].map { "\($0)-1.png" }
    #expect(Set(try names()).isSuperset(of: pictures + ["box.mp4", "stages.txt"]))
  }

  @Test func aNamedElementsFlightIsDrawnWithItsSizeMap() throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    let recording = folder.appendingPathComponent("box.mp4")
    try Data(Scene.smallBox(.scale).encoded()).write(to: recording)
    let printed = try StagesCommand(
      recording: recording.path, options: ["--element": "156,24,60,60:24,130,160,160"]
    ).run(into: folder)
    #expect(printed.contains(": scale, taken") && printed.contains("sizesSeen"))
    #expect(try names() == ["box.mp4", "episode-1.png", "flight-1.png", "flight-1.txt", "stages.txt"])
  }

  @Test func onlyItsOwnFilesAreReplaced() throws {
    var first = try StageFolder(clearing: folder)
    try first.write(Data("old".utf8), named: "own.png")
    try first.write(Data("old".utf8), named: "edited.png")
    for name in ["edited.png", "other.png"] {
      try Data("precious".utf8).write(to: folder.appendingPathComponent(name))
    }
    var second = try StageFolder(clearing: folder)
    #expect(try names() == ["edited.png", "other.png"])
    for name in ["edited.png", "other.png"] {
      #expect(throws: DevError.self) { try second.write(Data(), named: name) }
      #expect(try Data(contentsOf: folder.appendingPathComponent(name)) == Data("precious".utf8))
    }
  }

  @Test(arguments: [
    ["--shapes": "boxes"], ["--from": "nan"], ["--from": "2", "--to": "1"], ["--at": "1"],
    ["--expect": "1,2,3,4:5,6,7,8"], ["--expect": "1,2,3", "--at": "1"],
    ["--expect": "1,2,0:4,5,6", "--at": "1"],
    ["--expect": "1,,2,3:4,5,6", "--at": "1"], ["--element": "1,2,3"],
    ["--element": "1,2,3,4:5,6,7,8", "--shapes": "all"],
  ])
  func badOptionsAreRefused(options: [String: String]) {
    #expect(throws: DevError.self) { try StagesCommand(recording: "a.mp4", options: options) }
  }
}
