import Foundation

/// The manifest.json that `xcresulttool export attachments` writes beside its UUID-named files.
struct Manifest: Equatable {
  struct Entry: Equatable {
    var testIdentifier: String?
    var device: String?
    var timestamp: Double?
  }

  static let fileName: String = "manifest.json"
  private static let fileNameKey: String = "exportedFileName"

  /// By exported file name. The names only label files that the walk finds, and are never opened.
  var entries: [String: Entry] = [:]

  /// Nil for another tool's manifest.json, such as Maestro's.
  init?(parsing text: Data) throws(InputError) {
    let root: JSONNode
    do {
      root = try JSONParser.parse(text)
    } catch {
      // Xcode's is a list, and may have been cut off before its first name, or before its first byte.
      let opening: UInt8? = text.first { $0 > UInt8(ascii: " ") }
      if opening == nil { throw InputError("the manifest is empty, so export the attachments again.") }
      guard opening == UInt8(ascii: "[") || text.range(of: Data(Self.fileNameKey.utf8)) != nil else {
        return nil
      }
      throw InputError("the manifest is damaged, so export the attachments again: \(error.message)")
    }
    for test in root.oneOrMany {
      // Xcode has written both a list and a lone object.
      for attachment in test["attachments"]?.oneOrMany ?? [] {
        guard let name: String = attachment[Self.fileNameKey]?.string else { continue }
        entries[name] = Entry(
          testIdentifier: Self.name(test["testIdentifier"]), device: Self.name(attachment["deviceName"]),
          timestamp: attachment["timestamp"]?.number)
      }
    }
    if entries.isEmpty { return nil }
  }

  private static func name(_ node: JSONNode?) -> String? {
    let text: String = node?.string?.trimmingCharacters(in: .whitespacesAndNewlines) ?? ""
    return text.isEmpty ? nil : text
  }
}
