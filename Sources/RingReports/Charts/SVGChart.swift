import RingMotion

/// Diameter over time for each object, against a true scale, with opacity beneath.
struct SVGChart {
  private static let width: Double = 640
  private static let height: Double = 420
  private static let plotLeft: Double = 56
  private static let plotRight: Double = 616
  /// With more samples than this, their markers would merge into a thick line.
  private static let mostMarkers: Int = 70
  private static let trueScalePointCount: Int = 100

  /// The chart brings its own background, since an image cannot know the colour of the page around it.
  private static let darkStyle: String = """
    @media (prefers-color-scheme: dark) { .card { fill: #161b22; stroke: #3d444d } \
    .grid { stroke: #2c323a } .strong { fill: #e6edf3 } .soft { fill: #9ea7b3 } }
    """

  private let flight: FlightPlot
  private let units: Units
  private let wording: TransitionWording
  private let timeAxis: Axis
  private let diameterAxis: Axis
  private let opacityAxis: Axis = Axis(values: 0...100, ends: (368, 304))

  init(_ transition: Transition, units: Units) {
    flight = FlightPlot(transition)
    self.units = units
    wording = TransitionWording(transition: transition, units: units)
    timeAxis = Axis(values: flight.window, ends: (Self.plotLeft, Self.plotRight))
    diameterAxis = Axis(values: flight.diameterRange(in: units), ends: (258, 66))
  }

  var text: String {
    let (width, height): (String, String) = (number(Self.width), number(Self.height))
    var lines: [String] = [
      #"<svg xmlns="http://www.w3.org/2000/svg" width="\#(width)" height="\#(height)" "#
        + #"viewBox="0 0 \#(width) \#(height)" role="img" font-size="12" "#
        + #"font-family="system-ui, -apple-system, 'Segoe UI', Helvetica, Arial, sans-serif">"#,
      "<title>\(wording.evidence.xmlEscaped)</title>",
      "<style>\(Self.darkStyle)</style>",
      #"<rect class="card" x="0.5" y="0.5" width="\#(number(Self.width - 1))" "#
        + ##"height="\##(number(Self.height - 1))" rx="8" fill="#fff" stroke="#d1d9e0"/>"##,
    ]
    lines += panel("Diameter (\(units.symbol))", axis: diameterAxis, ticks: diameterAxis.ticks(about: 6))
    lines += panel("Opacity (%)", axis: opacityAxis, ticks: [0, 50, 100])
    lines += timeLabels + legend
    for track in flight.transition.tracks {
      lines += series(track) { diameterAxis.position(of: units.converted($0.pose.diameter)) }
      lines += series(track) { opacityAxis.position(of: $0.opacity * 100) }
    }
    let ideal: [Point] = flight.evenTimes(count: Self.trueScalePointCount).map {
      (
        timeAxis.position(of: $0),
        diameterAxis.position(of: units.converted(flight.trueScaleDiameter(at: $0)))
      )
    }
    return (lines + [dashedLine(ideal), "</svg>", ""]).joined(separator: "\n")
  }

  private typealias Point = (x: Double, y: Double)

  private func panel(_ title: String, axis: Axis, ticks: [Double]) -> [String] {
    let grid: [String] = ticks.flatMap { tick in
      let y: Double = axis.position(of: tick)
      return [
        gridLine(from: (Self.plotLeft, y), to: (Self.plotRight, y)),
        label(trimmed(tick, 2), at: (Self.plotLeft - 8, y + 4), anchor: "end"),
      ]
    }
    return [label(title, at: (20, axis.ends.high - 14), isStrong: true)] + grid
  }

