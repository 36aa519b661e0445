import CFFmpeg
import Foundation

/// Listens for the faults that FFmpeg reports in the log alone.
///
/// FFmpeg 5.1's H.264 decoder loses a frame's error flags when it runs on several threads, and the HEVC
/// and JPEG decoders set none. A demuxer with too many streams fails as one with a broken header does.
final class Complaints: @unchecked Sendable {
  static let shared: Complaints = Complaints()

  /// How a decoder's messages about lost pixels begin. Healthy files draw other complaints, so no others count.
  private static let decoderOpenings: [String] = [
    "concealing ", "error y=", "CABAC_MAX_BIN", "The cu_qp_delta", "Could not find ref with POC",
  ]
  private static let demuxerOpenings: [String] = ["Number of streams exceeds", "Number of tracks exceeds"]

  private let lock: NSLock = NSLock()
  /// By the `opaque` field of a context, which the copies for a decoder's threads share.
  private var hasComplained: [UnsafeMutableRawPointer: Bool] = [:]

  func watch(_ key: UnsafeMutableRawPointer) {
    lock.withLock { hasComplained[key] = false }
  }

  func forget(_ key: UnsafeMutableRawPointer) {
    lock.withLock { hasComplained[key] = nil }
  }

  func wereHeard(from key: UnsafeMutableRawPointer) -> Bool {
    lock.withLock { hasComplained[key] == true }
  }

  func hear(_ format: UnsafePointer<CChar>, from object: UnsafeMutableRawPointer) {
    let text: String = String(cString: format)
    let key: UnsafeMutableRawPointer?
    // Whatever logs starts with a pointer to its class.
    switch object.load(as: UnsafePointer<AVClass>?.self) {
    case avcodec_get_class() where Self.decoderOpenings.contains(where: text.hasPrefix):
      key = object.assumingMemoryBound(to: AVCodecContext.self).pointee.opaque
    case avformat_get_class() where Self.demuxerOpenings.contains(where: text.hasPrefix):
      key = object.assumingMemoryBound(to: AVFormatContext.self).pointee.opaque
    default: key = nil
    }
    guard let key else { return }
    lock.withLock { if hasComplained[key] != nil { hasComplained[key] = true } }
  }
}
