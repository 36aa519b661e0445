/// Every threshold of the stage that pairs the rests at the two ends of an episode.
enum PairLimits {
  /// A motion of this many frames turns back if one lies this many times as far from both ends as those lie apart.
  static let minTurnFrameCount: Int = 6
  static let minTurnRatio: Float = 1.6

  // MARK: Rests

  /// A rest is compared with its own place over this share of its size, so with a little of what lies round it.
  static let surroundingsShare: Double = 1.17
  /// It is compared with another rest over this share, which leaves out most of what lies behind its corners.
  static let coreShare: Double = 0.85
  /// A place whose picture is this much the same took no part in the episode.
  static let unchangedShare: Double = 0.97
  /// One that is this much the same still holds the element, though it may be dimmed or pressed.
  static let stayingShare: Double = 0.8
  /// An outline with this score bounds the element.
  static let minOutlineScore: Double = 0.55
  /// With this score, something has plainly come to a named rest.
  static let minArrivalScore: Double = 0.7
  /// A named rectangle may be padded, so its outline is also sought this share of its short side further in.
  static let paddingShare: Double = 0.12
  /// A rest is sought at these times from the motion. One that lasts to the last is no stall and no touch dot.
  static let probeSeconds: [Double] = [0.08, 0.16, 0.3, 0.55]
  /// The first and the last motion are this share of an episode's change. They move an element by up to this share
  /// of its size.
  static let edgeChangeShare: Double = 0.03
  static let firstStepShare: Double = 0.15

  // MARK: Pairs

  /// A thumbnail may show the middle of its picture enlarged by up to about this much.
  static let zooms: [Double] = [1, 1.25, 1.55]
  /// It shows this share of the picture's longer side at least.
  static let minCropShare: Double = 0.45
  /// A transition that is plain to see changes a length by this much, as a logarithm. A press does not.
  static let plainGrowth: (none: Double, full: Double) = (0.17, 0.57)
  /// A length that changes by less than this, as a logarithm, is kept: a bar fills, or a sheet slides in.
  static let keptGrowth: Double = 0.1
  /// A motion that lasts longer than this is no likelier to be a flight.
  static let usualFlightSeconds: Double = 0.5
  /// An outline in flight counts from this much novelty, which is whole if it scores the second more than in a still.
  static let minNovelty: Double = 0.1
  static let plainLead: Double = 0.5
  /// With more lines across it than this, it is several rows or tiles of a page that slides.
  static let maxDividerCount: Int = 1
  /// It may be off the straight way by these shares of the change of size and of the journey, as a path may bend.
  static let waySlackShares = SIMD2<Double>(0.04, 0.05)
  /// Two outlines are different ones if they are this share of the way apart.
  static let distinctShare: Double = 0.04
  /// One outline is nested in another if this share of it lies inside.
  static let nestedShare: Double = 0.8
  /// Two pairs have a rest in common if their outlines overlap by this share.
  static let sharedRestShare: Double = 0.6
  /// Two elements at rest overlap by less, unless one is a part of the other. An avatar on its header does.
  static let clashShare: Double = 0.3

  // MARK: Cost

  /// Of each end's rings this many are paired with rings. Of its boxes this many are paired, and half as many rings.
  static let maxRingCount: Int = 160
  static let maxRestCount: Int = 48
  /// This many pairs of rings, and as many others, are measured in full, in this many frames between the ends.
  static let measuredPairCount: Int = 48
  static let middleFrameCount: Int = 6
  /// Rings are costly to find, and there they are sought in no more than this many pixels.
  static let maxMiddleAreaPx: Int = 150_000
  /// Without its costly measures, a pair that is worth judging scores this at least, in log odds.
  static let minRoughScore: Double = -8
}
