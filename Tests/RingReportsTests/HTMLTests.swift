import RingMotion
import RingResults
import Testing

@testable import RingReports

@Suite struct HTMLTests {
  private func page(_ run: RunResult, pictureBytes: Int = 400_000, isReadable: Bool = true) -> String {
    HTMLReport.render(
      run, footage: run.recordings.map { _ in NoiseFootage(isReadable: isReadable) },
      pictureBytes: pictureBytes)
  }

  @Test func namesStayText() {
    let name = #"</script><img src=x onerror="alert(1)">`<b>`"#
    var run = RunResult(recordings: [
      .example(name, .example(.cut)), RecordingResult(label: RecordingLabel(path: name), error: name),
    ])
    (run.problems, run.notes) = ([RunProblem(status: .fail, title: name, message: name)], [name])
    let text = page(run)
    #expect(!text.contains("<img") && text.ranges(of: "</script>").count == 1)
    #expect(
      text.contains("<h2>&lt;/script&gt;&lt;img src=x onerror=&quot;alert(1)&quot;&gt;`&lt;b&gt;`</h2>"))
  }

  @Test func eachFrameHasItsOutlinesAndItsPlaceOnTheChart() {
    let text = page(RunResult(recordings: [.example("a", .example(.slideCrossfade))]))
    #expect(text.contains(#"<input type="range" min="0" max="10""#) && text.contains(#"class="cursor""#))
    #expect(text.ranges(of: "data-x=").count == 11 && text.ranges(of: #"class="halo""#).count == 22)
  }

  /// Noise is the worst case for JPEG.
  @Test func picturesKeepToTheirBudgetAndPassesGoWithoutFirst() {
    let run = RunResult(recordings: (0..<8).map { .example("\($0)", .example($0 == 7 ? .cut : .scale)) })
    let text = page(run, pictureBytes: 250_000)
    #expect(text.utf8.count < 250_000 + 50_000)
    let sections = text.split(separator: #"class="recording""#).dropFirst()
    #expect(
      sections.first?.contains("<h2>7</h2>") == true && sections.first?.contains("data:image/jpeg") == true)
    #expect(sections.last?.contains("left out to keep this page small") == true)
  }

  @Test func aRecordingThatIsGoneKeepsItsChart() {
    let text = page(RunResult(recordings: [.example("a", .example(.cut))]), isReadable: false)
    #expect(text.contains("could not be read again") && text.contains("Diameter (px)"))
  }

  @Test func theBiggestChangesStandInForAMissingTransition() {
    var result = RecordingResult.example("a")
    result.lacksTransition = true
    result.biggestChanges = [2...3, 0.5...0.6, 5...6, 7...8]
    result.rests = [
      RestingRing(pose: Pose(x: 50, y: 50, diameter: 30), start: 0, end: 2, fate: .nothingArrived)
    ]
    #expect(ChangeStoryboard.all(in: result)[0].shots.map(\.objects.count) == [1, 0, 0, 0, 0, 0])
    let run = RunResult(recordings: [result])
    let report = IllustratedReport(run, footage: [NoiseFootage()], folderName: "f") { _, _ in }
    #expect(report.filmstrips[0] == ["a-1-change.png", "a-2-change.png", "a-3-change.png"])
    for text in [report.markdown, page(run)] {
      #expect(text.contains("The biggest change, at 2.00–3.00 s") && text.contains("30 px at (50, 50)"))
    }
  }
}
