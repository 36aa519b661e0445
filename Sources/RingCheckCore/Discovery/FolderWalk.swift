import Foundation
import RingReports
import RingVideo

/// Finds the recordings in a folder and all below it.
struct FolderWalk {
  /// What XCUITest and simctl record. Such a file that should be there and is not is worth an error.
  private static let videoExtensions: [String] = [".mp4", ".mov"]

  /// Named by their test, or by their path from the root.
  private(set) var checks: [Check] = []
  private(set) var manifestPaths: [String] = []
  private(set) var resultBundlePath: String?

  private let root: String
  private var visited: Set<FileInfo.Identity> = []
  /// Walked last, so that a recording is named by its real place and not by a link to it.
  private var linkedFolders: [String] = []

  init(root: String) {
    self.root = root
    visit("")
    while !linkedFolders.isEmpty { visit(linkedFolders.removeFirst()) }
  }

  static func isResultBundle(_ path: String) -> Bool {
    URL(fileURLWithPath: path).pathExtension.lowercased() == "xcresult"
  }

  private mutating func visit(_ folderName: String) {
    let folder: String = folderName.isEmpty ? root : joinedPath(root, folderName)
    guard let info: FileInfo = FileInfo(path: folder), visited.insert(info.identity).inserted else { return }
    guard let names: [String] = try? FileManager.default.contentsOfDirectory(atPath: folder).sorted() else {
      let label: RecordingLabel = RecordingLabel(path: folder, name: folderName.isEmpty ? root : folderName)
      checks.append(Check(label: label, error: "the folder cannot be listed. Check its permissions."))
      return
    }
    let manifest: Manifest? = readManifest(in: folderName)
    let reportPictures: Set<String> = PictureIndex.names(inFolder: folder)
    let present: Set<String> = Set(names)
    let missing: [String] =
      manifest?.entries.keys.filter { !present.contains($0) && Self.isVideoName($0) } ?? []

    for name in Self.ordered(names + missing.sorted(), by: manifest)
    where !Self.isClutter(name) && !reportPictures.contains(name) {
      let label: RecordingLabel = label(joinedPath(folderName, name), entry: manifest?.entries[name])
      if present.contains(name) {
        consider(label, relativePath: joinedPath(folderName, name))
      } else {
        let error: String =
          "the manifest lists this recording, but it is missing. Export the attachments again."
        checks.append(Check(label: label, error: error))
      }
    }
  }

  private mutating func consider(_ label: RecordingLabel, relativePath: String) {
    switch FileInfo(path: label.path)?.kind {
    case .folder where Self.isResultBundle(label.path):
      resultBundlePath = resultBundlePath ?? label.path
    case .folder where isLink(atPath: label.path):
      linkedFolders.append(relativePath)
    case .folder:
      visit(relativePath)
    case .file, nil:
      // Nil is a dangling link, or a file in a folder that cannot be entered: reading it will say which.
      if isRecording(atPath: label.path) { checks.append(Check(label: label)) }
    default:
      break
    }
  }

  private mutating func readManifest(in folderName: String) -> Manifest? {
    let label: RecordingLabel = label(joinedPath(folderName, Manifest.fileName), entry: nil)
    guard FileInfo(path: label.path)?.kind == .file else { return nil }
    manifestPaths.append(label.path)
    do {
      return try Manifest(parsing: readSmallFile(atPath: label.path))
    } catch {
      checks.append(Check(label: label, error: error.message))
      return nil
    }
  }

  private func label(_ relativePath: String, entry: Manifest.Entry?) -> RecordingLabel {
    let testName: String? = entry?.testIdentifier.map { test in
      entry?.device.map { "\(test) on \($0)" } ?? test
    }
    return RecordingLabel(
      path: joinedPath(root, relativePath), name: testName ?? relativePath,
      testIdentifier: entry?.testIdentifier, device: entry?.device)
  }

  /// UUIDs differ on every run, so a manifest's files go by test, device and time.
  private static func ordered(_ names: [String], by manifest: Manifest?) -> [String] {
    guard let manifest else { return names }
    func key(_ name: String) -> (String, String, Double, String) {
      let entry: Manifest.Entry? = manifest.entries[name]
      return (entry?.testIdentifier ?? name, entry?.device ?? "", entry?.timestamp ?? 0, name)
    }
    return names.sorted { key($0) < key($1) }
  }

  /// "._" files hold macOS metadata under the name of the file that they describe.
  private static func isClutter(_ name: String) -> Bool {
    name == ".git" || name.hasPrefix("._") || name.hasPrefix(PictureIndex.hiddenPrefix)
  }

  private static func isVideoName(_ name: String) -> Bool {
    videoExtensions.contains(where: name.lowercased().hasSuffix)
  }
}
