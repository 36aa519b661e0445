import RingMotion

/// One row for each sample. Lengths are always pixels, and times seconds.
package enum CSVFormat {
  package static func render(_ run: RunResult) -> String {
    var output: String = "recording,transition,verdict,track,time,x,y,diameter,opacity\n"
    for recording in run.recordings {
      let name: String = field(recording.label.name)
      for (index, judged) in recording.transitions.enumerated() {
        for track in judged.transition.tracks {
          let opening: String =
            "\(name),\(index + 1),\(judged.transition.verdict.rawValue),\(track.role.rawValue)"
          for sample in track.samples {
            let lengths: [String] = [sample.pose.x, sample.pose.y, sample.pose.diameter].map {
              fixed($0, 2)
            }
            output += "\(opening),\(fixed(sample.time, 4)),\(lengths.joined(separator: ",")),"
            output += "\(fixed(sample.opacity, 3))\n"
          }
        }
      }
    }
    return output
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
