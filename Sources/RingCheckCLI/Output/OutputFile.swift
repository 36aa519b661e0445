import Foundation
import RingCheckCore

/// A file that a flag asks for.
struct OutputFile {
  let flag: ArgumentParser.Flag
  let path: String

  /// Where the bytes go: a link is written through, not replaced.
  var realPath: String { isLink(atPath: path) ? resolvedPath(path) ?? path : path }

  /// A pipe or a device, such as /dev/stdout, which is written to and never replaced.
  var isStream: Bool {
    let kind: FileInfo.Kind? = FileInfo(path: path)?.kind
    return kind == .pipe || kind == .other || ["/dev/std", "/dev/fd/"].contains(where: path.hasPrefix)
  }

  /// Replaces the file whole, or leaves it as it was.
  func write(_ text: String) throws(InputError) {
    do throws(InputError) {
      if isStream { return try append(text, toFileAt: path) }
      let staging: Staging = try Staging(in: splitPath(realPath).folder)
      try staging.add(text.utf8, as: realPath)
      try staging.commit()
    } catch {
      throw error.within(path)
    }
  }
}

/// Adds all of `text` to the end of a file, or none of it.
func append(_ text: String, toFileAt path: String) throws(InputError) {
  let descriptor: Int32 = open(path, O_WRONLY | O_APPEND | O_CREAT, 0o666)
  guard descriptor >= 0 else { throw Staging.writeError() }
  defer { close(descriptor) }
  let earlierEnd: off_t = lseek(descriptor, 0, SEEK_END)
  if writeAll(text.utf8, to: descriptor) { return }
  let error: InputError = Staging.writeError()
  _ = ftruncate(descriptor, earlierEnd)
  throw error
}
