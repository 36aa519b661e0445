import RingGeometry
import RingResults

/// The size chart for pages that cannot show a picture file. A jump adds the position's.
struct MermaidChart {
  /// Mermaid takes y values only, so every line is resampled at this many even steps.
  private static let pointCount: Int = 31

  private let flight: FlightPlot
  private let units: Units

  init(transition: Transition, units: Units, approved: ApprovedTransition? = nil) {
    flight = FlightPlot(transition, approved: approved)
    self.units = units
  }

  /// Fenced blocks and their caption, since Mermaid draws no legend.
  var markdown: String {
    let transition: Transition = flight.transition
    let jumps: Bool = transition.glitches.contains { $0.kind == .jump }
    let wording: TransitionWording = TransitionWording(transition: transition, units: units)
    let caption: String =
      "\(wording.colourKey); grey is a true scale\(flight.approved == nil ? "" : ", and purple the baseline"). "
      + "Lines are resampled, and cannot break where nothing was seen"
      + (flight.blinks.isEmpty ? "." : ": a blink is drawn as a size of 0.")
    let blocks: [String] =
      Measure.sizes(of: transition).map { block(for: $0, isSize: true) }
      + (jumps ? [Measure.x, .y].map { block(for: $0, isSize: false) } : [])
    return (blocks + [caption]).joined(separator: "\n\n")
  }

  private func block(for measure: Measure, isSize: Bool) -> String {
    let times: [Double] = flight.evenTimes(count: Self.pointCount)
    let halfStep: Double = (times[1] - times[0]) / 2
    var series: [(colour: String, valuesPx: [Double])] = []
    if isSize {
      series.append((TrackStyle.trueScaleColour.css, times.map { measure.of(flight.trueScale(at: $0)) }))
      series += flight.approvedLines(of: measure).map { line in
        (TrackStyle.baselineColour.css, times.map { interpolate(line, at: $0) })
      }
    }
    for track in flight.transition.tracks where !track.samples.isEmpty {
      let points: [TimedValue] = flight.samples(of: track).map { ($0.time, measure.of($0.pose)) }
      let values: [Double] = times.map { time in
        let isMissing: Bool = flight.blinks.contains {
          $0.lowerBound < time + halfStep && time - halfStep < $0.upperBound
        }
        return isSize && isMissing ? 0 : interpolate(points, at: time)
      }
      series.append((TrackStyle(track.role).colour.css, values))
    }
    let range: ClosedRange<Double> = flight.range(of: measure, in: units)
    let header: [String] = [
      "```mermaid",
      #"%%{init: {"xyChart": {"width": 640, "height": \#(isSize ? 300 : 200)}, "themeVariables": {"xyChart": "#
        + #"{"plotColorPalette": "\#(series.map(\.colour).joined(separator: ", "))"}}}}%%"#,
      "xychart-beta",
      #"  x-axis "Time (s)" \#(fixed(flight.window.lowerBound, 3)) --> \#(fixed(flight.window.upperBound, 3))"#,
      #"  y-axis "\#(measure.title(in: units))" \#(trimmed(range.lowerBound, 2)) --> \#(trimmed(range.upperBound, 2))"#,
    ]
    let lines: [String] = series.map { line in
      "  line [\(line.valuesPx.map { trimmed(units.converted($0), 1) }.joined(separator: ", "))]"
    }
    return (header + lines + ["```"]).joined(separator: "\n")
  }
}
