import RingGeometry
import RingResults

/// One row for each sample. Lengths are always pixels, and times seconds.
package enum CSVFormat {
  package static func render(_ run: RunResult) -> String {
    // Programs that read rings by position must go on seeing just these columns.
    let hasNames: Bool = run.recordings.contains(where: \.namesElements)
    let isWide: Bool = hasNames || run.recordings.contains(where: \.includesBoxes)
    var output: String = "recording,transition,verdict,track,time,x,y,diameter,opacity"
    output += isWide ? ",shape,width,height,cornerRadius,glitch,hitchRatio" : ""
    let hasMotions: Bool = run.recordings.flatMap(\.transitions).contains {
      $0.transition.kind != .resize || $0.transition.delay != nil
    }
    output += (hasNames ? ",element" : "") + (hasMotions ? ",kind,delay\n" : "\n")
    for recording in run.recordings {
      let name: String = field(recording.label.name)
      for (index, transition) in recording.transitions.map(\.transition).enumerated() {
        for track in transition.tracks {
          for (number, sample) in track.samples.enumerated() {
            var cells: [String] = [name, "\(index + 1)", transition.verdict.rawValue, track.role.rawValue]
            cells.append(fixed(sample.time, 4))
            cells += [sample.pose.x, sample.pose.y, sample.pose.diameter].map { fixed($0, 2) }
            cells.append(fixed(sample.opacity, 3))
            if isWide { cells += addedCells(forSample: number, of: track, in: transition) }
            if hasNames { cells.append(field(transition.element ?? "")) }
            if hasMotions {
              cells += [transition.kind.rawValue, transition.delay.map { fixed($0, 4) } ?? ""]
            }
            output += cells.joined(separator: ",") + "\n"
          }
        }
      }
    }
    return output
  }

  /// What the rows have no room for, a line each.
  package static func remarks(on run: RunResult) -> [String] {
    let glitches: [String] = run.recordings.flatMap { recording in
      recording.transitions.map(\.transition).flatMap { transition in
        let wording: TransitionWording = TransitionWording(transition: transition, units: recording.units)
        return transition.glitches.map { "\(recording.label.name): \(wording.sentence(for: $0))" }
      }
    }
    // An element with no transition has no row.
    let absences: [String] = run.recordings.filter { !$0.missing.isEmpty }.flatMap { recording in
      recording.notes.map { "\(recording.label.name): \($0)" }
    }
    return run.problems.map { "\($0.title): \($0.message)" } + run.notes + absences + glitches
  }

  private static func addedCells(forSample number: Int, of track: Track, in transition: Transition)
    -> [String]
  {
    let pose: Pose = track.samples[number].pose
    // A blink has no sample of its own, so a glitch goes on the first one at or after it.
    let glitches: [Glitch] = transition.glitches.filter { glitch in
      (track.samples.firstIndex { $0.time >= glitch.time } ?? track.samples.count - 1) == number
    }
    return [pose.shape.rawValue] + [pose.width, pose.height, pose.cornerRadius].map { fixed($0, 2) } + [
      glitches.map(\.kind.rawValue).joined(separator: " "),
      transition.evidence.hitchMillisecondsPerSecond.map { fixed($0, 1) } ?? "",
    ]
  }

  private static func field(_ name: String) -> String {
    var text: String = name.printable
    // A spreadsheet would run a name that starts like a formula.
    if let first: UInt8 = text.utf8.first, "=+-@".utf8.contains(first) { text = "'" + text }
    // A CI runner would obey a line that starts with two colons, even after spaces.
    let startsLikeCommand: Bool = text.unicodeScalars.drop(while: \.properties.isWhitespace).first == ":"
    guard startsLikeCommand || text.utf8.contains(where: "\",;".utf8.contains) else { return text }
    return "\"\(text.replacingScalars(["\"": "\"\""]))\""
  }
}
