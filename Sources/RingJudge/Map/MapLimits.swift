/// The shape of the map. The network was trained on these, so a change to any needs `make train`.
enum MapLimits {
  // MARK: Frames and sizes

  /// A longer flight leaves out the frames that differ least from their neighbours.
  static let maxFrameCount: Int = 14
  /// Sizes from the small rest's to the large one's, in steps of one ratio.
  static let sizeCount: Int = 15
  /// Further sizes, as shares of the small rest and of the large: for a copy that vanishes, and a spring's overshoot.
  static let undershootShares: [Double] = [0.6, 0.85]
  static let overshootShare: Double = 1.1

  // MARK: Grids

  /// The element's size in cells. Close sizes need more, so that a step moves each side by about `stepCells`.
  static let cellCounts: ClosedRange<Double> = 20...26
  static let stepCells: Double = 1.1
  /// A small element on a long way gets fewer cells, down to the first many, to be tried at the second many places.
  static let minCells: Double = 10
  static let usualPlaceCount: Double = 2500
  /// The cells' aspect comes in steps of this share, so that neighbouring sizes share their templates.
  static let aspectStep: Double = 0.1

  // MARK: Places

  /// A path may stray this share of the way from the straight line, as a quarter circle does.
  static let strayShare: Double = 0.45
  /// It may leave the box of its two centres by these shares of the way and of its own size, as when it overshoots.
  static let slackShares: (way: Double, size: Double) = (0.08, 0.3)
  /// A finger can carry an element anywhere, so a flight that lasts this long is sought at this many places.
  static let minDragSeconds: Double = 0.45
  static let dragPlaceCount: Double = 4000
  /// It lasts until it has made this share of its change, as a spring's tail is no drag.
  static let landedShare: Double = 0.8
  /// The near peak lies within these shares of where a straight scale would be.
  static let nearShares: (way: Double, size: Double) = (0.08, 0.1)

  // MARK: Measures

  /// Novelty is a share of the score that the known pictures leave to gain, which counts as this much at least.
  static let minHeadroom: Double = 0.35
  /// Colours are compared at this many points a side, and a difference of this many levels measures 1.
  static let colourPointCount: Int = 6
  static let colourLevels: Float = 64
  /// Contrast and the edges' colours are read at about this many of a template's points.
  static let edgePointCount: Int = 32
  /// A wait between frames counts up to this many times the usual one.
  static let maxGapRatio: Double = 16
}
