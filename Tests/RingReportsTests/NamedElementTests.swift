import RingGeometry
import RingImaging
import RingResults
import Testing

@testable import RingReports

@Suite struct NamedElementTests {
  private func run(_ verdict: Verdict, name: String) -> RunResult {
    var title = Transition.example(verdict)
    (title.element, title.from.shape, title.to.shape) = (name, .other, .other)
    var recording = RecordingResult.example("a", title)
    recording.namesElements = true
    return RunResult(recordings: [recording])
  }

  private func outputs(of run: RunResult) -> [String] {
    [
      TextFormat().block(for: run.recordings[0]), JSONFormat.render(run), CSVFormat.render(run),
      JUnitFormat.render(run), MarkdownFormat.render(run, maxBytes: .max),
      GitHubFormat.annotations(for: run),
      HTMLReport.render(run, footage: [NoiseFootage(isReadable: false)]),
    ]
  }

  @Test func everyFormatShowsTheName() {
    for output in outputs(of: run(.crossfade, name: "headline")) { #expect(output.contains("headline")) }
    #expect(CSVFormat.render(run(.scale, name: "=1,2")).lines[1].hasSuffix(#","'=1,2""#))
  }

  @Test func aNameStaysText() {
    let all = outputs(of: run(.crossfade, name: "`<b>|\n::error::##[error]\u{1B}"))
    for output in all { #expect(!["\n::error::", "##[", "\u{1B}"].contains(where: output.contains)) }
    #expect(!all[3].contains("<b>|") && !all[6].contains("<b>|"))
    #expect(all[4].contains(#"of `\u{60}<b>\|\n"#))
  }

  @Test(arguments: Verdict.allCases)
  func textIsNeitherARingNorABox(verdict: Verdict) {
    let run = run(verdict, name: "title")
    let text = MarkdownFormat.render(run, maxBytes: .max)
    #expect(text.firstMatch(of: #/\b(ring|box|Diameter|(small|large|One|px) other)\b/#) == nil)
    #expect(JSONFormat.render(run).oneLine.contains(#""shape": "other""#))
  }

  @Test func itsOutlineIsARectangle() {
    let outline = Pose(left: 100, top: 100, width: 200, height: 20)
      .outline(in: PixelRect(x: 0, y: 0, width: 400, height: 400), tilePixelPx: 1)
    #expect(outline.size == [208, 28])
  }

  @Test func theRestsOfAMissingTransitionAreOutlinedOnEveryFrame() {
    var recording = RecordingResult.example("a")
    let lost = Transition.growingBox
    (recording.missing, recording.biggestChanges) = (
      [MissingTransition(from: lost.from, to: lost.to)], [1...2]
    )
    let shots = ChangeStoryboard.all(in: recording).flatMap(\.shots)
    #expect(shots.count == 6 && shots.allSatisfy { $0.objects.map(\.pose) == [lost.from, lost.to] })
  }
}
