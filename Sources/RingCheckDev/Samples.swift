import Foundation
import RingGeometry
import RingScenes

/// The recordings in samples/, named by their verdicts: the reference scene in each way, a card and a title.
enum Samples {
  private static let ringMotions: [Motion] = [.twinScale, .slideCrossfade, .crossfade, .snapAtEnd, .cut]
  private static let realAndFake: [Motion] = [.scale, .slideCrossfade]

  static func write(to folder: URL) throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    func write(_ bytes: [UInt8], prefix: String, motion: Motion, suffix: String = ".mp4") throws {
      let file: URL = folder.appendingPathComponent(
        "\(prefix)\(motion.verdict?.rawValue ?? motion.rawValue)\(suffix)")
      try Data(bytes).write(to: file, options: .atomic)
      say("wrote \(file.relativePath)")
    }
    for motion in ringMotions {
      try write(Scene.reference(motion, pixelsPerPoint: 2).encoded(), prefix: "", motion: motion)
    }
    for motion in realAndFake {
      try write(Scene.referenceCard(motion, pixelsPerPoint: 2).encoded(), prefix: "card-", motion: motion)
      try write(Scene.referenceTitle(motion, pixelsPerPoint: 2).encoded(), prefix: "title-", motion: motion)
      let elements: String = elementsFile(of: .referenceTitle(motion), name: "title")
      try write(Array(elements.utf8), prefix: "title-", motion: motion, suffix: ".elements.json")
    }
  }

  /// Names the hero of a scene that has one pixel a point, in whole points as a UI test would.
  private static func elementsFile(of scene: Scene, name: String) -> String {
    func rectangle(_ pose: Pose) -> String {
      let corner = SIMD2<Int>(pose.centre - pose.size / 2, rounding: .down)
      let size = SIMD2<Int>(pose.centre + pose.size / 2, rounding: .up) &- corner
      return #"{"x": \#(corner.x), "y": \#(corner.y), "width": \#(size.x), "height": \#(size.y)}"#
    }
    let hero: TrueTransition = scene.namedTruth[0]
    return """
      {
        "version": 1,
        "screen": {"width": \(scene.widthPx), "height": \(scene.heightPx)},
        "elements": [
          {
            "name": "\(name)",
            "from": \(rectangle(hero.from)),
            "to": \(rectangle(hero.to))
          }
        ]
      }

      """
  }
}
