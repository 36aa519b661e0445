import RingGeometry
import RingResults
import Testing

@testable import RingReports

@Suite struct ChartTests {
  @Test func aFakeIsTwoLevelLinesAgainstAFallingOne() {
    let series = MermaidChart(transition: .example(.slideCrossfade), units: Units(pixelsPerPoint: 3))
      .markdown.lines.filter { $0.hasPrefix("  line [") }
      .map { $0.dropFirst(8).dropLast().split(separator: ", ").compactMap { Double($0) } }
    #expect(series.map(\.count) == [31, 31, 31])
    #expect([series[0][0], series[0][15], series[0][30]] == [220, 135, 50])
    #expect(Set(series[1]) == [220] && Set(series[2]) == [50])
  }

  @Test func theSVGHasUnitsAndTellsObjectsApartByShape() {
    let svg = SVGChart(.example(.slideCrossfade), units: Units()).text
    for label in [
      "Diameter (px)", "Centre x (px)", "Centre y (px)", "Opacity (%)", "Time (s)", "large ring",
      "small ring", "a true scale",
    ] {
      #expect(svg.contains(">\(label)</text>"))
    }
    // Eleven samples in each of four panels, and the legend.
    #expect(svg.ranges(of: "<circle ").count == 45)
    #expect(svg.ranges(of: "<rect x=").count == 45)
  }

  @Test func withoutTravelProgressFollowsTheFade() {
    var transition = Transition.example(.crossfade)
    for (track, rest) in [(0, transition.from), (1, transition.to)] {
      for index in 0...10 { transition.tracks[track].samples[index].pose = rest }
    }
    transition.tracks[0].samples[2].opacity = 0.5
    #expect(FlightPlot(transition).trueScale(at: 1.2).diameter == 405)
  }

  @Test func theTrueScaleStaysBetweenTheRestsWhereverTheCopiesGo() {
    var transition = Transition.example(.slideCrossfade)
    for track in 0...1 { transition.tracks[track].samples[5].pose.y = -3000 }
    let plot = FlightPlot(transition)
    #expect(
      plot.window.evenTimes(count: 100).allSatisfy { (150...660).contains(plot.trueScale(at: $0).diameter) })
  }

  @Test func theBaselinesMotionWidensTheWindow() {
    var slower = Transition.example(.scale)
    slower.end = 3
    let plot = FlightPlot(.example(.scale), approved: ApprovedTransition(slower))
    let line = plot.approvedLines(of: .diameter)[0]
    #expect(plot.window.upperBound > 3 && interpolate(line, at: 1.5) == 405)
  }

  @Test func aLongHeldRestDoesNotStretchTheTimeAxis() {
    var transition = Transition.example(.scale)
    transition.tracks[0].samples[0].time = 0
    let plot = FlightPlot(transition)
    #expect(plot.window.lowerBound > 0.9)
    #expect(plot.samples(of: transition.tracks[0]).first?.time == plot.window.lowerBound)
  }

  @Test func theFilmstripShowsBothRestsAndStepsBetween() {
    let times = Storyboard(.example(.slideCrossfade)).filmstrip.map { fixed($0.time, 1) }
    #expect([times[0], times[2], times[3], times[5]] == ["1.0", "1.4", "1.6", "2.0"])
  }

  @Test func framesInWhichTheRingWasLostAreShownWithNoOutline() {
    var transition = Transition.example(.inconclusive, doubt: .ringLost)
    transition.tracks[0].samples.removeSubrange(1...9)
    #expect(Storyboard(transition).filmstrip.map(\.objects.count) == [1, 0, 0, 0, 0, 1])
  }
}
