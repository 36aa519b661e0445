import Foundation
import RingGeometry
import RingImaging
import RingScenes
import RingVideo
import Testing

typealias Recording = Result<Data, any Error>

/// Small recordings, encoded once for all tests.
enum Clip {
  static let scale = Result { try Data(Scene.small(.scale).encoded()) }
  static let fake = Result { try Data(Scene.small(.slideCrossfade).encoded()) }
  /// A ring that moves and keeps its size.
  static let empty = Result { try Data(Scene.small(.move).encoded()) }
  /// A ring that never moves.
  static let still = altered { $0.rings[0].steps = [] }
  static let slowScale = scaling(start: 0.305, duration: 0.63)
  /// The same motion as `scale`, begun later, at 25 frames a second.
  static let scaleRecordedWorse = scaling(start: 0.47, duration: 0.4, framesPerSecond: 25)
  /// `scale`, and then back.
  static let roundTrip = altered { scene in
    let curve = Curve(kind: .easeInOut, start: 1.105, duration: 0.4)
    scene.rings[0].steps.append(Step(.scale, to: Pose(x: 100, y: 210, diameter: 120), curve: curve))
    scene.durationSeconds = 1.9
  }
  /// It ends in mid-flight, which is inconclusive.
  static let cutOff = altered { $0.durationSeconds = 0.58 }
  /// `fake` as a PNG for each frame, at 30 frames a second.
  static let fakePictures = Result {
    var scene = Scene.small(.slideCrossfade)
    scene.recorder.framesPerSecond = 30
    let scratch = try Scratch(["a.mp4": .success(Data(scene.encoded()))])
    let reader = try VideoReader(source: .file(scratch.path("a.mp4")), threadCount: 1)
    var pictures: [Data] = []
    while let picture = try reader.nextFrame()?.picture {
      let whole = PixelRect(x: 0, y: 0, width: picture.width, height: picture.height)
      pictures.append(
        Data(try encodePNG(rgbImage(of: picture, crop: whole, width: whole.width, height: whole.height))))
    }
    return pictures
  }
  static let singleFrame = Result {
    var scene = Scene.small(.scale)
    scene.durationSeconds = 0.01
    return try Data(scene.encoded())
  }
  /// A GIF of a true scale that breaks off after the ring has come to rest.
  static let damaged = Result {
    var scene = Scene.small(.scale)
    scene.recorder.format = .gif
    scene.recorder.framesPerSecond = 50
    return try Data(scene.encoded().dropLast(8))
  }

  private static func scaling(start: Double, duration: Double, framesPerSecond: Double = 60) -> Recording {
    altered { scene in
      let curve = Curve(kind: .easeInOut, start: start, duration: duration)
      scene.rings[0].steps = [Step(.scale, to: scene.rings[0].steps[0].to, curve: curve)]
      (scene.durationSeconds, scene.recorder.framesPerSecond) = (1.4, framesPerSecond)
    }
  }

  private static func altered(_ change: (inout Scene) -> Void) -> Recording {
    var scene = Scene.small(.scale)
    change(&scene)
    return Result { try Data(scene.encoded()) }
  }
}

/// A temporary folder that lasts as long as the test.
final class Scratch: Sendable {
  let url = FileManager.default.temporaryDirectory.appendingPathComponent("ringcheck-test-\(UUID())")

  init(_ clips: [String: Result<Data, any Error>] = [:]) throws {
    try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
    for (name, clip) in clips { try write(name, clip.get()) }
  }

  deinit { try? FileManager.default.removeItem(at: url) }

  func path(_ name: String) -> String { "\(url.path)/\(name)" }

  func write(_ name: String, _ data: Data) throws {
    let file = URL(fileURLWithPath: path(name))
    try FileManager.default.createDirectory(
      at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
    try data.write(to: file)
  }

  func write(_ name: String, _ text: String) throws { try write(name, Data(text.utf8)) }

  func link(_ name: String, to destination: String) throws {
    try FileManager.default.createSymbolicLink(atPath: path(name), withDestinationPath: destination)
  }

  func move(_ name: String, to other: String) throws {
    try FileManager.default.moveItem(atPath: path(name), toPath: path(other))
  }

  func remove(_ name: String) throws { try FileManager.default.removeItem(atPath: path(name)) }

  func data(_ name: String) throws -> Data { try Data(contentsOf: URL(fileURLWithPath: path(name))) }

  func text(_ name: String) throws -> String { String(decoding: try data(name), as: UTF8.self) }

  /// Every file and folder, hidden ones too. A folder's contents are empty.
  func snapshot() throws -> [String: Data] {
    let names = try FileManager.default.subpathsOfDirectory(atPath: url.path)
    return Dictionary(uniqueKeysWithValues: names.map { ($0, (try? data($0)) ?? Data()) })
  }
}

/// A manifest as xcresulttool writes it, from file names to test identifiers.
func manifest(_ tests: KeyValuePairs<String, String>) -> String {
  let entries = tests.map { file, test in
    #"{"testIdentifier": "\#(test)", "attachments": [{"exportedFileName": "\#(file)", "deviceName": "iPhone 16"}]}"#
  }
  return "[\(entries.joined(separator: ","))]"
}
