import RingMotion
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
    for label in ["Diameter (px)", "Opacity (%)", "Time (s)", "large ring", "small ring", "a true scale"] {
      #expect(svg.contains(">\(label)</text>"))
    }
    // Eleven samples in each of two panels, and the legend.
    #expect(svg.ranges(of: "<circle ").count == 23)
    #expect(svg.ranges(of: "<rect x=").count == 23)
  }

  @Test func withoutTravelProgressFollowsTheFade() {
    var transition = Transition.example(.crossfade)
    for (track, rest) in [(0, transition.from), (1, transition.to)] {
      for index in 0...10 { transition.tracks[track].samples[index].pose = rest }
    }
    transition.tracks[0].samples[2].opacity = 0.5
    #expect(FlightPlot(transition).trueScaleDiameter(at: 1.2) == 405)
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
