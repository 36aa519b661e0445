/// Every threshold of the stages that pair an episode's rests, and choose among the pairs.
enum PairingLimits {
  // MARK: Candidates

  /// A rest is compared over this share of its size, so with a little of what lies round it.
  static let surroundingsShare: Double = 1.17
  /// A rest whose picture is this much the same at the episode's other end took no part in it.
  static let unchangedShare: Double = 0.97
  /// Two outlines that overlap by this share are one.
  static let sameOutlineShare: Double = 0.85
  /// One outline is nested in another if this share of it lies inside.
  static let nestedShare: Double = 0.8
  /// A rest that is this share of another's size or more, about the same centre, may be one of its parts.
  static let minPartShare: Double = 0.4
  /// Colours are counted in this share of a rest's size, which leaves out most of what lies behind its corners.
  static let coreShare: Double = 0.85
  /// The first and the last motion are this share of an episode's change.
  static let edgeChangeShare: Double = 0.03

  // MARK: Measurements

  /// A transition that is plain to see changes a length by this much, as a logarithm. A press does not.
  static let plainGrowth: (none: Double, full: Double) = (0.17, 0.57)
  /// A length that changes by less than this, as a logarithm, is kept: a bar fills, or a sheet slides in.
  static let keptGrowth: Double = 0.1
  /// A rest that lasts this long is no stall and no touch dot.
  static let lastingSeconds: Double = 0.6

  /// No rest counts as shorter than this. One at either end of the recording may have lasted longer.
  static let minRestSeconds: Double = 0.05
  static let edgeRestSeconds: Double = 0.45
  /// A rest that correlates this well at the other end is still there, and so is no rival.
  static let stayingShare: Double = 0.8
  /// Two frames show different outlines if they are this share of the way apart.
  static let distinctShare: Double = 0.05
  /// A template that scores this much, and is this new, has surely found its element in motion.
  static let movingMatch: (score: Double, novelty: Double) = (0.6, 0.25)
  /// Between these shares of the change of size, an object is neither rest.
  static let betweenShares: ClosedRange<Double> = 0.08...0.92
  /// An element that is found this share of its size from its rest has moved.
  static let movedShare: Double = 0.2
  /// Log odds. A scale that is seen whole is worth this much more than its pair, and a likely pair this much.
  static let seenWorth: Double = 5
  static let likelyWorth: Double = 3
  /// Log odds. No pair counts as further behind another than this.
  static let maxLead: Double = 6

  // MARK: Choice

  /// Log odds. A pair is likely above the first. A false pass or failure costs more than a miss, so a scale passes
  /// only above the second, and a fake fails only above the third.
  static let minScore: Double = 0
  static let minPassingScore: Double = 1
  static let minFailingScore: Double = 1.5
  /// Log odds. Two rests whose pair alone scores this plainly look like one element.
  static let plainPairScore: Double = 2
  /// Two pairs have a rest in common if their outlines overlap by this share.
  static let sharedRestShare: Double = 0.6
  /// A part gives way to the whole, unless it scores this much more.
  static let maxPartLead: Double = 2.5
  /// A pair that scores less than this is not worth suggesting.
  static let minListedScore: Double = -5

  // MARK: Cost

  /// Of each end's rests, this many are paired. Beyond them, only those that a track joins are.
  static let maxCandidateCount: Int = 80
  /// This many pairs are measured in full, in this many frames between the ends.
  static let measuredPairCount: Int = 80
  static let middleFrameCount: Int = 4
  /// Log odds. What the frames show can make up for no more than this, so a poorer pair is not judged.
  static let minPairScore: Double = -2.5
  /// Nor is one this far behind a rival, or one that has this many better rivals.
  static let maxRivalLead: Double = 2.5
  static let maxRivalCount: Int = 2
  /// Nor is an unlikely one this far behind its episode's best, or one no more than this ahead of its twin.
  static let maxEpisodeLead: Double = 5
  static let minTwinLead: Double = 1
  /// An episode is given up when this many of its unlikely pairs have been judged.
  static let maxUnlikelyCount: Int = 2
  /// Rests, changes and pairs that the findings list.
  static let listedRestCount: Int = 500
  static let listedCount: Int = 3
}
