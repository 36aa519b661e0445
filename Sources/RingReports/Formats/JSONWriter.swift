/// A JSON value to write. `JSONEncoder` would hold a tree of every sample at once, spread each over
/// seven lines, and lay them out differently on macOS and Linux.
enum JSONValue {
  /// Already in JSON's spelling.
  case literal(String)
  /// Members are written in key order, and nil ones are left out.
  case object([String: JSONValue?])
  /// Each element is made only when it is written.
  case array(count: Int, element: (Int) -> JSONValue)

  static func integer(_ value: Int) -> JSONValue { .literal(String(value)) }

  /// JSON has no spelling for NaN or infinity, so those are null.
  static func number(_ value: Double, decimals: Int) -> JSONValue {
    .literal(value.isFinite ? trimmed(value, decimals) : "null")
  }

  static func string(_ text: String) -> JSONValue {
    var quoted: String = "\""
    for scalar in text.unicodeScalars {
      switch scalar.value {
      case 0x22, 0x5C: quoted += "\\\(scalar)"
      case 0x00...0x1F, 0x7F...0x9F:
        quoted += (scalar.value < 0x10 ? "\\u000" : "\\u00") + String(scalar.value, radix: 16)
      default: quoted.unicodeScalars.append(scalar)
      }
    }
    return .literal(quoted.breakingCommands(with: "\\u005b") + "\"")
  }

  static func list<Element>(_ elements: [Element], _ value: @escaping (Element) -> JSONValue) -> JSONValue {
    .array(count: elements.count) { value(elements[$0]) }
  }

  /// An object of plain values takes one line; anything else takes a line for each member.
  func write(to output: inout String, indent: String = "") {
    let inner: String = indent + "  "
    switch self {
    case .literal(let text):
      output += text
    case .array(let count, let element):
      output += "["
      for index in 0..<count {
        output += (index == 0 ? "\n" : ",\n") + inner
        element(index).write(to: &output, indent: inner)
      }
      output += count == 0 ? "]" : "\n\(indent)]"
    case .object(let optionalMembers):
      let members: [(key: String, value: JSONValue)] = optionalMembers.compactMapValues { $0 }
        .sorted { $0.key < $1.key }
      let isFlat: Bool = members.allSatisfy { if case .literal = $0.value { true } else { false } }
      output += isFlat ? "{" : "{\n\(inner)"
      for (index, member) in members.enumerated() {
        if index > 0 { output += isFlat ? ", " : ",\n\(inner)" }
        output += "\"\(member.key)\": "
        member.value.write(to: &output, indent: inner)
      }
      output += isFlat ? "}" : "\n\(indent)}"
    }
  }
}
