import RingGeometry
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
    var missed = RecordingResult.example(name)
    (missed.status, missed.biggestChanges, missed.elementsFileName) = (.skipped, [1...2], name)
    var run = RunResult(recordings: [
      missed, .example(name, .example(.cut)), RecordingResult(label: RecordingLabel(path: name), error: name),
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

  @Test func recordingsThatGuardNothingAreListedUnfolded() throws {
    var run = RunResult.mixed
    var meantToBeEmpty = run.recordings[1]
    (meantToBeEmpty.label.name, meantToBeEmpty.expectedCount) = ("scrolls.mp4", 0)
    run.recordings.append(meantToBeEmpty)
    let text = page(run)
    let list = try #require(text.firstMatch(of: #/(?s)<details class="unguarded" open>.*?</details>/#)).output
    #expect(list.contains("1 recording guards nothing.") && list.contains("empty.mp4"))
    #expect(list.ranges(of: "<tr><td>").count == 1 && text.contains("2 recordings with nothing to report"))
  }

  @Test func thePickerIsOfferedWhereAnElementMayHaveBeenMissed() {
    func picker(_ transitions: [Transition] = [], _ change: (inout RecordingResult) -> Void = { _ in })
      -> String?
    {
      var result = transitions.first.map { RecordingResult.example("a", $0) } ?? .example("a")
      result.biggestChanges = [2...3, 0.5...0.6]
      change(&result)
      return page(RunResult(recordings: [result])).firstMatch(of: #/<div class="picker" (.*)>/#).map {
        "\($0.1)"
      }
    }
    #expect(picker([.example(.scale)]) == nil && picker([.example(.cut)]) == nil)
    #expect(picker { $0.lacksTransition = true } == #"data-before="2" data-after="3""#)
    #expect(picker([.example(.inconclusive, doubt: .ringLost)]) == #"data-before="2" data-after="4""#)
    #expect(picker { ($0.status, $0.pictureRate) = (.skipped, 62.5) }?.hasSuffix(#"rate="62.5""#) == true)
    #expect(picker { ($0.status, $0.biggestChanges) = (.skipped, []) } == nil)
  }

  @Test func theBiggestChangesStandInForAMissingTransition() {
    var result = RecordingResult.example("a")
    result.lacksTransition = true
    result.biggestChanges = [2...3, 0.5...0.6, 5...6, 7...8]
    result.rests = [
      RestingElement(pose: Pose(x: 50, y: 50, diameter: 30), start: 0, end: 2, fate: .nothingArrived)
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
