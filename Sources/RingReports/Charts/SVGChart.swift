import RingGeometry
import RingResults

/// Each object's size over time against a true scale, with its position and opacity beneath.
struct SVGChart {
  /// One plot. The panels are stacked, and share the time axis.
  private struct Panel {
    /// Nil for opacity.
    var measure: Measure?
    var axis: Axis
    var isSize: Bool
  }

  private static let width: Double = 640
  private static let plotLeft: Double = 56
  private static let plotRight: Double = 616
  /// Room for the legend above the panels, for a title above each, and for the time axis beneath.
  private static let legendHeight: Double = 36
  private static let titleHeight: Double = 34
  private static let timeAxisHeight: Double = 50
  /// A row of glitches' names, under the legend.
  private static let nameRowHeight: Double = 13
  /// A ring's one size panel, each of a box's two, and each other panel.
  private static let diameterPanelHeight: Double = 180
  private static let sidePanelHeight: Double = 120
  private static let smallPanelHeight: Double = 52
  /// With more samples than this, their markers would merge into a thick line.
  private static let maxMarkers: Int = 70
  private static let trueScalePointCount: Int = 100
  private static let trueScaleStroke: String =
    #"stroke="\#(TrackStyle.trueScaleColour.css)" stroke-width="1.8" stroke-dasharray="6 4""#
  private static let baselineStroke: String =
    #"stroke="\#(TrackStyle.baselineColour.css)" stroke-width="3" stroke-linecap="round" stroke-dasharray="0 6""#

  /// The chart brings its own background, since an image cannot know the colour of the page around it.
  private static let darkStyle: String = """
    @media (prefers-color-scheme: dark) { .card { fill: #161b22; stroke: #3d444d } \
    .grid { stroke: #2c323a } .strong { fill: #e6edf3 } .soft { fill: #9ea7b3 } .alarm { fill: #ff7b72 } }
    """

  let timeAxis: Axis
  private let flight: FlightPlot
  private let units: Units
  private let wording: TransitionWording
  private var panels: [Panel] = []
  /// Where the first panel's title begins, and where the last panel ends.
  private let top: Double
  private var bottom: Double

  /// - Parameter approved: The baseline's motion, to draw beside this one.
  init(_ transition: Transition, units: Units, approved: ApprovedTransition? = nil) {
    flight = FlightPlot(transition, approved: approved)
    self.units = units
    wording = TransitionWording(transition: transition, units: units)
    timeAxis = Axis(values: flight.window, ends: (Self.plotLeft, Self.plotRight))
    top = Self.legendHeight + Self.nameRowHeight * Double(min(transition.glitches.count, 2))
    bottom = top
    let sizes: [Measure] = Measure.sizes(of: transition)
    let sizeHeight: Double = transition.hasSides ? Self.sidePanelHeight : Self.diameterPanelHeight
    let popsCorner: Bool = transition.glitches.contains { $0.kind == .corner }
    let others: [Measure?] = (popsCorner ? [.cornerRadius] : []) + [.x, .y, nil]
    for measure in sizes + others {
      let isSize: Bool = sizes.contains { $0 == measure }
      let high: Double = bottom + Self.titleHeight
      bottom = high + (isSize ? sizeHeight : Self.smallPanelHeight)
      let values: ClosedRange<Double> = measure.map { flight.range(of: $0, in: units) } ?? 0...100
      panels.append(Panel(measure: measure, axis: Axis(values: values, ends: (bottom, high)), isSize: isSize))
    }
  }

  var text: String { text(cursorTime: nil) }

  /// - Parameter cursorTime: Where to put a line of class `cursor`, for a page's script to move.
  func text(cursorTime: Double?) -> String {
    let height: Double = bottom + Self.timeAxisHeight
    let (across, down): (String, String) = (SVG.number(Self.width), SVG.number(height))
    var lines: [String] = [
      #"<svg xmlns="http://www.w3.org/2000/svg" width="\#(across)" height="\#(down)" "#
        + #"viewBox="0 0 \#(across) \#(down)" role="img" font-size="12" "#
        + #"font-family="system-ui, -apple-system, 'Segoe UI', Helvetica, Arial, sans-serif">"#,
      "<title>\(wording.evidence.xmlEscaped)</title>",
      "<style>\(Self.darkStyle)</style>",
      #"<rect class="card" x="0.5" y="0.5" width="\#(SVG.number(Self.width - 1))" "#
        + ##"height="\##(SVG.number(height - 1))" rx="8" fill="#fff" stroke="#d1d9e0"/>"##,
    ]
    lines += glitchMarks + timeLabels + legend + panels.flatMap(draw)
    if let cursorTime {
      let x: String = SVG.number(timeAxis.position(of: cursorTime))
      lines.append(
        #"<line class="cursor" x1="\#(x)" x2="\#(x)" y1="\#(SVG.number(top + Self.titleHeight))" y2="\#(SVG.number(bottom))"/>"#
      )
    }
    return (lines + ["</svg>", ""]).joined(separator: "\n")
  }

