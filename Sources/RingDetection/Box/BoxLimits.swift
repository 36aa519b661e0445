/// Every threshold of the stage that turns one frame into boxes.
///
/// Lengths are pixels of the picture that is being read, which may be a reduced one. A step is the
/// difference between two neighbouring pixels, summed over Y, Cb and Cr. Coverages run from 0 to 1.
package enum BoxLimits {
  /// The contract's 16 px of the frame, less the error of measuring them.
  package static let minSidePx: Double = 15
  /// Weaker edges are banding and compression. White on the palest usual grey just reaches it.
  static let minStepLevels: UInt8 = 4
  /// Heavy compression leaves straight edges up to this step between its blocks.
  static let minPlainStepLevels: Float = 14
  /// Two segments are paired up to this many lengths apart. A slimmer box is found from its long sides.
  static let maxPairAspect: Int = 3
  /// Two opposite edges this near are one line: a border, a separator or the gap in a grid.
  static let maxLineWidthPx: Int = 6
  /// A rectangle of several tiles ranks below them: by this much for each line across it, up to this many.
  static let dividerCost: Float = 0.08
  static let maxDividerCount: Int = 3
  /// A side is followed for this many cells past each corner, which bridges the gap in a grid.
  static let overrunCellCount: Int = 3
  /// A status bar with a navigation bar, or a tab bar, takes up to this share of the screen's height.
  package static let maxBarShare: Float = 0.16

  // MARK: Coverage

  /// A side shows when this much of it is an edge. Texture seldom lines up as well by chance.
  static let minSideCoverage: Float = 0.3
  /// A whole outline must show more than a block of text does.
  static let minCoverage: Float = 0.62
  /// It is plainly a box with this much, which leaves room for a photo's sky to match the page.
  static let minClearCoverage: Float = 0.78

  // MARK: Cost

  /// Larger pictures are halved. It holds a 1x phone screen.
  static let maxAreaPx: Int = 400_000
  /// The longest segments of each direction are paired. Pairing costs the square of this.
  static let maxSegmentCount: Int = 400
  /// Every box is compared with every box of another picture.
  static let maxBoxCount: Int = 96
}
