import Foundation
import RingCheckKit
import RingGeometry
import RingScenes
import Testing

/// Moves, entrances and exits, from the flag to each output.
@Suite struct MotionTests {
  private static let rest = Pose(x: 120, y: 240, width: 160, height: 60, cornerRadius: 8)
  private static let sheet = #"{"name": "sheet", "at": {"x": 40, "y": 210, "width": 160, "height": 60}}"#
  private static let flag = "--element sheet=at:40,210,160,60"

  private static func entrance(
    fromPx: Double = 0, opacity: Double = 1, start: Double = 0.305, duration: Double = 0.4
  ) -> Recording {
    let far = Mover.State(pose: rest.placed(at: rest.centre + SIMD2(0, fromPx)), opacity: opacity)
    let curve = Curve(kind: .easeInOut, start: start, duration: duration)
    return Result { try Data(Scene.small(from: far, to: .init(pose: rest), curve: curve).encoded()) }
  }

  private static let slide = entrance(fromPx: 110)
  private static let fade = entrance(opacity: 0)
  private static let cut = entrance(opacity: 0, duration: 0.001)

  private static func file(_ keys: String = "", elements: String = sheet) -> String {
    #"{"version": 1, \#(keys) "elements": [\#(elements)]}"#
  }

  @Test func anyRealEntrancePassesUnlessOneIsAskedFor() throws {
    let scratch = try Scratch(["slide.mp4": Self.slide, "fade.mp4": Self.fade, "cut.mp4": Self.cut])
    try scratch.run("slide.mp4 \(Self.flag)").expect(code: 0, saying: "slid 110 px up")
    try scratch.run("fade.mp4 \(Self.flag)").expect(code: 0, saying: "faded in where it stood")
    try scratch.run("fade.mp4 \(Self.flag) --expect slide").expect(code: 1, saying: "Expected slide.")
    try scratch.run("cut.mp4 \(Self.flag) --platform web").expect(code: 1, saying: "@starting-style")
    try scratch.run("cut.mp4 \(Self.flag) --expect cut").expect(code: 0, saying: "cut of `sheet`")
    try scratch.run("slide.mp4 \(Self.flag) --expect cut").expect(code: 1, saying: "Expected cut.")
  }

  @Test func rectanglesOfLikeSizeMakeAMove() throws {
    let scratch = try Scratch(["a.mp4": Self.entrance(fromPx: -100)])
    try scratch.run("a.mp4 --element row=40,110,160,60:40,210,160,60").expect(
      code: 0, saying: "slid 100 px down")
  }

