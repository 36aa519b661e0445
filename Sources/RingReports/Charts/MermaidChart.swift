import RingGeometry
import RingResults

/// The main charts for pages that cannot show a picture file. A jump adds the position's.
struct MermaidChart {
  typealias Series = (colour: String, values: [Double])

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
      "\(wording.colourKey); grey is \(flight.idealName)\(flight.approved == nil ? "" : ", and purple the baseline"). "
      + "Lines are resampled, and cannot break where nothing was seen"
      + (flight.blinks.isEmpty || transition.gauge.measure == .place
        ? "." : ": a blink is drawn as \(transition.gauge.measure == .size ? "a size" : "an opacity") of 0.")
    let mains: [Measure] = Measure.changing(in: transition)
    let blocks: [String] =
      mains.map { block(for: $0, isMain: true) }
      + (jumps ? [Measure.x, .y].filter { !mains.contains($0) }.map { block(for: $0, isMain: false) } : [])
    return (blocks + [caption]).joined(separator: "\n\n")
  }

  private func block(for measure: Measure, isMain: Bool) -> String {
    let times: [Double] = flight.window.evenTimes(count: Self.pointCount)
    let halfStep: Double = (times[1] - times[0]) / 2
    var series: [Series] = []
    if isMain {
      series.append((TrackStyle.trueScaleColour.css, times.map { flight.ideal(measure, at: $0) }))
      series += flight.approvedLines(of: measure).map { line in
        (TrackStyle.baselineColour.css, times.map { interpolate(line, at: $0) })
      }
    }
    for track in flight.transition.tracks where !track.samples.isEmpty {
      let points: [TimedValue] = flight.samples(of: track).map { ($0.time, measure.of($0)) }
      let values: [Double] = times.map { time in
        let isMissing: Bool = flight.blinks.contains {
          $0.lowerBound < time + halfStep && time - halfStep < $0.upperBound
        }
        return isMain && isMissing && flight.transition.gauge.measure != .place
          ? 0 : interpolate(points, at: time)
      }
      series.append((TrackStyle(track.role).colour.css, values))
    }
    return Self.block(
      series.map { ($0.colour, $0.values.map { measure.shown($0, in: units) }) },
      title: measure.title(in: units),
      range: flight.range(of: measure, in: units), window: flight.window, isMain: isMain)
  }

  /// - Parameter window: In seconds. Each series is spread evenly over it.
  static func block(
    _ series: [Series], title: String, range: ClosedRange<Double>, window: ClosedRange<Double>, isMain: Bool
  ) -> String {
    let header: [String] = [
      "```mermaid",
      #"%%{init: {"xyChart": {"width": 640, "height": \#(isMain ? 300 : 200)}, "themeVariables": {"xyChart": "#
        + #"{"plotColorPalette": "\#(series.map(\.colour).joined(separator: ", "))"}}}}%%"#,
      "xychart-beta",
      #"  x-axis "Time (s)" \#(fixed(window.lowerBound, 3)) --> \#(fixed(window.upperBound, 3))"#,
      #"  y-axis "\#(title)" \#(trimmed(range.lowerBound, 2)) --> \#(trimmed(range.upperBound, 2))"#,
    ]
    let lines: [String] = series.map { line in
      "  line [\(line.values.map { trimmed($0, 1) }.joined(separator: ", "))]"
    }
    return (header + lines + ["```"]).joined(separator: "\n")
  }
}
