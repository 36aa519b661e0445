import CFFmpeg

/// Converts four-byte RGB, which GIF and PNG decode to, into standard Y, Cb and Cr at full size.
///
/// libswscale is slower at this, and drops alpha, which would hide a fade in a transparent picture.
enum PackedRGB {
  /// What shows through transparent pixels: a grey against which both light and dark rings stand out.
  static let backdrop: UInt16 = 128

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
    let width: Int = source.width
    let isRedFirst: Bool = source.format == AV_PIX_FMT_RGBA
    // Short loops over planes vectorise where one long loop over packed pixels does not.
    withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 3 * width) { scratch in
      guard let first: UnsafeMutablePointer<UInt8> = scratch.baseAddress else { return }
      let (green, third) = (first + width, first + 2 * width)
      let (red, blue) = isRedFirst ? (first, third) : (third, first)
      for y in 0..<source.height {
        let span: Range<Int> = span(y)
        guard !span.isEmpty else { continue }
        let (x, count): (Int, Int) = (span.lowerBound, span.count)
        let pixels: UnsafeRawPointer = UnsafeRawPointer(source.row(y) + 4 * x)
        let isOpaque: Bool = ignoresAlpha || isOpaque(pixels, count: count)
        extract(pixels, shift: 0, to: first, count: count, isOpaque: isOpaque)
        extract(pixels, shift: 8, to: green, count: count, isOpaque: isOpaque)
        extract(pixels, shift: 16, to: third, count: count, isOpaque: isOpaque)
        mix(red, green, blue, (66, 129, 25), offset: 16, to: result.row(y, ofPlane: 0) + x, count: count)
        mix(red, green, blue, (-38, -74, 112), offset: 128, to: result.row(y, ofPlane: 1) + x, count: count)
        mix(red, green, blue, (112, -94, -18), offset: 128, to: result.row(y, ofPlane: 2) + x, count: count)
      }
    }
    result.colour = .standard
  }

  @inline(__always)
  private static func pixel(_ pixels: UnsafeRawPointer, _ index: Int) -> UInt32 {
    UInt32(littleEndian: pixels.loadUnaligned(fromByteOffset: index &* 4, as: UInt32.self))
  }

  private static func isOpaque(_ pixels: UnsafeRawPointer, count: Int) -> Bool {
    var common: UInt32 = .max
    for x in 0..<count { common &= pixel(pixels, x) }
    return common >> 24 == 255
  }

  @inline(__always)
  private static func extract(
    _ pixels: UnsafeRawPointer, shift: UInt32, to channel: UnsafeMutablePointer<UInt8>, count: Int,
    isOpaque: Bool
  ) {
    for x in 0..<count { channel[x] = UInt8(truncatingIfNeeded: pixel(pixels, x) &>> shift) }
    guard !isOpaque else { return }
    for x in 0..<count {
      let alpha: UInt16 = UInt16(truncatingIfNeeded: pixel(pixels, x) &>> 24)
      let blend: UInt16 = UInt16(channel[x]) &* alpha &+ backdrop &* (255 &- alpha) &+ 127
      channel[x] = UInt8(truncatingIfNeeded: blend / 255)
    }
  }

  /// `weights` are BT.601's, in 256ths. Negative ones wrap, and the sum comes back into range.
  @inline(__always)
  private static func mix(
    _ red: UnsafePointer<UInt8>, _ green: UnsafePointer<UInt8>, _ blue: UnsafePointer<UInt8>,
    _ weights: (Int16, Int16, Int16), offset: UInt16, to plane: UnsafeMutablePointer<UInt8>, count: Int
  ) {
    for x in 0..<count {
      var sum: UInt16 = offset &* 256 &+ 128
      sum &+= UInt16(red[x]) &* UInt16(bitPattern: weights.0)
      sum &+= UInt16(green[x]) &* UInt16(bitPattern: weights.1)
      sum &+= UInt16(blue[x]) &* UInt16(bitPattern: weights.2)
      plane[x] = UInt8(truncatingIfNeeded: sum &>> 8)
    }
  }
}
