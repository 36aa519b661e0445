import Foundation

/// The manifest.json that `xcresulttool export attachments` writes beside its UUID-named files.
struct Manifest: Equatable {
  struct Entry: Equatable {
    var testIdentifier: String?
    var device: String?
    var timestamp: Double?
    /// The test plan's configuration and the repetition, which tell runs of one test apart.
    var configuration: String?
    var repetition: Int?
    /// Whether it is an elements file.
    var namesElements: Bool = false

    /// "TimerTests/testMinimize() on iPhone 16"
    var testName: String? { testIdentifier.map { test in device.map { "\(test) on \($0)" } ?? test } }

    /// Whether the two come from one run of one test. What either leaves out does not count.
    func sharesRun(with other: Entry) -> Bool {
      func agree<Value: Equatable>(_ key: KeyPath<Entry, Value?>) -> Bool {
        self[keyPath: key] == nil || other[keyPath: key] == nil || self[keyPath: key] == other[keyPath: key]
      }
      return testIdentifier == other.testIdentifier && agree(\.device) && agree(\.configuration)
        && agree(\.repetition)
    }
  }

  static let fileName: String = "manifest.json"
  private static let fileNameKey: String = "exportedFileName"

  /// By exported file name. A name is only ever opened in the manifest's own folder.
  var entries: [String: Entry] = [:]
  /// The exported names of the elements files.
  private(set) var elementNames: [String] = []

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
        let title: String = attachment["suggestedHumanReadableName"]?.string ?? ""
        entries[name] = Entry(
          testIdentifier: Self.name(test["testIdentifier"]), device: Self.name(attachment["deviceName"]),
          timestamp: attachment["timestamp"]?.number,
          configuration: Self.name(attachment["configurationName"]),
          repetition: attachment["repetitionNumber"]?.integer,
          namesElements: title.hasPrefix(ElementsFile.attachmentPrefix) && !name.contains("/"))
      }
    }
    if entries.isEmpty { return nil }
    elementNames = ordered(entries.filter(\.value.namesElements).map(\.key))
  }

  /// UUIDs differ on every run, so files go by test, device and time.
  func ordered(_ names: [String]) -> [String] {
    func key(_ name: String) -> (String, String, Double, String) {
      let entry: Entry? = entries[name]
      return (entry?.testIdentifier ?? name, entry?.device ?? "", entry?.timestamp ?? 0, name)
    }
    return names.sorted { key($0) < key($1) }
  }

  /// The check of a file in the manifest's folder, with its test and the elements files of that test.
  func describing(_ check: Check) -> Check {
    let (folder, name): (String, String) = splitPath(check.label.path)
    guard let entry: Entry = entries[name] else { return check }
    var described: Check = check
    described.testName = entry.testName
    described.elementPaths = elementNames.filter { entries[$0]?.sharesRun(with: entry) == true }
      .map { joinedPath(folder, $0) }
    return described
  }

  private static func name(_ node: JSONNode?) -> String? {
    let text: String = node?.string?.trimmingCharacters(in: .whitespacesAndNewlines) ?? ""
    return text.isEmpty ? nil : text
  }
}
