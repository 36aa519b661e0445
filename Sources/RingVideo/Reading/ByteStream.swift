import CFFmpeg
import Foundation

/// Feeds one `InputFile` to libavformat, which so never sees a path that it could take for a URL.
final class ByteStream {
  private final class Cursor {
    let file: InputFile
    var offset: Int

    init(file: InputFile, offset: Int) {
      self.file = file
      self.offset = offset
    }

    func read(into buffer: UnsafeMutablePointer<UInt8>, count: Int32) -> Int32 {
      let result: Int = file.read(into: buffer, count: Int(count), at: offset)
      guard result > 0 else { return result == 0 ? shim_error_end : shim_error_io }
      offset += result
      return Int32(result)
    }

    /// libavformat turns every relative seek into an absolute one, or a question about the size.
    func seek(to position: Int64, whence: Int32) -> Int64 {
      if whence & AVSEEK_SIZE != 0 { return Int64(file.byteCount) }
      guard whence & ~AVSEEK_FORCE == SEEK_SET, position >= 0 else { return Int64(shim_error_io) }
      offset = Int(position)
      return position
    }
  }

  private static let bufferBytes: Int = 1 << 16

  let context: UnsafeMutablePointer<AVIOContext>
  private let cursor: Cursor

  /// A later `start` is only good for probing, as seeks count from the file's own.
  init(file: InputFile, start: Int = 0) throws(VideoError) {
    guard let buffer: UnsafeMutableRawPointer = av_malloc(Self.bufferBytes) else { throw .outOfMemory }
    let cursor: Cursor = Cursor(file: file, offset: start)
    let context: UnsafeMutablePointer<AVIOContext>? = avio_alloc_context(
      buffer.assumingMemoryBound(to: UInt8.self), Int32(Self.bufferBytes), 0,
      Unmanaged.passUnretained(cursor).toOpaque(),
      { opaque, buffer, count in
        guard let opaque, let buffer else { return shim_error_io }
        return Unmanaged<Cursor>.fromOpaque(opaque).takeUnretainedValue().read(into: buffer, count: count)
      },
      nil,
      { opaque, position, whence in
        guard let opaque else { return Int64(shim_error_io) }
        return Unmanaged<Cursor>.fromOpaque(opaque).takeUnretainedValue().seek(to: position, whence: whence)
      })
    guard let context else {
      av_free(buffer)
      throw .outOfMemory
    }
    self.cursor = cursor
    self.context = context
  }

  deinit {
    av_free(context.pointee.buffer)
    var owned: UnsafeMutablePointer<AVIOContext>? = context
    avio_context_free(&owned)
  }
}
