import Foundation
import RingCheckCore
import RingResults

/// Standard output and standard error.
enum Console {
  private static let environment: [String: String] = ProcessInfo.processInfo.environment
  private static let isCapableTerminal: Bool = environment["TERM"] != "dumb"

  static let usesColour: Bool =
    isatty(STDOUT_FILENO) == 1 && isCapableTerminal && environment["NO_COLOR", default: ""].isEmpty
  private static let showsProgress: Bool = isatty(STDERR_FILENO) == 1 && isCapableTerminal

  /// Whether a line sent to both would be seen twice.
  static var streamsAreJoined: Bool {
    FileInfo(descriptor: STDOUT_FILENO)?.identity == FileInfo(descriptor: STDERR_FILENO)?.identity
  }

  /// Prints results. If the reader has gone, the run ends as any Unix tool's would.
  static func print(_ text: String) throws(InputError) {
    clearProgress()
    if writeAll(text.utf8, to: STDOUT_FILENO) { return }
    if errno == EPIPE { Interruption.end(by: SIGPIPE) }
    throw InputError("standard output cannot be written: \(lastSystemError()). Check where it leads.")
  }

  /// A line on standard error.
  static func warn(_ message: String) {
    clearProgress()
    printToError("ringcheck: \(message.printable)\n")
  }

  static func printToError(_ text: String) {
    // There is nowhere left to report that this failed.
    _ = writeAll(text.utf8, to: STDERR_FILENO)
  }

  /// Replaces the progress line, on a terminal only.
  static func showProgress(_ text: String) {
    if showsProgress { printToError("\r\u{1B}[K\(text)") }
  }

  static func clearProgress() { showProgress("") }
}

/// False, with `errno` set, if not every byte could be written.
func writeAll(_ bytes: some Collection<UInt8>, to descriptor: Int32) -> Bool {
  func drain(_ buffer: UnsafeBufferPointer<UInt8>) -> Bool {
    var written: Int = 0
    while written < buffer.count, let base: UnsafePointer<UInt8> = buffer.baseAddress {
      let count: Int = write(descriptor, base + written, buffer.count - written)
      if count >= 0 {
        written += count
      } else if errno == EAGAIN {
        // Node and some CI runners hand over a non-blocking pipe.
        var waiting: pollfd = pollfd(fd: descriptor, events: Int16(POLLOUT), revents: 0)
        poll(&waiting, 1, -1)
      } else if errno != EINTR {
        return false
      }
    }
    return true
  }
  return bytes.withContiguousStorageIfAvailable(drain) ?? Array(bytes).withUnsafeBufferPointer(drain)
}
