import Foundation
import Testing

/// Each way of naming an element.
@Suite struct ElementTests {
  private let rests = "40,150,120,120:176,24,40,40"
  private let ghost = "ghost=0,0,20,20:0,280,40,40"
  /// The same rests on a screen of 120 by 160.
  private static let timer = """
    {"name": "timer", "from": {"x": 20, "y": 75, "width": 60, "height": 60},
     "to": {"x": 88, "y": 12, "width": 20, "height": 20}}
    """
  private static let file =
    #"{"version": 1, "screen": {"width": 120, "height": 160}, "elements": [\#(timer)]}"#
  private let judged = "slide-crossfade of `timer`"

  @Test func byFlag() throws {
    let scratch = try Scratch(["good.mp4": Clip.roundTrip, "fake.mp4": Clip.fake])
    try scratch.run("good.mp4 --element \(rests) --count 2").expect(code: 0, saying: "scale of `element 1`")
    try scratch.run("fake.mp4 --element timer=\(rests) --min-size 500").expect(code: 1, saying: judged)
    try scratch.run("good.mp4 --element \(rests) --from 0.9 --count 1 --format json").expect(
      code: 0, saying: #""element": "element 1""#)
  }

  @Test(arguments: ["in", "in/a.b.mp4", "in/a.b.elements.json in/a.b.mp4"])
  func byAFileBesideTheRecording(given: String) throws {
    let scratch = try Scratch(["in/a.b.mp4": Clip.fake])
    try scratch.write("in/a.b.elements.json", Self.file)
    try scratch.run(given).expect(code: 1, saying: judged)
  }

  @Test(arguments: ["in", "in/a.mp4", "in/a.Elements.JSON in/a.mp4"])
  func byAFileWithCapitalsInItsSuffix(given: String) throws {
    let scratch = try Scratch(["in/a.mp4": Clip.fake])
    try scratch.write("in/a.Elements.JSON", Self.file)
    try scratch.run(given).expect(code: 1, saying: judged)
  }

  @Test(arguments: [
    "a.element.json", "a.mp4.elements.json", "a.elements.json.txt", "a-elements.json", "a.elements",
  ])
  func aSlipInTheFilesNameIsAnError(name: String) throws {
    let scratch = try Scratch(["in/a.mp4": Clip.scale])
    try scratch.write("in/\(name)", Self.file)
    for given in ["in", "in/a.mp4"] { try scratch.run(given).expect(code: 2, saying: name) }
  }

  @Test func otherFilesBesideARecordingAreNoSlip() throws {
    let scratch = try Scratch(["a.mp4": Clip.scale])
    for name in ["a.json", "a.elements.json.bak", "b.element.json"] { try scratch.write(name, "{}") }
    try scratch.run("a.mp4").expect(code: 0, saying: "PASS")
  }

  @Test func aRuleWithNoElementsLeavesTheFlagsAlone() throws {
    let scratch = try Scratch(["a.mp4": Clip.scale])
    try scratch.write("c.json", #"{"version": 1, "rules": [{"match": "a.mp4", "elements": []}]}"#)
    try scratch.run("a.mp4 --config c.json --element \(ghost)").expect(code: 3, saying: "`ghost`")
  }

  @Test func aScreenThatFitsOnlyOnItsSideIsAnError() throws {
    let scratch = try Scratch(["a.mp4": Clip.scale])
    try scratch.write(
      "a.elements.json",
      Self.file.replacing(#""width": 120, "height": 160"#, with: #""width": 160, "height": 120"#))
    try scratch.run("a.mp4").expect(code: 2, saying: "only on its side")
  }

  @Test func byAFileBesideAFolderOfPictures() throws {
    let scratch = try Scratch()
    for (number, picture) in try Clip.fakePictures.get().enumerated() {
      try scratch.write("in/open/\(number).png", picture)
    }
    try scratch.write("in/open.elements.json", Self.file)
    try scratch.run("in").expect(code: 2, saying: #""frameRate""#)
    try scratch.run("in --frame-rate 30").expect(code: 1, saying: judged)
    try scratch.write(
      "in/open.elements.json", Self.file.replacing(#""screen""#, with: #""frameRate": 30, "screen""#))
    for given in ["in", "in/open/", "in/open/."] { try scratch.run(given).expect(code: 1, saying: judged) }
  }

  @Test func byAnAttachmentOfTheSameTestAndDevice() throws {
    func export(elementsOn device: String) -> String {
      """
      [{"testIdentifier": "T/a()", "attachments": [{"exportedFileName": "1.mp4", "deviceName": "iPhone"},
        {"exportedFileName": "2", "deviceName": "\(device)", "suggestedHumanReadableName": "ringcheck-elements_0_2"}]}]
      """
    }
    let scratch = try Scratch(["in/1.mp4": Clip.fake])
    try scratch.write("in/2", Self.file)
    try scratch.write("in/manifest.json", export(elementsOn: "iPhone"))
    for given in ["in", "in/1.mp4"] { try scratch.run(given).expect(code: 1, saying: judged) }
    try scratch.run("in --json in/2").expect(code: 2, saying: "is an input")
    try scratch.write("in/manifest.json", export(elementsOn: "iPad"))
    try scratch.run("in").expect(code: 2, saying: "names elements, but has no recording")
  }

  @Test func byARuleInPoints() throws {
    let scratch = try Scratch(["a.mp4": Clip.fake])
    try scratch.write(
      "c.json", #"{"version": 1, "scale": 2, "rules": [{"match": "a*", "elements": [\#(Self.timer)]}]}"#)
    try scratch.run("a.mp4 --config c.json").expect(code: 1, saying: judged)
  }

  @Test(arguments: [
    "", "--skip-empty", "--allow-inconclusive", "--count 1 --skip-empty --allow-inconclusive",
  ])
  func noFlagExcusesAnElementWithNoTransition(flags: String) throws {
    let scratch = try Scratch(["a.mp4": Clip.scale])
    try scratch.run("a.mp4 --element \(rests) --element \(ghost) \(flags)").expect(
      code: 3, saying: "No transition of `ghost`")
  }

  @Test func aBaselineKeepsTheNames() throws {
    let scratch = try Scratch(["a.mp4": Clip.scale])
    try scratch.run("a.mp4 --element timer=\(rests) --baseline b.json --update-baseline").expect(
      code: 0, saying: "Added: a.mp4: scale of `timer`")
    try scratch.run("a.mp4 --baseline b.json").expect(code: 0, saying: "scale of `timer`")
    try scratch.write("a.mp4", Clip.fake.get())
    try scratch.run("a.mp4 --element timer=\(rests) --baseline b.json").expect(code: 1, saying: "was a scale")
  }

  @Test func anUpdateDropsNoFlightOfANamedElement() throws {
    let scratch = try Scratch(["a.mp4": Clip.roundTrip])
    let update = "a.mp4 --element timer=\(rests) --baseline b.json --update-baseline"
    #expect(try scratch.run(update).code == 0)
    let saved = try scratch.data("b.json")
    try scratch.write("a.mp4", Clip.scale.get())
    try scratch.run(update).expect(code: 1, saying: "`timer` has lost a transition")
    #expect(try scratch.data("b.json") == saved)
  }

  @Test(arguments: ["ghost=0,0,20,20:0,280,40,40", "ghost=0,0,20,20"])
  func aBaselineListsAnElementThatDidNotFly(ghost: String) throws {
    let scratch = try Scratch(["a.mp4": Clip.scale])
    let named = "a.mp4 --element timer=\(rests) --baseline b.json"
    try scratch.run("\(named) --element \(ghost) --update-baseline").expect(
      code: 3, saying: "`ghost` has no transition. It is listed as unguarded.")
    try scratch.run("a.mp4 --baseline b.json").expect(code: 3, saying: "No transition of `ghost`")
    try scratch.run(named).expect(code: 3, saying: "this run does not name it")
    try scratch.run("\(named) --update-baseline").expect(code: 0, saying: "Removed: a.mp4: `ghost`")
    #expect(try scratch.run("a.mp4 --baseline b.json").code == 0)
  }

  @Test(arguments: [
    ("a.mp4 --element 240,0,50,50", "rectangle 240,0,50,50 px, which lies outside the 240x320 picture"),
    ("a.mp4 --element 0,0,50,50:-60,0,50,50", "rectangle -60,0,50,50 px"),
    ("a.mp4 --element 0,0,90000,6", "far larger than the 240x320 picture"),
    ("a.mp4 --element 1,2,3", "is not an element"), ("a.mp4 --element 1,2,3,nan", "is not an element"),
    ("a.mp4 --element 1,2,0,4", "above 0"),
    ("a.mp4 --element a=1,2,3,4 --element a=5,6,7,8", "are called \"a\""),
    ("b.mp4", #"b.elements.json: line 1: unknown key "elemnts". Did you mean "elements"?"#),
    ("c.mp4", "c.elements.json: the element \"timer\" has the rectangle"),
    ("lost", "gone.elements.json: this elements file has no recording"),
    ("a.mp4 --json c.elements.json", "name of an elements file"),
    ("a.mp4 --junit a.elements.json", "name of an elements file"),
  ])
  func aMistakeIsNamedAndChangesNoFile(line: String, message: String) throws {
    let scratch = try Scratch([
      "a.mp4": Clip.scale, "b.mp4": Clip.scale, "c.mp4": Clip.scale, "lost/a.mp4": Clip.scale,
    ])
    try scratch.write("b.elements.json", #"{"version": 1, "elemnts": []}"#)
    try scratch.write("c.elements.json", Self.file.replacing(#""x": 88"#, with: #""x": 880"#))
    try scratch.write("lost/gone.elements.json", Self.file)
    let before = try scratch.snapshot()
    try scratch.run(line).expect(code: 2, saying: message)
    #expect(try scratch.snapshot() == before)
  }
}
