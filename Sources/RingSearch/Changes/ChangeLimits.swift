/// Every threshold of the stage that finds what changes, and keeps the frames. Excess is in levels beyond the noise.
enum ChangeLimits {
  /// A frame has changed when its tiles have this much excess in all. A spring's last creep has not.
  static let minExcess: Int = 100
  /// Where only busy tiles change, a frame is kept once they have this much, as the smallest ring has in moving a pixel.
  static let minBusyExcess: Int = 600
  /// A tile is busy, as under a timer or a video, from when it has changed for the first many seconds, and in full
  /// after the second. A flight is over sooner.
  static let busySeconds: (from: Double, full: Double) = (0.8, 1.3)
  /// It is no longer busy after a pause this long.
  static let idleSeconds: Double = 0.25
  /// A busy tile's usual change still counts by this share, so that a slow flight is a motion where no other is.
  static let busyShare: Double = 0.02

  /// Larger frames are halved until they fit this area, which holds any 3x phone screen at half size.
  static let maxFrameAreaPx: Int = 1_050_000
  /// The window holds 0.65 s of a phone's frames at 60 fps, and with a decoder beside it stays within 250 MB.
  static let maxWindowBytes: Int = 56 << 20
  /// Of a longer motion, such as a slow drag, only some frames are kept.
  static let maxFrameCount: Int = 320
  /// A full window is brought down to this share of both.
  static let roomShare: Double = 0.8
}
