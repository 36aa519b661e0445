import RingImaging
import RingResults

/// Lets the reader drag an element's two rectangles on a recording's frames, and copy what names it.
struct ElementPicker {
  /// Larger than other frames, since a rectangle is only as exact as the picture that it is dragged on.
  private static let maxBoxPx: (width: Double, height: Double) = (760, 760)

  private let recording: RecordingResult
  /// In seconds, from before each change to its end. The likeliest comes first.
  private let spans: [ClosedRange<Double>]

  /// Nil unless an element may have been missed: a transition is lacking or in doubt, or none was judged.
  init?(_ recording: RecordingResult) {
    let doubtful: [ClosedRange<Double>] = recording.transitions.map(\.transition)
      .filter { $0.verdict == .inconclusive }.map { $0.start...max($0.start, $0.end) }
    guard recording.lacksTransition || recording.guardsNothing || !doubtful.isEmpty else { return nil }
    let changes: [ClosedRange<Double>] = (doubtful + recording.biggestChanges)
      .prefix(ChangeStoryboard.maxChanges).map {
        max($0.lowerBound - ChangeStoryboard.leadSeconds, 0)...$0.upperBound
      }
    // Only a named element's own rectangles are watched, so the screen may have changed elsewhere.
    guard !changes.isEmpty || !recording.missing.isEmpty else { return nil }
    self.recording = recording
    spans = changes.isEmpty ? [0...Shot.lastFrameTime] : changes
  }

  /// The frames to choose from, which the script shows twice.
  var player: FramePlayer {
    FramePlayer(
      shots: times.map { Shot(time: $0, objects: [], isEssential: true) }, units: recording.units,
      crop: PixelRect.whole, namesSizes: false, maxBoxPx: Self.maxBoxPx)
  }

  /// - Parameter figure: The player's.
  func html(figure: String) -> String {
    let frameRate: String = recording.pictureRate.map { #" data-frame-rate="\#($0)""# } ?? ""
    let (before, after): (Int, Int) = (index(of: spans[0].lowerBound), index(of: spans[0].upperBound))
    return """
      <div class="picker" data-before="\(before)" data-after="\(after)"\(frameRate)>
      <p>Drag a rectangle round the element in both pictures. A slider chooses another moment.</p>
      <noscript><p class="warning">This needs scripts. Download the report, and open that file.</p></noscript>
      <template>\(figure)</template><div class="rests"></div>
      <p><label>Name <input class="name" value="hero" maxlength="200" autocomplete="off"></label>
      <label><input class="at" type="checkbox" autocomplete="off"> It comes or goes: drag round it once</label></p>
      \(Self.field("flag", rows: 1, label: "The flag, for a run of this recording alone", what: "the flag"))
      \(Self.field("file", rows: 9, label: fileLabel, what: "the file"))
      </div>
      """
  }

  private var times: [Double] { Set(spans.flatMap { [$0.lowerBound, $0.upperBound] }).sorted() }

  private func index(of time: Double) -> Int { times.count { $0 < time } }

  private var fileLabel: String {
    guard let name: String = recording.elementsFileName else {
      return "The elements file, for a test to attach as <code>ringcheck-elements</code>"
    }
    return "The elements file, to save as <code>\(name.xmlEscaped)</code> beside the recording"
  }

  private static func field(_ name: String, rows: Int, label: String, what: String) -> String {
    """
    <div class="copyable"><label>\(label)<textarea class="\(name)" rows="\(rows)" readonly></textarea></label>\
    <button type="button" disabled>Copy \(what)</button> <span role="status"></span></div>
    """
  }
}
