import RingGeometry
import RingResults

/// A transition as charts and pictures show it: the time to show, and how far along it is when.
struct FlightPlot {
  /// The rest shown on each side, as a share of the transition's length.
  private static let restShare: Double = 0.06
  /// Even a cut needs some width.
  private static let minRestSeconds: Double = 0.03
  /// A position's axis spans at least this many pixels, so that noise in a still object looks like none.
  private static let minPositionRangePx: Double = 20

  let transition: Transition
  /// The baseline's motion, to show beside it.
  let approved: ApprovedTransition?
  /// In seconds: the flight, its glitches and the baseline's motion, with a little of each rest.
  let window: ClosedRange<Double>
  /// In time order, from 0 at the start to 1 at the end.
  private let measuredProgress: [TimedValue]

  init(_ transition: Transition, approved: ApprovedTransition? = nil) {
    self.transition = transition
    self.approved = approved
    let start: Double = transition.start.isFinite ? max(transition.start, 0) : 0
    let end: Double = transition.end.isFinite ? max(transition.end, start) : start
    let spans: [ClosedRange<Double>] = transition.glitches.map(\.span)
    let first: Double = spans.map(\.lowerBound).reduce(start, min)
    let last: Double = spans.map(\.upperBound).reduce(max(end, start + (approved?.duration ?? 0)), max)
    let restSeconds: Double = max((last - first) * Self.restShare, Self.minRestSeconds)
    window = max(first - restSeconds, 0)...(last + restSeconds)
    measuredProgress = [(start, 0)] + transition.measuredProgress + [(end, 1)]
  }

  /// What a legend calls the line of `ideal`.
  var idealName: String { transition.kind == .resize ? "a true scale" : "its curve" }

  /// What a measure would be if it changed in step with the motion.
  func ideal(_ measure: Measure, at time: Double) -> Double {
    measure.of(trueScale(at: time), opacity: transition.kind.opacity(at: progress(at: time)))
  }

  /// 0 at the first rest and 1 at the second: the fitted curve, or else what was measured.
  func progress(at time: Double) -> Double {
    transition.curve?.progress(at: time) ?? interpolate(measuredProgress, at: time)
  }

  /// The pose that the element would have if it scaled in step with the motion.
  func trueScale(at time: Double) -> Pose {
    var pose: Pose = transition.from.moved(towards: transition.to, by: progress(at: time))
    (pose.width, pose.height) = (max(pose.width, 0), max(pose.height, 0))
    return pose
  }

  /// What a chart's axis must cover.
  func range(of measure: Measure, in units: Units) -> ClosedRange<Double> {
    guard measure != .opacity else { return 0...100 }
    let measured: [Pose] =
      [transition.from, transition.to] + transition.tracks.flatMap(\.samples).map(\.pose)
    let approvedPx: [Double] =
      Measure.changing(in: transition).contains(measure)
      ? approvedLines(of: measure).joined().map(\.value) : []
    if measure == .x || measure == .y {
      return Axis.range(
        covering: (measured.map { measure.of($0) } + approvedPx).map(units.converted),
        minLength: units.converted(Self.minPositionRangePx))
    }
    let poses: [Pose] = measured + measuredProgress.map { trueScale(at: $0.time) }
    let lengthsPx: [Double] = poses.map { measure.of($0) } + approvedPx
    return Axis.rangeFromZero(covering: units.converted(lengthsPx.max() ?? 0))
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
}

extension Transition.Kind {
  /// Of a fade that has got this far.
  func opacity(at progress: Double) -> Double { (self == .exit ? 1 - progress : progress).clampedToUnit }
}

extension ClosedRange<Double> {
  /// `count` times, evenly spaced from one end to the other.
  func evenTimes(count: Int) -> [Double] {
    let stepSeconds: Double = (upperBound - lowerBound) / Double(count - 1)
    return (0..<count).map { lowerBound + Double($0) * stepSeconds }
  }
}

extension Glitch {
  /// In seconds. A jump or a corner pop leads up to its `time`, and the others run on from it.
  var span: ClosedRange<Double> {
    let (moment, length): (Double, Double) = (
      time.isFinite ? max(time, 0) : 0, duration.isFinite ? max(duration, 0) : 0
    )
    return kind == .jump || kind == .corner ? max(moment - length, 0)...moment : moment...(moment + length)
  }
}
