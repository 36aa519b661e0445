/// How a transition is shown in Markdown. Paths are relative to the Markdown file.
enum Illustration: Equatable {
  /// A chart in the text itself.
  case mermaid
  case pictures(chart: String, filmstrip: String, animation: String, slowdown: Double)
  /// A chart, and a sentence on why there are no frames to show.
  case chartOnly(chart: String, reason: String)
}

/// A change of the screen in Markdown. With no picture, the caption says why.
struct ChangeIllustration {
  var caption: String
  var path: String?
}

/// The pictures that the Markdown report has of one recording.
struct RecordingPictures {
  var transitions: [Illustration] = []
  var changes: [ChangeIllustration] = []
  /// The path of each stagger's chart.
  var staggers: [String] = []
}
