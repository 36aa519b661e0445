import RingCheckCore

/// What goes to standard output.
enum OutputFormat: String, CaseIterable, Sendable {
  case text
  case json
  case markdown
  case csv
  case github
}

/// What the command line asks for.
enum Request: Equatable, Sendable {
  case help
  case version
  case generate(Generated)
  case check(Options)
}

/// The flags and paths of a run.
struct Options: Equatable, Sendable {
  /// Files and folders. `-` is standard input.
  var paths: [String] = []
  var settings: Settings = Settings()
  var format: OutputFormat = .text
  var isVerbose: Bool = false
  var jobCount: Int?
  var configPath: String?
  var onlyMatched: Bool = false
  var baselinePath: String?
  var updatesBaseline: Bool = false
  var htmlPath: String?
  var jsonPath: String?
  var junitPath: String?
  var reportPath: String?
}
