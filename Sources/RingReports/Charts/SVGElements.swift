import RingResults

/// The elements that charts are drawn with.
enum SVG {
  typealias Point = (x: Double, y: Double)

  static let plotRight: Double = 616
  static let referenceStroke: String =
    #"stroke="\#(TrackStyle.trueScaleColour.css)" stroke-width="1.8" stroke-dasharray="6 4""#
  private static let width: Double = 640
  private static let timeAxisHeight: Double = 50
  /// A chart brings its own background, since an image cannot know the colour of the page around it.
  private static let darkStyle: String = """
    @media (prefers-color-scheme: dark) { .card { fill: #161b22; stroke: #3d444d } \
    .grid { stroke: #2c323a } .strong { fill: #e6edf3 } .soft { fill: #9ea7b3 } .alarm { fill: #ff7b72 } }
    """

  /// A whole chart, with room for a time axis under its plots.
  static func card(_ lines: [String], plotBottom: Double, title: String) -> String {
    let height: Double = plotBottom + timeAxisHeight
    let (across, down): (String, String) = (number(width), number(height))
    let opening: [String] = [
      #"<svg xmlns="http://www.w3.org/2000/svg" width="\#(across)" height="\#(down)" "#
        + #"viewBox="0 0 \#(across) \#(down)" role="img" font-size="12" "#
        + #"font-family="system-ui, -apple-system, 'Segoe UI', Helvetica, Arial, sans-serif">"#,
      "<title>\(title.xmlEscaped)</title>",
      "<style>\(darkStyle)</style>",
      #"<rect class="card" x="0.5" y="0.5" width="\#(number(width - 1))" "#
        + ##"height="\##(number(height - 1))" rx="8" fill="#fff" stroke="#d1d9e0"/>"##,
    ]
    return (opening + lines + ["</svg>", ""]).joined(separator: "\n")
  }

  static func timeLabels(along axis: Axis, under bottom: Double) -> [String] {
    let times: [Double] = axis.ticks(about: 9)
    let decimals: Int = times.map { trimmed($0, 3).drop { $0 != "." }.dropFirst().count }.max() ?? 0
    let ticks: [String] = times.flatMap { tick in
      let x: Double = axis.position(of: tick)
      return [
        gridLine(from: (x, bottom), to: (x, bottom + 5)),
        label(fixed(tick, decimals), at: (x, bottom + 19), anchor: "middle"),
      ]
    }
    let middle: Double = (axis.ends.low + axis.ends.high) / 2
    return ticks + [label("Time (s)", at: (middle, bottom + 38), anchor: "middle", .strong)]
  }

  static func number(_ value: Double) -> String { trimmed(value, 1) }

  static func polyline(_ points: [Point], attributes: String) -> String {
    let list: String = points.map { "\(number($0.x)),\(number($0.y))" }.joined(separator: " ")
    return #"<polyline \#(attributes) fill="none" stroke-linejoin="round" points="\#(list)"/>"#
  }

  static func gridLine(from start: Point, to end: Point) -> String {
    polyline([start, end], attributes: ##"class="grid" stroke="#e4e8ec""##)
  }

  /// An object's lines, and a marker of its shape at each sample.
  static func marked(_ lines: [[Point]], markers: [Point], style: TrackStyle, radius: Double) -> [String] {
    let side: String = number(radius * 1.8)
    let shapes: [String] = markers.map {
      style.hasSquareMarkers
        ? #"<rect x="\#(number($0.x - radius * 0.9))" y="\#(number($0.y - radius * 0.9))" width="\#(side)" height="\#(side)"/>"#
        : #"<circle cx="\#(number($0.x))" cy="\#(number($0.y))" r="\#(number(radius))"/>"#
    }
    let stroke: String = #"stroke="\#(style.colour.css)" stroke-width="\#(number(radius * 0.75))""#
    return lines.filter { $0.count > 1 }.map { polyline($0, attributes: stroke) }
      + [#"<g fill="\#(style.colour.css)">\#(shapes.joined())</g>"#]
  }

  enum Emphasis: String {
    case soft = "#59636e"
    case strong = "#1f2328"
    case alarm = "#cf222e"
  }

  static func label(_ text: String, at point: Point, anchor: String = "start", _ emphasis: Emphasis = .soft)
    -> String
  {
    let weight: String = emphasis == .soft ? "" : #" font-weight="600""#
    return #"<text class="\#(emphasis)" fill="\#(emphasis.rawValue)"\#(weight) x="\#(number(point.x))" "#
      + #"y="\#(number(point.y))" text-anchor="\#(anchor)">\#(text.xmlEscaped)</text>"#
  }
}
