import Foundation
import RingGeometry
import RingScenes

/// The recordings in samples/, named by their verdicts: the reference scene in each way, a card, a title, a sheet and
/// a stagger.
enum Samples {
  private static let ringMotions: [Motion] = [.twinScale, .slideCrossfade, .crossfade, .snapAtEnd, .cut]
  private static let realAndFake: [Motion] = [.scale, .slideCrossfade]

  static func write(to folder: URL) throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    func save(_ bytes: [UInt8], as name: String) throws {
      let file: URL = folder.appendingPathComponent(name)
      try Data(bytes).write(to: file, options: .atomic)
      say("wrote \(file.relativePath)")
    }
    func write(_ bytes: [UInt8], prefix: String, motion: Motion, suffix: String = ".mp4") throws {
      try save(bytes, as: "\(prefix)\(motion.verdict?.rawValue ?? motion.rawValue)\(suffix)")
    }
    for motion in ringMotions {
      try write(Scene.reference(motion, pixelsPerPoint: 2).encoded(), prefix: "", motion: motion)
    }
    for motion in realAndFake {
      try write(Scene.referenceCard(motion, pixelsPerPoint: 2).encoded(), prefix: "card-", motion: motion)
      try write(Scene.referenceTitle(motion, pixelsPerPoint: 2).encoded(), prefix: "title-", motion: motion)
      let scene = Scene.referenceTitle(motion)
      let title = NamedElement(name: "title", from: scene.namedTruth[0].from, to: scene.namedTruth[0].to)
      let elements: String = elementsFileText(naming: [title], screen: SIMD2(scene.widthPx, scene.heightPx))
      try write(Array(elements.utf8), prefix: "title-", motion: motion, suffix: ".elements.json")
    }
    for (situation, name) in [(MotionSituation.sheet, "sheet"), (.stagger, "button")] {
      let motion = MotionScene(reference: situation)
      var elements: [NamedElement] = motion.elements
      for index in elements.indices {
        elements[index].name = elements.count == 1 ? name : "\(name) \(index + 1)"
      }
      let stem: String = "\(situation.rawValue)-\(motion.truth[0].verdicts[0].rawValue)"
      let screen = SIMD2(Int(motion.scene.widthPt), Int(motion.scene.heightPt))
      try save(motion.scene.encoded(), as: stem + ".mp4")
      try save(
        Array(elementsFileText(naming: elements, screen: screen, unitPx: motion.scene.pixelsPerPoint).utf8),
        as: stem + ".elements.json")
    }
  }
}
