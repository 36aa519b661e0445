import Foundation
import Testing

/// An update loses nothing unasked, says what it did, and exits as the next run would.
@Suite struct BaselineUpdateTests {
  private let check = "in --skip-empty --baseline b.json"
  private let update = "in --skip-empty --baseline b.json --update-baseline"

  @Test(arguments: [
    (Clip.scale, Clip.fake, "Changed: in/a.mp4: slide-crossfade, 120 px", "was a scale."),
    (Clip.fake, Clip.scale, "Changed: in/a.mp4: scale", "It is a scale, was a slide-crossfade."),
    (Clip.scale, Clip.slowScale, "Changed: in/a.mp4: scale", "It takes 0."),
    (Clip.scale, Clip.roundTrip, "Added: in/a.mp4: scale, 40 px", "Saved 2 recordings"),
    (Clip.scale, Clip.still, "Removed: in/a.mp4: scale, 120 px", "Saved 1 recording"),
  ])
  func itSaysWhatItDid(was: Recording, now: Recording, line: String, detail: String) throws {
    let scratch = try Scratch(["in/a.mp4": was, "in/other.mp4": Clip.scale])
    #expect(try scratch.run(update).code == 0)
    try scratch.write("in/a.mp4", now.get())
    let outcome = try scratch.run(update)
    for text in [line, detail] { outcome.expect(code: 0, saying: text) }
    #expect(try scratch.run(check).code == 0)
  }

  @Test(arguments: [("--from 100", 3), ("--from 0.9", 3), ("--min-size 500", 3), ("--ignore 0,0,240,320", 3)])
  func otherSettingsDropNothing(flags: String, code: Int) throws {
    let scratch = try Scratch(["in/a.mp4": Clip.scale])
    #expect(try scratch.run(update).code == 0)
    let saved = try scratch.data("b.json")
    try scratch.run("\(update) \(flags)").expect(code: code, saying: "would drop what was approved")
    #expect(try scratch.data("b.json") == saved && scratch.run("\(check) \(flags)").code == code)
  }

  @Test func aRunThatJudgedNothingSavesNothing() throws {
    let scratch = try Scratch(["in/a.mp4": Clip.scale])
    #expect(try scratch.run(update).code == 0)
    let saved = try scratch.data("b.json")
    try scratch.write("in/a.mp4", Clip.still.get())
    try scratch.run(update).expect(code: 1, saying: "b.json is as it was")
    #expect(try scratch.data("b.json") == saved && scratch.run(check).code == 1)
  }

  @Test func aRecordingThatIsUpdatedAloneIsListedToo() throws {
    let scratch = try Scratch(["in/a.mp4": Clip.cutOff])
    try scratch.run(update).expect(code: 3, saying: "is listed as unguarded")
    #expect(try scratch.text("b.json").contains(#""unapproved": "inconclusive""#))
  }

  @Test func theSettingsAreRemembered() throws {
    let scratch = try Scratch(["in/a.mp4": Clip.roundTrip])
    let flags =
      "--shapes all --from 0.1 --to 0.95 --min-size 30 --ignore 0,0,4,4 --region 0,0,240,320 --aspect 3:4"
    #expect(try scratch.run("\(update) \(flags)").code == 0)
    let saved = try scratch.data("b.json")
    try scratch.run("\(check) --count 1").expect(
      code: 0, saying: "Taken from the baseline: `--aspect 0.75:1`")
    #expect(try scratch.run(update).code == 0 && scratch.data("b.json") == saved)
    try scratch.run("\(update) --to 5").expect(code: 0, saying: "Added: in/a.mp4")
  }

  @Test func aRecordingThatIsGoneKeepsItsEntryAndFailsTheUpdate() throws {
    let scratch = try Scratch(["in/a.mp4": Clip.scale, "in/b.mp4": Clip.scale])
    #expect(try scratch.run(update).code == 0)
    try scratch.remove("in/b.mp4")
    try scratch.run(update).expect(code: 1, saying: "Its recording is gone")
    #expect(try scratch.entryNames() == ["in/a.mp4", "in/b.mp4"])
  }

  @Test(arguments: [(Clip.damaged, 3), (Clip.cutOff, 3), (.success(Data()), 2)])
  func whatCannotBeApprovedKeepsItsEntryOrIsListed(recording: Recording, code: Int) throws {
    let scratch = try Scratch(["in/a.mp4": Clip.scale, "in/b.mp4": Clip.scale])
    #expect(try scratch.run(update).code == 0)
    for name in ["in/b.mp4", "in/c.mp4"] { try scratch.write(name, recording.get()) }
    let outcome = try scratch.run(update)
    for text in ["keeps its earlier entry", "is listed as unguarded"] {
      outcome.expect(code: code, saying: text)
    }

    try scratch.write("in/b.mp4", Clip.slowScale.get())
    try scratch.run("in/b.mp4 --baseline b.json").expect(code: 1, saying: "It takes")
    for name in ["in/b.mp4", "in/c.mp4"] { try scratch.write(name, Clip.scale.get()) }
    try scratch.run(check).expect(code: 0, saying: #"not guarded in full: "c.mp4""#)
    try scratch.write("in/c.mp4", Clip.still.get())
    try scratch.run("\(check) --allow-inconclusive").expect(code: 3, saying: "It is not guarded")
  }

  @Test(arguments: [
    (#""name":"#, #""mine": 1, "name":"#, #"unknown key "mine""#),
    (#""verdict":"#, #""duration": 9, "verdict":"#, #""duration" is given twice"#),
    (#""recordings":"#, "// Mine\n\"recordings\":", "line 3: this file cannot hold a comment"),
  ])
  func anEditThatWouldBeLostIsAnError(old: String, new: String, message: String) throws {
    let scratch = try Scratch(["in/a.mp4": Clip.scale])
    #expect(try scratch.run(update).code == 0)
    let edited = try scratch.text("b.json").replacing(old, with: new)
    try scratch.write("b.json", edited)
    let outcome = try scratch.run(update)
    for text in [message, "b.json: line "] { outcome.expect(code: 2, saying: text) }
    #expect(try scratch.text("b.json") == edited)
  }
}

extension Scratch {
  /// Those of the baseline b.json.
  func entryNames() throws -> [String] {
    try text("b.json").matches(of: #/"name": "(.+)"/#).map { String($0.1) }
  }

  @Test func anUpdateRemovesWhatAKilledOneLeftButNotWhatALiveOneHolds() throws {
    let scratch = try Scratch(["a.mp4": Clip.scale])
    let (dead, live) = (".ringcheck-\(UUID())", ".ringcheck-\(UUID())")
    for name in [dead, live, ".ringcheck-mine"] { try scratch.write("\(name)/new-0", "{") }
    let descriptor = open(scratch.path(live), O_RDONLY | O_CLOEXEC)
    defer { close(descriptor) }
    flock(descriptor, LOCK_SH)
    try scratch.run("a.mp4 --baseline b.json --update-baseline").expect(code: 0, saying: "Saved")
    #expect(
      Set(try scratch.snapshot().keys.filter { $0.hasSuffix("new-0") }) == [
        "\(live)/new-0", ".ringcheck-mine/new-0",
      ])
  }
}
