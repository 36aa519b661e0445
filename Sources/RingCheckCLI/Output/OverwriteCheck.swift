import Foundation
import RingCheckCore
import RingReports
import RingResults
import RingVideo

/// Refuses outputs that would destroy something of the user's. Files are compared by identity, never by
/// spelling, which links and file systems that ignore case would get past.
struct OverwriteCheck {
  /// Enough of a file to tell what wrote it.
  private static let headBytes: Int = 256
  private static let sharedFile: String = "is named for two outputs. Give each its own file."

  private let inputs: Set<FileInfo.Identity>
  /// What this run has written so far.
  var writtenPaths: [String] = []

  /// - Parameter inputPaths: Every file that is only read. `-` is standard input.
  init(inputPaths: [String]) {
    inputs = Set(
      inputPaths.compactMap {
        ($0 == "-" ? FileInfo(descriptor: STDIN_FILENO) : FileInfo(path: $0))?.identity
      })
  }

  func isInput(_ file: FileInfo) -> Bool { inputs.contains(file.identity) }

  /// Finds before any work is done what would be refused after it.
  func verify(_ outputs: [OutputFile]) throws(InputError) {
    var targets: Set<String> = []
    for output in outputs {
      do throws(InputError) {
        let target: String = try approvedTarget(of: output)
        guard output.isStream || targets.insert(target).inserted else { throw InputError(Self.sharedFile) }
      } catch {
        throw InputError("\(output.kind.rawValue): \(output.path) \(error.message)")
      }
    }
  }

  /// Where to write the output. Ask at the moment of writing, as files come and go during a run.
  func approvedTarget(of output: OutputFile) throws(InputError) -> String {
    let target: String = try output.target()
    if let objection: String = objection(to: output, at: target) { throw InputError(objection) }
    return target
  }

  private func objection(to output: OutputFile, at target: String) -> String? {
    let info: FileInfo? = FileInfo(path: target)
    if info?.kind == .folder || ["", ".", ".."].contains(splitPath(output.path).name) {
      return "is a folder. Name a file in it."
    }
    // A new file of that name would be taken for one by the next run.
    if [target, output.path].contains(where: ElementsFile.isFileName) {
      return "is the name of an elements file. Choose another name."
    }
    guard let info else { return nil }
    if info.kind == .file, isInput(info) { return "is an input of this run. Choose another name." }
    if output.isStream {
      if output.kind == .baseline { return "cannot be read again and replaced. Name an ordinary file." }
      return output.kind == .report ? "cannot have pictures beside it. Use --format markdown to print." : nil
    }
    guard info.kind == .file else { return "is not an ordinary file. Choose another name." }
    if writtenPaths.contains(where: { FileInfo(path: $0)?.identity == info.identity }) {
      return Self.sharedFile
    }
    return info.byteCount > 0 ? Self.objection(toContentsOf: target, for: output.kind) : nil
  }

  private static func objection(toContentsOf path: String, for kind: OutputFile.Kind) -> String? {
    // As in `ringcheck --json a.mp4 b.mp4`, where the flag was taken for a switch.
    if isRecording(atPath: path) { return "is a recording. Give the flag a file name of its own." }
    if kind == .report || kind == .html {
      let head: Data? = try? FileHandle(forReadingAtPath: path)?.read(upToCount: headBytes)
      return head?.range(of: Data(MarkdownFormat.reportMarker.utf8)) != nil
        ? nil : "was not written by ringcheck. Choose another name, or delete it first."
    }
    // Updating a baseline reads it first, and stops if it is anything else. A summary may quote anything.
    guard kind != .baseline, kind != .stepSummary else { return nil }
    let contents: Data = (try? Data(contentsOf: URL(fileURLWithPath: path), options: .mappedIfSafe)) ?? Data()
    if (try? JSONDecoder().decode(StoredResults.self, from: contents)) != nil { return nil }
    // The key alone is looked for, so that a baseline in mid-merge is safe too.
    if contents.range(of: Data(#""baselineVersion""#.utf8)) != nil {
      return "is a baseline. To apply it, use --baseline; for output, choose another name."
    }
    if (try? ElementsFile(contentsOfFile: path)) != nil { return "names elements. Choose another name." }
    let isConfig: Bool =
      splitPath(path).name.lowercased() == "ringcheck.json" || (try? Config(contentsOfFile: path)) != nil
    return isConfig ? "holds rules. To apply them, use --config; for output, choose another name." : nil
  }
}
