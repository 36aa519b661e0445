import Foundation
import RingResults
import Testing

@testable import RingCheckCore

@Suite struct InputsTests {
  private func names(in scratch: Scratch, hasFrameRate: Bool = false) -> [String] {
    Inputs(paths: [scratch.url.path]) { _ in hasFrameRate }.checks
      .map { $0.label.name + ($0.error == nil ? "" : " (error)") }
  }

  @Test func aWalkFindsRecordingsAloneAndSurvivesLoops() throws {
    let scratch = try Scratch([
      "✓ b/test.mp4": Clip.scale, "z/test.mp4": Clip.scale, "no-extension": Clip.scale,
    ])
    try scratch.write("notes.txt", "text")
    try scratch.write("._no-extension.mp4", "metadata")
    try scratch.write("manifest.json", #"{"flows": []}"#)
    try scratch.link("z/loop", to: "..")
    try scratch.link("a-link", to: "z")
    try scratch.link("self", to: "self")
    #expect(mkfifo(scratch.path("pipe"), 0o600) == 0)
    #expect(names(in: scratch) == ["no-extension", "z/test.mp4", "✓ b/test.mp4"])
  }

  @Test func whatIsNamedLikeARecordingIsCheckedWhateverItIs() throws {
    let scratch = try Scratch()
    try scratch.write("empty.wmv", "")
    try scratch.link("gone.mp4", to: "nowhere")
    #expect(mkfifo(scratch.path("pipe.mp4"), 0o600) == 0)
    #expect(names(in: scratch) == ["empty.wmv", "gone.mp4", "pipe.mp4"])
  }

  @Test(.disabled(if: getuid() == 0, "root may read anything"), arguments: [0o600, 0o100, 0] as [mode_t])
  func whatMayNotBeLookedIntoIsNotPassedOver(mode: mode_t) throws {
    let scratch = try Scratch(["a/b/fake.mp4": Clip.fake, "unreadable": Clip.fake])
    try scratch.link("link", to: "a/b")
    try #require(chmod(scratch.path("a"), mode) == 0 && chmod(scratch.path("unreadable"), 0) == 0)
    defer { chmod(scratch.path("a"), 0o700) }
    let linked = mode == 0o100 ? ["unreadable", "link/fake.mp4"] : ["link (error)", "unreadable"]
    #expect(names(in: scratch) == ["a (error)"] + linked)
  }

  @Test func aFolderPastThePathLimitIsAnError() throws {
    let scratch = try Scratch(["good.mp4": Clip.scale])
    let name = String(repeating: "d", count: 200)
    // Built from the inside out, as no call takes the whole path.
    let nesting = "mkdir $1; for _ in $(seq 25); do mkdir up; mv $1 up; mv up $1; done"
    try #require(try scratch.run(script: nesting, arguments: [name]).code == 0)
    let errors = Inputs(paths: [scratch.url.path]).checks.map(\.error)
    #expect(errors.count == 2 && errors[0]?.contains("shallower") == true && errors[1] == nil)
    try #require(try scratch.run(script: "rm -r $1", arguments: [name]).code == 0)
  }

  // macOS's file system allows neither kind of name.
  #if os(Linux)
    @Test func namesThatAreNotUTF8AreErrorsIfTheyCouldBeRecordings() throws {
      let scratch = try Scratch(["good.mp4": Clip.scale])
      let script = #"e=$(printf '\351'); mkdir a$e; cp good.mp4 b$e; : >c$e.mp4; echo text >d$e.txt"#
      try #require(try scratch.run(script: script).code == 0)
      #expect(
        names(in: scratch) == ["a\u{FFFD} (error)", "b\u{FFFD} (error)", "c\u{FFFD}.mp4 (error)", "good.mp4"])
      try #require(try scratch.run(script: "rm -r ./*").code == 0)
    }

