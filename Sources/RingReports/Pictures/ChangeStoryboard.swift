import RingGeometry
import RingResults

/// The frames of one change of the screen, to show where an expected transition was not found.
struct ChangeStoryboard {
  /// More would bury the likeliest.
  static let maxChanges: Int = 3
  /// Before, four between, and after: one row of a filmstrip.
  private static let shotCount: Int = 6
  /// The first shot comes this long before the change, so that it is surely of the screen at rest.
  static let leadSeconds: Double = 0.05

  let caption: String
  /// Each outlines the rests of the missing transitions or, if those are not known, what was at rest in it.
  let shots: [Shot]

  /// The biggest changes. A screen that never changed is shown once.
  static func all(in recording: RecordingResult) -> [ChangeStoryboard] {
    let expected: [(role: Track.Role, pose: Pose)] = recording.missing.flatMap { missing in
      [(.departing, missing.from)] + (missing.to.map { [(.arriving, $0)] } ?? [])
    }
    func shot(at time: Double) -> Shot {
      let resting: [RestingElement] = recording.rests.filter { $0.start <= time && time <= $0.end }
      return Shot(time: time, objects: expected.isEmpty ? resting.map { (.whole, $0.pose) } : expected)
    }
    let key: String = expected.isEmpty ? "What was found at rest is outlined." : key(to: recording.missing)
    guard !recording.biggestChanges.isEmpty else {
      let time: Double = recording.rests.map(\.start).min() ?? 0
      return [ChangeStoryboard(caption: "The screen at \(seconds(time)). \(key)", shots: [shot(at: time)])]
    }
    return recording.biggestChanges.prefix(maxChanges).enumerated().map { rank, change in
      let start: Double = max(change.lowerBound - leadSeconds, 0)
      let step: Double = (change.upperBound - start) / Double(shotCount - 1)
      let which: String = recording.namesElements ? "" : rank == 0 ? "biggest " : "next biggest "
      return ChangeStoryboard(
        caption: "The \(which)change, at \(timeSpan(change)). \(key)",
        shots: (0..<shotCount - 1).map { shot(at: start + Double($0) * step) } + [shot(at: change.upperBound)]
      )
    }
  }

  private static func key(to missing: [MissingTransition]) -> String {
    let end: String = ", and \(TrackStyle(.arriving).colourName) where it should end"
    return "\(TrackStyle(.departing).colourName.sentenceCased) is where it should start"
      + (missing.contains { $0.to != nil } ? end : "") + "."
  }
}
