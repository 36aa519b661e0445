import Foundation
import RingResults

/// The recordings that a list of files and folders stands for, each with a name of its own.
package struct Inputs {
  package private(set) var checks: [Check] = []
  /// Read along the way, so they are inputs too.
  package private(set) var manifestPaths: [String] = []

  /// An error for each elements file that was met. It stands unless a recording claims the file.
  private var orphans: [Check] = []
  /// By folder, for the files that are given by themselves.
  private var manifests: [String: Manifest?] = [:]
  private var elementsFiles = ElementsFileIndex()

  /// - Parameters:
  ///   - paths: Files and folders. `-` is standard input.
  ///   - hasFrameRate: Whether these numbered pictures are a recording. Otherwise they are screenshots.
  package init(paths: [String], hasFrameRate: (RecordingLabel) -> Bool = { _ in false }) {
    // As bytes, since strings are equal whichever way their accents are composed, and file names may not be.
    var seenPaths: Set<[UInt8]> = []
    // Beside other inputs, a path from a folder's root would not say which folder.
    func named(_ label: RecordingLabel) -> RecordingLabel {
      var named: RecordingLabel = label
      if paths.count > 1, label.testIdentifier == nil, label.path != "-" { named.name = label.path }
      return named
    }
    for path in paths {
      for var check in find(path, hasFrameRate: { hasFrameRate(named($0)) }) {
        let place: String = check.label.path == "-" ? "-" : canonicalPlace(of: check.label.path)
        guard seenPaths.insert(Array(place.utf8)).inserted else { continue }
        check.label = named(check.label)
        checks.append(check)
      }
    }
    var claimed = Set(checks.flatMap(\.elementPaths).map(canonicalPlace))
    checks += orphans.filter { claimed.insert(canonicalPlace(of: $0.label.path)).inserted }
    // A repeated test records under one name, and JUnit readers drop repeated names.
    var names = UniqueNames()
    for index in checks.indices { checks[index].label.name = names.claim(checks[index].label.name) }
  }

  private mutating func find(_ path: String, hasFrameRate: (RecordingLabel) -> Bool) -> [Check] {
    if path == "-" {
      var check: Check = Check(label: RecordingLabel(path: path, name: "standard input"))
      check.source = .standardInput
      return [check]
    }
    let label: RecordingLabel = RecordingLabel(path: path)
    guard FileInfo(path: path)?.kind == .folder else { return findFile(label) }
    if FolderWalk.isResultBundle(path) {
      return [Check(label: label, error: Self.bundleError(for: path))]
    }
    let walk: FolderWalk = FolderWalk(root: path)
    manifestPaths += walk.manifestPaths
    orphans += walk.orphans
    var found: [Check] = recordings(in: walk, root: path, hasFrameRate: hasFrameRate)
    // A bundle beside an export is taken to be what was exported.
    if !found.isEmpty, !walk.hasExport {
      found += walk.resultBundles.map { Check(label: $0, error: Self.bundleError(for: $0.path)) }
    }
    guard found.isEmpty else { return found }
    let advice: String =
      walk.resultBundles.first.map { "It holds an Xcode result bundle. \(Self.exportAdvice(for: $0.path))" }
      ?? walk.pictureChecks.first.map { _ in "To read its numbered pictures as one, give their --frame-rate."
      }
      ?? "Check that the tests recorded, and that recordings of passing tests are kept (keepAlways in Xcode)."
    return [Check(label: label, error: "there are no recordings in this folder. \(advice)")]
  }

  private mutating func recordings(in walk: FolderWalk, root: String, hasFrameRate: (RecordingLabel) -> Bool)
    -> [Check]
  {
    func withElements(_ walked: Check) -> Check {
      var check: Check = walked
      check.inputFolder = root
      check.readElements(from: &elementsFiles)
      return check
    }
    let pictureChecks: [Check] = walk.pictureChecks.compactMap { walked, obstacle in
      var check: Check = withElements(walked)
      let isScreenshots: Bool =
        check.error == nil && check.statedFrameRate == nil && !hasFrameRate(check.label)
      check.error = check.error ?? obstacle
      return isScreenshots ? nil : check
    }
    // A GIF that is one frame of a recording is no recording itself.
    let framePaths = Set(pictureChecks.flatMap(\.source.paths))
    return walk.checks.filter { !framePaths.contains($0.label.path) }.map(withElements) + pictureChecks
  }

  /// A file is checked as it would be in its folder: with its elements, and as its test if it was exported.
  private mutating func findFile(_ label: RecordingLabel) -> [Check] {
    // A shell's glob gives the elements files along with their recordings.
    if ElementsFile.isFileName(label.path) {
      orphans.append(.orphan(label))
      return []
    }
    var check = Check(label: label)
    check = manifest(in: splitPath(label.path).folder)?.describing(check) ?? check
    check.readElements(from: &elementsFiles)
    return [check]
  }

  private mutating func manifest(in folder: String) -> Manifest? {
    if let known: Manifest? = manifests[folder] { return known }
    let path: String = joinedPath(folder, Manifest.fileName)
    let manifest: Manifest? =
      FileInfo(path: path)?.kind == .file ? try? Manifest(parsing: readSmallFile(atPath: path)) : nil
    if manifest != nil { manifestPaths.append(path) }
    manifests[folder] = .some(manifest)
    return manifest
  }

  private static func bundleError(for bundle: String) -> String {
    "this is an Xcode result bundle. \(exportAdvice(for: bundle))"
  }

  private static func exportAdvice(for bundle: String) -> String {
    let shellWord: String = "'\(bundle.replacingOccurrences(of: "'", with: #"'\''"#))'"
    return "Run `xcrun xcresulttool export attachments --path \(shellWord) --output-path attachments`, "
      + "then check that folder."
  }
}
