import Foundation
import Testing

@Suite struct ExitCodeTests {
  @Test(arguments: [
    ("good.mp4", 0, "PASS  good.mp4"), ("fake.mp4", 1, "Likely cause"),
    ("gone.mp4", 2, "gone.mp4: no such file"),
    ("empty.mp4", 3, "No transition: saw"), ("one.mp4", 3, "single frame"), ("damaged.gif", 3, "damaged"),
    ("fake.mp4 --expect cut,slide-crossfade", 0, "PASS"), ("good.mp4 --count 2", 1, "Expected 2 transitions"),
    ("good.mp4 --to 0.25", 3, "No transition"), ("good.mp4 --from 1:00", 3, "the recording ends at"),
    ("good.mp4 --region 0,0,20,20", 3, "still"), ("good.mp4 --region 900,0,20,20", 2, "outside the 240x320"),
    ("good.mp4 --bogus", 2, "Usage:"),
    ("gone.mp4 fake.mp4 good.mp4", 2, "1 failed, 1 could not be read, 1 passed"),
    ("--version", 0, "ringcheck 0."),
  ])
  func files(line: String, code: Int, text: String) throws {
    let scratch = try Scratch([
      "good.mp4": Clip.scale, "fake.mp4": Clip.fake, "empty.mp4": Clip.empty, "one.mp4": Clip.singleFrame,
      "damaged.gif": Clip.damaged,
    ])
    try scratch.run(line).expect(code: code, saying: text)
  }

  @Test(arguments: [
    ("ok --skip-empty", 0, "PASS  a/test.mp4"), ("ok", 3, "1 inconclusive, 1 passed"),
    ("ok/b --skip-empty", 3, "Nothing was judged"), ("bad", 1, "FAIL  b/test.mp4"),
    ("broken", 2, "PASS  b.mp4"), ("none", 2, "no recordings"),
    ("R.xcresult", 2, "xcresulttool export attachments"),
  ])
  func folders(line: String, code: Int, text: String) throws {
    let scratch = try Scratch([
      "ok/a/test.mp4": Clip.scale, "ok/b/test.mp4": Clip.empty, "bad/a/test.mp4": Clip.empty,
      "bad/b/test.mp4": Clip.fake, "broken/a.mp4": .success(Data()), "broken/b.mp4": Clip.scale,
      "none/log.txt": .success(Data()), "R.xcresult/Data/a.mp4": Clip.scale,
    ])
    try scratch.run(line).expect(code: code, saying: text)
  }

  @Test(arguments: [
    (Clip.scale, 0, "PASS"), (Clip.fake, 1, "FAIL"), (.success(Data()), 2, "ERROR"),
    (Clip.empty, 3, "INCONCLUSIVE"),
  ])
  func manifests(clip: Result<Data, any Error>, code: Int, badge: String) throws {
    let scratch = try Scratch(["1.mp4": Clip.scale, "2.mp4": clip])
    try scratch.write("manifest.json", manifest(["1.mp4": "Timer/open()", "2.mp4": "Timer/close()"]))
    try scratch.run(".").expect(code: code, saying: "\(badge)  Timer/close() on iPhone 16")
  }

  @Test(arguments: [
    (#"{"match": "T/good()", "count": 1, "scale": 2, "fromDiameter": 60, "toDiameter": 20}"#, 0, "1 passed"),
    (#"{"match": "T/good()", "duration": {"max": 0.1}}"#, 1, "at most 0.1 s"),
    (#"{"match": "T/removed()"}"#, 1, "matches no recording"),
    (#"{"match": "T/empty()", "count": 1}"#, 1, "Expected 1 transition, found 0"),
    (#"{"match": "*", "verdict": "scale"}"#, 2, #"ringcheck.json: rule 1: line 1: unknown key "verdict""#),
    (#"{"match": "T/empty*", "expect": "scale"}"#, 3, "none of the recordings that it matches has one"),
  ])
  func rules(rule: String, code: Int, text: String) throws {
    let scratch = try Scratch(["1.mp4": Clip.scale, "2.mp4": Clip.empty])
    try scratch.write("manifest.json", manifest(["1.mp4": "T/good()", "2.mp4": "T/empty()"]))
    try scratch.write("ringcheck.json", #"{"version": 1, "rules": [\#(rule)]}"#)
    try scratch.run(". --skip-empty --config ringcheck.json").expect(code: code, saying: text)
  }
}
