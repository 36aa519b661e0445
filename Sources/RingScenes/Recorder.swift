import RingImaging
import RingVideo

/// How a scene is captured and stored.
package struct Recorder: Sendable, Hashable {
  package enum Format: String, Sendable, CaseIterable {
    case mp4
    case webm
    /// Its delays are hundredths of a second, so use a frame rate that divides 100, up to 50.
    case gif
  }

  package var format: Format = .mp4
  package var framesPerSecond: Double = 60
  /// x264's rate factor: 18 looks perfect, 23 is usual and 36 is blocky. A GIF ignores it.
  package var compression: Int = 20
  /// Leaves out frames in which nothing changed, as simctl and screenrecord do.
  package var writesOnlyChanges: Bool = false
  /// The share of frames lost at random, as on a busy machine.
  package var droppedShare: Double = 0
  package var dropSeed: Int = 0

  package init() {}

  func times(until end: Double) -> [Double] {
    var random: SeededRandom = SeededRandom(seed: dropSeed)
    let count: Int = max(Int((end * framesPerSecond).rounded()), 1)
    return (0..<count).filter { $0 == 0 || $0 == count - 1 || !random.chance(droppedShare) }
      .map { Double($0) / framesPerSecond }
  }
}

extension Scene {
  /// The bytes of a video file in the recorder's format.
  package func encoded() throws(VideoError) -> [UInt8] {
    guard recorder.format != .gif else { return try encodedAsGIF() }
    let encoder: VideoEncoder = try VideoEncoder(
      codec: recorder.format == .webm ? .vp9 : .h264, width: widthPx, height: heightPx,
      compression: recorder.compression)
    for frame in frames() { try encoder.add(frame) }
    return try encoder.finish()
  }

  private func encodedAsGIF() throws(VideoError) -> [UInt8] {
    let encoder: GIFEncoder = GIFEncoder(width: widthPx, height: heightPx)
    let whole: PixelRect = PixelRect(x: 0, y: 0, width: widthPx, height: heightPx)
    for (frame, end) in zip(frames(halvesChroma: false), frameTimes.dropFirst() + [durationSeconds]) {
      let image: RGBImage = try rgbImage(of: frame.picture, crop: whole, width: widthPx, height: heightPx)
      encoder.add(image, delaySeconds: end - frame.time)
    }
    return try encoder.finish()
  }
}
