import Foundation

/// The list that a report keeps of its own pictures, so that it replaces no other file and so that
/// its GIFs are never taken for recordings.
package enum PictureIndex {
  /// Starts the name of each hidden file or folder that ringcheck makes.
  package static let hiddenPrefix: String = ".ringcheck-"
  package static let fileName: String = hiddenPrefix + "pictures"
  private static let header: String = "ringcheck pictures, version 1"

  package static func text(listing names: [String]) -> String {
    ([header] + names).map { $0 + "\n" }.joined()
  }

  /// The pictures that a report has left in a folder.
  package static func names(inFolder folder: String) -> Set<String> {
    let path: String = joinedPath(folder, fileName)
    guard FileInfo(path: path)?.kind == .file, let data: Data = try? readSmallFile(atPath: path) else {
      return []
    }
    let lines: [String] = String(decoding: data, as: UTF8.self).split(whereSeparator: \.isNewline).map(
      String.init)
    guard lines.first == header else { return [] }
    return Set(lines.dropFirst().filter { !$0.contains("/") && !$0.hasPrefix(".") })
  }
}
