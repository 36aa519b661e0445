import RingCheckCore
import RingGeometry
import RingResults

/// Every flag, in the order in which the manuals list them.
enum Flag: String, CaseIterable {
  case expect = "--expect"
  case count = "--count"
  case failOn = "--fail-on"
  case skipEmpty = "--skip-empty"
  case allowInconclusive = "--allow-inconclusive"
  case config = "--config"
  case baseline = "--baseline"
  case updateBaseline = "--update-baseline"
  case element = "--element"
  case shapes = "--shapes"
  case from = "--from"
  case to = "--to"
  case region = "--region"
  case ignore = "--ignore"
  case minSize = "--min-size"
  case onlyMatched = "--only-matched"
  case aspect = "--aspect"
  case frameRate = "--frame-rate"
  case format = "--format"
  case scale = "--scale"
  case platform = "--platform"
  case html = "--html"
  case report = "--report"
  case json = "--json"
  case junit = "--junit"
  case verbose = "--verbose"
  case jobs = "--jobs"
  case generate = "--generate"
  case help = "--help"
  case version = "--version"
}

/// The one table behind the parser, `--help`, the man page and the completions.
extension Flag {
  enum Section: String, CaseIterable {
    case expectations = "What to expect"
    case selection = "Where to look"
    case reading = "How to read"
    case output = "Output"
    case other = "Other"
  }

  enum Value {
    case file
    /// Free text, with what the manuals call it.
    case text(String)
    case choice(String, [String])

    var placeholder: String {
      switch self {
      case .file: "FILE"
      case .text(let name), .choice(let name, _): name
      }
    }
  }

  struct Entry {
    var section: Section
    /// Nil for a switch.
    var value: Value?
    var summary: String
  }

  var takesValue: Bool { entry.value != nil }
  var shortName: String? { [.help: "-h", .verbose: "-v", .jobs: "-j"][self] }
  var names: [String] { [shortName, rawValue].compactMap { $0 } }

  var entry: Entry {
    func row(_ section: Section, _ value: Value?, _ summary: String) -> Entry {
      Entry(section: section, value: value, summary: summary)
    }
    return switch self {
    case .expect:
      row(
        .expectations, .choice("VERDICT,...", Verdict.names.filter { $0 != Verdict.inconclusive.rawValue }),
        "Verdicts that pass (default: scale, slide or fade)")
    case .count: row(.expectations, .text("N"), "Require exactly N transitions in each recording")
    case .failOn:
      row(
        .expectations, .choice("GLITCH,...", Glitch.Kind.names + ["all"]),
        "Glitches that fail, or all (default: they only warn)")
    case .skipEmpty: row(.expectations, nil, "Pass over recordings with no transition")
    case .allowInconclusive: row(.expectations, nil, "Only warn of too few frames, or a cut-off recording")
    case .config: row(.expectations, .file, "Rules for each recording, from a ringcheck.json")
    case .baseline: row(.expectations, .file, "Hold each recording to what this file says it did")
    case .updateBaseline: row(.expectations, nil, "Save what each recording does now as the baseline")
    case .element:
      row(
        .selection, .text("ELEMENT"),
        "Judge only NAME=X,Y,W,H:X,Y,W,H or NAME=at:X,Y,W,H in pixels; may repeat"
      )
    case .shapes:
      row(
        .selection, .choice("SHAPES", ShapeChoice.names),
        "all (default), or rings to leave out photos, cards and other boxes")
    case .from: row(.selection, .text("TIME"), "Start here, in seconds or m:ss")
    case .to: row(.selection, .text("TIME"), "Stop here")
    case .region: row(.selection, .text("X,Y,W,H"), "Look only in this rectangle, in pixels")
    case .ignore: row(.selection, .text("X,Y,W,H"), "Drop transitions with a rest centred here; may repeat")
    case .minSize: row(.selection, .text("N"), "Drop transitions whose larger rest is under N pixels")
    case .onlyMatched: row(.selection, nil, "Check only the recordings that a rule matches")
    case .aspect: row(.reading, .text("W:H"), "The screen's true shape, if the recording is stretched")
    case .frameRate: row(.reading, .text("N"), "Read numbered pictures and raw streams at this rate")
    case .format:
      row(.output, .choice("FORMAT", OutputFormat.names), "text (default), json, markdown, csv or github")
    case .scale: row(.output, .text("N"), "Pixels per point: sentences then speak in points")
    case .platform:
      row(.output, .choice("PLATFORM", Platform.names), "The framework to give advice and curves for")
    case .html: row(.output, .file, "Also write one page with every frame and chart")
    case .report: row(.output, .file, "Also write Markdown with filmstrips, charts and GIFs")
    case .json: row(.output, .file, "Also write JSON")
    case .junit: row(.output, .file, "Also write JUnit XML")
    case .verbose: row(.output, nil, "Give each verdict's margin, and list what was at rest")
    case .jobs: row(.other, .text("N"), "Recordings to check at once (default: cores, up to 8)")
    case .generate:
      row(
        .other, .choice("KIND", Generated.names), "Print the man page, or completions: man, bash, zsh or fish"
      )
    case .help: row(.other, nil, "Show this help")
    case .version: row(.other, nil, "Show the version")
    }
  }
}

extension CaseIterable where Self: RawRepresentable<String> {
  static var names: [String] { allCases.map(\.rawValue) }
}
