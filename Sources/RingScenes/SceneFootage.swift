import Foundation
import RingImaging
import RingVideo

extension Scene {
  /// The frames as drawn, with no codec's loss.
  package func footage() -> some Footage {
    DrawnFootage(scene: self)
  }

  /// The frames as they come back from the recorder's codec. The scene is encoded once, here.
  package func encodedFootage() throws -> some Footage {
    try EncodedFootage(bytes: encoded())
  }
}

private struct DrawnFootage: Footage {
  let scene: Scene

  func forEachFrame(_ body: (Frame) throws -> Void) throws {
    try scene.frames().forEach(body)
  }
}

/// A temporary video file, which is removed with this object.
private final class EncodedFootage: Footage {
  private let file: URL = FileManager.default.temporaryDirectory.appendingPathComponent("ringcheck-\(UUID())")

  init(bytes: [UInt8]) throws { try Data(bytes).write(to: file) }

  deinit {
    try? FileManager.default.removeItem(at: file)
  }

  func forEachFrame(_ body: (Frame) throws -> Void) throws {
    try RecordingFootage(source: .file(file.path), threadCount: 1).forEachFrame(body)
  }
}
