import Foundation
import RingGeometry

extension Route {
  /// Two measurements of a still element agree to this.
  var stillPx: Double { max(JudgingLimits.stillPx, JudgingLimits.stillShare * sizeChangePx) }

  /// Whether the rests are far enough apart for progress along the way to be measured.
  package var travels: Bool { from.distance(to: to) > max(sizeChangePx / 4, 4 * JudgingLimits.stillPx) }

  var hasOutlines: Bool { from.shape == .box && to.shape == .box }
  /// One rest may lie on a page that hides its outline. Text has none at either.
  var hasAnyOutline: Bool { from.shape != .other || to.shape != .other }

  func isStep(from start: Pose, to end: Pose) -> Bool {
    start.sizeDifferencePx(from: end) > max(JudgingLimits.minStepShare * sizeChangePx, stillPx)
      || start.distance(to: end) > max(JudgingLimits.minStepShare * journeyPx, stillPx)
  }

  func rest(of role: Track.Role) -> Pose { role == .arriving ? to : from }

  /// The mean of the progress in size and in its logarithm. From 10 px to 100, a size of 20 is well on the way.
  func apparentProgress(of pose: Pose) -> Double {
    func logarithm(_ pose: Pose) -> SIMD2<Double> {
      SIMD2(log(pose.width / from.width), log(pose.height / from.height))
    }
    return
      (sizeProgress(of: pose) + (logarithm(pose) * logarithm(to)).sum()
      / (logarithm(to) * logarithm(to)).sum()) / 2
  }

  /// Whether the size is plainly neither rest's, and lies between them.
  func isBetweenSizes(_ pose: Pose) -> Bool {
    abs(apparentProgress(of: pose) - 0.5) < 0.5 - JudgingLimits.sameSizeShare && !pose.hasSize(of: from)
      && !pose.hasSize(of: to)
  }
}

extension Pose {
  /// The larger of the shares by which its width and its height differ from the other's.
  func sizeShare(off other: Pose) -> Double {
    max(abs(width / other.width - 1), abs(height / other.height - 1))
  }

  func hasSize(of other: Pose) -> Bool { sizeShare(off: other) <= JudgingLimits.sameSizeShare }
}

extension Match {
  /// From 0 to 1: how surely it is the element, and no clutter or sibling.
  var plainness: Double { score.ramp(JudgingLimits.plainScore) * (1 - strangeness) }
  /// How far its pose may be off. Content that changes draws a fit away, and lowers its score.
  var errorPx: Double { (1 - score) * JudgingLimits.misfitShare * pose.diameter }
  /// As `plainness`, for an element that is not where anything rests.
  var plainnessInMotion: Double { plainness * novelty.ramp(JudgingLimits.movingNovelty) }
}

extension AlignedFlight {
  /// That of the frames which are like neither rest's.
  var pace: FramePace {
    FramePace(
      waitsSeconds: frames.indices.dropFirst().dropLast()
        .filter { frames[$0].difference > JudgingLimits.minDifference }.map {
          frames[$0 + 1].time - frames[$0].time
        })
  }
  var frameSeconds: Double { pace.usualSeconds }
}
