import RingGeometry
import RingResults

/// What the baseline's transition did, laid on the clock of the one that was found.
struct ApprovedMotion {
  /// Before and after the transition that was found, a frame is shown each this many seconds.
  private static let stepSeconds: Double = 1.0 / 30
  /// Keeps the page small where the baseline is far slower.
  private static let maxAddedCount: Int = 12

  private let approved: ApprovedTransition
  private let shares: [TimedValue]
  /// Where both have a delay, they count from one action. Otherwise they start together.
  private let start: Double

  /// Nil for a fake, and for a flight that was not measured well.
  init?(_ approved: ApprovedTransition?, beside transition: Transition) {
    guard let approved, let samples: FlightSamples = approved.samples else { return nil }
    self.approved = approved
    shares = [(0, 0)] + samples.shares + [(max(approved.duration, samples.shares.last?.time ?? 0), 1)]
    start = transition.start + (transition.delay.flatMap { now in approved.delay.map { $0 - now } } ?? 0)
  }

  /// The element's outline at a time, and how solid it was.
  func state(at time: Double) -> (pose: Pose, opacity: Double) {
    let share: Double = interpolate(shares, at: time - start)
    var pose: Pose = approved.from.pose.moved(towards: approved.to.pose, by: share)
    // A path may bend, so the centres that were measured count.
    if let path: [(time: Double, centre: SIMD2<Double>)] = approved.samples?.path, !path.isEmpty {
      let whole =
        [(0, approved.from.pose.centre)] + path + [(shares[shares.count - 1].time, approved.to.pose.centre)]
      pose.x = interpolate(whole.map { ($0.time, $0.centre.x) }, at: time - start)
      pose.y = interpolate(whole.map { ($0.time, $0.centre.y) }, at: time - start)
    }
    return (pose, approved.verdict == .fade ? (approved.kind ?? .entrance).opacity(at: share) : 1)
  }

  /// With more frames on either side, where the approved motion starts sooner or ends later.
  func covering(_ shots: [Shot]) -> [Shot] {
    guard let first: Double = shots.first?.time, let last: Double = shots.last?.time else { return shots }
    func added(from edge: Double, to limit: Double) -> [Shot] {
      let count: Int = min(Int((abs(limit - edge) / Self.stepSeconds).rounded()), Self.maxAddedCount)
      return (0..<count).map {
        Shot(time: edge + (limit - edge) * Double($0 + 1) / Double(count), objects: [], isAtRest: true)
      }
    }
    return added(from: first, to: min(max(start, 0), first)).reversed() + shots
      + added(from: last, to: max(start + approved.duration, last))
  }
}
