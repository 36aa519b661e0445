/// A JSON value that was read from a file.
enum JSONNode {
  struct Member {
    var key: String
    /// Of the key, counted from 1.
    var line: Int
    var value: JSONNode
  }

  case null
  case bool(Bool)
  case number(Double)
  case string(String)
  case array([JSONNode])
  /// In the file's order, with repeated keys kept.
  case object([Member])

  var bool: Bool? { if case .bool(let value) = self { value } else { nil } }
  var number: Double? { if case .number(let value) = self { value } else { nil } }
  var integer: Int? { number.flatMap { Int(exactly: $0) } }
  var string: String? { if case .string(let value) = self { value } else { nil } }
  var members: [Member]? { if case .object(let members) = self { members } else { nil } }

  /// An array's elements, or any other value as a list of one.
  var oneOrMany: [JSONNode] { if case .array(let elements) = self { elements } else { [self] } }

  subscript(key: String) -> JSONNode? { members?.first { $0.key == key }?.value }

  /// `oneOrMany`, provided that every element is of the wanted kind.
  func all<Element>(_ kind: (JSONNode) -> Element?) -> [Element]? {
    let elements: [Element] = oneOrMany.compactMap(kind)
    return elements.count == oneOrMany.count ? elements : nil
  }
}
