import Foundation
import Testing

@Suite struct BaselineTests {
  private let update = "--baseline b.json --update-baseline"

  @Test(arguments: [
    (Clip.scale, Clip.scaleRecordedWorse, 0, "PASS  a.mp4"), (Clip.scale, Clip.slowScale, 1, "It takes 0."),
    (Clip.scale, Clip.fake, 1, "It is a slide-crossfade, was a scale."),
    (Clip.scale, Clip.still, 1, "Lost since the baseline: scale, 1"),
    (Clip.fake, Clip.fake, 0, "A known fake"),
    (Clip.fake, Clip.scale, 0, "Fixed: it was a slide-crossfade"),
    (Clip.empty, Clip.fake, 1, "new since the baseline"),
    (Clip.scale, Clip.roundTrip, 0, "New: run with `--update-baseline`"),
    (Clip.roundTrip, Clip.scale, 1, "Lost since"),
  ])
  func aLaterRunIsHeldToIt(was: Recording, now: Recording, code: Int, text: String) throws {
    let scratch = try Scratch(["in/a.mp4": was, "in/other.mp4": Clip.scale])
    try scratch.run("in --skip-empty \(update)").expect(code: 0, saying: "Saved ")
    try scratch.write("in/a.mp4", now.get())
    let saved = try scratch.data("b.json")
    try scratch.run("in --skip-empty --baseline b.json").expect(code: code, saying: text)
    #expect(try scratch.data("b.json") == saved)
  }

  @Test func bothReportsDrawBothMotions() throws {
    let scratch = try Scratch(["a.mp4": Clip.scale])
    #expect(try scratch.run("a.mp4 \(update)").code == 0)
    try scratch.write("a.mp4", Clip.slowScale.get())
    try scratch.run("a.mp4 --baseline b.json --report r.md --html r.html").expect(
      code: 1, saying: " s, was 0.")
    for file in ["r-files/a-1-chart.svg", "r.html"] {
      #expect(try scratch.text(file).contains(">the baseline<"))
    }
  }

  @Test func updatingSomeKeepsTheOthersWhateverTheSpelling() throws {
    let scratch = try Scratch(["in/b.mp4": Clip.fake, "in/sub/a.mp4": Clip.fake])
    #expect(try scratch.run("in \(update)").code == 0)
    try scratch.write("in/sub/a.mp4", Clip.scale.get())
    #expect(try scratch.run("./in/sub/a.mp4 \(update)").code == 0)
    let facts = try scratch.text("b.json").matches(of: #/"(?:name|verdict)": "(.+)"/#).map { String($0.1) }
    #expect(facts == ["in/b.mp4", "slide-crossfade", "in/sub/a.mp4", "scale"])
    try scratch.run("in/sub --baseline b.json").expect(code: 0, saying: #"not in this run: "in/b.mp4""#)
    try FileManager.default.removeItem(atPath: scratch.path("in/b.mp4"))
    try scratch.run("in --baseline b.json").expect(code: 1, saying: "Its recording is gone")
  }

  @Test func aRecordingIsMissedFromItsFolderHoweverItWasApproved() throws {
    let scratch = try Scratch(["in/a.mp4": Clip.scale, "in/b.mp4": Clip.scale])
    #expect(try scratch.run("in/a.mp4 in/b.mp4 \(update)").code == 0)
    try FileManager.default.removeItem(atPath: scratch.path("in/b.mp4"))
    try scratch.run("in --baseline b.json").expect(code: 1, saying: #"Baseline entry "in/b.mp4""#)
  }

  @Test func aLostTransitionIsOutlinedInBothReports() throws {
    let scratch = try Scratch(["a.mp4": Clip.scale])
    #expect(try scratch.run("a.mp4 \(update)").code == 0)
    try scratch.write("a.mp4", Clip.still.get())
    #expect(try scratch.run("a.mp4 --baseline b.json --report r.md --html r.html").code == 1)
    for file in ["r.md", "r.html"] {
      #expect(try scratch.text(file).contains("Blue is where it should start"))
    }
  }

  @Test func anApprovedTransitionIsJudgedEvenIfItIsNotFoundAgain() throws {
    let scratch = try Scratch(["a.mp4": Clip.scale])
    #expect(try scratch.run("a.mp4 \(update)").code == 0)
    let elsewhere = "a.mp4 --baseline b.json --region 0,0,40,40"
    try scratch.run(elsewhere).expect(code: 0, saying: "PASS")
    try scratch.write("a.mp4", Clip.fake.get())
    try scratch.run(elsewhere).expect(code: 1, saying: "It is a slide-crossfade, was a scale.")
  }

  @Test func updatesAtOnceKeepEachOthersEntries() throws {
    let scratch = try Scratch(["a.mp4": Clip.scale, "b.mp4": Clip.fake, "c.mp4": Clip.scale])
    _ = try scratch.run(script: #"(for f in a b c; do "$0" $f.mp4 \#(update) & done) | cat"#)
    #expect(try scratch.text("b.json").ranges(of: #""name""#).count == 3)
  }

  @Test(arguments: [
    ("a.mp4 --baseline gone.json", "--update-baseline, then commit"),
    ("a.mp4 --update-baseline", "needs the file"),
    ("a.mp4 --baseline rules --update-baseline", "not a baseline"),
    ("a.mp4 --baseline a.mp4 --update-baseline", "not UTF-8"), ("a.mp4 --json b.json", "is a baseline"),
    ("a.mp4 --baseline b.json --junit b.json", "is an input"),
    ("a.mp4 --baseline n --update-baseline --json n", "two outputs"),
    ("a.mp4 --baseline later", "up to version 3, not 4"),
  ])
  func aMistakeChangesNoFile(line: String, message: String) throws {
    let scratch = try Scratch(["a.mp4": Clip.scale])
    try scratch.write("rules", #"{"version": 1}"#)
    try scratch.write(
      "b.json",
      #"{"baselineVersion": 1, "recordings": [], "tolerance": {"duration": 0, "place": 0, "size": 0}}"#)
    try scratch.write("later", #"{"baselineVersion": 4}"#)
    let before = try scratch.snapshot()
    try scratch.run(line).expect(code: 2, saying: message)
    #expect(try scratch.snapshot() == before)
  }
}
