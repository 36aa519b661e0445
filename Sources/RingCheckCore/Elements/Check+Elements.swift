import Foundation
import RingResults

extension Check {
  /// Stands in for the recording that an elements file should go with.
  static func orphan(_ label: RecordingLabel) -> Check {
    let stem: String = quoted(String(splitPath(label.path).name.dropLast(ElementsFile.suffix.count)))
    return Check(
      label: label,
      error:
        "this elements file has no recording in this run. It goes with a video called \(stem), or with a folder of "
        + #"numbered pictures of that name and a "frameRate". Check that the test still records, or delete it."#
    )
  }

  /// Reads the elements file beside the recording, and those that were attached to its test.
  mutating func readElements(from index: inout ElementsFileIndex) {
    guard error == nil else { return }
    if let path: String = besidePath, let found = index.find(path, for: splitPath(label.path).name) {
      elementPaths.append(found.path)
      guard !found.isMisnamed else {
        error =
          "\(quoted(splitPath(found.path).name)) beside it looks like its elements file, but is not read under "
          + "that name. Rename it to \(quoted(splitPath(path).name)), or move it away."
        return
      }
    }
    do {
      elementFiles = try elementPaths.map(ElementsFile.init(contentsOfFile:))
    } catch {
      self.error = error.message
    }
  }

  /// open.elements.json goes with open.mp4, and with the pictures in open/.
  var besidePath: String? {
    guard let first: String = source.paths.first else { return nil }
    let (folder, name): (String, String) = splitPath(first)
    guard source.isPictures else {
      let stem: Substring = name.lastIndex(of: ".").map { name[..<$0] } ?? name[...]
      return joinedPath(folder, stem + ElementsFile.suffix)
    }
    let hasOwnName: Bool = !["", ".", ".."].contains(splitPath(folder).name)
    return (hasOwnName ? folder : resolvedPath(folder)).map { $0 + ElementsFile.suffix }
  }
}
