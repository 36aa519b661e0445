import Foundation
import Testing

/// Which entry of a baseline a recording is held to.
@Suite struct BaselineIdentityTests {
  private let check = "--baseline b.json"
  private let update = "--baseline b.json --update-baseline"

  @Test(arguments: [
    #""$0" in/sub/a.mp4"#, #""$0" in/sub"#, #""$0" in/*/*.mp4"#, #""$0" "$PWD/in/"sub/"#,
    #""$0" ./in/../in/sub"#,
    #"ln -s . alias; "$0" alias/in/sub"#, #"cd in/sub; "$0" ."#,
  ])
  func anEntryHasOneNameHoweverItsRecordingIsGiven(command: String) throws {
    let scratch = try Scratch(["in/a.mp4": Clip.scale, "in/sub/a.mp4": Clip.fake])
    #expect(try scratch.run("in \(update)").code == 0)
    let saved = try scratch.data("b.json")
    let line = #"\#(command) --baseline "$SCRATCH/b.json""#
    try scratch.run(script: line).expect(code: 0, saying: "A known fake")
    try scratch.run(script: line + " --update-baseline").expect(code: 0, saying: "Nothing has changed")
    #expect(try scratch.data("b.json") == saved)
  }

  @Test func anotherCheckoutFindsItsEntries() throws {
    let scratch = try Scratch(["mine/in/a.mp4": Clip.scale, "ci/deep/in/a.mp4": Clip.slowScale])
    #expect(
      try scratch.run("\(scratch.path("mine/in/a.mp4")) --baseline mine/ci/b --update-baseline").code == 0)
    try scratch.write("ci/deep/ci/b", scratch.data("mine/ci/b"))
    try scratch.run("\(scratch.path("ci/deep/in")) --baseline ci/deep/ci/b").expect(
      code: 1, saying: "It takes")
  }

  @Test func namesakesNeverShareAnEntry() throws {
    let scratch = try Scratch([
      "ios/a.mp4": Clip.fake, "android/a.mp4": Clip.fake, "ios/new/a.mp4": Clip.fake,
    ])
    #expect(try scratch.run("ios/a.mp4 \(update)").code == 0)
    try scratch.run("ios \(check)").expect(code: 1, saying: "new since the baseline")
    try scratch.run("android \(check)").expect(code: 1, saying: "new since the baseline")
    try scratch.write("android/a.mp4", Clip.scale.get())
    #expect(try scratch.run("android \(update)").code == 0)
    try scratch.run("ios/a.mp4 \(check)").expect(code: 0, saying: "A known fake")
    try scratch.run("android \(check)").expect(code: 0, saying: #"not in this run: "ios/a.mp4""#)
  }

  @Test func aBaselineThatMatchesNothingFails() throws {
    let scratch = try Scratch(["a.mp4": Clip.scale, "b.mp4": Clip.scale])
    #expect(try scratch.run("a.mp4 \(update)").code == 0)
    try scratch.run("b.mp4 \(check)").expect(code: 1, saying: "It matches no recording")
    try scratch.run("a.mp4 b.mp4 \(check)").expect(code: 0, saying: "New: run with")
  }

  @Test func aFolderThatMovedKeepsItsEntriesButIsNeverOverwritten() throws {
    let scratch = try Scratch(["monday/a.mp4": Clip.fake, "monday/b.mp4": Clip.scale])
    #expect(try scratch.run("monday \(update)").code == 0)
    try scratch.move("monday", to: "tuesday")
    try scratch.run("tuesday \(check)").expect(code: 0, saying: "stands in for it")
    try scratch.remove("tuesday/b.mp4")
    try scratch.run("tuesday \(check)").expect(code: 1, saying: #"Baseline entry "monday/b.mp4""#)
    #expect(try scratch.run("tuesday \(update)").code == 0)
    #expect(try scratch.entryNames() == ["monday/a.mp4", "monday/b.mp4", "tuesday/a.mp4"])
  }

  @Test func aFolderThatIsLeftEmptyHasMovedToo() throws {
    let scratch = try Scratch(["ios/a.mp4": Clip.scale, "web/b.mp4": Clip.scale])
    #expect(try scratch.run("ios web \(update)").code == 0)
    try scratch.remove("web/b.mp4")
    try scratch.write("web2/b.mp4", Clip.still.get())
    try scratch.run("ios web2 --skip-empty \(check)").expect(code: 1, saying: "Lost since the baseline")
  }

  @Test func aDeletedTestLendsItsEntryToNoOther() throws {
    let scratch = try Scratch(["in/old/test.mp4": Clip.fake])
    #expect(try scratch.run("in \(update)").code == 0)
    try scratch.move("in/old", to: "in/new")
    for given in ["in", "in/new", "in/new/test.mp4"] {
      try scratch.run("\(given) \(check)").expect(code: 1, saying: "new since the baseline")
    }
  }

  @Test func aDetoxRetryIsTheSameTest() throws {
    let scratch = try Scratch(["in/✓ opens/test.mp4": Clip.fake])
    #expect(try scratch.run("in \(update)").code == 0)
    let saved = try scratch.data("b.json")
    try scratch.move("in/✓ opens", to: "in/✓ opens (2)")
    try scratch.write("in/✗ opens/test.mp4", Clip.empty.get())
    try scratch.run("in \(check)").expect(code: 0, saying: "was tried again")
    #expect(try scratch.run("in \(update)").code == 0 && scratch.data("b.json") == saved)
  }

  @Test func twoPassingTestsWithNumberedNamesEachGetAnEntry() throws {
    let scratch = try Scratch(["in/✓ step/test.mp4": Clip.fake, "in/✓ step (2)/test.mp4": Clip.scale])
    #expect(try scratch.run("in \(update)").code == 0)
    #expect(try scratch.entryNames().count == 2 && scratch.run("in \(check)").code == 0)
    try scratch.remove("in/✓ step (2)")
    try scratch.run("in \(check)").expect(code: 0, saying: "not in this run")
  }

  @Test func anExportGoesByItsTestInAnyFolder() throws {
    let scratch = try Scratch(["one/1.mp4": Clip.fake, "one/2.mp4": Clip.scale, "two/9.mp4": Clip.fake])
    try scratch.write("one/manifest.json", manifest(["1.mp4": "T/a()", "2.mp4": "T/b()"]))
    try scratch.write("two/manifest.json", manifest(["9.mp4": "T/a()"]))
    #expect(try scratch.run("one \(update)").code == 0)
    for given in ["two", "two/9.mp4"] {
      try scratch.run("\(given) \(check)").expect(code: 0, saying: "A known fake")
    }
    try scratch.remove("one")
    try scratch.run("two \(check)").expect(code: 1, saying: #"Baseline entry "T/b() on iPhone 16""#)
  }

  @Test func aVersion1FileOpensWholeAndIsMigratedEntryByEntry() throws {
    func entry(_ name: String, _ verdict: String, _ more: String = "") -> String {
      """
      {"height": 320, "name": "\(name)", "width": 240, "transitions": [{"duration": 0.38, "slack": 0.03, \(more)
        "from": {"height": 120, "shape": "ring", "width": 120, "x": 100, "y": 210},
        "to": {"height": 40, "shape": "ring", "width": 40, "x": 196, "y": 44}, "verdict": "\(verdict)"}]}
      """
    }
    let scratch = try Scratch(["in/a.mp4": Clip.scale, "in/sub/a.mp4": Clip.fake, "in/c.mp4": Clip.scale])
    let entries = [
      entry("a.mp4", "scale"), entry("sub/a.mp4", "slide-crossfade"),
      entry("c.mp4", "scale", #""glitches": ["blink"], "progress": [0, 47, 100],"#),
    ]
    try scratch.write(
      "b.json",
      #"{"baselineVersion": 1, "recordings": [\#(entries.joined(separator: ","))], "#
        + #""tolerance": {"duration": 0.2, "place": 0.02, "size": 0.05}}"#)
    for given in ["in", "in/sub", "in/sub/a.mp4"] {
      try scratch.run("\(given) \(check)").expect(code: 0, saying: "A known fake")
    }
    #expect(try scratch.run("in/sub \(update)").code == 0)
    #expect(try scratch.entryNames() == ["a.mp4", "c.mp4", "in/sub/a.mp4"])
    for kept in [#""baselineVersion":3"#, #""duration":0.2,"#, "[0,47,100]", "[0,0.19,0.38]", "blink"] {
      #expect(try scratch.text("b.json").filter { !$0.isWhitespace }.contains(kept), "\(kept)")
    }
    try scratch.move("in/c.mp4", to: "c.mp4")
    try scratch.run("in \(check)").expect(code: 1, saying: #"Baseline entry "c.mp4""#)
    try scratch.move("c.mp4", to: "in/c.mp4")
    #expect(try scratch.run("in \(update)").code == 0)
    #expect(try scratch.entryNames() == ["in/a.mp4", "in/c.mp4", "in/sub/a.mp4"])
  }
}
