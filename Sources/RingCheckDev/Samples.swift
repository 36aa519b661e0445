import Foundation
import RingScenes

/// The recordings in samples/: the reference scene done in each way, named by its verdict.
enum Samples {
  private static let motions: [Motion] = [.twinScale, .slideCrossfade, .crossfade, .snapAtEnd, .cut]

  static func write(to folder: URL) throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    for motion in motions {
      let scene: Scene = Scene.reference(motion, pixelsPerPoint: 2)
      let file: URL = folder.appendingPathComponent("\(motion.verdict?.rawValue ?? motion.rawValue).mp4")
      try Data(scene.encoded()).write(to: file, options: .atomic)
      say("wrote \(file.relativePath)")
    }
  }
}
