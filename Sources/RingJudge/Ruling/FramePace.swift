/// How a recorder has spaced the frames of a flight.
struct FramePace {
  /// No screen shows frames faster.
  static let minFrameSeconds: Double = 1.0 / 120

  /// The median time from one frame to the next.
  let usualSeconds: Double
  /// Whether there are many frames, and no gap in which the recorder may have lost the flight.
  let isAmple: Bool

  /// - Parameter waitsSeconds: How long each frame lasts.
  init(waitsSeconds: [Double]) {
    let waits: [Double] = waitsSeconds.sorted()
    usualSeconds = max(waits.isEmpty ? 1.0 / 60 : waits[(waits.count - 1) / 2], Self.minFrameSeconds)
    isAmple =
      waits.count >= JudgingLimits.ampleFrameCount
      && waits[waits.count - 1] <= JudgingLimits.maxPaceRatio * usualSeconds
  }
}
