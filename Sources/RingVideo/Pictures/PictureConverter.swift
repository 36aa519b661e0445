import CFFmpeg
import RingImaging

/// Makes decoded frames upright, square-pixel, 8-bit and planar. Most need nothing, and are not copied.
final class PictureConverter {
  /// Pixels more oblong than this are a broken header, and are taken as square.
  private static let believableAspects: ClosedRange<Double> = 0.125...8

  private let streamOrientation: Orientation
  private let streamAspect: Double
  /// The width over the height that the stored frames are to have, if the user gave it.
  private let storedAspect: Double?
  /// Screen grabbers leave the fourth byte of a pixel at zero. In a GIF, PNG or WebP, zero is meant.
  private let mayLeaveAlphaUnset: Bool
  private let unpacker: Scaler = Scaler()
  private let resizer: Scaler = Scaler()
  private let unpackedFrames: FramePool = FramePool()
  private let planarFrames: PackedRGBSequence = PackedRGBSequence()
  private let resizedFrames: FramePool = FramePool()
  private let uprightFrames: FramePool = FramePool()
  private var highRange: (transfer: AVColorTransferCharacteristic, converter: HighDynamicRange?)?

  /// - Parameter aspect: The width over the height of the upright screen, in place of what the file says.
  init(stream: VideoStream, aspect: Double?) {
    streamOrientation = shim_display_matrix(stream.raw).map(Orientation.init) ?? Orientation()
    streamAspect = av_q2d(stream.raw.pointee.sample_aspect_ratio)
    let transposes: Bool = streamOrientation.transposes
    storedAspect = aspect.map { transposes ? 1 / $0 : $0 }
    mayLeaveAlphaUnset = ![.gif, .apng, .png, .animatedWebP, .webP].contains(stream.container.format)
  }

  func uprightSize(of frame: FrameBuffer) throws(VideoError) -> (width: Int, height: Int) {
    let (width, height): (Int, Int) = try squarePixelSize(of: frame)
    return streamOrientation.transposes ? (height, width) : (width, height)
  }

  func picture(of decoded: FrameBuffer) throws(VideoError) -> Picture {
    let (width, height): (Int, Int) = try squarePixelSize(of: decoded)
    var frame: FrameBuffer = try flattened(inStandardRange(decoded))
    var chroma: Subsampling =
      Subsampling(readableFormat: frame.format) ?? Self.nearestSubsampling(frame.format)
    // Mirroring would move the half-empty last chroma sample of an odd size to the front.
    if !streamOrientation.isUpright, (width | height) & 1 == 1 || chroma.shiftX != chroma.shiftY {
      chroma = .full
    }
    if Subsampling(readableFormat: frame.format) != chroma || frame.width != width || frame.height != height {
      let resized: FrameBuffer = try resizedFrames.frame(
        FrameLayout(width: width, height: height, format: chroma.format))
      try resizer.convert(frame, into: resized, colour: frame.colour)
      frame = resized
    }
    return try upright(frame, chroma: chroma).picture(chroma)
  }

  /// Non-square pixels are stretched, never squeezed, so that no detail is lost.
  private func squarePixelSize(of frame: FrameBuffer) throws(VideoError) -> (width: Int, height: Int) {
    let stated: [Double] = [streamAspect, av_q2d(frame.raw.pointee.sample_aspect_ratio)]
    let given: Double? = storedAspect.map { $0 * Double(frame.height) / Double(frame.width) }
    if let given, !Self.believableAspects.contains(given) {
      throw VideoError(
        message: "--aspect would stretch its \(frame.width)x\(frame.height) frames over "
          + "\(Int(Self.believableAspects.upperBound)) times; give the screen's width and height, such as 390:844"
      )
    }
    let aspect: Double = given ?? stated.first(where: Self.believableAspects.contains) ?? 1
    let width: Int = Int((Double(frame.width) * max(aspect, 1)).rounded())
    let height: Int = Int((Double(frame.height) / min(aspect, 1)).rounded())
    try Limits.checkFrame(width: width, height: height)
    return (width, height)
  }

  private func inStandardRange(_ frame: FrameBuffer) throws(VideoError) -> FrameBuffer {
    let transfer: AVColorTransferCharacteristic = frame.raw.pointee.color_trc
    if highRange?.transfer != transfer { highRange = (transfer, HighDynamicRange(transfer: transfer)) }
    return try highRange?.converter?.standardFrame(of: frame) ?? frame
  }

  /// An RGB or transparent frame in Y, Cb and Cr, over a plain backdrop. Any other comes back as it is.
  private func flattened(_ frame: FrameBuffer) throws(VideoError) -> FrameBuffer {
    guard Self.isRGBOrTransparent(frame.format) else { return frame }
    var packed: FrameBuffer = frame
    if !PackedRGB.canConvert(frame.format) {
      packed = try unpackedFrames.frame(
        FrameLayout(width: frame.width, height: frame.height, format: AV_PIX_FMT_BGRA))
      try unpacker.convert(frame, into: packed, colour: frame.colour)
    }
    return try planarFrames.convert(packed, ignoresAlpha: mayLeaveAlphaUnset && PackedRGB.isInvisible(packed))
  }

  private func upright(_ frame: FrameBuffer, chroma: Subsampling) throws(VideoError) -> FrameBuffer {
    guard !streamOrientation.isUpright else { return frame }
    var layout: FrameLayout = frame.layout
    if streamOrientation.transposes { (layout.width, layout.height) = (layout.height, layout.width) }
    let turned: FrameBuffer = try uprightFrames.frame(layout)
    turned.colour = frame.colour
    let stored: Picture = frame.picture(chroma)
    for (index, plane) in [stored.luma, stored.cb, stored.cr].enumerated() {
      streamOrientation.copy(plane, to: turned.row(0, ofPlane: index), stride: turned.stride(ofPlane: index))
    }
    return turned
  }

  private static func isRGBOrTransparent(_ format: AVPixelFormat) -> Bool {
    (av_pix_fmt_desc_get(format)?.pointee.flags ?? 0) & UInt64(AV_PIX_FMT_FLAG_RGB | AV_PIX_FMT_FLAG_ALPHA)
      != 0
  }

  private static func nearestSubsampling(_ format: AVPixelFormat) -> Subsampling {
    guard let descriptor: AVPixFmtDescriptor = av_pix_fmt_desc_get(format)?.pointee,
      descriptor.log2_chroma_w > 0
    else { return .full }
    return Subsampling(shiftX: 1, shiftY: descriptor.log2_chroma_h > 0 ? 1 : 0)
  }
}
