import RingMotion

/// Every threshold of the stages that compare appearances, keep tracks and align templates.
package struct TrackingParameters: Sendable {
  package var motion: MotionParameters = MotionParameters()

  // MARK: Appearance

  /// Colours this far apart, in levels, are about a third alike.
  package var colourToleranceLevels: Float = 45
  /// Patterns that are weaker than this many levels are noise.
  package var noiseLevels: Float = 9
  /// A scrim can leave an element this share of its brightness.
  package var minDimming: Float = 0.5
  /// An observation that agrees this well with a template may be its element.
  package var minAgreement: Double = 0.7
  /// Two pictures this alike are one. Photos of one series come up to about 0.85.
  package var samePictureLikeness: Double = 0.9
  /// With less than this share of the contrast that an element had there, it is the ghost that compression leaves.
  package var ghostShare: Float = 0.15

  // MARK: Tracks

  /// A still element that is missed for this long, one frame at 10 fps, never left.
  package var maxDropoutSeconds: Double = 0.13
  /// Enough for an element to move two diameters and shrink by a third in one frame.
  package var maxStepCost: Double = 2.4

  // MARK: Episodes

  /// The departing element's track may end this long before the arriving one's begins.
  package var maxTrackGapSeconds: Double = 1.2
  /// A rest this long is no touch dot, which shows for about a quarter of a second.
  package var lastingSeconds: Double = 0.45
  /// A rest at either end of a recording that lasts no longer, two frames at 12 fps, may be a stale frame.
  package var maxStaleSeconds: Double = 0.17
  /// This many elements that all move alike are a page that scrolls. Fewer may be making room for the hero.
  package var minScrolledCount: Int = 4
  /// A template must explain this share of the contrast at a pose for an element to be measured there.
  package var minResponse: Float = 0.1

  package init() {}
}

/// Bounds on time and memory. They change no result on an ordinary screen.
enum Capacity {
  /// Elements tracked at once.
  static let tracks: Int = 600
  /// A transition may last this long. Frames are kept as numbers for as long.
  static let historySeconds: Double = 30
  /// These bound the history when the screen never rests.
  static let snapshots: Int = 2400
  static let observations: Int = 60_000
  /// Recent frames are also kept as pictures, of at most this area and within this many bytes.
  static let pictureAreaPx: Int = 450_000
  static let pictureBytes: Int = 72 << 20
  /// The most frames searched at once, however many threads there are. Each holds a decoded frame.
  static let framesAtOnce: Int = 6
  /// Rests whose appearance is compared with one rest's. A grid shows about 100 boxes.
  static let comparisons: Int = 128
  /// Of those, how many have their flight judged, likeliest first. Fewer do if many arrive at once.
  static let rivals: Int = 5
  static let flightsAtOnce: Int = 240
  /// More rings than this that arrive at once are a crowd. A calendar has about 42.
  static let crowd: Int = 100
  /// Boxes make many more pairs by chance, so only the likeliest of all are judged.
  static let boxFlightsAtOnce: Int = 40
  /// Observations weighed in one frame of a flight, nearest to its straight path first.
  static let candidates: Int = 12
  /// Poses tried along one line of an alignment.
  static let posesPerLine: Int = 100
  /// Rests and changes listed in the findings.
  static let listedRests: Int = 500
  static let listedChanges: Int = 3
}