  private func draw(_ panel: Panel) -> [String] {
    let axis: Axis = panel.axis
    let title: String = panel.measure?.title(in: units) ?? "Opacity (%)"
    var lines: [String] = [SVG.label(title, at: (20, axis.ends.high - 12), .strong)]
    for tick in panel.isSize
      ? axis.ticks(about: Int((axis.ends.low - axis.ends.high) / 22)) : axis.endsAndMiddle
    {
      let y: Double = axis.position(of: tick)
      lines.append(SVG.gridLine(from: (Self.plotLeft, y), to: (Self.plotRight, y)))
      lines.append(SVG.label(trimmed(tick, 2), at: (Self.plotLeft - 8, y + 4), anchor: "end"))
    }
    func point(_ sample: Sample) -> SVG.Point {
      let value: Double = panel.measure.map { units.converted($0.of(sample.pose)) } ?? sample.opacity * 100
      return (timeAxis.position(of: sample.time), axis.position(of: value))
    }
    for track in flight.transition.tracks {
      let markers: [SVG.Point] = flight.samples(of: track).map(point)
      lines += SVG.marked(
        flight.lines(of: track).map { $0.map(point) },
        markers: markers.count <= Self.maxMarkers ? markers : [],
        style: TrackStyle(track.role), radius: panel.isSize ? 3.3 : 2.3)
    }
    guard panel.isSize, let measure: Measure = panel.measure else { return lines }
    func plotted(_ line: [TimedValue]) -> [SVG.Point] {
      line.map { (timeAxis.position(of: $0.time), axis.position(of: units.converted($0.value))) }
    }
    let ideal: [TimedValue] = flight.evenTimes(count: Self.trueScalePointCount).map {
      ($0, measure.of(flight.trueScale(at: $0)))
    }
    return lines + [SVG.polyline(plotted(ideal), attributes: Self.trueScaleStroke)]
      + flight.approvedLines(of: measure).map { SVG.polyline(plotted($0), attributes: Self.baselineStroke) }
  }

  /// A band across all panels for each glitch, named above it.
  private var glitchMarks: [String] {
    let minWidth: Double = 4
    let bandTop: Double = top + 11
    return flight.transition.glitches.enumerated().flatMap { index, glitch in
      let left: Double = timeAxis.position(of: glitch.span.lowerBound)
      let width: Double = max(timeAxis.position(of: glitch.span.upperBound) - left, minWidth)
      // Names take turns on two rows, so that neighbours do not run together.
      let nameY: Double = top - Self.nameRowHeight * Double(index % 2) + 7
      return [
        #"<rect class="glitch" x="\#(SVG.number(left))" y="\#(SVG.number(bandTop))" width="\#(SVG.number(width))" "#
          + #"height="\#(SVG.number(bottom - bandTop))" fill="\#(TrackStyle.glitchColour.css)" opacity="0.2"/>"#,
        SVG.label(glitch.kind.rawValue, at: (left + width / 2, nameY), anchor: "middle", .alarm),
      ]
    }
  }

  private var timeLabels: [String] {
    let times: [Double] = timeAxis.ticks(about: 9)
    let decimals: Int = times.map { trimmed($0, 3).drop { $0 != "." }.dropFirst().count }.max() ?? 0
    let ticks: [String] = times.flatMap { tick in
      let x: Double = timeAxis.position(of: tick)
      return [
        SVG.gridLine(from: (x, bottom), to: (x, bottom + 5)),
        SVG.label(fixed(tick, decimals), at: (x, bottom + 19), anchor: "middle"),
      ]
    }
    let middle: Double = (Self.plotLeft + Self.plotRight) / 2
    return ticks + [SVG.label("Time (s)", at: (middle, bottom + 38), anchor: "middle", .strong)]
  }

  private var legend: [String] {
    let (y, keyWidth): (Double, Double) = (24, 26)
    // "large element" needs more room than "large ring".
    let hasLongName: Bool = flight.transition.tracks.contains { wording.name(of: $0.role).count > 10 }
    let entryWidth: Double = hasLongName ? 146 : 124
    let references: [(name: String, stroke: String)] =
      [("a true scale", Self.trueScaleStroke)]
      + (flight.approved == nil ? [] : [("the baseline", Self.baselineStroke)])
    var x: Double =
      Self.plotRight - entryWidth * Double(flight.transition.tracks.count + references.count) + 12
    var lines: [String] = []
    for track in flight.transition.tracks {
      lines += SVG.marked(
        [[(x, y), (x + keyWidth, y)]], markers: [(x + keyWidth / 2, y)], style: TrackStyle(track.role),
        radius: 3.3)
      lines.append(SVG.label(wording.name(of: track.role), at: (x + keyWidth + 7, y + 4), .strong))
      x += entryWidth
    }
    for (name, stroke) in references {
      lines.append(SVG.polyline([(x, y), (x + keyWidth, y)], attributes: stroke))
      lines.append(SVG.label(name, at: (x + keyWidth + 7, y + 4)))
      x += entryWidth
    }
    return lines
  }
}
