import Foundation
import RingCheckCore
import RingReports
import RingVideo

/// Refuses, before any work is done, outputs that would destroy something of the user's.
enum OverwriteCheck {
  /// Enough of a file to tell what wrote it.
  private static let headBytes: Int = 256

  /// - Parameter inputPaths: Recordings, manifests and the config. `-` is standard input.
  static func verify(_ outputs: [OutputFile], inputPaths: [String]) throws(InputError) {
    guard !outputs.isEmpty else { return }
    let inputs: [FileInfo] = inputPaths.compactMap {
      $0 == "-" ? FileInfo(descriptor: STDIN_FILENO) : FileInfo(path: $0)
    }
    let inputIdentities: Set<FileInfo.Identity> = Set(inputs.map(\.identity))
    var places: Set<String> = []
    for output in outputs {
      var objection: String? = objection(to: output, inputs: inputIdentities)
      if !output.isStream, !places.insert(canonicalPlace(of: output.realPath)).inserted {
        objection = "is named for two outputs. Give each its own file."
      }
      if let objection { throw InputError("\(output.flag.rawValue): \(output.path) \(objection)") }
    }
  }

  private static func objection(to output: OutputFile, inputs: Set<FileInfo.Identity>) -> String? {
    let info: FileInfo? = FileInfo(path: output.path)
    if info?.kind == .folder || output.path.hasSuffix("/") { return "is a folder. Name a file in it." }
    if output.isStream {
      return output.flag == .report ? "cannot have pictures beside it. Use --format markdown to print." : nil
    }
    guard let info else { return nil }
    if inputs.contains(info.identity) { return "is an input of this run. Choose another name." }
    guard info.byteCount > 0 else { return nil }
    // As in `ringcheck --json a.mp4 b.mp4`, where the flag was taken for a switch.
    if isRecording(atPath: output.path) { return "is a recording. Give the flag a file name of its own." }
    if output.flag == .report {
      let head: Data? = try? FileHandle(forReadingAtPath: output.path)?.read(upToCount: headBytes)
      return head?.range(of: Data(MarkdownFormat.reportMarker.utf8)) != nil
        ? nil : "was not written by ringcheck. Choose another name, or delete it first."
    }
    let isConfig: Bool =
      splitPath(output.path).name == "ringcheck.json" && !isResults(output.path)
      || (try? Config(contentsOfFile: output.path)) != nil
    return isConfig ? "holds rules. To apply them, use --config; for output, choose another name." : nil
  }

  private static func isResults(_ path: String) -> Bool {
    let contents: Data? = try? Data(contentsOf: URL(fileURLWithPath: path), options: .mappedIfSafe)
    return contents?.range(of: Data(#""ringcheckVersion""#.utf8), options: .backwards) != nil
  }
}
