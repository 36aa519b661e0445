import Foundation
import RingGeometry
import RingResults
import Testing

@testable import RingReports

@Suite struct FormatTests {
  private func firstRecording(inJSON text: String) throws -> [String: Any] {
    let root = try #require(try JSONSerialization.jsonObject(with: Data(text.utf8)) as? [String: Any])
    #expect(root["schemaVersion"] as? Int == 1)
    return try #require((root["recordings"] as? [[String: Any]])?.first)
  }

  @Test func jsonCarriesTheContractInPixels() throws {
    var result = RecordingResult.example(awkwardName + "\n\\\u{1}", .example(.scale))
    result.units = Units(pixelsPerPoint: 3)
    let text = JSONFormat.render(RunResult(recordings: [result]))
    let recording = try firstRecording(inJSON: text)
    #expect(recording["path"] as? String == result.label.path)
    #expect(recording["status"] as? String == "pass")
    for expected in [
      #""diameter": 660, "height": 660, "shape": "ring", "width": 660, "x": 400, "y": 1000}"#,
      #""verdict": "scale""#, #""travel": 1000"#,
      #""role": "whole""#,
      #"{"diameter": 609, "height": 609, "opacity": 1, "time": 1.1, "width": 609, "x": 460, "y": 920}"#,
      #""duration": 1, "fitError": 0.004, "kind": "linear""#, #""framesInFlight": 9"#,
      #""sizeRangeSeen": 0.9"#,
    ] {
      #expect(text.oneLine.contains(expected))
    }
    #expect(!JSONFormat.render(RunResult(recordings: [.example("a", .example(.cut))])).contains("\"curve\""))
  }

  @Test func numbersThatAreNotNumbersTrapNothing() throws {
    for bad in [Double.nan, .infinity, -.infinity, 1e300] {
      var transition = Transition.example(.slideCrossfade)
      transition.tracks[0].samples[3].pose = Pose(x: bad, y: bad, diameter: bad)
      transition.tracks[1].samples[4].opacity = bad
      transition.to.diameter = bad
      transition.curve = Curve(kind: .spring, start: bad, duration: bad, bounce: bad)
      let run = RunResult(recordings: [.example("a", transition)])
      #expect(try firstRecording(inJSON: JSONFormat.render(run))["status"] as? String == "fail")
      #expect(MarkdownFormat.render(run, maxBytes: .max).contains("```mermaid"))
      #expect(SVGChart(transition, units: Units()).text.hasSuffix("</svg>\n"))
      #expect(Storyboard(transition).filmstrip.count == 6)
      #expect(!Storyboard(transition).crop(width: 1170, height: 2100).isEmpty)
    }
  }

  @Test func csvHasARowForEachSample() {
    let lines = CSVFormat.render(.mixed).lines
    #expect(lines.count == 1 + 11 + 11 + 22)
    #expect(lines[0] == "recording,transition,verdict,track,time,x,y,diameter,opacity")
    #expect(lines[2] == "good.mp4,1,scale,whole,1.1000,460.00,920.00,609.00,1.000")
    #expect(
      lines.last?.hasPrefix(#""a|b <i> [x](y) #1, ""50%"" & c:d.mp4",1,slide-crossfade,arriving"#) == true)
    #expect(
      CSVFormat.render(RunResult(recordings: [.example("=1+1", .example(.scale))])).contains("\n'=1+1,"))
  }

  @Test func junitIsGreenOnlyForWhatPassed() {
    var run = RunResult.mixed
    run.problems = [RunProblem(status: .fail, title: "Rule \u{1}", message: "It matches no recording.")]
    let xml = JUnitFormat.render(run, attachments: [3: ["out/a.png"]])
    #expect(xml.contains(#"<testsuite name="ringcheck" tests="6" failures="3" errors="1" skipped="1">"#))
    #expect(xml.contains(#"name="a|b &lt;i&gt; [x](y) #1, &quot;50%&quot; &amp; c:d.mp4""#))
    #expect(xml.contains(#"type="inconclusive">"#))
    #expect(xml.contains("<system-out>[[ATTACHMENT|out/a.png]]</system-out>"))
    #expect(!xml.contains("<i>") && !xml.contains("\u{1}"))
  }

