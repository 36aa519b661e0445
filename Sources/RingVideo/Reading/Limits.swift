/// The most that is read. Each is well above what any screen recorder writes.
enum Limits {
  /// 8K is 35 million pixels. Much larger frames could take gigabytes to decode.
  static let framePixels: Int = 40_000_000
  /// The longest side that H.264, HEVC and VP8 encoders accept.
  static let frameSidePx: Int = 16_384
  /// Decoders check their padded size, which is larger than the picture.
  static let paddedFramePixels: Int = framePixels + 128 * 2 * frameSidePx
  /// The largest frame at eight bytes a pixel, or an index of 16 million frames. A broken header can ask for
  /// more.
  static let allocationBytes: Int = 384 << 20
  /// Standard input is copied to a temporary file, and an endless pipe must not fill the disk.
  static let standardInputBytes: Int = 16 << 30
  /// Real recordings have a handful. Each stream costs memory before any is chosen.
  static let streamCount: Int = 64

  static let tooManyStreams: VideoError = VideoError(
    message: "it has more streams than the limit of \(streamCount); "
      + "copy the video out of it with ffmpeg -i FILE -map 0:v:0 -c copy video.mkv")

  static func checkFrame(width: Int, height: Int) throws(VideoError) {
    guard max(width, height) > frameSidePx || width * height > framePixels else { return }
    throw VideoError(
      message: "its frames are \(width)x\(height), over the limit of \(framePixels / 1_000_000) megapixels "
        + "and \(frameSidePx) px a side; record or export it at a smaller size")
  }
}
