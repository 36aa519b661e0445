/// The poses of a container that goes from one rest to another with all four sides in step.
///
/// A container may swap its content and its colour, so its outline is all that links its rests. Lines make boxes
/// of every size, but seldom one whose four sides are all the same share of the way.
package struct StraightWay: Sendable {
  /// A side may be out of step by this share of the change of size.
  private static let slackShare: Double = 0.06

  /// One sighting vouches for no more than this share of the way.
  private static let vouchedShare: Double = 0.25

  private let start: SIMD4<Double>
  private let change: SIMD4<Double>
  /// `change` over the square of its length.
  private let perChange: SIMD4<Double>
  private let tolerancePx: Double

  package init(from: Pose, to: Pose, parameters: MotionParameters) {
    (start, change) = (from.sides, to.sides - from.sides)
    perChange = change / (change * change).sum()
    tolerancePx = parameters.stillPx + Self.slackShare * to.sizeDifferencePx(from: from)
  }

  /// How far along the way a pose is, from 0 to 1 between the rests. Nil if it is off the way.
  package func progress(of pose: Pose) -> Double? {
    let offset: SIMD4<Double> = pose.sides - start
    let progress: Double = (offset * perChange).sum()
    let error: SIMD4<Double> = offset - progress * change
    return max(abs(error.x), abs(error.y)) <= tolerancePx && max(abs(error.z), abs(error.w)) <= tolerancePx
      ? progress : nil
  }

  /// Whether a box has one side where it starts and another where it ends, as the lines of two boxes that
  /// crossfade do. No one box is ever there.
  package func isHybrid(_ pose: Pose) -> Bool {
    let offset: SIMD4<Double> = pose.sides - start
    let moving: [Int] = (0..<4).filter { abs(change[$0]) > 3 * tolerancePx }
    return moving.contains { abs(offset[$0]) < tolerancePx / 2 }
      && moving.contains {
        abs(offset[$0]) > abs(change[$0]) - tolerancePx && abs(offset[$0] - change[$0]) < 2 * tolerancePx
      }
  }

  /// Whether a pose is on the way, and plainly at neither end of it.
  package func isMidway(_ pose: Pose) -> Bool {
    progress(of: pose).map((1.5 * Self.slackShare...1 - 1.5 * Self.slackShare).contains) ?? false
  }

  /// From 0 to 1: the most of the way that one box was seen to take, going forward from frame to frame.
  package func seenShare(in frames: [[Pose]]) -> Double {
    var reached: [(progress: Double, share: Double)] = [(0, 0)]
    for poses in frames {
      reached += poses.compactMap(progress).map { mark in
        (
          mark,
          reached.map { $0.progress < mark ? $0.share + min(mark - $0.progress, Self.vouchedShare) : 0 }.max()
            ?? 0
        )
      }
    }
    return reached.map(\.share).max() ?? 0
  }
}
