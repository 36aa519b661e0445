import CFFmpeg

/// Why a recording cannot be read, or a picture written.
package struct VideoError: Error, Sendable, Equatable {
  /// One line with the cause and the fix. It leaves out the file's name, which the caller knows best.
  package var message: String

  package init(message: String) {
    self.message = message
  }

  static let outOfMemory: VideoError = VideoError(
    message: "ran out of memory; check fewer recordings at once with --jobs")

  package static let nameIsNotUTF8: VideoError = VideoError(
    message: "its path is not valid UTF-8; rename it, for example with convmv")

  /// Throws if `status`, the result of an FFmpeg call, is an error.
  static func check(_ status: Int32, whileTryingTo action: String) throws(VideoError) {
    guard status < 0 else { return }
    if status == shim_error_memory { throw outOfMemory }
    throw VideoError(message: "FFmpeg could not \(action): \(describe(status))")
  }

  /// FFmpeg's own words for an error code.
  static func describe(_ status: Int32) -> String {
    var text: [CChar] = [CChar](repeating: 0, count: Int(AV_ERROR_MAX_STRING_SIZE))
    av_strerror(status, &text, text.count)
    return String(decoding: text.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self)
  }
}
