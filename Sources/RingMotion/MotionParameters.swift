/// Every threshold of the stages that turn measurements into rests, verdicts and glitches.
///
/// Costs and prices are in frames of evidence: one frame that a model cannot explain costs it about 1.
package struct MotionParameters: Sendable {
  // MARK: Measuring error

  /// Two measurements of a still element agree to this many pixels, or this share of its size.
  package var stillPx: Double = 1.2
  package var stillShare: Double = 0.01
  /// One that moves, fades or settles is measured to this share of its size, and to twice `stillPx`.
  package var looseShare: Double = 0.04
  /// Below this opacity an element is fading. Two copies that crossfade as one keep 0.75.
  package var fadingOpacity: Double = 0.7
  /// Below this it has given way.
  package var faintOpacity: Double = 0.4

  // MARK: Rests

  /// A recorder or a busy app can hold a frame in flight for this long. A longer hold is a rest.
  package var maxStallSeconds: Double = 0.75
  /// A hold this long is a rest if the motion eased into it.
  package var minPauseSeconds: Double = 0.25
  /// Where the size turns back, as between back-to-back transitions, this long is enough.
  package var minTurnSeconds: Double = 0.09
  /// A swing back by less than this share of the way is overshoot, not a turn. A bounce of 0.8 gives 0.53.
  package var minTurnShare: Double = 0.6
  /// No animation changes its speed by more than this factor from one frame to the next.
  package var maxPaceRatio: Double = 3

  // MARK: Models

  /// The price of moving, against 1 for each frame in which the element is found. It keeps a path off decoys.
  package var motionPrice: Double = 0.3
  /// Neighbouring frames share their errors, so past this many each one counts for less.
  package var independentFrames: Double = 8
  /// The contract: with this share of its change of size made in jumps, an element snaps.
  package var snapShare: Double = 0.2
  /// An object that leaps this share of its journey, with no motion that leads to it, is as likely two.
  package var leapShare: Double = 0.35
  /// A scale cannot be vouched for with this share of its change of size in a single step.
  package var maxUnseenShare: Double = 0.85
  /// The price of a jump in size. It is also the most that thin evidence costs a scale, so that thin evidence
  /// ends in a tie and never in a failure.
  package var jumpPrice: Double = 2
  /// The price of a second object, and of each freedom that the two are given: to travel, and to zoom.
  package var freedomPrice: Double = 0.65
  /// With a smaller margin between `scale` and the best fake, the verdict is `inconclusive`.
  package var minMargin: Double = 0.5

  // MARK: Links

  /// Unrelated elements are about this alike. More is evidence for a link, and less is evidence against.
  package var neutralLikeness: Double = 0.6
  /// A screen holds many more boxes than rings, so some of them are this alike by chance.
  package var neutralBoxLikeness: Double = 0.72
  /// Plain grey elements are common, so their likeness counts for this share of others'.
  package var plainLookShare: Double = 0.7
  /// What a link must outweigh: most elements that leave have nothing to do with those that arrive.
  package var linkPrice: Double = 1
  /// With neither element on screen for longer than this, one left and, later, another came.
  package var maxAbsenceSeconds: Double = 0.7

  package init() {}
}

extension MotionParameters {
  /// Whether `pose` is `rest`, within the error of a still element.
  package func isStill(_ pose: Pose, at rest: Pose) -> Bool {
    pose.offsetPx(from: rest) <= max(stillPx, stillShare * rest.diameter)
  }

  /// The error of a measurement of `pose` while it moves, fades or settles.
  package func looseErrorPx(of pose: Pose) -> Double { max(2 * stillPx, looseShare * pose.diameter) }

  package func isNear(_ pose: Pose, _ rest: Pose) -> Bool {
    pose.offsetPx(from: rest) <= looseErrorPx(of: rest)
  }
}
