import Foundation
import RingReports

/// The recordings that a list of files and folders stands for, each with a name of its own.
package struct Discovery {
  package private(set) var checks: [Check] = []
  /// Read along the way, so they are inputs too.
  package private(set) var manifestPaths: [String] = []

  /// - Parameter paths: Files and folders. `-` is standard input.
  package init(paths: [String]) {
    var seenPaths: Set<String> = []
    for path in paths {
      for var check in find(path) {
        let place: String =
          check.label.path == "-" ? "-" : canonicalPlace(of: check.label.path)
        guard seenPaths.insert(place).inserted else { continue }
        // Beside other inputs, a path from a folder's root would not say which folder.
        if paths.count > 1, check.label.testIdentifier == nil, check.label.path != "-" {
          check.label.name = check.label.path
        }
        checks.append(check)
      }
    }
    numberRepeatedNames()
  }

  private mutating func find(_ path: String) -> [Check] {
    if path == "-" {
      var check: Check = Check(label: RecordingLabel(path: path, name: "standard input"))
      check.source = .standardInput
      return [check]
    }
    let label: RecordingLabel = RecordingLabel(path: path)
    guard FileInfo(path: path)?.kind == .folder else { return [Check(label: label)] }
    if FolderWalk.isResultBundle(path) {
      return [Check(label: label, error: "this is an Xcode result bundle. \(Self.exportAdvice(for: path))")]
    }
    let walk: FolderWalk = FolderWalk(root: path)
    manifestPaths += walk.manifestPaths
    guard walk.checks.isEmpty else { return walk.checks }
    let advice: String =
      walk.resultBundlePath.map { "It holds an Xcode result bundle. \(Self.exportAdvice(for: $0))" }
      ?? "Check that the tests recorded, and that recordings of passing tests are kept (keepAlways in Xcode)."
    return [Check(label: label, error: "there are no recordings in this folder. \(advice)")]
  }

  private static func exportAdvice(for bundle: String) -> String {
    let shellWord: String = "'\(bundle.replacingOccurrences(of: "'", with: #"'\''"#))'"
    return "Run `xcrun xcresulttool export attachments --path \(shellWord) --output-path attachments`, "
      + "then check that folder."
  }

  /// A repeated test records under one name, and JUnit readers drop repeated names.
  private mutating func numberRepeatedNames() {
    var taken: Set<String> = []
    for index in checks.indices {
      let name: String = checks[index].label.name
      var number: Int = 1
      while !taken.insert(checks[index].label.name).inserted {
        number += 1
        checks[index].label.name = "\(name) (\(number))"
      }
    }
  }
}
