import Foundation
import RingScenes

/// The recordings in samples/: the reference scene done in each way, and a card, named by their verdicts.
enum Samples {
  private static let ringMotions: [Motion] = [.twinScale, .slideCrossfade, .crossfade, .snapAtEnd, .cut]
  private static let cardMotions: [Motion] = [.scale, .slideCrossfade]

  static func write(to folder: URL) throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    func write(_ scene: Scene, prefix: String, motion: Motion) throws {
      let file: URL = folder.appendingPathComponent(
        "\(prefix)\(motion.verdict?.rawValue ?? motion.rawValue).mp4")
      try Data(scene.encoded()).write(to: file, options: .atomic)
      say("wrote \(file.relativePath)")
    }
    for motion in ringMotions { try write(.reference(motion, pixelsPerPoint: 2), prefix: "", motion: motion) }
    for motion in cardMotions {
      try write(.referenceCard(motion, pixelsPerPoint: 2), prefix: "card-", motion: motion)
    }
  }
}
