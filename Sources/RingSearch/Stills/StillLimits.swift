/// Every threshold of the stage that finds stills, and the episodes between them.
enum StillLimits {
  /// A frame is motion if it changes by this share of the most that any frame does within this long.
  static let motionShare: Double = 0.1
  static let motionSeconds: Double = 0.4
  /// A still lasts this long, as between back-to-back transitions, and this many frame intervals.
  static let minStillSeconds: Double = 0.09
  static let minStillFrames: Double = 1.6
  /// A slowed animation shows each frame for up to this long.
  static let maxFrameSeconds: Double = 0.25
  /// Beside a motion, the screen is calm while it makes no more than this share of that motion's change.
  static let calmShare: Double = 0.03
  /// A motion with this share of an episode's change is an encoder's polishing, and no part of a flight.
  static let negligibleShare: Double = 0.008
  /// A recorder or a busy app can hold a frame in flight for this long. A longer calm is a rest.
  static let maxStallSeconds: Double = 0.75
  /// A finger that pauses on its way may drag an element for this long.
  static let maxDragSeconds: Double = 30
  /// The pictures of the rests are taken within this long before a motion and after it, so that a slow start and a
  /// spring's tail lie between them.
  static let leadSeconds: Double = 0.3
  static let settlingSeconds: Double = 0.7
  /// A recorder leaves a stale frame or two at either end of a file, for this long at most.
  static let maxStaleFrames: Double = 2.5
  static let maxStaleSeconds: Double = 0.17
}
