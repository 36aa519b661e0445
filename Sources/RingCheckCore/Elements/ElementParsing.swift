import Foundation
import RingGeometry
import RingResults

extension SettingValue {
  /// A longer name would swamp every heading that shows it.
  private static let maxNameLength: Int = 200

  /// "[NAME=]X,Y,W,H[:X,Y,W,H]" or "[NAME=]at:X,Y,W,H"
  package static func element(_ text: String) throws(InputError) -> NamedElement {
    let parts: [String] = text.components(separatedBy: "=")
    let groups: [[String]] = (parts.last ?? "").components(separatedBy: ":").map(commaSeparated)
    let hasOneRest: Bool = groups[0] == ["at"]
    let fields: ArraySlice<[String]> = groups.dropFirst(hasOneRest ? 1 : 0)
    let rectangles: [[Double]] = fields.map { $0.compactMap(signedDecimal) }
    guard (1...(hasOneRest ? 1 : 2)).contains(fields.count),
      zip(fields, rectangles).allSatisfy({ $0.count == 4 && $1.count == 4 })
    else {
      throw InputError(
        "\(quoted(text)) is not an element. Give [NAME=]X,Y,W,H[:X,Y,W,H] in pixels, such as "
          + "avatar=16,120,48,48:115,100,160,160, or NAME=at:X,Y,W,H for one that comes or goes.")
    }
    let rests: [Pose] = try rectangles.map { (numbers) throws(InputError) in
      try rest(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3])
    }
    let name: String = try elementName(parts.dropLast().joined(separator: "="))
    return hasOneRest
      ? NamedElement(name: name, at: rests[0])
      : NamedElement(name: name, from: rests[0], to: rests.dropFirst().first)
  }

  /// Empty stands for no name.
  package static func elementName(_ text: String) throws(InputError) -> String {
    guard text.unicodeScalars.count <= maxNameLength else {
      throw InputError("an element's name may have \(maxNameLength) characters at most. Shorten it.")
    }
    return text.trimmingCharacters(in: .whitespacesAndNewlines)
  }

  /// An element's rectangle, by its top left corner and size. It may start above or left of the screen.
  package static func rest(x: Double, y: Double, width: Double, height: Double) throws(InputError) -> Pose {
    guard [x, y, width, height].allSatisfy({ abs($0) <= Double(maxPixels) }) else {
      throw InputError("each number of a rectangle must be from -\(maxPixels) to \(maxPixels).")
    }
    guard min(width, height) > 0 else {
      throw InputError("a rectangle needs a width and a height above 0. Measure the element while it shows.")
    }
    return Pose(left: x, top: y, width: width, height: height)
  }

  private static func signedDecimal(_ text: String) -> Double? {
    text.hasPrefix("-") ? decimal(text.dropFirst()).map { -$0 } : decimal(text[...])
  }
}

extension ConfigObject {
  /// The "elements" of a rule or of an elements file.
  func elements(unit: ElementList.Unit) throws(InputError) -> ElementList? {
    try value("elements", expected: #"a list of objects, each with a "from" or an "at""#) {
      try $0.all(ConfigObject.init).map {
        try ElementList(
          $0.map { try $0.droppingNulls(["name", "to", "at", "showsAtFirst"]).element() }, unit: unit)
      }
    }
  }

  private func element() throws(InputError) -> NamedElement {
    try allowOnly(["name", "from", "to", "at", "showsAtFirst"])
    let form: String = #"a rectangle, such as {"x": 16, "y": 120, "width": 48, "height": 48}"#
    let name: String? = try value("name", expected: "text in quotes") {
      try $0.string.map(SettingValue.elementName)
    }
    if let rest: Pose = try value("at", expected: form, { try ConfigObject($0)?.rectangle() }) {
      guard !droppingNulls(["from"]).has("from"), !has("to") else {
        throw InputError(
          #"an element has "at" together with "\#(has("from") ? "from" : "to")". Keep "at" if it comes or goes, or "#
            + #""from" and "to" if it moves or changes its size."#)
      }
      var element = NamedElement(name: name ?? "", at: rest)
      element.showsAtFirst = try value("showsAtFirst", expected: "true or false", \.bool)
      return element
    }
    guard !has("showsAtFirst") else {
      throw InputError(
        #"an element has "showsAtFirst" without "at". Remove it, or name one that comes or goes."#)
    }
    return NamedElement(
      name: name ?? "", from: try required("from", expected: form) { try ConfigObject($0)?.rectangle() },
      to: try value("to", expected: form) { try ConfigObject($0)?.rectangle() })
  }

  private func rectangle() throws(InputError) -> Pose {
    let keys: [String] = ["x", "y", "width", "height"]
    try allowOnly(keys)
    let numbers: [Double] = try keys.map { (key) throws(InputError) in
      try required(key, expected: "a number", \.number)
    }
    return try SettingValue.rest(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3])
  }
}