  @Test func annotationsAreEscapedAndFailuresComeFirst() {
    let lines = GitHubFormat.annotations(for: .mixed).lines
    let name = "a|b <i> [x](y) #1%2C \"50%25\" & c%3Ad.mp4"
    #expect(lines.count == 4)
    #expect(lines[0].hasPrefix("::error file=\(name),title=ringcheck fail%3A \(name)::FAIL"))
    #expect(lines[0].contains("%0A"))
    #expect(
      lines[3] == "ERROR  5 recordings: 1 failed, 1 could not be read, 1 inconclusive, 1 passed, 1 skipped.")
  }

  @Test func markdownOpensWithFailuresAndNeedsNoPictures() {
    let text = MarkdownFormat.render(.mixed, maxBytes: .max)
    let rows = text.lines.filter { $0.contains("&nbsp;") }
    #expect(rows.count == 5)
    #expect(rows[0].contains(#"| [`a\|b <i> [x](y) #1, "50%" & c:d.mp4`](#recording-4) |"#))
    #expect(text.contains(#"<a id="recording-4"></a>"#))
    #expect(text.contains("xychart-beta") && text.contains("<details>") && !text.contains("!["))
    #expect(text.contains("<details><summary>✅ <code>good.mp4</code></summary>"))
  }

  @Test func aRecordingsFailuresComeBeforeItsPasses() {
    let run = RunResult(recordings: [.example("a", .example(.scale), .example(.cut), .example(.scale))])
    let lines = MarkdownFormat.render(run, maxBytes: .max).lines
    #expect(lines.first { $0.hasPrefix("###") } == "### ❌ cut at 1.00–2.00 s")
    #expect(lines.count { $0 == "<details><summary>✅ scale at 1.00–2.00 s</summary>" } == 2)
    #expect(
      lines.contains { $0.hasSuffix("| **cut**, 660 px → 150 px. Expected scale.<br>**scale** × 2. |") })
  }

  @Test(arguments: [0, 100, 700, 3000, 6000])
  func markdownStaysWithinItsLimitAndSaysSo(maxBytes: Int) {
    let text = MarkdownFormat.render(.mixed, maxBytes: maxBytes)
    #expect(text.utf8.count <= maxBytes)
    #expect(maxBytes == 0 || text.contains("Shortened to fit"))
    #expect(text.lines.count { $0.hasPrefix("```") } % 2 == 0)
  }

  @Test func theUsersTextNeverBecomesMarkup() {
    #expect("a``b".markdownCode() == "``` a``b ```")
    #expect("<b>*x* `--to|y` @me".markdownSentence(inTable: true) == #"\<b\>\*x\* `--to\|y` \@me"#)
    #expect("a`<b>".markdownSentence() == #"a\`\<b\>"#)
    #expect("<\u{338}".xmlEscaped.utf8.starts(with: "&lt;".utf8))
  }

  @Test func aNameIsNeverACommandToACIServer() throws {
    let name = " ::error::a ##[error]b ##vso[task.complete] [[ATTACHMENT|/c]]"
    let run = RunResult(recordings: [.example(name, .example(.cut))])
    for text in [
      TextFormat().block(for: run.recordings[0]), JSONFormat.render(run), CSVFormat.render(run),
      JUnitFormat.render(run), GitHubFormat.annotations(for: run),
      MarkdownFormat.render(run, maxBytes: .max),
    ] {
      #expect(!["##[", "##vso[", "[[ATTACHMENT", "\n ::"].contains(where: text.contains), "\(text)")
    }
    #expect(try firstRecording(inJSON: JSONFormat.render(run))["name"] as? String == name)
  }

  @Test func aStepSummarysLinksReachGitHubsIds() {
    let text = MarkdownFormat.render(.mixed, maxBytes: .max, isStepSummary: true)
    #expect(text.contains("(#user-content-recording-1-good)") && text.contains(#"<a id="recording-1-good">"#))
  }

  @Test func anAnnotationFitsAndKeepsTheFailure() {
    var result = RecordingResult.example(
      String(repeating: "%,é", count: 400), .example(.scale), .example(.cut))
    result.transitions = Array(repeating: result.transitions, count: 50).flatMap { $0 }
    let line = GitHubFormat.annotations(for: RunResult(recordings: [result])).lines[0]
    #expect(
      line.utf8.count <= 4096 && line.hasSuffix("…") && line.contains("was replaced")
        && !line.contains("shrank"))
  }

  @Test func jsonIsSpacedAsUsualAndItsStringsAreLeftAlone() {
    #expect(jsonText(of: ["a": [1, -2, 3]]) == "{\n  \"a\": [\n    1, -2, 3\n  ]\n}\n")
    #expect(jsonText(of: [#""a" : 1,"# + "\n 2"]).contains(#""\"a\" : 1,\n 2""#))
  }

  @Test func resultsDecodeAsTheyWereWrittenAndSoDoEarlierOnes() throws {
    var run = RunResult.mixed
    run.notes = [#"a" : {"#, "]", "x" + "\u{85}\n"]
    let text = JSONFormat.render(run, listsRests: true)
    #expect(jsonText(of: try JSONDecoder().decode(StoredResults.self, from: Data(text.utf8))) == text)
    #expect(
      (try JSONSerialization.jsonObject(with: Data(text.utf8)) as? [String: Any])?["notes"] as? [String]
        == run.notes)
    let earlier = """
      {"problems": [], "ringcheckVersion": "0.1.0", "schemaVersion": 1, "status": "fail", "recordings": [
        {"height": 9, "width": 9, "name": "a", "path": "a", "notes": [], "status": "fail", "transitions": [
          {"verdict": "cut", "status": "fail", "summary": "", "mismatches": [], "start": 1, "end": 1, "tracks": [],
           "from": {"diameter": 40, "x": 1, "y": null}, "to": {"diameter": 20, "x": 1, "y": 2},
           "evidence": {"framesInFlight": 0, "framesBetweenSizes": 0, "framesWithBoth": 0, "sizeRangeSeen": 0,
                        "longestGap": 0}}]}]}
      """
    #expect(
      jsonText(of: try JSONDecoder().decode(StoredResults.self, from: Data(earlier.utf8))).contains(
        #""y": null"#))
  }
}
