import CFFmpeg

/// Hands out frames whose memory is reused once the last reader lets go of it, on any thread.
final class FramePool {
  /// Bytes. It suits the widest vector instructions, which may also touch this much past a row's end.
  private static let alignment: Int32 = 64

  private var pool: OpaquePointer?
  private var layout: FrameLayout?

  deinit {
    av_buffer_pool_uninit(&pool)
  }

  /// A frame whose pixels are not yet set.
  func frame(_ wanted: FrameLayout) throws(VideoError) -> FrameBuffer {
    let frame: FrameBuffer = try FrameBuffer()
    frame.adopt(wanted)
    let width: Int32 = frame.raw.pointee.width
    let height: Int32 = frame.raw.pointee.height
    if wanted != layout {
      let byteCount: Int32 = av_image_get_buffer_size(wanted.format, width, height, Self.alignment)
      try VideoError.check(byteCount, whileTryingTo: "make a picture of \(width)x\(height)")
      av_buffer_pool_uninit(&pool)
      pool = av_buffer_pool_init(Int(byteCount) + Int(Self.alignment), nil)
      layout = wanted
    }
    guard let pool, let buffer: UnsafeMutablePointer<AVBufferRef> = av_buffer_pool_get(pool) else {
      throw .outOfMemory
    }
    frame.raw.pointee.buf.0 = buffer
    var planes: [UnsafeMutablePointer<UInt8>?] = [nil, nil, nil, nil]
    var strides: [Int32] = [0, 0, 0, 0]
    av_image_fill_arrays(&planes, &strides, buffer.pointee.data, wanted.format, width, height, Self.alignment)
    frame.raw.pointee.data = (planes[0], planes[1], planes[2], planes[3], nil, nil, nil, nil)
    frame.raw.pointee.linesize = (strides[0], strides[1], strides[2], strides[3], 0, 0, 0, 0)
    return frame
  }
}