    @Test func namesThatDifferOnlyInHowAnAccentIsComposedAreTwoRecordings() throws {
      let scratch = try Scratch()
      try #require(
        try scratch.run(script: #": >$(printf '\303\251').mp4; : >$(printf 'e\314\201').mp4"#).code == 0)
      #expect(names(in: scratch).count == 2)
    }
  #endif

  @Test func aResultBundleIsAnErrorUntilItIsExported() throws {
    let scratch = try Scratch(["out/1.mp4": Clip.scale])
    try scratch.write("R.xcresult/Info.plist", "")
    #expect(names(in: scratch) == ["out/1.mp4", "R.xcresult (error)"])
    try scratch.write("out/manifest.json", manifest(["1.mp4": "T/a()"]))
    #expect(names(in: scratch) == ["T/a() on iPhone 16"])
  }

  @Test func aCountOrdersPicturesWhoseNamesHoldATimeToo() throws {
    let scratch = try Scratch()
    for number in 8...11 { try scratch.write("frames/at-\(number * 33)ms-\(number).png", "") }
    for name in ["shot-10-15.png", "shot-12-40.png", "shot-17-05.png"] {
      try scratch.write("shots/\(name)", "")
    }
    #expect(names(in: scratch, hasFrameRate: true) == ["frames"])
    #expect(Inputs(paths: [scratch.url.path]) { _ in true }.checks.first?.source.paths.count == 4)
  }

  @Test func numberedPicturesAreRecordingsOnlyWithAFrameRate() throws {
    let scratch = try Scratch()
    let files = ["one/9.png", "one/10.png", "one/logo.png", "lone/shot-1.png"]
    for name in files + ["t1-0@3x.JPG", "t1-1@3x.JPG", "t1-2@3x.JPG", "t2-0@3x.JPG", "t2-1@3x.JPG"] {
      try scratch.write(name, "")
    }
    #expect(names(in: scratch, hasFrameRate: true) == ["one", "t1-#@3x.JPG", "t2-#@3x.JPG"])
    let first = try #require(Inputs(paths: [scratch.path("one")]) { _ in true }.checks.first)
    #expect(Set(first.source.paths) == Set(files[..<2].map(scratch.path)))
    #expect(Inputs(paths: [scratch.url.path]).checks.map { $0.error?.contains("--frame-rate") } == [true])
  }

  @Test(arguments: ["", " \n", "\0\0\0", #"[{"testIdentifier": "T/a"#])
  func aManifestCutOffBeforeItsFirstNameIsAnError(text: String) throws {
    let scratch = try Scratch(["1.mp4": Clip.scale])
    try scratch.write("manifest.json", text)
    #expect(names(in: scratch) == ["manifest.json (error)", "1.mp4"])
  }

  @Test func aNumberForARepeatedNameNeverClashesWithAnotherName() throws {
    let scratch = try Scratch([
      "1.mp4": Clip.scale, "2.mp4": Clip.scale, "3.mp4": Clip.scale, "4.mp4": Clip.scale,
    ])
    try scratch.write(
      "manifest.json", manifest(["1.mp4": "a", "2.mp4": "a", "3.mp4": "a", "4.mp4": "a on iPhone 16 (2)"]))
    #expect(Set(names(in: scratch)).count == 4)
  }

  @Test func aManifestNamesAndOrdersItsRecordings() throws {
    let scratch = try Scratch(["1.mp4": Clip.scale, "2.mp4": Clip.scale, "3.mp4": Clip.scale])
    try scratch.write(
      "manifest.json",
      manifest(["1.mp4": "T/b()", "2.mp4": "T/a()", "3.mp4": "T/b()", "4.mp4": "T/c()", "5.png": "T/d()"]))
    #expect(
      names(in: scratch) == [
        "T/a() on iPhone 16", "T/b() on iPhone 16", "T/b() on iPhone 16 (2)", "T/c() on iPhone 16 (error)",
      ])
  }

  @Test func aManifestNeedsOnlyFileNames() throws {
    let text =
      #"[{"attachments": {"exportedFileName": "a.mp4", "deviceName": " ", "timestamp": "noon", "arguments": [1]}}]"#
    #expect(try Manifest(parsing: Data(text.utf8))?.entries == ["a.mp4": Manifest.Entry()])
  }

  @Test func aDamagedManifestIsAnErrorThatStopsNothingElse() throws {
    let scratch = try Scratch(["1.mp4": Clip.scale])
    try scratch.write("manifest.json", String(manifest(["1.mp4": "T/a()"]).dropLast(5)))
    #expect(names(in: scratch) == ["manifest.json (error)", "1.mp4"])
  }

  @Test func aManifestCannotLeadOutOfItsFolder() throws {
    let scratch = try Scratch(["outside.mp4": Clip.scale])
    try scratch.write("in/manifest.json", manifest(["../outside.mp4": "T/a()"]))
    #expect(Inputs(paths: [scratch.path("in")]).checks.map { $0.error != nil } == [true])
  }

  @Test func severalInputsAreNamedByPathAndCheckedOnce() throws {
    let scratch = try Scratch(["a/test.mp4": Clip.scale, "b/test.mp4": Clip.scale])
    let checks = Inputs(paths: ["b", "a", "a/./test.mp4"].map(scratch.path)).checks
    #expect(checks.map(\.label.name) == ["b/test.mp4", "a/test.mp4"].map(scratch.path))
  }
}
