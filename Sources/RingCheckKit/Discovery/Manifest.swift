import Foundation

/// The manifest.json that `xcresulttool export attachments` writes beside its UUID-named files.
struct Manifest: Equatable {
  struct Entry: Equatable {
    var testIdentifier: String?
    var device: String?
    var timestamp: Double?
  }

  static let fileName: String = "manifest.json"

  /// By exported file name. The names only label files that the walk finds, and are never opened.
  var entries: [String: Entry] = [:]

  /// Nil for another tool's manifest.json, such as Maestro's.
  init?(parsing text: Data) throws(InputError) {
    guard let tests: OneOrMany<Test> = try? JSONDecoder.lenient.decode(OneOrMany<Test>.self, from: text)
    else {
      guard text.range(of: Data("exportedFileName".utf8)) != nil else { return nil }
      throw InputError(
        "the manifest is damaged, so recordings cannot be named. Export the attachments again.")
    }
    for test in tests.elements {
      for attachment in test.attachments.elements {
        entries[attachment.exportedFileName] = Entry(
          testIdentifier: test.testIdentifier?.value, device: attachment.deviceName?.value,
          timestamp: attachment.timestamp?.value)
      }
    }
  }
}

private struct Test: Decodable {
  var testIdentifier: IfValid<String>?
  var attachments: OneOrMany<Attachment>
}

private struct Attachment: Decodable {
  var exportedFileName: String
  var deviceName: IfValid<String>?
  var timestamp: IfValid<Double>?
}

/// Xcode has written both a list and a lone object.
private struct OneOrMany<Element: Decodable>: Decodable {
  var elements: [Element]

  init(from decoder: any Decoder) throws {
    elements = try (try? [Element](from: decoder)) ?? [Element(from: decoder)]
  }
}

/// A field that is nice to have: a later Xcode may change its type without spoiling the rest.
private struct IfValid<Value: Decodable>: Decodable {
  var value: Value?

  init(from decoder: any Decoder) {
    value = try? decoder.singleValueContainer().decode(Value.self)
  }
}

extension JSONDecoder {
  /// Accepts comments and trailing commas.
  static var lenient: JSONDecoder {
    let decoder: JSONDecoder = JSONDecoder()
    decoder.allowsJSON5 = true
    return decoder
  }
}
