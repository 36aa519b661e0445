import RingMotion

/// A transition as charts and pictures show it: the time to show, and how far along it is when.
struct FlightPlot {
  /// The rest shown on each side, as a share of the transition's length.
  private static let restShare: Double = 0.06
  /// Even a cut needs some width.
  private static let leastRestSeconds: Double = 0.03
  /// Under this share of the smaller diameter, travel is too short to measure progress by.
  private static let leastTravelShare: Double = 0.5

  let transition: Transition
  /// In seconds, with a little of each rest.
  let window: ClosedRange<Double>
  /// In time order, from 0 at the start to 1 at the end.
  private let measuredProgress: [(time: Double, value: Double)]

  init(_ transition: Transition) {
    self.transition = transition
    let start: Double = transition.start.isFinite ? max(transition.start, 0) : 0
    let end: Double = transition.end.isFinite ? max(transition.end, start) : start
    let restSeconds: Double = max((end - start) * Self.restShare, Self.leastRestSeconds)
    window = max(start - restSeconds, 0)...(end + restSeconds)
    let inFlight: [(time: Double, value: Double)] = Self.measureProgress(of: transition)
      .filter { $0.time > start && $0.time < end && $0.value.isFinite }
    measuredProgress = [(start, 0)] + inFlight + [(end, 1)]
  }

  /// `count` times, evenly spaced from one end of the window to the other.
  func evenTimes(count: Int) -> [Double] {
    let stepSeconds: Double = (window.upperBound - window.lowerBound) / Double(count - 1)
    return (0..<count).map { window.lowerBound + Double($0) * stepSeconds }
  }

  /// 0 at the first rest and 1 at the second: the fitted curve, or else what was measured.
  func progress(at time: Double) -> Double {
    transition.curve?.progress(at: time) ?? Self.interpolate(measuredProgress, at: time)
  }

  /// The diameter in pixels that a ring would have if it scaled in step with the motion.
  func trueScaleDiameter(at time: Double) -> Double {
    max(transition.from.moved(towards: transition.to, by: progress(at: time)).diameter, 0)
  }

  /// What a chart's diameter axis must cover.
  func diameterRange(in units: Units) -> ClosedRange<Double> {
    let circles: [Pose] =
      [transition.from, transition.to] + transition.tracks.flatMap(\.samples).map(\.pose)
    let idealPx: [Double] = measuredProgress.map { trueScaleDiameter(at: $0.time) }
    return Axis.rangeFromZero(covering: units.converted((circles.map(\.diameter) + idealPx).max() ?? 0))
  }

  /// A track's samples in the window. A rest can be one frame held for long: it moves to the edge.
  func samples(of track: Track) -> [Sample] {
    var shown: [Sample] = track.samples.filter { window.contains($0.time) }
    if var held: Sample = track.samples.last(where: { $0.time < window.lowerBound }) {
      held.time = window.lowerBound
      shown.insert(held, at: 0)
    }
    if var late: Sample = track.samples.first(where: { $0.time > window.upperBound }) {
      late.time = window.upperBound
      shown.append(late)
    }
    return shown
  }

  /// Straight lines between points in time order, level beyond the ends.
  static func interpolate(_ points: [(time: Double, value: Double)], at time: Double) -> Double {
    guard let next: Int = points.firstIndex(where: { $0.time > time }) else { return points.last?.value ?? 0 }
    guard next > 0 else { return points[0].value }
    let share: Double = (time - points[next - 1].time) / (points[next].time - points[next - 1].time)
    return points[next - 1].value + (points[next].value - points[next - 1].value) * share
  }

  /// By distance where something travels, else by the fade, else by the size.
  private static func measureProgress(of transition: Transition) -> [(time: Double, value: Double)] {
    let (from, to): (Pose, Pose) = (transition.from, transition.to)
    let distancePx: Double = from.distance(to: to)
    let travelling: [Track] = transition.tracks.filter {
      min($0.travelPx, distancePx) > leastTravelShare * min(from.diameter, to.diameter)
    }
    let usesTravel: Bool = !travelling.isEmpty && transition.verdict != .zoomCrossfade
    var clearest: [Double: (opacity: Double, value: Double)] = [:]
    for track in usesTravel ? travelling : transition.tracks {
      for sample in track.samples where sample.opacity > clearest[sample.time]?.opacity ?? -1 {
        let pose: Pose = sample.pose
        let alongPath: Double = (pose.x - from.x) * (to.x - from.x) + (pose.y - from.y) * (to.y - from.y)
        let value: Double =
          switch track.role {
          case _ where usesTravel: alongPath / (distancePx * distancePx)
          case .departing: 1 - sample.opacity
          case .arriving: sample.opacity
          case .whole: (pose.diameter - from.diameter) / (to.diameter - from.diameter)
          }
        clearest[sample.time] = (sample.opacity, value)
      }
    }
    return clearest.map { ($0.key, $0.value.value) }.sorted { $0.time < $1.time }
  }
}
