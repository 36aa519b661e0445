import Foundation
import RingCheckCore
import RingReports
import RingVideo

/// Writes report.md and its pictures in report-files/, replacing only what an earlier report wrote.
struct ReportWriter {
  let file: OutputFile
  /// Never replaced, even if an earlier report wrote them.
  let inputPaths: [String]

  /// - Returns: The paths of each recording's filmstrips, by its index.
  func write(_ run: RunResult, sources: [VideoSource]) throws(InputError) -> [Int: [String]] {
    let target: String = file.realPath
    let hasExtension: Bool = target.lowercased().hasSuffix(".md")
    let folder: String = target.dropLast(hasExtension ? ".md".count : 0) + "-files"
    let inputs: Set<FileInfo.Identity> = Set(inputPaths.compactMap { FileInfo(path: $0)?.identity })
    let replaceable: Set<String> = PictureIndex.names(inFolder: folder).filter { name in
      FileInfo(path: joinedPath(folder, name)).map { $0.kind == .file && !inputs.contains($0.identity) }
        ?? true
    }
    do throws(InputError) {
      let staging: Staging = try Staging(in: splitPath(target).folder)
      var names: [String] = []
      let report: IllustratedReport = try IllustratedReport(
        run, sources: sources, folderName: splitPath(folder).name,
        threadCount: ProcessInfo.processInfo.activeProcessorCount
      ) { (name: String, bytes: [UInt8]) throws(InputError) in
        let path: String = joinedPath(folder, name)
        guard replaceable.contains(name) || FileInfo(path: path) == nil else {
          throw InputError(
            "\(path) is in the way, and is not this report's. Move it, or choose another name.")
        }
        try staging.add(bytes, as: path)
        names.append(name)
        Interruption.endIfOutputIsClosed()
        Console.showProgress("Drawing the report: \(counted(names.count, "picture"))")
      }
      let indexPath: String = joinedPath(folder, PictureIndex.fileName)
      if !names.isEmpty { try staging.add(PictureIndex.text(listing: names).utf8, as: indexPath) }
      try staging.add(report.markdown.utf8, as: target)
      let obsolete: [String] = replaceable.subtracting(names).map { joinedPath(folder, $0) }
      try staging.commit(removing: obsolete + (names.isEmpty ? [indexPath] : []))
      // It succeeds only if the folder is now empty.
      if names.isEmpty, !obsolete.isEmpty { rmdir(folder) }
      return report.filmstrips.mapValues { $0.map { joinedPath(folder, $0) } }
    } catch {
      throw error.within(file.path)
    }
  }
}
