import Foundation

/// Finds the elements file beside a recording, and files that were plainly meant to be one.
struct ElementsFileIndex {
  /// Such as `.element.json`, `-elements.json`, `.elements.json.txt` and `.elements`.
  private static let slipPattern: String = #"([._ -]elem[a-z]*\.json\w?|\.elements)(\.txt|\.json)?$"#

  /// For each folder that was listed, the names that end in such a way, by what comes before that.
  private var folders: [String: [String: [String]]] = [:]

  /// - Parameters:
  ///   - path: What the file should be called.
  ///   - recording: The recording's own name, with its extension.
  /// - Returns: The file, whose suffix may be in capitals, or else one whose name is a near miss.
  mutating func find(_ path: String, for recording: String) -> (path: String, isMisnamed: Bool)? {
    if FileInfo(path: path) != nil || isLink(atPath: path) { return (path, false) }
    let (folder, name): (String, String) = splitPath(path)
    let byStem: [String: [String]] = folders[folder] ?? Self.index(of: folder)
    folders[folder] = byStem
    let stem = String(name.dropLast(ElementsFile.suffix.count))
    let own: String? = byStem[stem]?.first(where: ElementsFile.isFileName)
    return (own ?? byStem[stem]?.first ?? byStem[recording]?.first).map {
      (joinedPath(folder, $0), own == nil)
    }
  }

  private static func index(of folder: String) -> [String: [String]] {
    (FolderListing(path: folder.isEmpty ? "." : folder)?.names ?? []).reduce(into: [:]) { byStem, name in
      guard let ending = name.range(of: slipPattern, options: [.regularExpression, .caseInsensitive])
      else { return }
      byStem[String(name[..<ending.lowerBound]), default: []].append(name)
    }
  }
}
