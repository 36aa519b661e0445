/// Every threshold of the stage that aligns templates with frames. Scores run from 0 to 1.
enum AlignmentLimits {
  // MARK: Templates

  /// An element's size in cells, as the side of a square of its area. Each step of refinement doubles it, so
  /// that one step's error is within the next one's reach.
  static let roughCells: Double = 24
  static let fineCells: Double = 48
  static let polishCells: Double = 120
  /// A line of text gets this share of those cells across its short side at least, or its letters would merge.
  static let minShortSideShare: Double = 1.0 / 3
  /// A rule or a bar gets no more than this many times those cells along its long side, to bound the cost.
  static let maxLongSideRatio: Double = 6
  /// A template takes in this many cells round its rectangle, so that it holds the whole outline.
  static let marginCells: Int = 2
  /// A cell whose direction is shorter than this holds no edge.
  static let minEdge: Float = 0.25
  /// An element is hollow if, in this share of its size, the share of edges that stay when it has gone is this much
  /// larger than round its rim. An edge stays if the other picture has this share of it.
  static let holeShare: Double = 0.75
  static let minHollowLead: Double = 0.3
  static let sameEdgeShare: Float = 0.6
  /// More points than this cost time, and add no precision.
  static let maxPoints: Int = 900
  /// Contrast is read at about this many points, of those with this share of the usual strength.
  static let contrastPointCount: Int = 96
  static let strongShare: Float = 0.7
  /// Templates are shared by poses whose aspects differ by less than this share.
  static let aspectStep: Double = 0.04
  /// Rests whose aspects differ by more than this share may show different crops.
  static let minRecropShare: Double = 0.08
  /// Rests whose roundness differs by more than this may fly as the rounder one, as in a circular reveal.
  static let minRoundnessChange: Double = 0.4
  /// A pose is scored on its part on the screen, unless that holds less than this share of the template.
  static let minVisibleShare: Float = 0.4

  // MARK: Coarse search

  /// The search runs at the level where the element has between this many cells and twice as many.
  static let coarseCells: Double = 17
  /// On frames that were reduced it gets fewer, down to this many.
  static let minCoarseCells: Double = 6

  // MARK: Refinement

  static let maxIterations: Int = 6
  /// A pose may move this many cells in one step of refinement. It has converged when it moves by less.
  static let reachCells: Int = 3
  static let convergedCells: Float = 0.05
  /// Clutter scores up to about this much by chance.
  static let minScore: Double = 0.3
  /// With this score a template has surely found its element, and no other start is tried.
  static let sureScore: Double = 0.75
  /// A template that scores this at the other rest shows where it puts that rest.
  static let minCalibrationScore: Double = 0.5
  /// The contract: a rectangle may be a tenth off, and padded, here by up to a third of its short side.
  static let maxOffsetShare: Double = 0.12
  static let maxPaddingShare: Double = 0.33
  /// A side this near to the screen's edge, as a share of the element's size, cannot be measured.
  static let screenEdgeShare: Double = 0.02

  // MARK: Tracks

  /// A peak is refined if the network gives it this chance of being the object. Of one frame, this many are at most.
  static let minPeakChance: Double = 0.15
  static let peakCount: Int = 3
  /// With this chance it stands even if it cannot be refined.
  static let surePeakChance: Double = 0.6
  /// A picture that lies this share of its short side off its outline has moved inside it.
  static let driftShare: Double = 0.02
  /// Two poses that overlap by this share lead to one fit.
  static let samePoseShare: Double = 0.7
  /// What stands still shows up to this much novelty by chance.
  static let chanceNovelty: Double = 0.12
  /// A match with less than this share of its neighbour's score is clutter.
  static let clutterShare: Double = 0.6
  /// A match that continues the track needs only this share of the score of one that leaps.
  static let rivalShare: Double = 0.8
  /// A step of this share of the change of size could be taken for a jump, so it is checked for a handover.
  static let handoverShare: Double = 0.1
  /// No spring takes a length this far past the larger rest's.
  static let maxOvershootRatio: Double = 1.5
  /// A flight is straight if no more than this share of its frames lack the element on the straight way.
  static let maxOffWayShare: Double = 0.2
  /// It may leave this share of its sizes unseen, even if the free track left less.
  static let maxWayStepShare: Double = 0.25
  /// It is sought there up to this progress, as a spring overshoots, and then in steps of these shares of a rough cell.
  static let maxWayProgress: Double = 1.3
  static let wayStepShares: [Double] = [0.5, 0.25, 0.125]
  /// Compression leaves a ghost of up to this opacity.
  static let minOpacity: Double = 0.04

  // MARK: Frames

  /// Frames are compared round the two rests, with a margin of this share of the smaller.
  static let slackShare: Double = 0.25
  /// They are compared on a grid of this many cells a side, and differ if a cell does by this many levels.
  static let overviewCells: Int = 56
  static let noiseLevels: Float = 2.5
  /// They also differ if this many cells do by this much, as when a thin ring fades.
  static let minFaintCount: Int = 24
  static let faintLevels: Float = 1
}
