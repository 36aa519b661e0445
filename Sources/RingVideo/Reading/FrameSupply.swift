/// A decoded frame, and its time in seconds from the first.
typealias TimedFrame = (item: DecodedFrame, time: Double)

/// One pass through a recording's frames, decoded and timed.
protocol FrameSupply: AnyObject {
  /// It says how the frames are to be shown.
  var stream: VideoStream { get }
  /// An estimate, if there is one.
  var durationSeconds: Double? { get }
  /// What is wrong with the recording, as far as it has been read.
  var damage: Damage? { get }
  var isSeekable: Bool { get }

  func next() throws(VideoError) -> TimedFrame?

  /// Carries on from a frame near `time`, once a frame has been read. False if the file refused.
  func seek(to time: Double) -> Bool
}
