import RingGeometry
import RingResults
import RingVideo

/// The Markdown report and its pictures. It writes no file itself.
package struct IllustratedReport {
  /// Bounds a report's time and size when a recording has hundreds of transitions.
  private static let maxFilmedPerRecording: Int = 40

  package let markdown: String
  /// By a recording's index, the file names of its filmstrips.
  package let filmstrips: [Int: [String]]

  /// - Parameters:
  ///   - footage: That of each of the run's recordings.
  ///   - folderName: The folder beside the report that will hold the pictures.
  ///   - save: Given each picture's file name and bytes as soon as it is made, so that none are held.
  package init<Failure: Error>(
    _ run: RunResult, footage: [any PictureSource], folderName: String,
    save: (String, [UInt8]) throws(Failure) -> Void
  ) throws(Failure) {
    var all: [RecordingPictures] = []
    var filmstrips: [Int: [String]] = [:]
    var slugCounts: [String: Int] = [:]
    for (index, recording) in run.recordings.enumerated() {
      // No slug holds an underscore, so a numbered one cannot clash.
      let slug: String = recording.label.name.slug
      slugCounts[slug, default: 0] += 1
      let stem: String = slugCounts[slug].flatMap { $0 > 1 ? "\(slug)_\($0)" : nil } ?? slug
      func saved(_ suffix: String, _ bytes: [UInt8]) throws(Failure) -> String {
        let name: String = "\(stem)-\(suffix)"
        try save(name, bytes)
        if name.hasSuffix(".png") { filmstrips[index, default: []].append(name) }
        return "\(folderName)/\(name)"
      }
      var staggers: [String] = []
      for (number, chart) in StaggerChart.all(in: recording).enumerated() {
        staggers.append(try saved("\(number + 1)-stagger.svg", Array(chart.svg.utf8)))
      }
      all.append(
        RecordingPictures(
          transitions: try Self.illustrateTransitions(of: recording, in: footage[index], saved: saved),
          changes: try Self.illustrateChanges(of: recording, in: footage[index], saved: saved),
          staggers: staggers))
    }
    self.filmstrips = filmstrips
    markdown = MarkdownFormat.report(run, pictures: all)
  }

  /// - Parameter saved: Saves a picture under a name with this ending, and gives its path.
  private static func illustrateTransitions<Failure: Error>(
    of recording: RecordingResult, in footage: any PictureSource,
    saved: (String, [UInt8]) throws(Failure) -> String
  ) throws(Failure) -> [Illustration] {
    let filmed: Set<Int> = Set(recording.indicesWorstFirst.prefix(maxFilmedPerRecording))
    var illustrations: [Illustration] = []
    for (index, judged) in recording.transitions.enumerated() {
      let drawing: SVGChart = SVGChart(
        judged.transition, units: recording.units, approved: judged.changedFrom)
      let chart: String = try saved("\(index + 1)-chart.svg", Array(drawing.text.utf8))
      guard filmed.contains(index) else {
        let reason: String =
          "Frames are shown for \(maxFilmedPerRecording) transitions of a recording, failures first. "
          + "Narrow `--from` and `--to` to see this one's."
        illustrations.append(.chartOnly(chart: chart, reason: reason))
        continue
      }
      let attempt: Result<TransitionPictures, VideoError> = Result { () throws(VideoError) in
        try TransitionPictures(of: judged.transition, in: footage, units: recording.units)
      }
      switch attempt {
      case .success(let pictures):
        illustrations.append(
          .pictures(
            chart: chart, filmstrip: try saved("\(index + 1)-filmstrip.png", pictures.filmstripPNG),
            animation: try saved("\(index + 1)-replay.gif", pictures.replayGIF), slowdown: pictures.slowdown))
      case .failure(let error):
        illustrations.append(.chartOnly(chart: chart, reason: error.excuse))
      }
    }
    return illustrations
  }

  private static func illustrateChanges<Failure: Error>(
    of recording: RecordingResult, in footage: any PictureSource,
    saved: (String, [UInt8]) throws(Failure) -> String
  ) throws(Failure) -> [ChangeIllustration] {
    guard recording.lacksTransition else { return [] }
    var illustrations: [ChangeIllustration] = []
    for (index, change) in ChangeStoryboard.all(in: recording).enumerated() {
      let attempt: Result<[UInt8], VideoError> = Result { () throws(VideoError) in
        try Filmstrip.png(of: change, in: footage, units: recording.units)
      }
      switch attempt {
      case .success(let png):
        illustrations.append(
          ChangeIllustration(caption: change.caption, path: try saved("\(index + 1)-change.png", png)))
      case .failure(let error):
        illustrations.append(ChangeIllustration(caption: error.excuse))
      }
    }
    return illustrations
  }
}

extension VideoError {
  /// What a report says in place of the frames.
  var excuse: String { "The recording could not be read again: \(message)." }
}
