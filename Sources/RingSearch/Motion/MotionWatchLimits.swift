/// Every threshold of the stage that picks the episodes of a move, an entrance or an exit.
enum MotionWatchLimits {
  // MARK: Changes

  /// A rectangle has changed if this share of it has. A line of text in a padded one fills little more.
  static let minChangedShare: Double = 0.02
  /// Two rows that swap may differ only by a letter, which is this share. A codec's noise is less.
  static let minSwappedShare: Double = 0.005
  /// A start or a tail that is too slight to count as motion makes up to this share of the change.
  static let maxCreepShare: Float = 0.15
  /// Like rows that swap change their rectangles so little that a tail may make this share. A swap back makes all.
  static let maxSameLookShare: Float = 0.5
  /// A rectangle's cells are means of many pixels, so a codec moves them by less than this.
  static let minFaintLevels: Float = 0.5
  /// A change is the rectangle's own if a band round it changes by under this share as much, as under a shadow.
  static let maxSurroundingShare: Double = 0.5
  /// The sizes at which a picture is sought that was shrunk into its corner. Each reaches its neighbours.
  static let screenshotShares: [Double] = [0.8, 0.7, 0.6, 0.52, 0.45, 0.39]

  // MARK: Which picture has the element

  /// An element comes with its scrim, which leaves the page no more than this share of its contrast.
  static let maxScrimContrast: Double = 0.85
  /// One picture has the element if it leads by this share of the edge. The votes of content that changes cancel out.
  /// Under the second, an element in its page's colour may have the edges of what it hides counted against it.
  static let minEdgeLead: Double = 0.25
  static let plainEdgeLead: Double = 0.6
  /// A cut in which more of the way than this was seen is a motion that was read the wrong way round.
  static let maxPlainCutShare: Double = 0.5
  /// A dialog covers up to this share of a drawer or a sheet.
  static let maxCoveredShare: Double = 0.6
  /// An element goes against the expected way if its look and its edges agree better with that by this much, out of 3.
  static let minReversalLead: Double = 0.4
  /// An accordion pushes its neighbour by these shares of its growth, as its rectangles may be a little off.
  static let pushShares: ClosedRange<Double> = 0.85...1.15
  /// An accordion's header is this much the same when it is open, though it may be tinted and its arrow turned.
  static let minHeaderLikeness: Double = 0.6
}
