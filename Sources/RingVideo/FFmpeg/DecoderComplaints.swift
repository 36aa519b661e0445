import CFFmpeg
import Foundation

/// Listens for the damage that decoders report in the log alone.
///
/// FFmpeg 5.1's H.264 decoder loses a frame's error flags when it runs on several threads, and the HEVC
/// and JPEG decoders set none.
final class DecoderComplaints: @unchecked Sendable {
  static let shared: DecoderComplaints = DecoderComplaints()

  /// How the messages about lost pixels begin. Healthy files draw other complaints, so no others count.
  private static let openings: [String] = [
    "concealing ", "error y=", "CABAC_MAX_BIN", "The cu_qp_delta", "Could not find ref with POC",
  ]

  private let lock: NSLock = NSLock()
  /// By the `opaque` field of a decoder's context, which its threads' copies share.
  private var hasComplained: [UnsafeMutableRawPointer: Bool] = [:]

  func watch(_ context: UnsafeMutablePointer<AVCodecContext>) {
    context.pointee.opaque = UnsafeMutableRawPointer(context)
    lock.withLock { hasComplained[context] = false }
  }

  func forget(_ context: UnsafeMutablePointer<AVCodecContext>) {
    lock.withLock { hasComplained[context] = nil }
  }

  func wereHeard(from context: UnsafeMutablePointer<AVCodecContext>) -> Bool {
    lock.withLock { hasComplained[context] == true }
  }

  func hear(_ format: UnsafePointer<CChar>, from object: UnsafeMutableRawPointer) {
    // Whatever logs starts with a pointer to its class.
    guard object.load(as: UnsafePointer<AVClass>?.self) == avcodec_get_class(),
      let key: UnsafeMutableRawPointer = object.assumingMemoryBound(to: AVCodecContext.self).pointee.opaque,
      Self.openings.contains(where: String(cString: format).hasPrefix)
    else { return }
    lock.withLock { if hasComplained[key] != nil { hasComplained[key] = true } }
  }
}
