import Foundation
import Testing

@Suite struct GateTests {
  private func recordings() throws -> Scratch {
    try Scratch([
      "good.mp4": Clip.scale, "fake.mp4": Clip.fake, "fake2.mp4": Clip.fake, "empty.mp4": Clip.empty,
      "trip.mp4": Clip.roundTrip, "short.mp4": Clip.cutOff, "damaged.gif": Clip.damaged,
    ])
  }

  @Test(arguments: [
    ("good.mp4 --min-size 100", 0, "PASS"),
    ("good.mp4 --min-size 150", 3, "`--min-size` left out 1 transition"),
    ("fake.mp4 --ignore 0,0,9,9 --ignore 190,40,12,8", 3, "`--ignore` left out 1 transition"),
    ("fake.mp4 --ignore 0,0,180,200", 1, "FAIL"),
    ("good.mp4 empty.mp4 --skip-empty", 0, "SKIPPED  empty.mp4  (no transition, and empty"),
    ("good.mp4 short.mp4", 3, "inconclusive: short.mp4"),
    ("good.mp4 short.mp4 --allow-inconclusive", 0, "Warning: it is inconclusive"),
    ("short.mp4 --allow-inconclusive", 3, "Nothing was judged"),
    ("good.mp4 empty.mp4 --allow-inconclusive", 3, "No transition"),
    ("good.mp4 damaged.gif --allow-inconclusive", 3, "damaged"), ("good.mp4 --only-matched", 2, "no rules"),
    ("good.mp4 --fail-on all", 0, "PASS"), ("fake.mp4 --platform flutter", 1, "flightShuttleBuilder"),
    ("good.mp4 --platform web", 0, "400ms ease-in-out"),
  ])
  func flags(line: String, code: Int, text: String) throws {
    try recordings().run(line).expect(code: code, saying: text)
  }

  @Test(arguments: [
    (
      #""transitions": [{"fromDiameter": 120, "toDiameter": 40}, {"fromDiameter": 40, "toDiameter": 120}]"#,
      0, "no rule matches it"
    ),
    (#""transitions": [{"toDiameter": 120}, {"toDiameter": 40}]"#, 1, "Expected it to end at 120"),
    (#""transitions": [{}, {"expect": "cut"}]"#, 1, "Expected cut."),
    (#""transitions": [{}]"#, 1, "Expected 1 transition, found 2"),
    (
      #""curve": {"kind": "ease-in-out", "duration": 0.4}, "transitions": [{}, {"duration": {"min": 0.2}}]"#,
      0, "1 passed"
    ),
    (#""transitions": [{"curve": "spring"}, {}]"#, 1, "Expected the curve spring, found ease-in-out"),
    (#""minSize": 150"#, 3, "left out 2 transitions"),
    (#""ignore": [[90, 200, 20, 20]]"#, 3, "left out 2 transitions"),
  ])
  func rules(keys: String, code: Int, text: String) throws {
    let scratch = try recordings()
    try scratch.write("rules.json", #"{"version": 1, "rules": [{"match": "trip*", \#(keys)}]}"#)
    try scratch.run(". --only-matched --config rules.json").expect(code: code, saying: text)
  }

  @Test func aLongRunAdvisesOnceAndEndsWithItsFailures() throws {
    let text = try recordings().run("fake.mp4 good.mp4 fake2.mp4 empty.mp4 -v").out
    #expect(text.ranges(of: "Likely cause").count == 1 && text.ranges(of: "--platform").count == 1)
    #expect(text.hasSuffix("  fail: fake.mp4\n  fail: fake2.mp4\n  inconclusive: empty.mp4\n"))
    #expect(text.contains("Margin between") && !text.contains("--verbose"))
  }

  @Test func thePageLoadsNothingAndShowsWhatWasSeenInstead() throws {
    let scratch = try recordings()
    #expect(try scratch.run("good.mp4 empty.mp4 fake.mp4 --html r.html --report r.md").code == 1)
    let page = try scratch.text("r.html")
    #expect(page.matches(of: #/(?:href|src)="(?!#|data:)/#).isEmpty)
    let sections = page.matches(of: #/class="recording" id="([^"]+)"( open)?/#).map { "\($0.1)\($0.2 ?? "")" }
    #expect(sections == ["recording-3 open", "recording-2 open", "recording-1"])
    for text in [page, try scratch.text("r.md")] {
      #expect(text.contains("What was seen instead") && text.contains("120 px at (100, 210)  "))
    }
    #expect(try scratch.data("r-files/empty-1-change.png").dropFirst().starts(with: "PNG".utf8))
    #expect(try scratch.run("good.mp4 --html r.html").code == 0)
    try scratch.write("index.html", "<p>Mine")
    try scratch.run("good.mp4 --html index.html").expect(code: 2, saying: "not written by ringcheck")
  }

  @Test func bashCompletesFlagsAndTheirValues() throws {
    let outcome = try Scratch().run(
      script: #"""
        "$0" --generate bash >completions
        bash -c '. ./completions; try() { COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)); _ringcheck; echo "${COMPREPLY[*]}"; }
          try ringcheck --ba; try ringcheck --platform f; try ringcheck --json ""'
        """#)
    #expect(outcome.out == "--baseline\nflutter\n\n", "\(outcome)")
  }

  @Test func boxesAreLookedForUnlessRingsAreAskedFor() throws {
    let scratch = try recordings()
    try scratch.run("empty.mp4 --shapes rings").expect(code: 3, saying: "all`.")
    #expect(try !scratch.run("empty.mp4").out.contains("--shapes"))
    try scratch.run("good.mp4 --format csv").expect(code: 0, saying: ",opacity,shape,width,height")
    try scratch.run("gone.mp4 --format csv --shapes rings").expect(code: 2, saying: ",opacity\n")
    try scratch.write("rules.json", #"{"version": 1, "shapes": "rings"}"#)
    try scratch.run("good.mp4 --format csv --config rules.json").expect(code: 0, saying: ",opacity\n")
  }
}
