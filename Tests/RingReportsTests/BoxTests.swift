import RingGeometry
import RingImaging
import RingResults
import Testing

@testable import RingReports

@Suite struct BoxTests {
  private var run: RunResult { RunResult(recordings: [.example("a", .growingBox)]) }

  @Test func wordsAndChartsSpeakOfBothSides() {
    #expect(
      TextFormat().block(for: run.recordings[0]).contains("One box grew from 116×116 px to 1170×800 px"))
    let drawings = [SVGChart(.growingBox, units: Units()).text, MarkdownFormat.render(run, maxBytes: .max)]
    for text in drawings {
      #expect(text.contains("Width (px)") && text.contains("Height (px)") && !text.contains("Diameter"))
    }
  }

  @Test func jsonAlwaysHasTheSidesAndCSVOnlyOnRequest() {
    #expect(
      JSONFormat.render(run).oneLine.contains(
        #""from": {"cornerRadius": 12, "diameter": 116, "height": 116, "shape": "box", "width": 116, "x": 70, "y": 251}"#
      ))
    var wide = run
    wide.recordings[0].includesBoxes = true
    #expect(CSVFormat.render(run).lines[1] == "a,1,scale,whole,1.0000,70.00,251.00,116.00,1.000")
    #expect(CSVFormat.render(wide).lines[1] == CSVFormat.render(run).lines[1] + ",box,116.00,116.00,12.00,,")
  }

  @Test func theOutlineOfABoxAtTheEdgeStaysInSight() {
    let outline = Transition.growingBox.to.outline(
      in: PixelRect(x: 0, y: 0, width: 1170, height: 2100), tilePixelPx: 1)
    #expect(
      [outline.width, outline.y - outline.height / 2, outline.y + outline.height / 2] == [1166, 2, 804])
  }
}
