/// Every threshold of the stages that find the moments at which a named element flies.
enum NamingLimits {
  // MARK: Stills

  /// A spell ends when the two crops have changed by this many levels a cell: about two cells, starkly.
  static let spellLevels: Double = 0.05
  /// A spell that lasts this long is a still, whatever its neighbours do.
  static let minStillSeconds: Double = 0.2
  /// A crop within this many levels a cell of the last still's shares its look, as when a timer ticks.
  static let sameLookLevels: Double = 0.25
  /// Nothing can be told of a rest with less than this share of its rectangle on the screen.
  static let minVisibleShare: Double = 0.05

  // MARK: Crossings

  /// A slow drag takes about this long, and passes about this many lulls. Both bound the cost.
  static let maxFlightSeconds: Double = 5
  static let maxStillsPassed: Int = 40
  /// The rectangles are calm while they make no more than this share of a crossing's change.
  static let calmShare: Double = 0.03
  /// A step is idle if it is no faster than this many times a still's own speed, and this share of the flight's.
  static let idleRatio: Double = 3
  static let maxIdleShare: Double = 0.2
  /// No calm counts as shorter than a frame.
  static let minCalmSeconds: Double = 0.03
  static let usualFlightSeconds: Double = 0.5
  /// An element that turns back rests for about this long.
  static let briefRestSeconds: Double = 0.17
  /// A longer pause is no worse a sign of two separate motions.
  static let maxPauseSeconds: Double = 1.5
  /// An element that comes or goes changes its rectangles by more than this many levels a cell.
  static let plainChangeLevels: Double = 5
  /// The rests are taken this long before the motion and after it, so that a spring has settled, unless the
  /// rectangles change by this share of the crossing's change first.
  static let leadSeconds: Double = 0.15
  static let settlingSeconds: Double = 0.6
  static let settledShare: Double = 0.01
  /// Two stills this alike show one state. Between two such, the element may have blinked.
  static let sameState: Double = 0.9
  /// An outline that lies this many cells nearer to the rectangle is the truer rest.
  static let truerCells: Double = 2

  // MARK: Glitches

  /// Glitches count for 0.75 s around a flight, whose slow ends reach a little beyond a crossing's motion.
  static let glitchReachSeconds: Double = 1
  /// The rests are read again only as far as they change by this many levels a cell at once, as corners that pop do.
  static let minGlitchLevels: Double = 0.3

  // MARK: Choice

  /// Log odds. What the frames between show can make up for this much, and can overturn this much of a lead.
  static let minCrossingScore: Double = -4.5
  static let rivalScore: Double = 2.5
  /// Beyond this score two ends are plainly one element, whatever the frames between show.
  static let plainCrossingScore: Double = 2
  /// Beyond these log odds of a flight, the network is no surer on apps that it has not seen.
  static let maxFlightLogOdds: Double = 6
  /// With this share of its change of size seen, a flight is no scale by chance.
  static let plainSizesSeen: Double = 0.33
  /// Two rests this alike show the very same picture. Siblings are alike up to about 0.75.
  static let sameIdentity: Double = 0.975
  /// Two elements have a rest in common if their rectangles overlap by this share.
  static let sameRestShare: Double = 0.8
  /// A fake that is missed may be a false pass, so a flight is taken at odds of one to two.
  static let minLinkScore: Double = -0.7

  // MARK: The second rest

  /// The changes of the screen in which it is sought, and the likeliest places in each whose flights are judged.
  static let maxChangeCount: Int = 16
  static let judgedSecondRestCount: Int = 4
  /// What the frames between show counts for no more than this, in log odds, so a poorer place need not be judged.
  static let maxLinkGain: Double = 4
  /// Two outlines that overlap by this share are one.
  static let sameOutlineShare: Double = 0.9

  // MARK: Cost

  /// Log odds. A scale with this margin and likely ends outscores any rival with less likely ones.
  static let sureMargin: Double = 3
  /// The frames of one flight are kept within this many bytes, at a reduced size if need be.
  static let maxFlightBytes: Int = 64 << 20
  /// Of a longer flight, such as a slow drag, only some frames are judged.
  static let maxFlightFrames: Int = 160
}