  private var timeLabels: [String] {
    let baseline: Double = opacityAxis.ends.low
    let times: [Double] = timeAxis.ticks(about: 9)
    let decimals: Int = times.map { trimmed($0, 3).drop { $0 != "." }.dropFirst().count }.max() ?? 0
    let ticks: [String] = times.flatMap { tick in
      let x: Double = timeAxis.position(of: tick)
      return [
        gridLine(from: (x, baseline), to: (x, baseline + 5)),
        label(fixed(tick, decimals), at: (x, baseline + 19), anchor: "middle"),
      ]
    }
    let middle: Double = (Self.plotLeft + Self.plotRight) / 2
    return ticks + [label("Time (s)", at: (middle, baseline + 38), anchor: "middle", isStrong: true)]
  }

  private var legend: [String] {
    let (y, entryWidth, keyWidth): (Double, Double, Double) = (24, 118, 26)
    var x: Double = Self.plotRight - entryWidth * Double(flight.transition.tracks.count + 1) + 12
    var lines: [String] = []
    for track in flight.transition.tracks {
      let key: [Point] = [(x, y), (x + keyWidth, y)]
      lines += marked(key, markers: [(x + keyWidth / 2, y)], style: TrackStyle(track.role))
      lines.append(label(wording.name(of: track.role), at: (x + keyWidth + 7, y + 4), isStrong: true))
      x += entryWidth
    }
    lines.append(dashedLine([(x, y), (x + keyWidth, y)]))
    return lines + [label("a true scale", at: (x + keyWidth + 7, y + 4))]
  }

  /// A marker for each sample. The line runs on to the edge where the object was at rest.
  private func series(_ track: Track, y: (Sample) -> Double) -> [String] {
    let samples: [Sample] = flight.samples(of: track)
    let markers: [Point] = samples.map { (timeAxis.position(of: $0.time), y($0)) }
    var points: [Point] = markers
    if track.role != .arriving, let first: Sample = samples.first, first.time <= flight.transition.start {
      points.insert((Self.plotLeft, y(first)), at: 0)
    }
    if track.role != .departing, let last: Sample = samples.last, last.time >= flight.transition.end {
      points.append((Self.plotRight, y(last)))
    }
    return marked(
      points, markers: markers.count <= Self.mostMarkers ? markers : [], style: TrackStyle(track.role))
  }

  private func marked(_ points: [Point], markers: [Point], style: TrackStyle) -> [String] {
    let shapes: [String] = markers.map {
      style.hasSquareMarkers
        ? #"<rect x="\#(number($0.x - 3))" y="\#(number($0.y - 3))" width="6" height="6"/>"#
        : #"<circle cx="\#(number($0.x))" cy="\#(number($0.y))" r="3.3"/>"#
    }
    return [
      polyline(points, attributes: #"stroke="\#(style.colour.css)" stroke-width="2.5""#),
      #"<g fill="\#(style.colour.css)">\#(shapes.joined())</g>"#,
    ]
  }

  private func dashedLine(_ points: [Point]) -> String {
    polyline(
      points,
      attributes: #"stroke="\#(TrackStyle.trueScaleColour.css)" stroke-width="1.8" stroke-dasharray="6 4""#)
  }

  private func gridLine(from start: Point, to end: Point) -> String {
    polyline([start, end], attributes: ##"class="grid" stroke="#e4e8ec""##)
  }

  private func polyline(_ points: [Point], attributes: String) -> String {
    let list: String = points.map { "\(number($0.x)),\(number($0.y))" }.joined(separator: " ")
    return #"<polyline \#(attributes) fill="none" stroke-linejoin="round" points="\#(list)"/>"#
  }

  private func label(_ text: String, at point: Point, anchor: String = "start", isStrong: Bool = false)
    -> String
  {
    let look: String =
      isStrong ? ##"class="strong" fill="#1f2328" font-weight="600""## : ##"class="soft" fill="#59636e""##
    return #"<text \#(look) x="\#(number(point.x))" y="\#(number(point.y))" text-anchor="\#(anchor)">"#
      + "\(text.xmlEscaped)</text>"
  }

  private func number(_ value: Double) -> String { trimmed(value, 1) }
}
