import RingGeometry
import RingImaging
import RingReports
import RingResults
import RingVideo

/// A name that means something to Markdown, HTML, XML, CSV and workflow commands alike.
let awkwardName = "a|b <i> [x](y) #1, \"50%\" & c:d.mp4"

extension Transition {
  /// 660 px to 150 px over 1000 px, at an even pace from 1 s to 2 s, sampled every 0.1 s.
  static func example(_ verdict: Verdict, doubt: Doubt? = nil) -> Transition {
    let (from, to) = (Pose(x: 400, y: 1000, diameter: 660), Pose(x: 1000, y: 200, diameter: 150))
    func track(_ role: Track.Role, diameter: Double?) -> Track {
      let samples = (0...10).map { step in
        let share = Double(step) / 10
        var pose = from.moved(towards: to, by: share)
        pose.diameter = diameter ?? pose.diameter
        let opacity = role == .whole ? 1 : role == .arriving ? share : 1 - share
        return Sample(time: 1 + share, pose: pose, opacity: opacity)
      }
      return Track(role: role, samples: samples)
    }
    let isOneObject = [.scale, .slideSnap, .inconclusive].contains(verdict)
    return Transition(
      verdict: verdict, doubt: doubt, start: 1, end: 2, from: from, to: to,
      curve: verdict == .scale ? Curve(kind: .linear, start: 1, duration: 1, fitError: 0.004) : nil,
      tracks: isOneObject
        ? [track(.whole, diameter: nil)]
        : [track(.departing, diameter: 660), track(.arriving, diameter: 150)],
      evidence: Evidence(
        framesInFlight: 9, framesBetweenSizes: isOneObject ? 9 : 0, framesWithBoth: isOneObject ? 0 : 9,
        sizeRangeSeen: isOneObject ? 0.9 : 0, longestGapSeconds: 0.1))
  }
}

extension Transition {
  /// A thumbnail that opens to the width of the screen.
  static var growingBox: Transition {
    var box = example(.scale)
    box.from = Pose(x: 70, y: 251, width: 116, height: 116, cornerRadius: 12)
    box.to = Pose(x: 585, y: 400, width: 1170, height: 800, cornerRadius: 0)
    for step in 0...10 {
      box.tracks[0].samples[step].pose = box.from.moved(towards: box.to, by: Double(step) / 10)
    }
    return box
  }
}

extension Glitch {
  static let lateBlink = Glitch(kind: .blink, time: 2.2, duration: 0.12, frameCount: 3)
}

/// The same picture of noise at every time.
struct NoiseFootage: PictureSource {
  var isReadable = true

  func forEachPicture(at times: [Double], _ body: (Int, Picture) throws(VideoError) -> Void)
    throws(VideoError)
  {
    guard isReadable else { throw VideoError(message: "no such file") }
    var state: UInt32 = 1
    let picture = PicturePool().picture(width: 300, height: 400) { _, samples in
      for offset in 0..<300 * 400 {
        state = state &* 1_664_525 &+ 1_013_904_223
        samples[offset] = UInt8(state >> 24)
      }
    }
    for index in times.indices { try body(index, picture) }
  }
}

extension RecordingResult {
  static func example(_ name: String, _ transitions: Transition...) -> RecordingResult {
    var result = RecordingResult(label: RecordingLabel(path: name))
    result.transitions = transitions.map {
      let status: Status = $0.verdict == .scale ? .pass : $0.verdict == .inconclusive ? .inconclusive : .fail
      return JudgedTransition(
        transition: $0, status: status, mismatches: status == .fail ? ["Expected scale."] : [],
        fault: Fault(behind: $0))
    }
    result.status = Status.worst(of: result.transitions.map(\.status))
    (result.width, result.height) = (1170, 2100)
    return result
  }
}

extension RunResult {
  /// One recording of each status, the failure fourth.
  static var mixed: RunResult {
    var skipped = RecordingResult.example("empty.mp4")
    (skipped.status, skipped.skipReason) = (.skipped, "no transition")
    return RunResult(recordings: [
      .example("good.mp4", .example(.scale)), skipped,
      .example("thin.mp4", .example(.inconclusive, doubt: .tooFewFrames)),
      .example(awkwardName, .example(.slideCrossfade)),
      RecordingResult(label: RecordingLabel(path: "gone.mp4"), error: "no such file"),
    ])
  }
}

extension String {
  var lines: [String] { split(separator: "\n").map(String.init) }
}

extension String {
  /// JSON on one line, as the docs write it.
  var oneLine: String {
    replacing(#/,\n */#, with: ", ").replacing(#/\n */#, with: "")
  }
}
