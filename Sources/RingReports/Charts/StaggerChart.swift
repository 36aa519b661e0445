import RingGeometry
import RingResults

/// Named elements that move together or one after another, each with its progress on one time axis.
struct StaggerChart {
  /// A transition that starts this long after all before it have ended is no part of their stagger.
  private static let maxPauseSeconds: Double = 0.3
  /// Bounds a report's size, as does the second.
  private static let maxChartCount: Int = 8
  private static let maxRowCount: Int = 24
  private static let pointCount: Int = 61
  /// A longer name would run into the plot.
  private static let maxNameLength: Int = 18
  private static let plotLeft: Double = 140
  private static let top: Double = 40
  private static let rowHeight: Double = 40
  private static let curveHeight: Double = 28

  private let flights: [FlightPlot]
  private let window: ClosedRange<Double>
  /// In seconds, if the test gave it.
  private let actionTime: Double?

  /// Elements that only change their size together are no stagger, unless a test times them.
  static func all(in recording: RecordingResult) -> [StaggerChart] {
    var groups: [[Transition]] = []
    for transition in recording.transitions.map(\.transition) where transition.element != nil {
      if let end: Double = groups.last?.map(\.end).max(), transition.start <= end + maxPauseSeconds {
        groups[groups.count - 1].append(transition)
      } else {
        groups.append([transition])
      }
    }
    return groups.filter {
      Set($0.map(\.element)).count > 1 && $0.contains { $0.kind != .resize || $0.delay != nil }
    }
    .prefix(maxChartCount).map { StaggerChart(Array($0.prefix(maxRowCount))) }
  }

  private init(_ transitions: [Transition]) {
    flights = transitions.map { FlightPlot($0) }
    actionTime = transitions.compactMap { own in own.delay.map { own.start - $0 } }.max()
    let (start, end): (Double, Double) = (
      flights.map(\.window.lowerBound).min() ?? 0, flights.map(\.window.upperBound).max() ?? 1
    )
    window = min(start, actionTime ?? start)...end
  }

  /// "`a` after 0.00 s, `b` after 0.12 s". The only markup is `code`.
  var caption: String {
    let origin: Double = actionTime ?? flights[0].transition.start
    let starts: [String] = flights.map(\.transition).map {
      "\(($0.element ?? "").codeSpan) after \(milliseconds(max($0.start - origin, 0)))"
    }
    return "From \(actionTime == nil ? "the first start" : "the action"): \(starts.joined(separator: ", "))."
  }

  var svg: String {
    let axis = Axis(values: window, ends: (Self.plotLeft, SVG.plotRight))
    let bottom: Double = Self.top + Self.rowHeight * Double(flights.count)
    var lines: [String] = [SVG.label("Progress of each element", at: (20, 24), .strong)]
    for (row, flight) in flights.enumerated() {
      let base: Double = Self.top + Self.rowHeight * Double(row + 1) - 4
      let name: String = flight.transition.element ?? ""
      let shown: String = name.count > Self.maxNameLength ? name.prefix(Self.maxNameLength - 1) + "…" : name
      lines.append(
        SVG.label(
          shown, at: (Self.plotLeft - 10, base - 9), anchor: "end",
          flight.transition.verdict.isReal ? .soft : .alarm))
      lines.append(SVG.gridLine(from: (Self.plotLeft, base), to: (SVG.plotRight, base)))
      let points: [SVG.Point] = (times + [flight.transition.start, flight.transition.end]).sorted().map {
        (axis.position(of: $0), base - Self.curveHeight * flight.progress(at: $0))
      }
      lines += SVG.marked(
        [points], markers: [(axis.position(of: flight.transition.start), base)], style: TrackStyle(.whole),
        radius: 3)
    }
    if let x: Double = actionTime.map(axis.position) {
      lines.append(SVG.polyline([(x, Self.top), (x, bottom)], attributes: SVG.referenceStroke))
      lines.append(SVG.label("action", at: (x + 5, Self.top + 4)))
    }
    return SVG.card(lines + SVG.timeLabels(along: axis, under: bottom), plotBottom: bottom, title: caption)
  }

  var mermaid: String {
    let series: [MermaidChart.Series] = flights.map { flight in
      (TrackStyle(.whole).colour.css, times.map { 100 * flight.progress(at: $0) })
    }
    return MermaidChart.block(
      series, title: "Progress (%)", range: Axis.rangeFromZero(covering: series.flatMap(\.values).max() ?? 0),
      window: window, isMain: true)
  }

  private var times: [Double] { window.evenTimes(count: Self.pointCount) }
}
