/// Every threshold of the stage that follows and judges moves, entrances and exits.
enum MotionLimits {
  // MARK: Pictures

  /// An element is sought on about the first many cells, and measured on the second. One that is mostly like its page,
  /// such as a line of text, is sought on more.
  static let roughCellCount: Double = 300
  static let fineCellCount: Double = 2500
  /// The area that it is sought in has this many cells at most, which bounds time and memory.
  static let maxAreaCellCount: Double = 40_000
  /// It is sought up to this many times its longer side from its rests.
  static let reachLengths: Double = 6
  /// A scrim is measured on this many cells of the screen, if this share of them shows the page.
  static let dimmingCellCount: Double = 1200
  static let minPageShare: Double = 0.04
  /// Each round of that fit discounts the cells that miss by more than this many levels.
  static let dimmingMissLevels: [Float] = [16, 8, 4]
  /// A codec moves a cell's colour by up to this many levels.
  static let noiseLevels: Float = 2
  /// A cell that differs from the page by this many levels is surely the element's.
  static let sureLevels: Float = 6

  // MARK: Tracks

  /// An element is found where it explains this share of the difference from the page, and plainly at the second.
  static let minQuality: Double = 0.45
  static let plainQuality: Double = 0.75
  /// A fit this good leaves nothing to seek, and may correct a rectangle.
  static let exactQuality: Double = 0.9
  /// A loose fit may lie this share of the element's size from the last, whatever its pace, and be as much more solid.
  static let creepShare: Double = 0.15
  /// Less of an element than this share cannot be told from noise, in opacity or in area.
  static let minShownShare: Double = 0.01
  /// Its pose is measured well from this share on.
  static let measuredShare: Double = 0.15
  /// With less of it than this, it need not fit plainly, as a codec and its siblings weigh as much as it does.
  static let faintShare: Double = 0.35
  /// The sizes that it may have as it comes or goes, and as it moves, which may lift it a little.
  static let passingSizeShares: ClosedRange<Double> = 0...2
  static let movingSizeShares: ClosedRange<Double> = 0.8...1.25
  /// A search starts from these multiples of the latest step, as a recorder may repeat or drop frames.
  static let stepMultiples: [Double] = [0, 0.5, 1, 2, 3]
  /// It ends at this share of a cell, and takes this many steps of one length at most.
  static let finestStepShare: Double = 0.03
  static let maxStepCount: Int = 8
  /// Of a page's shifts this many are measured finely, as like rows fit alike on the rough grid.
  static let refinedShiftCount: Int = 5
  /// A freer way of moving always fits a little better, so it must explain this share more. One that can take
  /// almost any outline must explain the second.
  static let minFreedomGain: Double = 0.008
  static let minLooseFreedomGain: Double = 0.06
  /// For each cell that it moves, a step must explain this share more, so that a flat element does not drift.
  static let minStepGain: Double = 0.004
  /// A move is mapped over these shares of its way, which hold a spring's overshoot, in this many steps at most.
  static let wayShares: ClosedRange<Double> = -0.15...1.3
  static let maxWayStepCount: Double = 100
  /// In frames of perfect evidence: what an even path through that map costs, and the most that one step does. A cut
  /// then costs less than a frame in which the element is lost.
  static let evenPathCost: Double = 0.25
  static let leapCost: Double = 0.7
  /// A neighbour makes room of these shares of the element's height, as it may be padded or have a gap beside it.
  static let roomShares: ClosedRange<Double> = 0.85...1.6
  /// That room is looked at while it is this far open, and over this share of its height, clear of the neighbour's edge.
  static let openShares: ClosedRange<Double> = 0.45...0.9
  static let roomCoreShare: Double = 0.8
  /// A picture has moved or turned if that leaves under this share of the squared difference.
  static let maxMissShare: Double = 0.25
  /// What a side pushes along is followed to a depth of this share of the open element, at least.
  static let minPushedShare: Double = 0.4
  /// A frame in which no element is found is empty if its place differs from the page by under this share.
  static let maxEmptyShare: Double = 0.25

  // MARK: Verdicts

  /// An element scales or slides if it differs from its rest by this share of its size, and by this many pixels.
  /// A dialog often starts at 95%, and is faint at first.
  static let minChangeShare: Double = 0.015
  static let minChangePx: Double = 2
  /// Its sizes must also span this share of all their steps, as even a bouncing spring's do.
  static let minSteadyShare: Double = 0.45
  /// Progress within this share of an end is that end's. A codec's polishing after a cut stays within the second.
  static let restShare: Double = 0.02
  static let polishShare: Double = 0.15
  /// A motion cannot be vouched for with less of its way seen than this. A recorder that drops frames looks the same as
  /// an app that skips them.
  static let minSeenShare: Double = 0.35
  /// A step that is out of pace is a leap if it covers this share of the way.
  static let minLeapShare: Double = 0.3
  /// With frames that last this long, a quick motion shows in just one.
  static let slowFrameSeconds: Double = 0.06
  /// A ball that bounces takes back up to this share of its way. A track that takes back more has strayed.
  static let maxBackwardShare: Double = 0.35
  /// A curve that cannot be named may move a start or an end by this share of the duration, and a named one by all of it.
  static let maxRetimingShare: Double = 0.3
  /// An element is fading between these opacities.
  static let fadingOpacity: ClosedRange<Double> = 0.15...0.85
}
