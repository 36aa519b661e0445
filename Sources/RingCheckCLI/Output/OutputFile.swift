import Foundation
import RingCheckCore

/// A file that the run is asked to write.
struct OutputFile {
  /// The raw value is what asks for it.
  enum Kind: String {
    case report = "--report"
    case html = "--html"
    case baseline = "--baseline"
    case json = "--json"
    case junit = "--junit"
    case stepSummary = "GITHUB_STEP_SUMMARY"
  }

  let kind: Kind
  let path: String

  /// A pipe or a device, such as /dev/stdout, which is written to and never replaced.
  var isStream: Bool {
    guard let kind: FileInfo.Kind = FileInfo(path: path)?.kind else { return false }
    return kind == .pipe || kind == .other || ["/dev/std", "/dev/fd/"].contains(where: path.hasPrefix)
  }

  /// Where the bytes would go now. A link is written through, not replaced.
  func target() throws(InputError) -> String { isStream ? path : try destination(of: path) }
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
