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

  /// Throws if `status`, the result of an FFmpeg call, is an error.
  static func check(_ status: Int32, whileTryingTo action: String) throws(VideoError) {
    guard status < 0 else { return }
    throw VideoError(message: "FFmpeg could not \(action): \(describe(status))")
  }

  /// FFmpeg's own words for an error code.
  static func describe(_ status: Int32) -> String {
    var text: [CChar] = [CChar](repeating: 0, count: Int(AV_ERROR_MAX_STRING_SIZE))
    av_strerror(status, &text, text.count)
    return String(decoding: text.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self)
  }
}
