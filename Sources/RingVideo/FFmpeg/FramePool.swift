import CFFmpeg
import Foundation
import RingImaging

/// Hands out frames whose memory is reused once the last reader lets go of it. Any thread may use it.
final class FramePool: @unchecked Sendable {
  private static let alignment: Int32 = Int32(BufferPool.alignmentBytes)

  private let lock: NSLock = NSLock()
  /// For frames of the latest size. Those of an earlier one are freed when the last comes back.
  private var buffers: (pool: BufferPool, byteCount: Int32)?

  /// A frame whose pixels are not yet set.
  func frame(_ wanted: FrameLayout) throws(VideoError) -> FrameBuffer {
    let frame: FrameBuffer = try FrameBuffer()
    frame.adopt(wanted)
    try VideoError.check(
      givePixels(to: frame.raw, width: frame.raw.pointee.width, height: frame.raw.pointee.height),
      whileTryingTo: "make a picture of \(wanted.width)x\(wanted.height)")
    return frame
  }

  /// Has a decoder that is not yet open take its frames from here. The pool must outlive it.
  func serve(_ decoder: UnsafeMutablePointer<AVCodecContext>) {
    decoder.pointee.opaque = Unmanaged.passUnretained(self).toOpaque()
    shim_allow_callbacks_on_any_thread(decoder)
    decoder.pointee.get_buffer2 = { decoder, frame, flags in
      guard let decoder, let frame, let pool: UnsafeMutableRawPointer = decoder.pointee.opaque,
        decoder.pointee.codec.pointee.capabilities & AV_CODEC_CAP_DR1 != 0,
        frame.pointee.format == decoder.pointee.pix_fmt.rawValue,
        Subsampling(readableFormat: decoder.pointee.pix_fmt) != nil
          || PackedRGB.canConvert(decoder.pointee.pix_fmt)
      else { return avcodec_default_get_buffer2(decoder, frame, flags) }
      // A decoder reads and writes whole blocks, past the picture's edges.
      var (width, height): (Int32, Int32) = (frame.pointee.width, frame.pointee.height)
      avcodec_align_dimensions(decoder, &width, &height)
      return Unmanaged<FramePool>.fromOpaque(pool).takeUnretainedValue()
        .givePixels(to: frame, width: width, height: height)
    }
  }

  /// Returns FFmpeg's status.
  private func givePixels(to frame: UnsafeMutablePointer<AVFrame>, width: Int32, height: Int32) -> Int32 {
    let format: AVPixelFormat = AVPixelFormat(rawValue: frame.pointee.format)
    let byteCount: Int32 = av_image_get_buffer_size(format, width, height, Self.alignment)
    guard byteCount >= 0 else { return byteCount }
    let pool: BufferPool = lock.withLock {
      let current: BufferPool = (buffers?.byteCount == byteCount ? buffers?.pool : nil) ?? BufferPool()
      buffers = (current, byteCount)
      return current
    }
    // Vector instructions may touch this much past the last row.
    guard let loan: BufferPool.Loan = pool.loan(byteCount: Int(byteCount + Self.alignment)) else {
      return shim_error_memory
    }
    let held: Unmanaged<BufferPool.Loan> = Unmanaged.passRetained(loan)
    frame.pointee.buf.0 = av_buffer_create(
      loan.bytes, Int(byteCount),
      { held, _ in if let held { Unmanaged<BufferPool.Loan>.fromOpaque(held).release() } }, held.toOpaque(), 0
    )
    guard frame.pointee.buf.0 != nil else {
      held.release()
      return shim_error_memory
    }
    return shim_lay_out_planes(frame, width, height, Self.alignment)
  }
}
