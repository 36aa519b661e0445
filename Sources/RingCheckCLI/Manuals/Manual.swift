import RingGeometry
import RingResults

/// What `--help` and the man page both say.
enum Manual {
  struct Table {
    var title: String
    var rows: [(term: String, meaning: String)]
  }

  static let purpose: String =
    "tell from a screen recording whether an animation is real"
  static let arguments: String = "[OPTIONS] RECORDING|FOLDER|- ..."
  static let usageLine: String = "Usage: ringcheck \(arguments)"
  static let examples: [String] = [
    "ringcheck recording.mp4",
    "ringcheck recording.mp4 --element avatar=16,120,48,48:115,100,160,160",
    "ringcheck recording.mp4 --element sheet=at:0,420,390,424",
    "ringcheck recording.mov --scale 3 --from 0:04 --to 0:07 --html report.html",
    "ringcheck recordings/ --skip-empty --baseline baseline.json --update-baseline",
    "ringcheck recordings/ --skip-empty --baseline baseline.json --format github",
  ]

  static let tables: [Table] =
    Flag.Section.allCases.map { section in
      Table(
        title: section.rawValue,
        rows: Flag.allCases.filter { $0.entry.section == section }.map { flag in
          (
            flag.names.joined(separator: ", ") + (flag.entry.value.map { " \($0.placeholder)" } ?? ""),
            flag.entry.summary
          )
        })
    } + [
      Table(title: "Verdicts", rows: Verdict.allCases.map { ($0.rawValue, meaning(of: $0)) }),
      Table(title: "Glitches", rows: Glitch.Kind.allCases.map { ($0.rawValue, meaning(of: $0)) }),
      Table(title: "Platforms", rows: [(Platform.names.joined(separator: ", "), "")]),
      Table(
        title: "Exit codes",
        rows: [
          ("0  pass", "At least one transition, and all as expected"),
          ("1  fail", "A transition, or their count, is not as expected"),
          ("2  error", "Bad usage, or a file that cannot be read or written"),
          ("3  inconclusive", "No transition, an inconclusive one, or a damaged recording"),
        ]),
    ]

  static var help: String {
    let termWidth: Int = 24
    let sections: [String] = tables.map { table in
      let rows: [String] = table.rows.map { term, meaning in
        let padding: String = String(
          repeating: " ", count: meaning.isEmpty ? 0 : max(termWidth - term.count, 1))
        return "  \(term)\(padding)\(meaning)\n"
      }
      return "\n\(table.title):\n" + rows.joined()
    }
    return "ringcheck: \(purpose).\n\n\(usageLine)\n\nExamples:\n" + examples.map { "  \($0)\n" }.joined()
      + sections.joined()
  }

  static var manPage: String {
    func escaped(_ text: String) -> String { text.replacing("-", with: #"\-"#) }
    var lines: [String] = [
      #".TH RINGCHECK 1 "" "ringcheck \#(ringcheckVersion)" "User Commands""#,
      ".SH NAME", #"ringcheck \- \#(purpose)"#, ".SH SYNOPSIS", ".B ringcheck", escaped(arguments),
    ]
    for table in tables {
      lines.append(".SH \(table.title.uppercased())")
      for (term, meaning) in table.rows {
        lines +=
          meaning.isEmpty ? [escaped(term)] : [".TP", #"\fB\#(escaped(term))\fR"#, escaped(meaning) + "."]
      }
    }
    lines += [".SH EXAMPLES", ".nf"] + examples.map(escaped) + [".fi", ""]
    return lines.joined(separator: "\n")
  }

  private static func meaning(of verdict: Verdict) -> String {
    switch verdict {
    case .scale: "One object passes through the sizes in between"
    case .slide: "One named object keeps its size, and goes all the way"
    case .fade: "One named object fades in or out where it rests"
    case .slideCrossfade: "Two objects: one travels, and gives way to the other"
    case .crossfade: "Two objects of fixed size: neither travels"
    case .zoomCrossfade: "Two objects each zoom and fade in their own place"
    case .slideSnap: "One object travels, and its size jumps"
    case .cut: "Before and after, with no frame between"
    case .inconclusive: "Too few frames, or evidence that conflicts"
    }
  }

  private static func meaning(of glitch: Glitch.Kind) -> String {
    switch glitch {
    case .blink: "The object is missing for a moment"
    case .jump: "Its place or size changes in one frame, out of pace"
    case .corner: "Its corner radius pops"
    case .stall: "The picture holds in mid-flight; it may be the recorder"
    case .flash: "Its content pops to a placeholder or another picture"
    case .clip: "Part of it is cut off or covered, or it pops over or under a bar"
    case .stretch: "Its content is distorted by 15% or more"
    }
  }
}
