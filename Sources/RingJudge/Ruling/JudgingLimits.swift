import RingGeometry

/// Every threshold of the stage that turns an aligned flight into a verdict.
///
/// A pair of numbers is a ramp: evidence counts not at all at the first, and in full at the second.
enum JudgingLimits {
  // MARK: Matches

  /// Two measurements of a still element agree to this many pixels, or this share of the change of size.
  static let stillPx: Double = 0.8
  static let stillShare: Double = 0.004
  /// A size within this share of a rest's is that rest's. Templates measure to about a third of it.
  static let sameSizeShare: Double = 0.03
  /// A match is off by up to this share of its size, times what its score falls short of 1.
  static let misfitShare: Double = 0.05
  /// The score of a match that is surely an object, and the novelty of one that surely moves.
  static let plainScore: (Double, Double) = (0.4, 0.7)
  static let movingNovelty: (Double, Double) = (0.1, 0.4)
  /// One rest's look scores this at the other if they show one picture, and not only one outline.
  static let samePictureScore: Double = 0.85
  /// The opacity of an object that is giving way. Two copies that crossfade as one keep 0.75.
  static let faintOpacity: (Double, Double) = (0.7, 0.2)
  /// A frame that differs from the pictures before and after by less than this share shows no motion.
  static let minDifference: Double = 0.05

  // MARK: Continuity

  /// A move of less than this share of the way is no step: the recorder gave a frame twice, or the object crept.
  static let minStepShare: Double = 0.012
  /// No animation changes its speed by more than this factor from one frame to the next.
  static let maxPaceRatio: Double = 3
  /// A bent path covers the way unevenly, so size may lead place by this factor.
  static let maxLeadRatio: Double = 1.3
  /// The contract: with a fifth of its change of size in jumps, an element snaps. Pace hides part of a jump.
  static let snapShare: (Double, Double) = (0.1, 0.22)
  static let maxJumpShare: Double = 0.18
  /// A step is a jump once it is this many times what those allow.
  static let jumpRatio: (Double, Double) = (1, 1.5)
  /// A step of less than this share of the one beside it is a repeated frame.
  static let repeatShare: Double = 0.03
  /// A size that changes by less than this share of the step beside it has stopped.
  static let stoppedShare: Double = 0.1
  /// A jump is as sure as the matches on both sides of it.
  static let witnessScore: (Double, Double) = (0.45, 0.65)
  /// An object that shrinks to this share of the smaller rest is vanishing. No spring undershoots so far.
  static let vanishedShare: Double = 0.5

  /// A spring's steps shrink at least this fast at 60 fps. The bound keeps noise from looking like motion.
  static let maxDecay: Double = 0.92
  /// A flight is cut off if more than this share of its change of size lies outside the recording.
  static let maxRemainderShare: Double = 0.08

  // MARK: Measurements

  /// A copy travels once it is this share of the journey from its rest.
  static let copyTravelShare: (Double, Double) = (0.08, 0.25)
  /// A straight way is measured to this share of its length, and a size to this share of its change.
  static let maxBendShare: Double = 0.025
  static let inStepShare: Double = 0.035

  // MARK: Verdicts

  /// Log odds of a scale. Between the two the verdict is `inconclusive`. Real scales are untidier than composed ones:
  /// on apps that the network has not seen, nearly all with a continuous track lie above the second, and such fakes
  /// below the first.
  static let minScaleMargin: Double = 0.8
  static let maxFakeMargin: Double = -3.5
  /// Less will do for a fake if the track is no scale's either.
  static let maxConfirmedFakeMargin: Double = -1.5
  /// Less will do for a scale too, if this much of its change of size is seen. A copy that scales as it fades beside a
  /// fixed one shows less, and so does a partial scale.
  static let minWholeScaleMargin: Double = -1
  static let wholeSizesSeen: Double = 0.7
  /// The contract: with fewer frames in flight than this, only a plain margin gives a scale.
  static let minFrameCount: Int = 3
  static let plainMargin: Double = 1.5
  /// With this many, any scale shows sizes in between, so a doubt is not the recorder's.
  static let ampleFrameCount: Int = 6
  /// A scale cannot be vouched for with less of its change of size seen than this.
  static let minSizesSeen: Double = 0.2
  /// An object that is at rest for this long is no longer in the same flight.
  static let minRestSeconds: Double = 0.15
  /// The contract: a transition ends within this share of its rest.
  static let arrivedShare: Double = 0.01
  /// An object at this opacity has not begun to fade out, or has finished fading in.
  static let solidOpacity: Double = 0.85
  /// What is dimmed to no less than this before a flight is more often pressed than fading.
  static let pressedOpacity: Double = 0.7
  /// An opacity that changes by less in `minRestSeconds` is steady. A fade of ten seconds changes by as much.
  static let steadyOpacityStep: Double = 0.015
  /// No element rests at less than this opacity.
  static let ghostOpacity: Double = 0.15
  /// A fade is over at this opacity. Compression keeps a still object from measuring much higher.
  static let settledOpacity: Double = 0.97
}

extension Double {
  func ramp(_ ends: (Double, Double)) -> Double { ramp(from: ends.0, to: ends.1) }
}
