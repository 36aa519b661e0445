import Foundation
import RingGeometry
import RingScenes

/// Times a ringcheck binary beside a bare decode of the same recordings.
struct Bench {
  /// One scene, encoded once and repeated to the length wanted.
  private struct Workload {
    let name: String
    let scene: Scene
    /// How many repeats make about a minute.
    let usualLoops: Int

    /// How the scene's H.264 is saved anew: a file extension, and ffmpeg's options.
    var form: (suffix: String, options: [String]) = ("mp4", ["-c", "copy"])
    /// For ringcheck.
    var flags: [String] = []

    /// What follows a comma in the name only tells the flags, so such workloads share a recording.
    var stem: String { "\(folder)/\(name.prefix { $0 != "," }.filter(\.isLetter))" }
    var file: String { "\(stem).\(form.suffix)" }
  }

  /// The part of ringcheck's JSON that holds the verdicts.
  private struct Report: Decodable {
    struct Recording: Decodable { let transitions: [Entry] }
    struct Entry: Decodable { let verdict: String }
    let recordings: [Recording]
  }

  private static let folder: String = ".build/bench"
  /// The median of three shrugs off one disturbed run.
  private static let rounds: Int = 3
  private static let ffmpeg: [String] = ["ffmpeg", "-nostdin", "-v", "error"]

  private static let busy: Scene = roundTrip(seconds: 4, ticks: true, pixelsPerPoint: 3)
  private static let small: Scene = roundTrip(seconds: 4, ticks: true, pixelsPerPoint: 1)
  private static let workloads: [Workload] = [
    Workload(name: "busy", scene: busy, usualLoops: 15),
    Workload(
      name: "90% still", scene: roundTrip(seconds: 20, ticks: false, pixelsPerPoint: 3), usualLoops: 3),
    Workload(name: "busy, all shapes", scene: busy, usualLoops: 15, flags: ["--shapes", "all"]),
    Workload(
      name: "busy, named", scene: busy, usualLoops: 15,
      flags: ["--element", "255,930,660,660:948,72,150,150"]),
    Workload(
      name: "GIF", scene: small, usualLoops: 15,
      form: ("gif", ["-vf", "fps=25,split[a][b];[a]palettegen[p];[b][p]paletteuse"])),
    // VP8 at 25 fps is what Playwright records.
    Workload(
      name: "small WebM", scene: small, usualLoops: 15,
      form: ("webm", ["-r", "25", "-c:v", "libvpx", "-b:v", "1M"])),
  ]

  let binary: String
  let loops: Int?

  /// Encodes the recordings that are missing. It needs a process of its own: on Linux a child's peak
  /// memory counts from its parent's, which encoding raises above anything that is measured.
  static func prepare() throws {
    try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    for workload in workloads where !FileManager.default.fileExists(atPath: workload.file) {
      say("encoding \(workload.file), once")
      let (source, draft): (String, String) = (
        "\(folder)/source.mp4", "\(folder)/draft.\(workload.form.suffix)"
      )
      try Data(workload.scene.encoded()).write(to: URL(fileURLWithPath: source))
      guard
        try Measurement(running: ffmpeg + ["-y", "-i", source] + workload.form.options + [draft]).succeeded
      else { throw DevError(message: "ffmpeg could not write \(workload.file); see its message above") }
      try FileManager.default.moveItem(atPath: draft, toPath: workload.file)
    }
  }

  func run() throws {
    let rows: [String] = try Self.workloads.map(measure)
    say("\n| recording | length | ringcheck | bare decode | ratio | peak memory | bare decode's | verdicts |")
    say("|" + String(repeating: " --- |", count: 8))
    rows.forEach(say)
  }

  /// A phone's screen, on which a ring really scales down and slides back. It moves for about 2 s.
  private static func roundTrip(seconds: Double, ticks: Bool, pixelsPerPoint: Double) -> Scene {
    let large: Pose = Pose(x: 195, y: 420, diameter: 220)
    func spring(at start: Double) -> Curve { Curve(kind: .spring, start: start, duration: 0.6) }
    var style: RingStyle = RingStyle(label: "0:45")
    style.sweepLostPerSecond = ticks ? 0.02 : 0
    let steps: [Step] = [
      Step(.twinScale, to: Pose(x: 341, y: 49, diameter: 50), curve: spring(at: seconds / 8)),
      Step(.slideCrossfade, to: large, curve: spring(at: seconds * 5 / 8)),
    ]
    var scene: Scene = Scene(
      heightPt: 844, durationSeconds: seconds, rings: [SceneRing(style, at: large, steps: steps)])
    scene.pixelsPerPoint = pixelsPerPoint
    scene.backdrop = Backdrop(.list)
    scene.scrim = Scene.Scrim()
    return scene
  }

  private func measure(_ workload: Workload) throws -> String {
    let loops: Int = loops ?? workload.usualLoops
    let file: String = try recording(of: workload, loops: loops)
    say("timing \(file)")
    let runs: [(ours: Measurement, bare: Measurement)] = try (0..<Self.rounds).map { _ in
      (
        try Measurement(running: [binary, file, "--format", "json"] + workload.flags),
        try Measurement(running: Self.ffmpeg + ["-i", file, "-f", "null", "-"])
      )
    }
    guard runs.allSatisfy(\.bare.succeeded) else {
      throw DevError(message: "ffmpeg could not decode \(file)")
    }
    let (ours, bare): (Measurement, Measurement) =
      runs.sorted { $0.ours.seconds / $0.bare.seconds < $1.ours.seconds / $1.bare.seconds }[Self.rounds / 2]
    let found: [String]? = (try? JSONDecoder().decode(Report.self, from: ours.output))?
      .recordings.flatMap(\.transitions).map(\.verdict)
    let drawn: [String] = repeatElement(workload.scene.truth, count: loops).joined().map(\.verdict.rawValue)
    let figures: String = String(
      format: "%.0f s | %.1f s | %.1f s | %.2f | %.0f MB | %.0f MB",
      workload.scene.durationSeconds * Double(loops),
      ours.seconds, bare.seconds, ours.seconds / bare.seconds, runs.map(\.ours.peakMegabytes).max() ?? 0,
      bare.peakMegabytes)
    return "| \(workload.name) | \(figures) | \(found == drawn ? "right" : "WRONG") |"
  }

  private func recording(of workload: Workload, loops: Int) throws -> String {
    let file: String = workload.file
    guard FileManager.default.fileExists(atPath: file) else {
      throw DevError(message: "\(file) is missing; run ringcheck-dev prepare-bench first")
    }
    let looped: String = "\(workload.stem)-looped.\(workload.form.suffix)"
    let repeating: [String] = ["-y", "-stream_loop", "\(loops - 1)", "-i", file, "-c", "copy", looped]
    guard try Measurement(running: Self.ffmpeg + repeating).succeeded else {
      throw DevError(message: "ffmpeg could not repeat \(file); remove \(Self.folder) and try again")
    }
    return looped
  }
}
