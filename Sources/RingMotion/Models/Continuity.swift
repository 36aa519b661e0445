/// How the change of size along one object's path divides into what was seen to be smooth, and the rest.
///
/// All shares are of the whole change of size, from rest to rest.
package struct Continuity: Sendable {
  /// The move from one distinct pose to the next.
  struct Step: Sendable {
    /// The frame that it ends in.
    var frame: Int
    var start: Pose
    var end: Pose
    /// Since `start` was first seen, so a held frame lengthens the step that follows it.
    var seconds: Double
    /// As a share of the change of size. Overshoot does not count.
    var sizeShare: Double
    /// The same, with overshoot.
    var growth: Double
    /// The part of `seconds` that the recorder may have lost: the longest wait for a frame that shows the object.
    var gapSeconds: Double
    var opacities: (start: Double, end: Double)
    /// Whether the object went unseen for more than a frame on the way.
    var isBlind: Bool

    var travel: SIMD2<Double> { end.centre - start.centre }
  }

  let steps: [Step]
  /// Made in jumps that are the app's.
  package private(set) var jumpShare: Double = 0
  /// Made in jumps that may be the app's or the recorder's.
  package private(set) var doubtfulShare: Double = 0
  /// Made while the object had all but faded away.
  package private(set) var faintShare: Double = 0
  /// Made in the largest single step.
  package private(set) var unseenShare: Double = 0
  /// The longest leap in place that the motion beside it does not lead to, as a share of the journey.
  package private(set) var leapShare: Double = 0

  init(of path: FlightPaths.Path, in flight: Flight) {
    steps = Self.steps(along: path, in: flight)
    for (index, step) in steps.enumerated() {
      let (expected, sure, possible): (Double, Double, Double) = allowances(forStep: index, in: flight)
      let share: Double = step.sizeShare - flight.parameters.stillPx / flight.sizeChangePx
      let isPaceKnown: Bool = Double(steps.count { $0.sizeShare > 0 }) >= flight.parameters.independentFrames
      // Once a step is out of a pace that is well known, the whole of what was not to be expected of it is a jump.
      let smooth: Double =
        share > possible ? (isPaceKnown ? min(expected, possible) : possible) : max(share, 0)
      jumpShare += max(share, 0) - smooth
      let faintness: Double = faintness(ofStep: index, in: flight)
      if faintness >= 1 {
        faintShare += min(step.sizeShare, possible)
      } else {
        doubtfulShare += max(
          smooth - sure, isBlurred(step, in: flight) ? step.sizeShare : smooth * faintness * faintness)
      }
      // Frames in which the object was lost could hide a jump.
      unseenShare = max(unseenShare, min(step.sizeShare * (step.isBlind ? 1.3 : 1), 1))
    }
    let isSmooth: Bool = jumpShare + faintShare < flight.parameters.snapShare / 2
    for (index, step) in steps.enumerated() {
      let mostPx: Double = isSmooth ? sparedPx(by: step, in: flight) : .infinity
      leapShare = max(leapShare, min(leapPx(ofStep: index, in: flight), mostPx) / flight.journeyPx)
    }
  }

  /// How much of the change one solid object was seen to make smoothly.
  package var witnessedShare: Double {
    (1 - unseenShare) * (1 - jumpShare - faintShare).clampedToUnit * (1 - 2 * leapShare).clampedToUnit
  }

  private static func steps(along path: FlightPaths.Path, in flight: Flight) -> [Step] {
    var steps: [Step] = []
    var held: (candidate: Flight.Candidate, since: Double, lastFrame: Int)?
    for case (let frame, let candidate?) in path.enumerated() {
      let time: Double = flight.frames[frame].time
      if let last = held {
        let (start, end): (Pose, Pose) = (last.candidate.pose, candidate.pose)
        guard end.offsetPx(from: start) > flight.parameters.stillPx else {
          held?.lastFrame = frame
          continue
        }
        steps.append(
          Step(
            frame: frame, start: start, end: end, seconds: max(time - last.since, 1e-3),
            sizeShare: abs(
              flight.sizeProgress(of: end).clampedToUnit - flight.sizeProgress(of: start).clampedToUnit),
            growth: abs(flight.sizeProgress(of: end) - flight.sizeProgress(of: start)),
            gapSeconds: time - flight.frames[last.lastFrame].time,
            opacities: (last.candidate.opacity(as: .whole), candidate.opacity(as: .whole)),
            isBlind: frame - last.lastFrame > 2))
      }
      held = (candidate, time, frame)
    }
    // How long the rest before had lasted says nothing of the first step.
    if !steps.isEmpty {
      steps[0].seconds = steps.count > 1 ? min(steps[1].seconds, steps[0].seconds) : flight.usualGapSeconds
    }
    return steps
  }

  /// 0 for a solid object, and 1 for one that has given way. One dim measurement may be an error, so only a
  /// step that is part of a fade counts.
  private func faintness(ofStep index: Int, in flight: Flight) -> Double {
    let opacities: [Double] = [steps[index].opacities.start, steps[index].opacities.end]
    let nearby: [Double] =
      opacities
      + (steps[index].opacities.start >= flight.parameters.fadingOpacity
        ? steps[(index + 1)...].prefix(1).map(\.opacities.end) : [])
      + (steps[index].opacities.end >= flight.parameters.fadingOpacity
        ? steps[..<index].suffix(1).map(\.opacities.start) : [])
    let (fading, faint): (Double, Double) = (flight.parameters.fadingOpacity, flight.parameters.faintOpacity)
    return nearby.count { $0 < fading } >= 2
      ? ((fading - (opacities.min() ?? 1)) / (fading - faint)).clampedToUnit : 0
  }

  /// Under a blur, two outlines that crossfade close together merge into one soft outline that seems to move.
  private func isBlurred(_ step: Step, in flight: Flight) -> Bool {
    flight.sizeChangePx < min(flight.from.diameter, flight.to.diameter) / 2
      && max(step.opacities.start, step.opacities.end) < flight.parameters.fadingOpacity
  }

  private func neighbours(ofStep index: Int) -> [Step] {
    [index - 1, index + 1].filter(steps.indices.contains).map { steps[$0] }
  }

  /// How much size a step is expected to cover, surely may, and may if the recorder is to blame.
  ///
  /// A recorder's fault shows twice: as time without a frame, and as a place that jumps along with the size.
  private func allowances(forStep index: Int, in flight: Flight) -> (
    expected: Double, sure: Double, possible: Double
  ) {
    let step: Step = steps[index]
    let ratio: Double = flight.parameters.maxPaceRatio
    let beside: [Step] = neighbours(ofStep: index)
    let inPace: Double = beside.map { ratio * $0.growth * min(step.seconds / $0.seconds, 1.5) }.max() ?? 0
    let inTime: Double = beside.map { ratio * $0.growth * step.gapSeconds / $0.seconds }.max() ?? 0
    // Two steps set no pace to be out of.
    guard steps.count > 2 else { return (1, inPace, 1) }
    guard flight.travels else {
      return (
        max(inPace, inTime) / ratio, index == 0 || index == steps.count - 1 ? inPace : max(inPace, inTime),
        index == 0 ? 1 : max(inPace, inTime)
      )
    }
    let way: SIMD2<Double> = flight.to.centre - flight.from.centre
    func placeShare(_ step: Step) -> Double { max(step.travel.share(along: way), 0) }
    // A bent path covers the way unevenly, so the place may lag the size by a little.
    let withPlace: Double = 1.3 * placeShare(step)
    // A recorder leaves the proportion between the two as it is in the rest of the flight.
    let others: [Step] = steps.indices.filter { $0 != index }.map { steps[$0] }
    let proportion: Double =
      others.reduce(0.1) { $0 + $1.sizeShare } / others.reduce(0.1) { $0 + min(placeShare($1), 1) }
    let peakSpeed: Double = others.map { $0.sizeShare / $0.seconds }.max() ?? 0
    let atPeakSpeed: Double = index == 0 ? 1 : ratio * peakSpeed * step.gapSeconds
    return (
      max(max(inPace, index == 0 ? 0 : inTime) / ratio, placeShare(step) * min(proportion, 1)),
      max(inPace, min(atPeakSpeed, withPlace * min(proportion, 1, 2 / (proportion * proportion)))),
      max(inPace, withPlace, index == 0 ? 0 : inTime)
    )
  }

  private func leapPx(ofStep index: Int, in flight: Flight) -> Double {
    let step: Step = steps[index]
    let lengthPx: Double = step.travel.length
    guard lengthPx > 0 else { return 0 }
    let way: SIMD2<Double> = flight.to.centre - flight.from.centre
    let heading: SIMD2<Double> = step.travel / lengthPx
    let inPacePx: Double =
      neighbours(ofStep: index).map {
        flight.parameters.maxPaceRatio * ($0.travel * heading).sum() * max(step.seconds / $0.seconds, 1)
      }.max() ?? 0
    let withSizePx: Double = 1.3 * step.sizeShare * (way * heading).sum()
    // An object that is pinned by a corner moves its centre as it changes size.
    let pinnedPx: Double = (step.end.size - step.start.size).length / 2
    return max(lengthPx - max(inPacePx, withSizePx, pinnedPx), 0)
  }

  /// How much of the journey a step at one rest's size spares the object. If it spares none, a smooth scale still
  /// makes the whole journey, so the step is a glitch and no handover.
  private func sparedPx(by step: Step, in flight: Flight) -> Double {
    let progress: [Double] = [step.start, step.end].map(flight.sizeProgress)
    let slack: Double = flight.parameters.snapShare / 2
    if progress.allSatisfy({ abs($0) < slack }) {
      return step.start.distance(to: flight.to) - step.end.distance(to: flight.to)
    }
    guard progress.allSatisfy({ abs(1 - $0) < slack }) else { return .infinity }
    return step.end.distance(to: flight.from) - step.start.distance(to: flight.from)
  }
}
