import Foundation
import RingReports
import Testing

@testable import RingCheckCore

@Suite struct DiscoveryTests {
  private func names(in scratch: Scratch) -> [String] {
    Discovery(paths: [scratch.url.path]).checks.map { $0.label.name + ($0.error == nil ? "" : " (error)") }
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
    #expect(mkfifo(scratch.path("pipe.mp4"), 0o600) == 0)
    #expect(names(in: scratch) == ["no-extension", "z/test.mp4", "✓ b/test.mp4"])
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
    #expect(Discovery(paths: [scratch.path("in")]).checks.map { $0.error != nil } == [true])
  }

  @Test func severalInputsAreNamedByPathAndCheckedOnce() throws {
    let scratch = try Scratch(["a/test.mp4": Clip.scale, "b/test.mp4": Clip.scale])
    let checks = Discovery(paths: ["b", "a", "a/./test.mp4"].map(scratch.path)).checks
    #expect(checks.map(\.label.name) == ["b/test.mp4", "a/test.mp4"].map(scratch.path))
  }
}
