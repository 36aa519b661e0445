import RingMotion
import RingResults

/// The frames of one change of the screen, to show where an expected transition was not found.
struct ChangeStoryboard {
  /// More would bury the likeliest.
  private static let maxChanges: Int = 3
  /// Before, four between, and after: one row of a filmstrip.
  private static let shotCount: Int = 6
  /// The first shot comes this long before the change, so that it is surely of the screen at rest.
  private static let leadSeconds: Double = 0.05

  let caption: String
  /// Each outlines the elements that were at rest in it.
  let shots: [Shot]

  /// The biggest changes. A screen that never changed is shown once.
  static func all(in recording: RecordingResult) -> [ChangeStoryboard] {
    func shot(at time: Double) -> Shot {
      Shot(
        time: time,
        objects: recording.rests.filter { $0.start <= time && time <= $0.end }.map { (.whole, $0.pose) })
    }
    guard !recording.biggestChanges.isEmpty else {
      let time: Double = recording.rests.map(\.start).min() ?? 0
      return [ChangeStoryboard(caption: "The screen at \(seconds(time)).", shots: [shot(at: time)])]
    }
    return recording.biggestChanges.prefix(maxChanges).enumerated().map { rank, change in
      let start: Double = max(change.lowerBound - leadSeconds, 0)
      let step: Double = (change.upperBound - start) / Double(shotCount - 1)
      return ChangeStoryboard(
        caption: "The \(rank == 0 ? "biggest" : "next biggest") change, at \(fixed(change.lowerBound, 2))–"
          + "\(seconds(change.upperBound)). What was found at rest is outlined.",
        shots: (0..<shotCount - 1).map { shot(at: start + Double($0) * step) } + [shot(at: change.upperBound)]
      )
    }
  }
}
