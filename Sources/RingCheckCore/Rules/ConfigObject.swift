/// A JSON object of ringcheck.json, whose errors give the line and the key and say what belongs there.
struct ConfigObject {
  private let members: [JSONNode.Member]

  init?(_ node: JSONNode) {
    guard let members: [JSONNode.Member] = node.members else { return nil }
    self.members = members
  }

  /// Throws for a key that is unknown or repeated.
  func allowOnly(_ known: [String]) throws(InputError) {
    var seen: Set<String> = []
    for member in members {
      let place: String = "line \(member.line)"
      guard known.contains(member.key) else {
        throw InputError.unknown("key", member.key, among: known).within(place)
      }
      guard seen.insert(member.key).inserted else {
        throw InputError("the key \(quoted(member.key)) is given twice. Keep one.").within(place)
      }
    }
  }

  /// The value under `key`, or nil if the key is absent.
  ///
  /// - Parameter read: Gives nil for a value that is not of the `expected` kind.
  func value<Value>(_ key: String, expected: String, _ read: (JSONNode) throws -> Value?) throws(InputError)
    -> Value?
  {
    guard let member: JSONNode.Member = members.first(where: { $0.key == key }) else { return nil }
    let place: String = "line \(member.line): \(quoted(key))"
    do {
      if let value: Value = try read(member.value) { return value }
    } catch {
      let message: String = (error as? InputError)?.message ?? "\(error)"
      // An error from an inner object already has its own line.
      throw message.hasPrefix("line ") ? InputError(message) : InputError(message).within(place)
    }
    throw InputError("\(place) must be \(expected).")
  }

  func time(_ key: String) throws(InputError) -> Double? {
    try value(key, expected: #"seconds or "m:ss""#) {
      try $0.string.map(SettingValue.time) ?? $0.number.map(SettingValue.time)
    }
  }
}
