import RingGeometry

extension Doubt {
  /// Whether the recorder is to blame. The other doubts may be the app's doing.
  package var isRecorders: Bool { self == .tooFewFrames || self == .cutOff }
}

/// What the frames' timing leaves unknown about a transition.
extension Transition {
  /// A curve is fitted reliably from about this many frames in flight.
  private static let minCurveFrameCount: Int = 8
  /// Progress under this share may be noise.
  private static let minMovedShare: Double = 0.02
  /// Up to its first frame, a flight went on average at no less than this share of the speed that it then
  /// has. That holds for any start up to a cubic one.
  private static let minStartSpeedShare: Double = 1.0 / 3
  /// No transition is longer, and it keeps the figure finite.
  private static let maxMissedSeconds: Double = 10

  /// Whether the recorder kept too few frames of the flight, or lost some, for a curve to be told.
  package var hasTooFewFramesForCurve: Bool {
    evidence.framesInFlight < Self.minCurveFrameCount
      || evidence.longestGapSeconds > (end - start) / Double(Self.minCurveFrameCount)
  }

  /// By how many seconds `end - start` may exceed the true duration. Each end lies somewhere between two
  /// frames, and a machine that stalls for that long may show it as late, or hold the animation up.
  var durationSlackSeconds: Double { 2 * max(evidence.longestGapSeconds, 0) }

  /// By how many seconds `end - start` may fall short of the true duration. When the first frames of a flight
  /// are dropped, it is already far along in the first one that is seen.
  var missedStartSeconds: Double {
    let moved: [TimedValue] = measuredProgress.filter { $0.value > Self.minMovedShare }
    guard let first: TimedValue = moved.first else { return evidence.longestGapSeconds }
    // If it is first seen at the far end, as in a bounce, nothing tells how long the way there took.
    guard
      let next: TimedValue = (moved + [(end, 1)]).first(where: { $0.value > first.value + Self.minMovedShare }
      )
    else { return Self.maxMissedSeconds }
    let speed: Double = (next.value - first.value) / (next.time - first.time)
    let neededSeconds: Double = first.value / (speed * Self.minStartSpeedShare)
    return min(max(neededSeconds - (first.time - start), 0), Self.maxMissedSeconds)
  }

  /// How many seconds its blinks last together.
  var blinkSeconds: Double { glitches.filter { $0.kind == .blink }.map(\.duration).reduce(0, +) }
}
