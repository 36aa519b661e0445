import Foundation
import RingGeometry

/// How the change of size along the path of one object divides into what was seen to be smooth, and the rest.
///
/// All shares are of the whole change of size, from rest to rest.
struct SizeSteps {
  /// Made in jumps that the pace around them does not lead to, and that no recorder explains. Each counts as far as
  /// plain matches on both sides of it bear witness.
  private(set) var jumpShare: Double = 0
  /// Made while the object was not found.
  private(set) var blindShare: Double = 0
  /// The largest step that is no jump: one that a recorder may have made by dropping frames.
  private(set) var droppedShare: Double = 0

  init(of flight: AlignedFlight) {
    let route: Route = flight.route
    let steps: [Step] = Step.all(of: flight)
    for (index, step) in steps.enumerated() {
      let jump: Double = Self.jump(in: index, of: steps, along: route)
      let faintness: Double = min(step.start.opacity, step.end.opacity).ramp(JudgingLimits.faintOpacity)
      jumpShare += jump * step.witnessScore.ramp(JudgingLimits.witnessScore)
      blindShare += step.sizeShare * (1 - exp2(-Double(step.missedCount)))
      if step.missedCount == 0 { droppedShare = max(droppedShare, (step.sizeShare - jump) * (1 - faintness)) }
    }
  }

  /// The part of a step that is out of pace, if the step is.
  ///
  /// A recorder that drops frames moves the place along with the size, in the proportion of the other steps. Only
  /// where the place stays put must a gap in time serve as the sign.
  private static func jump(in index: Int, of steps: [Step], along route: Route) -> Double {
    let step: Step = steps[index]
    // Two steps set no pace to be out of.
    guard steps.count > 2, !step.isBackward, !step.end.isHandover else { return 0 }
    // A frame that all but repeats the last says nothing of the pace, so the step beyond it counts too.
    let beside: [Int] = [-1, 1].flatMap { side -> [Int] in
      guard steps.indices.contains(index + side) else { return [] }
      let isRepeat: Bool =
        steps[index + side].growth < JudgingLimits.repeatShare * step.growth
        && steps[index + side].seconds < 2 * step.seconds
      return isRepeat && steps.indices.contains(index + 2 * side) ? [index + 2 * side] : [index + side]
    }
    // No curve stops its size dead while its place moves on. Then the other side alone, which may be badly measured,
    // sets only half the pace.
    let stopsDead: Bool = beside.contains {
      steps[$0].growth < JudgingLimits.stoppedShare * step.growth
        && abs(steps[$0].placeShare) > abs(step.placeShare) / JudgingLimits.maxPaceRatio
    }
    let paces: [Double] = beside.map {
      steps[$0].growth * steps[$0].timeRatio(of: step, countsGap: !route.travels)
    }
    let pace: Double = (paces.max() ?? 0) / (stopsDead ? 2 : 1)
    let others: [Step] = steps.indices.filter { $0 != index }.map { steps[$0] }
    let proportion: Double =
      others.reduce(0.1) { $0 + $1.sizeShare } / others.reduce(0.1) { $0 + $1.placeShare.clampedToUnit }
    let withPlace: Double = min(step.placeShare, 1) * min(proportion, 1, 2 / (proportion * proportion))
    // The fewer the frames, the more an eased curve's steps differ.
    let paceRatio: Double = JudgingLimits.maxPaceRatio * (1 + 8 / pow(Double(steps.count - 1), 2))
    let share: Double = step.newShare - 1 / route.sizeChangePx
    let allowed: Double = max(paceRatio * pace, JudgingLimits.maxLeadRatio * withPlace, .ulpOfOne)
    return max(share - max(pace, withPlace), 0) * (share / allowed).ramp(JudgingLimits.jumpRatio)
  }
}

extension AlignedFlight {
  /// Whether the size had gone some way before the first frame.
  package var isUnderWayAtStart: Bool {
    let steps: [Step] = Step.all(of: self)
    guard steps.count >= 2 else { return true }
    // A motion that gains speed steadily has covered its speed squared over twice its acceleration.
    let speeds: [Double] = steps[..<2].map { $0.growth / $0.seconds }
    return speeds[0] * speeds[0] * steps[0].seconds
      > 2 * max(speeds[1] - speeds[0], 0) * JudgingLimits.maxRemainderShare
  }

