import Foundation
import RingGeometry
import Testing

@testable import RingCheckCore

@Suite struct ElementListTests {
  @Test func theFlagTakesAnyNameAndCornersOffTheScreen() throws {
    #expect(
      try SettingValue.element("a=b:c=-10,-20.5, 30,40:1,2,3,4")
        == NamedElement(
          name: "a=b:c", from: Pose(left: -10, top: -20.5, width: 30, height: 40),
          to: Pose(left: 1, top: 2, width: 3, height: 4)))
    #expect(try SettingValue.element("1,2,3,4").to == nil)
  }

  @Test func aScreenIsFittedIntoTheTopLeftOfThePicture() throws {
    let list = try ElementList([SettingValue.element("10,20,30,40")], unit: .screen(width: 100, height: 200))
    for (width, height) in [(200, 400), (800, 400), (200, 450)] {
      #expect(
        try [list].inPixels(width: width, height: height, pixelsPerPoint: 3).map(\.from)
          == [Pose(left: 20, top: 40, width: 60, height: 80)])
    }
  }

  @Test func listsAddUpAndEveryElementGetsItsOwnName() throws {
    let lists = try [["a=1,1,9,9", "2,2,9,9"], ["a=1,1,9,9", "a (2)=3,3,9,9"], ["a=4,4,9,9"]].map {
      try ElementList($0.map(SettingValue.element), unit: .pixels)
    }
    #expect(
      try lists.inPixels(width: 99, height: 99, pixelsPerPoint: nil).map(\.name)
        == ["a", "element 2", "a (2)", "a (3)"])
  }

  @Test func nullMeansNotSet() throws {
    let text = """
      {"version": 1, "screen": null, "frameRate": null, "stepped": null,
       "elements": [{"name": null, "to": null, "from": {"x": 1, "y": 2, "width": 3, "height": 4}}]}
      """
    var list = try ElementList([SettingValue.element("1,2,3,4")], unit: .pixels)
    list.origin = .test
    #expect(try ElementsFile(parsing: Data(text.utf8)).list == list)
  }

  @Test func aSteppedFileSaysSoOfEachElement() throws {
    let text =
      #"{"version": 1, "stepped": true, "elements": [{"from": {"x": 1, "y": 2, "width": 3, "height": 4}}]}"#
    let lists = try [
      ElementsFile(parsing: Data(text.utf8)).list,
      ElementList([SettingValue.element("5,5,9,9")], unit: .pixels),
    ]
    #expect(
      try lists.inPixels(width: 99, height: 99, pixelsPerPoint: nil).map(\.origin) == [.steppedTest, .hand])
  }

  @Test func moreThanFiveHundredElementsAreRefused() throws {
    var list = try ElementList(Array(repeating: SettingValue.element("1,2,3,4"), count: 500), unit: .pixels)
    let error = #expect(throws: InputError.self) { try list.append(SettingValue.element("1,2,3,4")) }
    #expect(error?.message.contains("500 elements") == true)
  }

  @Test(arguments: [
    ("", "the file is empty"), (#"{"version": 2, "more": 1}"#, "reads version 1, not 2"),
    (
      #"{"version": 1, "stepped": "yes", "elements": [{"from": {"x": 1, "y": 2, "width": 3, "height": 4}}]}"#,
      #""stepped" must be true or false"#
    ),
    (#"{"version": 1, "elements": []}"#, "names no element"),
    (#"{"version": 1, "elements": [{"name": "a"}]}"#, #"line 1: "from" is missing"#),
    (#"{"version": 1, "elements": [{"from": null}]}"#, #""from" must be a rectangle"#),
    (
      #"{"version": 1, "elements": [{"from": {"x": 1, "y": 1, "width": 1e999, "height": 1}}]}"#,
      "must be from"
    ),
    (#"{"version": 1, "screen": {"width": 0, "height": 1}}"#, #""width" must be a number of 1 or more"#),
  ])
  func aBrokenFileIsExplained(text: String, message: String) {
    let error = #expect(throws: InputError.self) { try ElementsFile(parsing: Data(text.utf8)) }
    #expect(error?.message.contains(message) == true, "\(String(describing: error))")
  }
}
