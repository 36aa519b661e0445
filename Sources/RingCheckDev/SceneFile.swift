import Foundation
import RingScenes

/// Writes one random scene as `accuracy` sees it, and prints its truth. A motion scene gets an elements file.
enum SceneFile {
  static func write(_ set: SceneSet, seed: Int, to file: URL) throws {
    guard !FileManager.default.fileExists(atPath: file.path) else {
      throw DevError(message: "\(file.relativePath) exists already; remove it or choose another name")
    }
    let scene: Scene = set.scene(seed: seed)
    try Data(scene.encoded()).write(to: file, options: .withoutOverwriting)
    say(scene.summary)
    guard set != .motion else {
      let motion = MotionScene(seed: seed)
      let elements: String = elementsFileText(
        naming: motion.elements, screen: SIMD2(scene.widthPx, scene.heightPx))
      try Data(elements.utf8).write(
        to: file.deletingPathExtension().appendingPathExtension("elements.json"), options: .withoutOverwriting
      )
      return say(motion.truth.map(\.description).joined(separator: "\n"))
    }
    say(scene.truth.isEmpty ? "no transition" : scene.truth.map(\.description).joined(separator: "\n"))
  }
}
