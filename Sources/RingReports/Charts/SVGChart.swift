import RingGeometry
import RingResults

/// What changes of each object over time, against its curve, with the rest of its position and opacity beneath.
struct SVGChart {
  /// One plot. The panels are stacked, and share the time axis.
  private struct Panel {
    var measure: Measure
    var axis: Axis
    var isMain: Bool
  }

  private static let plotLeft: Double = 56
  /// Room for the legend above the panels, and for a title above each.
  private static let legendHeight: Double = 36
  private static let titleHeight: Double = 34
  /// A row of glitches' names, under the legend.
  private static let nameRowHeight: Double = 13
  /// The one main panel, each of two, and each other panel.
  private static let onlyPanelHeight: Double = 180
  private static let twinPanelHeight: Double = 120
  private static let smallPanelHeight: Double = 52
  /// With more samples than this, their markers would merge into a thick line.
  private static let maxMarkers: Int = 70
  private static let trueScalePointCount: Int = 100
  private static let baselineStroke: String =
    #"stroke="\#(TrackStyle.baselineColour.css)" stroke-width="3" stroke-linecap="round" stroke-dasharray="0 6""#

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
    timeAxis = Axis(values: flight.window, ends: (Self.plotLeft, SVG.plotRight))
    top = Self.legendHeight + Self.nameRowHeight * Double(min(transition.glitches.count, 2))
    bottom = top
    let mains: [Measure] = Measure.changing(in: transition)
    let mainHeight: Double = mains.count > 1 ? Self.twinPanelHeight : Self.onlyPanelHeight
    let popsCorner: Bool = transition.glitches.contains { $0.kind == .corner }
    // What does not move has no place to show.
    let others: [Measure] =
      (popsCorner ? [.cornerRadius] : []) + (mains == [.opacity] ? [] : [.x, .y, .opacity])
    for measure in mains + others.filter({ !mains.contains($0) }) {
      let high: Double = bottom + Self.titleHeight
      bottom = high + (mains.contains(measure) ? mainHeight : Self.smallPanelHeight)
      let axis = Axis(values: flight.range(of: measure, in: units), ends: (bottom, high))
      panels.append(Panel(measure: measure, axis: axis, isMain: mains.contains(measure)))
    }
  }

  var text: String { text(cursorTime: nil) }

  /// - Parameter cursorTime: Where to put a line of class `cursor`, for a page's script to move.
  func text(cursorTime: Double?) -> String {
    var lines: [String] =
      glitchMarks + SVG.timeLabels(along: timeAxis, under: bottom) + legend + panels.flatMap(draw)
    if let cursorTime {
      let x: String = SVG.number(timeAxis.position(of: cursorTime))
      lines.append(
        #"<line class="cursor" x1="\#(x)" x2="\#(x)" y1="\#(SVG.number(top + Self.titleHeight))" y2="\#(SVG.number(bottom))"/>"#
      )
    }
    return SVG.card(lines, plotBottom: bottom, title: wording.evidence)
  }

  private func draw(_ panel: Panel) -> [String] {
    let (axis, measure): (Axis, Measure) = (panel.axis, panel.measure)
    var lines: [String] = [SVG.label(measure.title(in: units), at: (20, axis.ends.high - 12), .strong)]
    for tick in panel.isMain
      ? axis.ticks(about: Int((axis.ends.low - axis.ends.high) / 22)) : axis.endsAndMiddle
    {
      let y: Double = axis.position(of: tick)
      lines.append(SVG.gridLine(from: (Self.plotLeft, y), to: (SVG.plotRight, y)))
      lines.append(SVG.label(trimmed(tick, 2), at: (Self.plotLeft - 8, y + 4), anchor: "end"))
    }
    func point(_ sample: Sample) -> SVG.Point {
      (timeAxis.position(of: sample.time), axis.position(of: measure.shown(measure.of(sample), in: units)))
    }
    for track in flight.transition.tracks {
      let markers: [SVG.Point] = flight.samples(of: track).map(point)
      lines += SVG.marked(
        flight.lines(of: track).map { $0.map(point) },
        markers: markers.count <= Self.maxMarkers ? markers : [],
        style: TrackStyle(track.role), radius: panel.isMain ? 3.3 : 2.3)
    }
    guard panel.isMain else { return lines }
    func plotted(_ line: [TimedValue]) -> [SVG.Point] {
      line.map { (timeAxis.position(of: $0.time), axis.position(of: measure.shown($0.value, in: units))) }
    }
    let ideal: [TimedValue] = flight.window.evenTimes(count: Self.trueScalePointCount).map {
      ($0, flight.ideal(measure, at: $0))
    }
    return lines + [SVG.polyline(plotted(ideal), attributes: SVG.referenceStroke)]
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

  private var legend: [String] {
    let (y, keyWidth): (Double, Double) = (24, 26)
    // "large element" needs more room than "large ring".
    let hasLongName: Bool = flight.transition.tracks.contains { wording.name(of: $0.role).count > 10 }
    let entryWidth: Double = hasLongName ? 146 : 124
    let references: [(name: String, stroke: String)] =
      [(flight.idealName, SVG.referenceStroke)]
      + (flight.approved == nil ? [] : [("the baseline", Self.baselineStroke)])
    var x: Double =
      SVG.plotRight - entryWidth * Double(flight.transition.tracks.count + references.count) + 12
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
