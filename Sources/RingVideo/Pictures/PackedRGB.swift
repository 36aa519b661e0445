import CFFmpeg
import CKernels
import RingImaging

/// Converts four-byte RGB, which GIF and PNG decode to, into standard Y, Cb and Cr at full size.
///
/// libswscale is slower at this, and drops alpha, which would hide a fade in a transparent picture.
enum PackedRGB {
  /// What shows through transparent pixels: a grey against which both light and dark rings stand out.
  static let backdrop: UInt8 = 128

  static func canConvert(_ format: AVPixelFormat) -> Bool {
    format == AV_PIX_FMT_BGRA || format == AV_PIX_FMT_RGBA
  }

  /// Whether no pixel is at all opaque.
  static func isInvisible(_ frame: FrameBuffer) -> Bool {
    (0..<frame.height).allSatisfy { y in
      let row: UnsafeMutablePointer<UInt8> = frame.row(y)
      return (0..<frame.width).allSatisfy { row[4 * $0 + 3] == 0 }
    }
  }

  /// Converts the pixels of each row that `span` names, and leaves the rest of `result` as it is.
  static func convert(
    _ source: FrameBuffer, into result: FrameBuffer, ignoresAlpha: Bool, span: (_ y: Int) -> Range<Int>
  ) {
    let format: KernelRGB = KernelRGB(
      isRedFirst: source.format == AV_PIX_FMT_RGBA, ignoresAlpha: ignoresAlpha, backdrop: backdrop)
    for y in 0..<source.height {
      let span: Range<Int> = span(y)
      guard !span.isEmpty else { continue }
      let x: Int = span.lowerBound
      kernels.convertRGB(
        source.row(y) + 4 * x, span.count, format, result.row(y, ofPlane: 0) + x,
        result.row(y, ofPlane: 1) + x,
        result.row(y, ofPlane: 2) + x)
    }
    result.colour = .standard
  }
}
