import RingMotion
import RingReports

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

extension RecordingResult {
  static func example(_ name: String, _ transitions: Transition...) -> RecordingResult {
    var result = RecordingResult(label: RecordingLabel(path: name))
    result.transitions = transitions.map {
      let status: Status = $0.verdict == .scale ? .pass : $0.verdict == .inconclusive ? .inconclusive : .fail
      return JudgedTransition(
        transition: $0, status: status, mismatches: status == .fail ? ["Expected scale."] : [],
        advice: .advice(for: $0))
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
    skipped.status = .skipped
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
