/// Remembers when most of the screen changed, to show those moments when no transition is found.
struct ActivityLog {
  private typealias Bout = (span: ClosedRange<Double>, excess: Int)

  private let pauseSeconds: Double
  private var biggest: [Bout] = []
  private var current: Bout?

  /// - Parameter pauseSeconds: A lull this long ends a bout of change.
  init(pauseSeconds: Double) { self.pauseSeconds = pauseSeconds }

  /// Largest first.
  var biggestChanges: [ClosedRange<Double>] { ranked.map(\.span) }

  private var ranked: [Bout] {
    Array(
      (biggest + [current].compactMap { $0 }).sorted { $0.excess > $1.excess }.prefix(Capacity.listedChanges))
  }

  /// - Parameter excess: How much the frame differs from the one before, beyond noise.
  mutating func add(excess: Int, at time: Double) {
    guard excess >= FrameLimits.leastMotionExcess else { return }
    if let bout: Bout = current, time - bout.span.upperBound < pauseSeconds {
      current = (bout.span.lowerBound...time, bout.excess + excess)
    } else {
      (biggest, current) = (ranked, (time...time, excess))
    }
  }
}
