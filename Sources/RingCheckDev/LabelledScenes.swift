import Foundation
import RingGeometry
import RingScenes

/// Writes scenes as videos, each with a JSON label of its transitions. Those that no test would name are optional.
enum LabelledScenes {
  /// A rest is the labelled one when its size is within this share.
  private static let tolerance: Double = 0.15

  /// Files of the same names are replaced.
  static func write(_ set: SceneSet, seeds: Range<Int>, to folder: URL) throws {
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    for seed in seeds {
      let scene: Scene = set.scene(seed: seed)
      let name = "\(set.rawValue)-\(seed)"
      let video = "\(name).\(scene.recorder.format.rawValue)"
      try Data(scene.encoded()).write(to: folder.appendingPathComponent(video), options: .atomic)
      let label: [String: Any] = label(of: scene, in: set, video: video)
      try JSONSerialization.data(withJSONObject: label, options: .sortedKeys)
        .write(to: folder.appendingPathComponent("\(name).json"), options: .atomic)
      say("\(video): \(scene.summary)")
    }
  }

  private static func label(of scene: Scene, in set: SceneSet, video: String) -> [String: Any] {
    let truth: [TrueTransition] = scene.truth
    var label: [String: Any] = [
      "file": video, "app": "\(set.rawValue)-\(scene.kind)", "what": scene.summary, "tolerance": tolerance,
      "complete": true, "transitions": truth.map(label(of:)),
      "frames": frames(of: scene.namedTruth.flatMap(\.samples)),
    ]
    let shapes = Set<Shape>(truth.flatMap { [$0.from.shape, $0.to.shape] })
    if scene.shapes != [.ring] { label["shapes"] = shapes.contains(.other) ? "any" : "all" }
    return label
  }

  private static func label(of transition: TrueTransition) -> [String: Any] {
    var label: [String: Any] = [
      "verdict": transition.verdict.rawValue, "alsoRight": transition.alsoRight.map(\.rawValue).sorted(),
      "how": transition.motion.rawValue, "start": transition.start, "end": transition.end,
      "from": rest(transition.from), "to": rest(transition.to), "framesInFlight": transition.framesInFlight,
      "optional": transition.element == nil,
    ]
    guard transition.verdict == .scale else { return label }
    let curve: Curve = transition.curve
    label["curve"] =
      ["kind": curve.kind.rawValue, "duration": curve.duration, "bounce": curve.bounce] as [String: Any]
    // A stall is the recorder's, and labels list only the app's glitches.
    label["glitches"] = Set(transition.glitches.map(\.kind)).subtracting([.stall]).map(\.rawValue).sorted()
    return label
  }

  /// By its centre and size, in pixels.
  private static func rest(_ pose: Pose) -> [String: Double] {
    pose.shape == .ring
      ? ["x": pose.x, "y": pose.y, "diameter": pose.diameter]
      : ["x": pose.x, "y": pose.y, "width": pose.width, "height": pose.height]
  }

  /// `[time, [[x, y, width, height, opacity], …]]` for each frame in flight.
  private static func frames(of samples: [Sample]) -> [[Any]] {
    Dictionary(grouping: samples, by: \.time).sorted { $0.key < $1.key }.map { time, objects in
      [time, objects.map { [$0.pose.x, $0.pose.y, $0.pose.width, $0.pose.height, $0.opacity] }]
    }
  }
}
