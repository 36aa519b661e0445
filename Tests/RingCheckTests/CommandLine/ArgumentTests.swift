import RingCheckCore
import RingImaging
import Testing

@testable import RingCheckCLI

@Suite struct ArgumentTests {
  private func parse(_ line: String) throws -> Request {
    try ArgumentParser.parse(line.split(separator: " ").map(String.init))
  }

  @Test func flagsTakeValuesEitherWayAndStopAtTwoDashes() throws {
    var expected = Options(paths: ["a", "-", "--help", "--"], format: .csv, isVerbose: true, jobCount: 3)
    expected.settings.expectation.verdicts = [.scale, .crossfade, .cut]
    (expected.settings.fromSeconds, expected.settings.toSeconds) = (2.5, 62.5)
    expected.settings.region = PixelRect(x: 0, y: 1, width: 20, height: 30)
    expected.reportPath = "x=y.md"
    let line =
      "--format=csv a -v -j 3 --expect cut,scale --expect=crossfade --from 2.5 --to=1:02.5 "
      + "--region 0,1,20,30 --report=x=y.md - -- --help --"
    #expect(try parse(line) == .check(expected))
  }

  @Test func aShortFlagMayHoldItsValue() throws {
    #expect(try parse("a -j1") == .check(Options(paths: ["a"], jobCount: 1)))
  }

  @Test func helpWinsOverMistakesAndListsEveryFlag() throws {
    #expect(try parse("--nonsense -h") == .help)
    #expect(try parse("--version") == .version)
    for flag in Flag.allCases { #expect(Manual.help.contains(flag.rawValue)) }
  }

  @Test(arguments: Generated.allCases)
  func everyManualHasEveryFlag(kind: Generated) throws {
    #expect(try parse("--generate \(kind.rawValue)") == .generate(kind))
    let text = kind.text.replacing(#"\-"#, with: "-").replacing(" -l ", with: " --")
    for flag in Flag.allCases { #expect(text.contains(flag.rawValue)) }
  }

  @Test(arguments: [
    ("", "no recording given"), ("a --fromat json", "Did you mean --format?"),
    ("a --skip", "mean --skip-empty?"),
    ("a -verbose", "mean --verbose?"), ("-x.mp4", "Put -- before"),
    ("a --format jsno", #"Did you mean "json"?"#),
    ("a --json --verbose", "--json needs a value"), ("a --verbose=1", "takes no value"),
    ("a --from nan", #"--from: "nan" is not a time"#), ("a --from -1", "not a time"),
    ("a --to 1:60", "not a time"),
    ("a --from 2 --to 2", "window is empty"), ("a --from 99999999999999999999", "a time must be"),
    ("a --region 1,2,3", "not a region"), ("a --region 0,0,9223372036854775807,20", "each from 0 to"),
    ("a --region 0,0,8,8", "at least 16 px"), ("a --scale 0", "pixels per point"),
    ("a --count 1.5", "not a count"),
    ("a --jobs 0", "not a number of jobs"), ("a --expect inconclusive", "never passes"),
    ("a --fail-on blnk", #"Did you mean "blink"?"#), ("a --platform ios", "Use swiftui, uikit"),
    ("a --min-size big", "not a size"), ("a --ignore 1,2", "not a region"),
    ("--generate csh", "unknown kind"),
    ("a --aspect 2", "not an aspect"), ("a --aspect 0:0", "neither side"),
    ("a --frame-rate 0", "from 0.1 to 1000"),
    ("a --config b --config c", "given twice"), ("a --json -", "use --format"),
  ])
  func aMistakeIsExplained(line: String, message: String) {
    let error = #expect(throws: InputError.self) { try parse(line) }
    #expect(error?.message.contains(message) == true, "\(String(describing: error))")
  }
}
