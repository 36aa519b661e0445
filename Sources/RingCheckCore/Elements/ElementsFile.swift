import Foundation
import RingResults

/// What a test wrote about its recording: NAME.elements.json, or an attachment with the same contents.
package struct ElementsFile: Sendable, Equatable {
  static let suffix: String = ".elements.json"
  /// Starts the name of such an attachment in an Xcode result bundle.
  static let attachmentPrefix: String = "ringcheck-elements"
  private static let version: Int = 1
  private static let optionalKeys: [String] = ["screen", "frameRate", "stepped", "actionTime", "platform"]

  private(set) var list: ElementList
  /// Frames a second, for a folder of pictures.
  let frameRate: Double?
  let platform: Platform?

  package static func isFileName(_ name: String) -> Bool { name.lowercased().hasSuffix(suffix) }

  package init(contentsOfFile path: String) throws(InputError) {
    do throws(InputError) {
      // Opening a pipe would wait for good.
      guard FileInfo(path: path)?.kind != .pipe else { throw InputError("it is a pipe. Write a file.") }
      try self.init(parsing: readSmallFile(atPath: path))
    } catch {
      throw error.within(path)
    }
    list.path = path
  }

  init(parsing text: Data) throws(InputError) {
    let root = try ConfigObject(
      document: text, version: Self.version, keys: Self.optionalKeys + ["elements"], listKey: "elements"
    ).droppingNulls(Self.optionalKeys)
    let unit: ElementList.Unit? = try root.value(
      "screen", expected: #"a size, such as {"width": 390, "height": 844}"#
    ) { try ConfigObject($0).map(Self.screen) }
    frameRate = try root.value("frameRate", expected: "a number of frames per second") {
      try $0.number.map(SettingValue.frameRate)
    }
    platform = try root.value("platform", expected: "the name of a platform") {
      try $0.string.map { try SettingValue.choice($0, "platform") }
    }
    guard let list: ElementList = try root.elements(unit: unit ?? .pixels), !list.elements.isEmpty else {
      throw InputError(#"it names no element. List one under "elements", or delete the file."#)
    }
    self.list = list
    self.list.actionTime = try root.value("actionTime", expected: "a number of seconds, 0 or more") {
      $0.number.flatMap { $0 >= 0 ? $0 : nil }
    }
    self.list.origin =
      try root.value("stepped", expected: "true or false", \.bool) == true ? .steppedTest : .test
  }

  private static func screen(in object: ConfigObject) throws(InputError) -> ElementList.Unit {
    try object.allowOnly(["width", "height"])
    func side(_ key: String) throws(InputError) -> Double {
      try object.required(key, expected: "a number of 1 or more") {
        try $0.number.flatMap { $0 >= 1 ? try SettingValue.length($0) : nil }
      }
    }
    return .screen(width: try side("width"), height: try side("height"))
  }
}
