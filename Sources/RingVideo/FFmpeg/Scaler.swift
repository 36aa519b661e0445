import CFFmpeg

/// Resizes frames and changes their pixel format with libswscale.
final class Scaler {
  private struct Job: Equatable {
    var from: FrameLayout
    var to: FrameLayout
    var colour: ColourEncoding
  }

  private var context: UnsafeMutableRawPointer?
  private var job: Job?

  deinit {
    shim_scaler_free(context)
  }

  /// Fills `destination`. `colour` describes whichever side is Y, Cb and Cr, or both.
  func convert(
    _ source: FrameBuffer, into destination: FrameBuffer, colour: ColourEncoding
  ) throws(VideoError) {
    let wanted: Job = Job(from: source.layout, to: destination.layout, colour: colour)
    if wanted != job {
      let range: Int32 = colour.isFullRange ? 1 : 0
      shim_scaler_free(context)
      context = shim_scaler_create(
        Int32(source.width), Int32(source.height), source.format, range, Int32(destination.width),
        Int32(destination.height), destination.format, range, Int32(colour.matrix.rawValue))
      job = wanted
    }
    guard let context else {
      let name: String = av_get_pix_fmt_name(source.format).map { String(cString: $0) } ?? "unknown"
      throw VideoError(
        message: "this FFmpeg cannot convert \(source.width)x\(source.height) pictures of the pixel format "
          + "\(name); record or export as H.264")
    }
    try VideoError.check(
      shim_scaler_run(context, source.raw, destination.raw), whileTryingTo: "convert a picture")
    destination.colour = colour
  }
}