  /// Whether the size still has some way to go in the last frame.
  package var isUnfinished: Bool {
    let steps: [Step] = Step.all(of: self).reversed()
    guard steps.count >= 2 else { return true }
    // Single steps are noisy where there are many, so runs of them are compared.
    let run: Int = max(steps.count / 8, 1)
    let speeds: [Double] = [steps[..<run], steps[run..<2 * run]].map { own in
      own.reduce(0) { $0 + $1.growth } / own.reduce(0) { $0 + $1.seconds }
    }
    // Steps that shrink by a steady factor add up to a known remainder.
    let decay: Double = min(pow(speeds[0] / max(speeds[1], 1e-6), 1 / Double(run)), JudgingLimits.maxDecay)
    return speeds[0] * steps[0].seconds * decay / (1 - decay) > JudgingLimits.maxRemainderShare
  }
}

/// The move from one distinct pose to the next.
private struct Step {
  /// A jump's witnesses are sought this many frames to either side of it.
  private static let witnessFrameCount: Int = 3

  var start: Match
  var end: Match
  /// The best score just before the step or just after it, whichever is less.
  var witnessScore: Double
  /// Since `start` was first seen, so a held frame lengthens the step that follows it.
  var seconds: Double
  /// Since it was last seen. The recorder may have lost this time.
  var gapSeconds: Double
  /// Frames of motion on the way in which the object was not found.
  var missedCount: Int
  var sizeShare: Double
  /// The part of that beyond every size before. A size that was measured too small for a frame comes back by no jump.
  var newShare: Double
  /// The change with overshoot.
  var growth: Double
  /// Whether it takes size back, as a flight that starts again does.
  var isBackward: Bool
  /// The share of the journey that it covers, in step with its change of size.
  var placeShare: Double

  /// How many times as long as this step another had to move in. It moved in the frames that missed it too.
  func timeRatio(of other: Step, countsGap: Bool) -> Double {
    let frameCount: Double = JudgingLimits.maxPaceRatio / 2 + Double(other.missedCount)
    return max(min(other.seconds / seconds, frameCount), countsGap ? other.gapSeconds / seconds : 0)
  }

  static func all(of flight: AlignedFlight) -> [Step] {
    let (route, frames): (Route, [AlignedFlight.Frame]) = (flight.route, flight.frames)
    func bestScore(in indices: Range<Int>) -> Double {
      frames[indices.clamped(to: frames.indices)].compactMap(\.whole?.score).max() ?? 0
    }
    var steps: [Step] = []
    var furthest: Double = 0
    var held: (pose: Pose, since: Double, last: Match, lastIndex: Int)?
    for (index, frame) in frames.enumerated() {
      guard let match: Match = frame.whole else { continue }
      if let (pose, since, last, lastIndex) = held {
        guard route.isStep(from: pose, to: match.pose) else {
          held = (pose, since, match, index)
          continue
        }
        let before: Double = route.sizeProgress(of: pose)
        let after: Double = route.sizeProgress(of: match.pose)
        furthest = max(furthest, before.clampedToUnit)
        let advance: Double =
          route.travels ? route.placeProgress(of: match.pose) - route.placeProgress(of: pose) : 0
        steps.append(
          Step(
            start: last, end: match,
            witnessScore: min(
              bestScore(in: lastIndex + 1 - witnessFrameCount..<lastIndex + 1),
              bestScore(in: index..<index + witnessFrameCount)),
            seconds: max(frame.time - since, 1e-3), gapSeconds: frame.time - frames[lastIndex].time,
            missedCount: frames[lastIndex + 1..<index].count { $0.difference > JudgingLimits.minDifference },
            sizeShare: abs(after.clampedToUnit - before.clampedToUnit),
            newShare: max(after.clampedToUnit - furthest, 0), growth: abs(after - before),
            isBackward: after < before, placeShare: after < before ? -advance : advance))
      }
      held = (match.pose, frame.time, match, index)
    }
    // How long the rest before had lasted says nothing of the first step.
    if !steps.isEmpty {
      steps[0].seconds = min(steps[0].seconds, steps.count > 1 ? steps[1].seconds : flight.frameSeconds)
      steps[0].gapSeconds = min(steps[0].gapSeconds, steps[0].seconds)
    }
    return steps
  }
}
