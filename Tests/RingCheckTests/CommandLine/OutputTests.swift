import Foundation
import Testing

@testable import RingCheckCLI

@Suite struct OutputTests {
  @Test func everyOutputComesFromOneRunWhateverTheJobs() throws {
    let scratch = try Scratch(["in/a.mp4": Clip.fake, "in/b.mp4": Clip.scale, "in/c.mp4": Clip.empty])
    try scratch.write("summary", "Earlier step")
    let outcome = try scratch.run(
      script:
        #"GITHUB_STEP_SUMMARY=summary "$0" in -j 3 --format github --json o/r.json --junit o/r.xml --report o/r.md"#
    )
    #expect(outcome.code == 1 && outcome.err.isEmpty)
    #expect(outcome.out.hasPrefix("::error file=in/a.mp4,"))
    #expect(try scratch.text("summary").hasPrefix("Earlier step\n\n# ringcheck: fail"))
    #expect(try scratch.text("o/r.xml").contains("[[ATTACHMENT|o/r-files/a-1-filmstrip.png]]"))
    #expect(try scratch.run("in -j 1 --format json").out == scratch.text("o/r.json"))
  }

  @Test func aReportFromAPipeHasPicturesThatItsLinksReach() throws {
    let scratch = try Scratch(["a.mp4": Clip.fake])
    let outcome = try scratch.run(script: #"cat a.mp4 | "$0" - --report 'my (r) #1.md'"#)
    #expect(outcome.code == 1 && outcome.out.hasPrefix("FAIL  standard input"))
    let links = try scratch.text("my (r) #1.md").matches(of: #/!\[[^\]]+\]\(([^) ]+)\)/#)
    let heads = try links.map {
      try scratch.data(String($0.1).removingPercentEncoding ?? "").dropFirst().prefix(3)
    }
    #expect(heads.map { String(decoding: $0, as: UTF8.self) } == ["PNG", "svg", "IF8"])
  }

  @Test func aReportReplacesOnlyItsOwnFilesAndIsNeverItsOwnInput() throws {
    let scratch = try Scratch(["a|b <i> [x](y) #1.mp4": Clip.scale, "old.mp4": Clip.scale])
    #expect(try scratch.run(". --report r.md").code == 0)
    try scratch.write("r-files/mine.txt", "keep")
    try FileManager.default.removeItem(atPath: scratch.path("old.mp4"))
    #expect(try scratch.run(". --report r.md").code == 0)
    #expect(try scratch.text("r.md").contains("1 recording: 1 passed."))
    let pictures = ["chart.svg", "filmstrip.png", "replay.gif"].map { "a-b-i-x-y-1-1-\($0)" }
    #expect(
      try FileManager.default.contentsOfDirectory(atPath: scratch.path("r-files")).sorted()
        == [".ringcheck-pictures"] + pictures + ["mine.txt"])
  }

  @Test(arguments: [
    ("a.mp4 --json ./a.mp4", "is an input"), ("a.mp4 --junit link", "is an input"),
    ("--json b.mp4 a.mp4", "is a recording"), ("a.mp4 --config rules --junit rules", "is an input"),
    ("a.mp4 --json rules", "holds rules"), ("a.mp4 --report README.md", "not written by ringcheck"),
    ("a.mp4 --json x --junit ./x", "two outputs"), ("a.mp4 --json r-files", "is a folder"),
    ("a.mp4 --report r.md", "is in the way"), ("a.mp4 --json README.md/x", "not a folder"),
    ("a.mp4 --json new/../a.mp4", "is an input"), ("a.mp4 --junit x/y/../../link", "is an input"),
    ("a.mp4 --report new/../README.md", "not written by ringcheck"), ("a.mp4 --json new/..", "is a folder"),
    ("a.mp4 --json dangling", "is a recording"), ("a.mp4 --json loop", "form a loop"),
    ("a.mp4 --json new/../x --junit x", "two outputs"),
  ])
  func nothingOfTheUsersIsOverwritten(line: String, message: String) throws {
    let scratch = try Scratch(["a.mp4": Clip.scale, "b.mp4": Clip.fake])
    try scratch.link("link", to: "a.mp4")
    try scratch.link("dangling", to: "new/../b.mp4")
    try scratch.link("loop", to: "loop")
    try scratch.write("rules", #"{"version": 1}"#)
    try scratch.write("README.md", "# Mine")
    try scratch.write("r-files/a-1-replay.gif", "mine")
    let before = try scratch.snapshot()
    let outcome = try scratch.run(line)
    #expect(outcome.code == 2 && outcome.err.contains(message), "\(outcome)")
    #expect(try scratch.snapshot() == before)
  }

  @Test func anOutputIsWrittenThroughALinkAndKeepsItsPermissions() throws {
    let scratch = try Scratch(["a.mp4": Clip.scale])
    try scratch.write("private.json", "earlier")
    try scratch.link("link.json", to: "private.json")
    let outcome = try scratch.run(
      script: #"chmod 600 private.json; "$0" a.mp4 --json link.json; ls -l private.json"#)
    #expect(outcome.out.contains("-rw-------"), "\(outcome)")
    #expect(try scratch.text("private.json").contains("schemaVersion"))
  }

  @Test(arguments: [
    #"GITHUB_STEP_SUMMARY=a.mp4 "$0" a.mp4 --format github"#, #""$0" - --json /dev/stdin <a.mp4"#,
    // The recording appears after the early check, while the run waits for its input.
    #"mv a.mp4 b; (cat b; head -c 300000 /dev/zero; mv b a.mp4) | "$0" - --json a.mp4"#,
  ])
  func aRecordingIsSafeFromEveryOutput(script: String) throws {
    let scratch = try Scratch(["a.mp4": Clip.scale])
    #expect(try scratch.run(script: script).code == 2)
    #expect(try scratch.data("a.mp4") == Clip.scale.get())
  }

  @Test func oneOutputNeverReplacesAnother() throws {
    let scratch = try Scratch(["a.mp4": Clip.scale])
    let outcome = try scratch.run("a.mp4 --report r.md --json r-files/a-1-chart.svg")
    #expect(outcome.code == 2 && outcome.err.contains("two outputs"))
    #expect(try scratch.text("r-files/a-1-chart.svg").hasPrefix("<svg"))
  }

  @Test func aDanglingLinkIsWrittenThrough() throws {
    let scratch = try Scratch(["a.mp4": Clip.scale])
    try scratch.link("link.json", to: "art/real.json")
    #expect(try scratch.run("a.mp4 --json link.json").code == 0)
    #expect(try scratch.text("art/real.json").contains("schemaVersion"))
  }

  @Test func runsAtOnceLeaveOneWholeReport() throws {
    let scratch = try Scratch(["a.mp4": Clip.scale, "b.mp4": Clip.fake])
    let outcome = try scratch.run(script: #"(for f in a b a b; do "$0" $f.mp4 --report r.md & done) | cat"#)
    #expect(outcome.err.isEmpty)
    let stem = try scratch.text("r.md").contains("a.mp4") ? "a" : "b"
    #expect(
      try FileManager.default.contentsOfDirectory(atPath: scratch.path("r-files")).sorted()
        == [".ringcheck-pictures"] + ["chart.svg", "filmstrip.png", "replay.gif"].map { "\(stem)-1-\($0)" })
  }

  @Test func aFailedCommitPutsTheOldFilesBack() throws {
    let scratch = try Scratch()
    try scratch.write("picture", "old")
    try scratch.write("taken/file", "mine")
    do {
      let staging = try Staging(in: scratch.url.path)
      for name in ["picture", "taken"] { try staging.add("new".utf8, as: scratch.path(name)) }
      #expect(throws: (any Error).self) { try staging.commit() }
    }
    #expect(try scratch.text("picture") == "old" && scratch.snapshot().count == 3)
  }

  @Test func aFailedWriteLeavesThePreviousFilesWhole() throws {
    let scratch = try Scratch(["a.mp4": Clip.scale, "b.mp4": Clip.fake])
    #expect(try scratch.run("a.mp4 --report r.md --json r.json").code == 0)
    let before = try scratch.snapshot()
    let outcome = try scratch.run(script: #"ulimit -f 4; "$0" b.mp4 --report r.md --json r.json"#)
    #expect(outcome.code == 2 && outcome.out.hasPrefix("FAIL"))
    #expect(
      outcome.err.contains("r.md: cannot be written") && outcome.err.contains("r.json: cannot be written"))
    #expect(try scratch.snapshot() == before)
  }

  @Test func aReportWhosePlaceIsTakenKeepsTheOldPictures() throws {
    let scratch = try Scratch(["a.mp4": Clip.scale, "b.mp4": Clip.fake])
    #expect(try scratch.run("a.mp4 --report r.md").code == 0)
    let before = try scratch.snapshot().filter { $0.key != "r.md" }
    // The report's own place is taken after the early check, while the run waits for its input.
    let script = #"(cat b.mp4; head -c 300000 /dev/zero; rm r.md; mkdir r.md) | "$0" - --report r.md"#
    let outcome = try scratch.run(script: script)
    #expect(outcome.code == 2 && outcome.err.contains("r.md: is a folder"), "\(outcome)")
    #expect(try scratch.snapshot().filter { $0.key != "r.md" } == before)
  }

  /// The input never ends, so only the interruption can end the run.
  @Test(.timeLimit(.minutes(1)), arguments: [SIGINT, SIGHUP, SIGPIPE])
  func anInterruptionEndsTheRunAndLeavesNoFile(signal: Int32) throws {
    let scratch = try Scratch()
    let process = scratch.process(script: #"exec "$0" - --json r.json --report r.md"#)
    let (input, output) = (Pipe(), Pipe())
    (process.standardInput, process.standardOutput) = (input, output)
    try process.runToEnd {
      // More than a pipe holds, so this returns only once the run is under way.
      try input.fileHandleForWriting.write(contentsOf: Data(count: 1 << 20))
      if signal != SIGPIPE {
        kill(process.processIdentifier, signal)
      } else {
        try output.fileHandleForReading.close()
      }
    }
    #expect(process.terminationReason == .uncaughtSignal && process.terminationStatus == signal)
    #expect(try scratch.snapshot().isEmpty)
    withExtendedLifetime(input) {}
  }
}
