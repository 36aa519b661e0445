import RingResults

/// The elements that charts are drawn with.
enum SVG {
  typealias Point = (x: Double, y: Double)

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
