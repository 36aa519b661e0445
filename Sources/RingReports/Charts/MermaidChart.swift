import RingMotion

/// The diameter chart for pages that cannot show a picture file.
struct MermaidChart {
  /// Mermaid takes y values only, so every line is resampled at this many even steps.
  private static let pointCount: Int = 31

  let transition: Transition
  let units: Units

  /// A fenced block and its caption, since Mermaid draws no legend.
  var markdown: String {
    let flight: FlightPlot = FlightPlot(transition)
    let times: [Double] = flight.evenTimes(count: Self.pointCount)
    let tracks: [Track] = transition.tracks.filter { !$0.samples.isEmpty }
    let measured: [[Double]] = tracks.map { track in
      let points: [(time: Double, value: Double)] = flight.samples(of: track).map {
        ($0.time, $0.pose.diameter)
      }
      return times.map { FlightPlot.interpolate(points, at: $0) }
    }
    let palette: [String] = [TrackStyle.trueScaleColour.css] + tracks.map { TrackStyle($0.role).colour.css }
    var lines: [String] = [
      "```mermaid",
      #"%%{init: {"xyChart": {"width": 640, "height": 300}, "themeVariables": {"xyChart": "#
        + #"{"plotColorPalette": "\#(palette.joined(separator: ", "))"}}}}%%"#,
      "xychart-beta",
      #"  x-axis "Time (s)" \#(fixed(flight.window.lowerBound, 3)) --> \#(fixed(flight.window.upperBound, 3))"#,
      #"  y-axis "Diameter (\#(units.symbol))" 0 --> \#(trimmed(flight.diameterRange(in: units).upperBound, 2))"#,
    ]
    for diametersPx in [times.map(flight.trueScaleDiameter)] + measured {
      lines.append("  line [\(diametersPx.map { trimmed(units.converted($0), 1) }.joined(separator: ", "))]")
    }
    let wording: TransitionWording = TransitionWording(transition: transition, units: units)
    let caption: String =
      "\(wording.colourKey); grey is a true scale. Lines are resampled, and run level where a ring was not seen."
    return (lines + ["```", "", caption]).joined(separator: "\n")
  }
}
