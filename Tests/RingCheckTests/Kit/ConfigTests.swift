import Foundation
import RingImaging
import RingResults
import Testing

@testable import RingCheckCore

@Suite struct ConfigTests {
  private func config(rules: String, top: String = "") throws -> Config {
    try Config(parsing: Data(#"{"version": 1, \#(top) "rules": [\#(rules)]}"#.utf8))
  }

  @Test func everyKeyIsRead() throws {
    let rule = """
      {"match": "a*", "expect": ["cut", "scale"], "count": 2, "skipEmpty": true, "from": 1.5, "to": "1:05",
       "region": [1, 2, 30, 40], "scale": 3, "fromDiameter": 220, "toDiameter": 50, "diameterTolerance": 4,
       "duration": {"min": 0.3, "max": 0.8}, "toWidth": 60, "failOn": ["blink", "jump"], "curve": "ease",
       "minSize": 80, "ignore": [1, 2, 3, 4], "platform": "react-native", "allowInconclusive": true}
      """
    let settings = try #require(try config(rules: rule).rules.first).settings
    #expect(
      settings.expectation.verdicts == [.scale, .cut] && settings.count == 2 && settings.skipsEmpty == true)
    #expect(settings.fromSeconds == 1.5 && settings.toSeconds == 65 && settings.pixelsPerPoint == 3)
    #expect(settings.region == PixelRect(x: 1, y: 2, width: 30, height: 40))
    #expect(settings.expectation.lengths == [.from: [.diameter: 220], .to: [.diameter: 50, .width: 60]])
    #expect(settings.expectation.sizeTolerance == 4 && settings.expectation.durationSeconds == 0.3...0.8)
    #expect(
      settings.expectation.failOn == [.blink, .jump] && settings.expectation.curve == .init(kind: .ease))
    #expect(settings.minSizePx == 80 && settings.ignoredAreas == [PixelRect(x: 1, y: 2, width: 3, height: 4)])
    #expect(settings.platform == .reactNative && settings.allowsInconclusive == true)
    #expect(try config(rules: "", top: #""onlyMatched": true,"#).onlyMatched)
  }

  @Test(arguments: [String.Encoding.utf8, .utf16LittleEndian])
  func aHandEditedFileIsAccepted(encoding: String.Encoding) throws {
    let text =
      "\u{FEFF}// Rules\r\n{\"version\": 1, /* all */\r\n\"rules\": [{\"match\": \"a//b/*\",},],}\r\n// End"
    #expect(try Config(parsing: #require(text.data(using: encoding))).rules.map(\.glob) == ["a//b/*"])
  }

  @Test(arguments: [
    (#"{"match": "a", "expcet": "cut"}"#, #"rule 1: line 1: unknown key "expcet". Did you mean "expect"?"#),
    (#"{"match": "a", "count": 1, "count": 2}"#, #"line 1: the key "count" is given twice"#),
    (#"{"match": "a", "count": "1"}"#, #"line 1: "count" must be a whole number."#),
    (#"{"match": "a", "count": 1.5}"#, #""count" must be a whole number."#),
    (#"{"match": "a", "expect": "scael"}"#, #""expect": unknown verdict "scael". Did you mean "scale"?"#),
    (#"{"match": "a", "expect": []}"#, "at least one verdict"),
    (#"{"match": "a", "scale": NaN}"#, "but found NaN"),
    (#"{"match": "a", "toDiameter": 1e999}"#, #""toDiameter""#),
    (#"{"match": "a", "from": 2, "to": 1}"#, "window is empty"),
    (#"{"match": "a", "duration": {"min": 2, "max": 1}}"#, "the smaller as"),
    (#"{"match": "a", "duration": {"most": 2}}"#, #"rule 1: line 1: unknown key "most""#),
    (#"{"match": "a", "transitions": [{"count": 1}]}"#, #"unknown key "count""#),
    (#"{"match": "a", "count": 2, "transitions": [{}]}"#, #""count" differs"#),
    (#"{"match": "a", "curve": {"kind": "ease", "bounce": 0}}"#, "only a spring"),
    (#"{"match": "a", "ignore": [[1, 2, 3, 4], 5]}"#, "four numbers"),
    (#"{"match": "a"}, {"count": 1}"#, #"rule 2: it needs a "match""#),
    (#"{"match": "a"}, {"match": "a"}"#, "rule 2: an earlier rule"),
    ("{\n\n\"match\" \"a\"}", "line 3: not valid JSON. Expected a colon"),
    (#"{“match”: "a"}"#, "straight double quotes"), (String(repeating: "[", count: 500), "levels of nesting"),
  ])
  func aBadRuleIsNamed(rules: String, message: String) {
    let error = #expect(throws: InputError.self) { try config(rules: rules) }
    #expect(error?.message.contains(message) == true, "\(String(describing: error))")
  }

  @Test(arguments: [
    ("", "empty"), ("[]", "expected an object"), ("{}", "no version"),
    (#"{"version": 2, "new": 1}"#, "reads version 1, not 2"),
    (#"{"version": 1, "rule": []}"#, #"mean "rules""#),
  ])
  func aBadFileIsExplained(text: String, message: String) {
    let error = #expect(throws: InputError.self) { try Config(parsing: Data(text.utf8)) }
    #expect(error?.message.contains(message) == true, "\(String(describing: error))")
  }

  @Test(arguments: [
    ("*.mp4", "a/b/test.mp4", true), ("test.mp4", "a/test.mp4", true), ("est.mp4", "a/test.mp4", false),
    ("a/*", "a/b/test.mp4", true), ("**/test.mp4", "test.mp4", true), ("a/**/t.mp4", "a/t.mp4", true),
    ("a", "a/test.mp4", false), ("[x] 1.mp4", "[x] 1.mp4", true), ("t[12].mp4", "t2.mp4", true),
    ("caf\u{E9}*", "cafe\u{301}.mp4", true), ("Test.mp4", "test.mp4", false),
  ])
  func globs(glob: String, name: String, matches: Bool) {
    #expect(Rule(glob: glob, settings: Settings()).matches(RecordingLabel(path: "x", name: name)) == matches)
  }

  @Test func escapesAreRead() throws {
    #expect(try config(rules: #"{"match": "T\/\u00e9\ud83d\ude00\\\""}"#).rules.map(\.glob) == [#"T/é😀\""#])
  }

  @Test func rulesBeatFlagsWhichBeatDefaults() throws {
    let config = try config(
      rules: #"{"match": "*", "from": 1, "to": 9}, {"match": "a", "to": 5, "count": 1}"#,
      top: #""scale": 2, "expect": "cut", "skipEmpty": true,"#)
    var flags = Settings()
    (flags.pixelsPerPoint, flags.fromSeconds) = (3, 0.5)
    let settings = config.settings(for: RecordingLabel(path: "a"), flags: flags)
    #expect(settings.expectation.verdicts == [.cut] && settings.pixelsPerPoint == 3)
    #expect(settings.fromSeconds == 1 && settings.toSeconds == 5 && settings.skipsEmpty == false)
    #expect(config.settings(for: RecordingLabel(path: "b"), flags: flags).skipsEmpty == true)
  }
}
