import Foundation

/// An open regular file. It has no read position, so any number of readers may share it.
final class InputFile: Sendable {
  static let standardInput: Result<InputFile, VideoError> = Result { () throws(VideoError) in
    try InputFile(copying: STDIN_FILENO)
  }

  let byteCount: Int
  private let descriptor: Int32

  init(path: UnsafePointer<CChar>) throws(VideoError) {
    // Look before opening: opening a pipe waits for a writer, and opening a device can act on it.
    var status: stat = stat()
    guard stat(path, &status) == 0 else {
      let code: Int32 = errno
      // Swift puts this character in place of bytes that are not UTF-8, so the real name is lost.
      let isMangled: Bool = code == ENOENT && String(cString: path).unicodeScalars.contains("\u{FFFD}")
      throw isMangled ? .nameIsNotUTF8 : Self.openingError(code)
    }
    switch status.st_mode & S_IFMT {
    case S_IFREG: break
    case S_IFDIR: throw VideoError(message: "it is a folder, not a recording; name a video file in it")
    case S_IFIFO: throw VideoError(message: "it is a pipe, not a file; send it to standard input and pass -")
    default: throw VideoError(message: "it is a device or a socket, not a file; record to a file first")
    }
    let opened: Int32 = Foundation.open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC)
    guard opened >= 0 else { throw Self.openingError(errno) }
    descriptor = opened
    byteCount = Int(status.st_size)
  }

  /// Copies a stream to a nameless temporary file, since an MP4's index may come last.
  init(copying stream: Int32, limitBytes: Int = Limits.standardInputBytes) throws(VideoError) {
    guard isatty(stream) == 0 else {
      throw VideoError(message: "standard input is a terminal; pipe a recording in, or name its file")
    }
    let folder: String = FileManager.default.temporaryDirectory.path
    var template: [CChar] = Array("\(folder)/ringcheck-XXXXXX".utf8CString)
    let copy: Int32 = mkstemp(&template)
    guard copy >= 0 else { throw Self.copyingError(errno) }
    unlink(template)
    do {
      byteCount = try Self.copy(stream, to: copy, limitBytes: limitBytes)
    } catch {
      close(copy)
      throw error
    }
    descriptor = copy
  }

  deinit {
    close(descriptor)
  }

  /// The number of bytes read: 0 at the end, and negative after an error.
  func read(into buffer: UnsafeMutableRawPointer, count: Int, at offset: Int) -> Int {
    let wanted: Int = min(count, byteCount - offset)
    guard wanted > 0 else { return 0 }
    while true {
      let result: Int = pread(descriptor, buffer, wanted, off_t(offset))
      if result >= 0 || errno != EINTR { return result }
    }
  }

  /// Up to `count` bytes: fewer where the file ends.
  func bytes(at offset: Int, count: Int) -> [UInt8] {
    [UInt8](unsafeUninitializedCapacity: count) { buffer, filled in
      filled = buffer.baseAddress.map { max(read(into: $0, count: count, at: offset), 0) } ?? 0
    }
  }

  private static func copy(_ stream: Int32, to file: Int32, limitBytes: Int) throws(VideoError) -> Int {
    let output: FileHandle = FileHandle(fileDescriptor: file)
    var chunk: [UInt8] = [UInt8](repeating: 0, count: 1 << 16)
    var total: Int = 0
    while true {
      let count: Int = Foundation.read(stream, &chunk, chunk.count)
      if count == 0 { return total }
      if count < 0 {
        guard errno == EINTR || errno == EAGAIN else { throw openingError(errno) }
        var waiting: pollfd = pollfd(fd: stream, events: Int16(POLLIN), revents: 0)
        poll(&waiting, 1, -1)
        continue
      }
      total += count
      guard total <= limitBytes else {
        throw VideoError(
          message: "standard input is over the limit of \(Limits.standardInputBytes >> 30) GiB; "
            + "save it to a file and name that")
      }
      do { try output.write(contentsOf: chunk[..<count]) } catch { throw copyingError(errno) }
    }
  }

  private static func openingError(_ code: Int32) -> VideoError {
    switch code {
    case ENOENT, ENOTDIR: VideoError(message: "no such file; check the path")
    case EACCES, EPERM: VideoError(message: "no permission to read it; allow that with chmod +r")
    case ENAMETOOLONG:
      VideoError(message: "its path is too long for this system; move it to a shallower folder")
    case ELOOP: VideoError(message: "it is a symbolic link that leads back to itself; name the real file")
    default: VideoError(message: "it cannot be read (\(String(cString: strerror(code)))); check the path")
    }
  }

  private static func copyingError(_ code: Int32) -> VideoError {
    VideoError(
      message: "standard input cannot be copied to a temporary file (\(String(cString: strerror(code)))); "
        + "set TMPDIR to a folder with room, or name the recording's file")
  }
}