  @Test(arguments: [
    (fade, "It is a fade, was a slide."), (entrance(fromPx: 110, start: 0.5), "s after the action, was"),
    (entrance(fromPx: 110, opacity: 0), "its opacity is"),
    (entrance(fromPx: 30, opacity: 0), "It comes from"),
    (entrance(fromPx: 110, duration: 0.6), "It takes 0.6"), (cut, "It is a cut, was a slide."),
  ])
  func aBaselineGuardsAnEntrance(changed: Recording, sentence: String) throws {
    let scratch = try Scratch(["a.mp4": Self.slide])
    try scratch.write("a.elements.json", Self.file(#""actionTime": 0.3,"#))
    try scratch.run("a.mp4 --baseline b.json --update-baseline").expect(code: 0, saying: "entrance")
    try scratch.run("a.mp4 --baseline b.json").expect(code: 0, saying: "PASS")
    try scratch.write("a.mp4", changed.get())
    try scratch.run("a.mp4 --baseline b.json").expect(code: 1, saying: sentence)
  }

  @Test func aBaselineRemembersTheElementButCannotGuessTheAction() throws {
    let scratch = try Scratch(["a.mp4": Self.slide])
    try scratch.run("a.mp4 \(Self.flag) --baseline plain.json --update-baseline").expect(
      code: 0, saying: "Added")
    try scratch.write("a.elements.json", Self.file(#""actionTime": 0.3,"#))
    try scratch.run("a.mp4 --baseline timed.json --update-baseline").expect(code: 0, saying: "Added")
    try scratch.remove("a.elements.json")
    try scratch.run("a.mp4 --baseline plain.json").expect(code: 0, saying: "slide of `sheet`")
    try scratch.run("a.mp4 --baseline timed.json").expect(code: 3, saying: "no `actionTime`")
  }

  @Test func aCheckThatStartsLaterLetsThePicturesTellWhatShows() throws {
    let scratch = try Scratch(["a.mp4": Self.slide])
    try scratch.write(
      "a.elements.json",
      Self.file(elements: Self.sheet.replacing(#""at""#, with: #""showsAtFirst": true, "at""#)))
    try scratch.run("a.mp4 --from 0.1").expect(code: 0, saying: "slid 110 px up")
  }

  @Test func aMoveOfWhatFillsTheScreenAtBothRestsEnds() throws {
    let outcome = try Scratch(["a.mp4": Self.slide]).run(
      "a.mp4 --element a=-50,-300,900,900:-50,-100,900,900")
    #expect([1, 3].contains(outcome.code), "\(outcome)")
  }

  @Test func aRuleStatesADelay() throws {
    let scratch = try Scratch(["a.mp4": Self.fade])
    try scratch.write("c.json", #"{"version": 1, "delay": {"max": 0.1}}"#)
    try scratch.run("a.mp4 --config c.json \(Self.flag)").expect(code: 3, saying: "delay cannot be checked")
    try scratch.write("a.elements.json", Self.file(#""actionTime": 0.25,"#))
    try scratch.run("a.mp4 --config c.json").expect(code: 0, saying: "ms after the action")
    try scratch.write("a.elements.json", Self.file(#""actionTime": 0.1,"#))
    try scratch.run("a.mp4 --config c.json").expect(code: 1, saying: "at most 0.1 s after the action")
  }

  @Test func theFlagOverridesTheFilesPlatform() throws {
    let scratch = try Scratch(["a.mp4": Self.cut])
    try scratch.write("a.elements.json", Self.file(#""platform": "compose","#))
    try scratch.run("a.mp4").expect(code: 1, saying: "AnimatedVisibility")
    try scratch.run("a.mp4 --platform web").expect(code: 1, saying: "@starting-style")
  }

  @Test(arguments: [
    (file(#""actionTime": 30,"#), "lies outside the recording"), (file(#""actionTime": -1,"#), "0 or more"),
    (file(#""platform": "qt","#), "platform"),
    (file(elements: sheet.replacing(#""at""#, with: #""showsAtFirst": 0, "at""#)), "true or false"),
    (file(elements: sheet.replacing(#""at""#, with: #""showsAtFirst": true, "from""#)), #"without "at""#),
    (
      file(
        elements: sheet.replacing("\"at\"", with: #""from": {"x": 1, "y": 1, "width": 9, "height": 9}, "at""#)
      ), #""at" together with "from""#
    ),
    (
      file(
        elements:
          #"{"from": {"x": 1, "y": 1, "width": 9, "height": 9}, "to": {"x": 1, "y": 1, "width": 9, "height": 9}}"#
      ), "are the same"
    ),
  ])
  func badInputIsRefusedWithItsCause(text: String, cause: String) throws {
    let scratch = try Scratch(["a.mp4": Self.fade])
    try scratch.write("a.elements.json", text)
    let outcome = try scratch.run("a.mp4")
    #expect(outcome.code == 2 && outcome.err.contains("a.elements.json"))
    #expect(
      outcome.err.split(whereSeparator: \.isWhitespace).joined(separator: " ").contains(cause), "\(outcome)")
  }

  @Test(arguments: ["at:", "at:1,2,3,4:5,6,7,8", "1,2,3,4:at", "1,2,30,40:1,2,30,40"])
  func aBadFlagIsRefused(value: String) throws {
    try Scratch(["a.mp4": Self.fade]).run("a.mp4 --element a=\(value)").expect(code: 2, saying: "--element")
  }

  @Test func everyOutputShowsAStagger() throws {
    let scratch = try Scratch(["a.mp4": Self.slide])
    let twin = Self.sheet.replacing("sheet", with: "<b>|twin")
    try scratch.write(
      "a.elements.json", Self.file(#""actionTime": 0.2,"#, elements: "\(Self.sheet), \(twin)"))
    try scratch.run("a.mp4 --report r.md --html r.html --json r.json --format csv").expect(
      code: 0, saying: ",element,kind,delay\n")
    #expect(
      try scratch.text("r.json").contains(#""kind": "entrance""#)
        && scratch.text("r.json").contains(#""delay": 0.1"#))
    #expect(
      try scratch.text("r-files/a-1-chart.svg").contains("Centre y")
        && !scratch.text("r-files/a-1-chart.svg").contains("Width"))
    #expect(try scratch.text("r.md").contains("a-1-stagger.svg"))
    for name in ["r-files/a-1-stagger.svg", "r.html"] {
      #expect(
        try scratch.text(name).contains("Progress of each element") && !scratch.text(name).contains("<b>|"))
    }
    try scratch.run("a.mp4 --format markdown").expect(code: 0, saying: #"y-axis "Progress (%)""#)
  }

  @Test func theLibraryNamesAnEntrance() throws {
    let scratch = try Scratch(["a.mp4": Self.fade])
    let element = RingCheck.NamedElement(name: "sheet", at: .init(x: 40, y: 210, width: 160, height: 60))
    let result = try RingCheck.check(
      URL(fileURLWithPath: scratch.path("a.mp4")), options: .init(elements: [element]))
    #expect(result.passed && result.transitions.map(\.verdict) == [.fade] && result.transitions[0].isEntrance)
  }
}
