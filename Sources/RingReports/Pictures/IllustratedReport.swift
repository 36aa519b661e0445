import RingMotion
import RingVideo

/// The Markdown report and its pictures. It writes no file itself.
package struct IllustratedReport {
  /// Bounds a report's time and size when a recording has hundreds of transitions.
  private static let mostFilmedPerRecording: Int = 40
  private static let mostNameLength: Int = 60

  package let markdown: String
  /// By a recording's index, the file names of its filmstrips.
  package let filmstrips: [Int: [String]]

  /// - Parameters:
  ///   - sources: Where to read each of the run's recordings again.
  ///   - folderName: The folder beside the report that will hold the pictures.
  ///   - save: Given each picture's file name and bytes as soon as it is made, so that none are held.
  package init<Failure: Error>(
    _ run: RunResult, sources: [VideoSource], folderName: String, threadCount: Int,
    save: (String, [UInt8]) throws(Failure) -> Void
  ) throws(Failure) {
    var illustrations: [[Illustration]] = []
    var filmstrips: [Int: [String]] = [:]
    var stems: Set<String> = []
    for (index, recording) in run.recordings.enumerated() {
      let stem: String = Self.uniqueStem(for: recording.label.name, taken: &stems)
      let filmed: Set<Int> = Set(recording.indicesWorstFirst.prefix(Self.mostFilmedPerRecording))
      var row: [Illustration] = []
      for (number, judged) in recording.transitions.enumerated() {
        let prefix: String = "\(stem)-\(number + 1)-"
        func saved(_ suffix: String, _ bytes: [UInt8]) throws(Failure) -> String {
          try save(prefix + suffix, bytes)
          return "\(folderName)/\(prefix)\(suffix)"
        }
        let chart: String = try saved(
          "chart.svg", Array(SVGChart(judged.transition, units: recording.units).text.utf8))
        guard filmed.contains(number) else {
          let reason: String =
            "Frames are shown for \(Self.mostFilmedPerRecording) transitions of a recording, failures first. "
            + "Narrow `--from` and `--to` to see this one's."
          row.append(.chartOnly(chart: chart, reason: reason))
          continue
        }
        let attempt: Result<TransitionPictures, VideoError> = Result { () throws(VideoError) in
          try TransitionPictures(
            of: judged.transition, in: sources[index], units: recording.units, threadCount: threadCount)
        }
        switch attempt {
        case .success(let pictures):
          row.append(
            .pictures(
              chart: chart, filmstrip: try saved("filmstrip.png", pictures.filmstripPNG),
              animation: try saved("replay.gif", pictures.replayGIF), slowdown: pictures.slowdown))
          filmstrips[index, default: []].append(prefix + "filmstrip.png")
        case .failure(let error):
          row.append(
            .chartOnly(chart: chart, reason: "The recording could not be read again: \(error.message)."))
        }
      }
      illustrations.append(row)
    }
    self.filmstrips = filmstrips
    markdown = MarkdownFormat.report(run) { [illustrations] in illustrations[$0][$1] }
  }

  /// Lower-case letters, digits and dashes: safe in any link, file system and CI artifact.
  private static func uniqueStem(for name: String, taken: inout Set<String>) -> String {
    let bare: String = name.lowercased().replacing(#/\.[a-z][a-z0-9]{1,3}$/#, with: "")
    let words: [Substring] = bare.split { !($0.isASCII && ($0.isLetter || $0.isNumber)) }
    let tail: Substring = words.joined(separator: "-").suffix(mostNameLength).drop { $0 == "-" }
    let base: String = tail.isEmpty ? "recording" : String(tail)
    var stem: String = base
    var number: Int = 1
    while !taken.insert(stem).inserted {
      number += 1
      stem = "\(base)_\(number)"
    }
    return stem
  }
}
