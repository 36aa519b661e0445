import Foundation

/// A JSON object of ringcheck.json, whose errors name the key and say what belongs there.
struct ConfigObject: Decodable {
  private struct Key: CodingKey {
    let stringValue: String
    let intValue: Int? = nil

    init(stringValue: String) { self.stringValue = stringValue }
    init?(intValue: Int) { nil }
  }

  private static let tagLength: Int = UUID().uuidString.unicodeScalars.count

  private let container: KeyedDecodingContainer<Key>
  private let keys: [String: [Key]]

  init(from decoder: any Decoder) throws {
    container = try decoder.container(keyedBy: Key.self)
    keys = Dictionary(grouping: container.allKeys) {
      String($0.stringValue.unicodeScalars.dropLast(Self.tagLength))
    }
  }

  /// Reads JSON that may have a byte order mark, comments and trailing commas.
  init(text: Data) throws(InputError) {
    let decoder: JSONDecoder = JSONDecoder.lenient
    // The decoder silently drops a repeated key. A unique tag on each keeps both, to be refused later.
    decoder.keyDecodingStrategy = .custom {
      Key(stringValue: ($0.last?.stringValue ?? "") + UUID().uuidString)
    }
    do {
      self = try decoder.decode(ConfigObject.self, from: text)
    } catch DecodingError.dataCorrupted(let context) {
      let detail: String? =
        (context.underlyingError as NSError?)?.userInfo[NSDebugDescriptionErrorKey] as? String
      throw InputError("not valid JSON. \(detail ?? context.debugDescription)")
    } catch {
      throw InputError(#"expected an object, such as {"version": 1, "rules": []}."#)
    }
  }

  /// Throws for a key that is unknown or repeated.
  func allowOnly(_ known: [String]) throws(InputError) {
    for (name, uses) in keys.sorted(by: { $0.key < $1.key }) {
      guard known.contains(name) else { throw InputError.unknown("key", name, among: known) }
      guard uses.count == 1 else { throw InputError("the key \(quoted(name)) is given twice. Keep one.") }
    }
  }

  /// The value under `name`, checked by `convert`, or nil if the key is absent.
  func value<Stored: Decodable, Value>(
    _ name: String, expected: String, _ convert: (Stored) throws(InputError) -> Value
  ) throws(InputError) -> Value? {
    guard let key: Key = keys[name]?.first else { return nil }
    guard let stored: Stored = try? container.decode(Stored.self, forKey: key) else {
      throw InputError("\(quoted(name)) must be \(expected).")
    }
    do {
      return try convert(stored)
    } catch {
      throw error.within(quoted(name))
    }
  }

  func value<Stored: Decodable>(_ name: String, expected: String) throws(InputError) -> Stored? {
    try value(name, expected: expected) { (stored: Stored) in stored }
  }
}

/// A value that may also be written as it is on the command line.
enum TextOr<Value: Decodable>: Decodable {
  case text(String)
  case value(Value)

  init(from decoder: any Decoder) throws {
    let container: any SingleValueDecodingContainer = try decoder.singleValueContainer()
    self = try (try? container.decode(String.self)).map(Self.text) ?? .value(container.decode(Value.self))
  }
}
