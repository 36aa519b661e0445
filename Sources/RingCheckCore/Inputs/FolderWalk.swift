import Foundation
import RingResults
import RingVideo

/// Finds the recordings in a folder and all below it.
struct FolderWalk {
  /// What XCUITest and simctl record. Such a file that should be there and is not is worth an error.
  private static let videoExtensions: [String] = [".mp4", ".mov"]

  /// Named by their test, or by their path from the root.
  private(set) var checks: [Check] = []
  private(set) var manifestPaths: [String] = []
  /// One for each run of numbered pictures, which may be a recording or mere screenshots. An obstacle
  /// is an error only in a recording.
  private(set) var pictureChecks: [(check: Check, obstacle: String?)] = []
  /// An error for each elements file. It stands unless a recording claims the file.
  private(set) var orphans: [Check] = []
  private(set) var resultBundles: [RecordingLabel] = []
  /// Whether a manifest of exported attachments was found.
  private(set) var hasExport: Bool = false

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
    let folderLabel: RecordingLabel = RecordingLabel(
      path: folder, name: folderName.isEmpty ? root : folderName)
    guard let listing: FolderListing = FolderListing(path: folder) else {
      let error: String = "the folder cannot be read: \(lastSystemError()). Allow that with chmod +rx."
      checks.append(Check(label: folderLabel, error: error))
      return
    }
    let names: [String] = listing.names
    for name in listing.undecodableNames where !Self.isClutter(name) {
      checks.append(
        Check(label: label(joinedPath(folderName, name), entry: nil), error: VideoError.nameIsNotUTF8.message)
      )
    }
    let manifest: Manifest? = readManifest(in: folderName)
    hasExport = hasExport || manifest != nil
    let reportPictures: Set<String> = PictureIndex.names(inFolder: folder)
    let present: Set<String> = Set(names)
    let missing: [String] =
      manifest?.entries.keys.filter { !present.contains($0) && Self.isVideoName($0) } ?? []

    let allNames: [String] = names + missing.sorted()
    var otherFiles: [String] = []
    for name in manifest?.ordered(allNames) ?? allNames
    where !Self.isClutter(name) && !reportPictures.contains(name) {
      let label: RecordingLabel = label(joinedPath(folderName, name), entry: manifest?.entries[name])
      var check: Check = manifest?.describing(Check(label: label)) ?? Check(label: label)
      if !present.contains(name) {
        check.error = "the manifest lists this recording, but it is missing. Export the attachments again."
        checks.append(check)
      } else if manifest?.entries[name]?.namesElements != true, ElementsFile.isFileName(name) {
        orphans.append(.orphan(label))
      } else if !take(check, relativePath: joinedPath(folderName, name)) || isStillGIF(atPath: label.path) {
        otherFiles.append(name)
      }
    }
    orphans += (manifest?.elementNames ?? []).map {
      Check(
        label: label(joinedPath(folderName, $0), entry: manifest?.entries[$0]),
        error: "this test names elements, but has no recording. Keep the recordings of passing tests "
          + "(keepAlways in the test plan).")
    }
    let runs: [PictureRun] = PictureRun.all(among: otherFiles) { isPicture(atPath: joinedPath(folder, $0)) }
    for run in runs {
      var check: Check = Check(
        label: runs.count == 1 ? folderLabel : label(joinedPath(folderName, run.pattern), entry: nil))
      check.source = .pictures(
        run.pictures.map { NumberedPicture(path: joinedPath(folder, $0.path), number: $0.number) })
      pictureChecks.append((check, run.obstacle))
    }
  }

  /// False for what is neither a folder nor, perhaps, a recording.
  private mutating func take(_ check: Check, relativePath: String) -> Bool {
    let label: RecordingLabel = check.label
    switch FileInfo(path: label.path)?.kind {
    // A link that leads nowhere holds nothing. Whatever else cannot be looked at could hold anything.
    case nil where ![ENOENT, ENOTDIR, ELOOP].contains(errno):
      let fix: String = errno == ENAMETOOLONG ? "Move it to a shallower folder." : "Check its permissions."
      checks.append(Check(label: label, error: "it cannot be looked into: \(lastSystemError()). \(fix)"))
    case .folder where Self.isResultBundle(label.path):
      resultBundles.append(label)
    case .folder where isLink(atPath: label.path):
      linkedFolders.append(relativePath)
    case .folder:
      visit(relativePath)
    default:
      guard isRecording(atPath: label.path) else { return false }
      checks.append(check)
    }
    return true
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
    RecordingLabel(
      path: joinedPath(root, relativePath), name: entry?.testName ?? relativePath,
      testIdentifier: entry?.testIdentifier, device: entry?.device)
  }

  /// "._" files hold macOS metadata under the name of the file that they describe.
  private static func isClutter(_ name: String) -> Bool {
    name == ".git" || name.hasPrefix("._") || name.hasPrefix(PictureIndex.hiddenPrefix)
  }

  private static func isVideoName(_ name: String) -> Bool {
    videoExtensions.contains(where: name.lowercased().hasSuffix)
  }
}
