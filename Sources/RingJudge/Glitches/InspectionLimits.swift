/// Every threshold of the stage that reads a scale's pixels for glitches. Scores run from 0 to 1.
enum InspectionLimits {
  // MARK: Finding the object

  /// A match with this score is the object or its outline, and one with the second plainly so.
  static let foundScore: Double = 0.5
  static let plainScore: Double = 0.7
  /// A look that scores this is more than clutter. Anywhere off its way, where clutter is plenty, it needs the second.
  static let traceScore: Double = 0.4
  static let strayScore: Double = 0.6
  /// There it is sought at its last size, and at these multiples of the expected one.
  static let strayScales: [Double] = [0.8, 0.9, 1, 1.12, 1.25]
  /// The contract's smallest jump. An object that has moved this far from its rest is on another flight.
  static let minMovePx: Double = 4

  // MARK: Surfaces

  /// Cells a side. They are coarse, so that blocks, blur and a pose that is a little off change nothing.
  static let surfaceCells: Int = 20
  /// Corners and whole screens need more.
  static let fineSurfaceCells: Int = 48
  /// With less than this share of it on the screen, an object's place and size cannot be told apart.
  static let minVisibleShare: Double = 0.33
  /// Compression alone gives a surface a variance of up to this many levels squared.
  static let noiseVariance: Float = 12
  /// A placeholder has no more variance than this, with its shimmer.
  static let flatVariance: Float = 40
  /// A placeholder differs from the page round it by this many levels at least.
  static let blankLevels: Float = 3
  /// A cell has changed if it does so by this many levels, and by this share of the picture's own deviation.
  static let minChangeLevels: Float = 10
  static let minChangeDeviations: Float = 0.5

  // MARK: Changes

  /// Two pictures that correlate by less than this are unrelated.
  static let relatedCorrelation: Double = 0.5
  /// Siblings in one style agree less than this, and so does a copy that is fading.
  static let sameConcordance: Double = 0.95
  /// Another picture changes this share of the cells at least. A new label or a tap marker changes fewer.
  static let minReplacedShare: Double = 0.7
  /// A lapse hides this share of the cells in each of its frames. A pose that is a little off changes fewer.
  static let minLapseShare: Double = 0.2
  /// New corners change this share of the cells between the two outlines.
  static let minCornerChangeShare: Double = 0.5
  /// A surface is still if no more than this share of its cells change, as under a small spinner.
  static let maxStillShare: Double = 0.1
  /// A true move leaves no more than this share of the residual that the object's usual pace would leave.
  static let maxMoveResidualShare: Double = 0.7
  /// Two poses that overlap by this share cannot be two siblings.
  static let nearOverlapShare: Double = 0.3
  /// A change is abrupt if it is this many times those of the steps beside it.
  static let abruptRatio: Double = 3
  /// Corners are compared only if their roundness changes by this much, which is less than any pop.
  static let minRoundnessChange: Double = 0.2
  /// A band is at least this many cells deep, and leaves as many.
  static let minBandCells: Int = 3
  /// This share of a band's cells change at least, and this share of the others at most.
  static let minBandShare: Double = 0.7
  static let maxBeyondBandShare: Double = 0.1
  /// Of the cells just outside it, this share may change, as text on a fading page does.
  static let maxBesideBandShare: Double = 0.3
  /// A landing is cut off if it shows this share of the element. Less could be any picture, and more may lie under a bar.
  static let shownShares: ClosedRange<Double> = 0.1...0.75
  /// Where it is cut off, this share of the cells at least differ from those of the first rest.
  static let minMissingShare: Double = 0.3
  /// An element's opacity can be read if it differs from the page by this many levels.
  static let minFadeLevels: Double = 20

  // MARK: Siblings

  /// A cell is the same within this many levels, with a pose that is a little off, and plainly another from the second.
  static let sameCellLevels: Float = 14
  static let otherCellLevels: Float = 28
  /// A pose whose cells are within this many levels of the photo's cannot be bettered.
  static let exactCellLevels: Float = 3
  /// A cell is clear with up to this share of the page in it, and covered from the second, as by a sibling that fades.
  static let coverBlends: (clear: Float, covered: Float) = (0.1, 0.4)
  /// A photo under its siblings is clear in this share of its cells, and no more than the second show something else.
  static let minClearShare: Double = 0.15
  static let maxUnexplainedShare: Double = 0.25
  /// An element of which this share has the colour round it may be hollow.
  static let maxBareShare: Double = 0.4
  /// This share of a sibling may have the colour of its page.
  static let maxGapShare: Double = 0.15
  /// This share of a sibling looks otherwise once the page has opened. A bar stays.
  static let minLeavingShare: Double = 0.7

  // MARK: Text

  /// An element with no outline is a line of text from this aspect on. Its underline lies within this share of its height.
  static let minLineAspect: Double = 2
  static let lineHeightShare: Double = 1.3
  /// It is compared once it is within this share of its height of its rest, as a moving one is blurred.
  static let landedShare: Double = 0.15
  /// A word or an underline changes this share of its cells. Sharper edges change fewer.
  static let minRestyledShare: Double = 0.08

  // MARK: Distortion

  /// The content's template spans this share of the element's size with its margin, so it leaves out the outline.
  static let contentShare: Double = 0.8
  /// Content is measured only in a pose whose aspect is this factor off a rest's: just under the contract's 1.15.
  static let minAspectRatio: Double = 1.12
  /// Undistorted, it must score less than this share of what it does distorted. Stripes score alike either way.
  static let maxUndistortedShare: Double = 0.8

  // MARK: A picture that is resized

  /// The two pictures must correlate by this much round the element.
  static let resizedCorrelation: Double = 0.85
  /// A runner or a screenshot shrinks the picture by this factor at most. A page's thumbnail is smaller.
  static let maxResizeRatio: Double = 4
  /// What it leaves bare is padding: this share of it is flat, beside a runner's log or the rest of a long page.
  static let minPaddingShare: Double = 0.6
}
