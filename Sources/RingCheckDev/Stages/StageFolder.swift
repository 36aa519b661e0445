import Foundation

/// A folder in which `stages` replaces its own files, and no others.
struct StageFolder {
  /// Lists the size of each file that was written, so that one that was since replaced is not taken for it.
  private static let indexName: String = ".ringcheck-stages"

  private let url: URL
  private var sizes: [String: Int] = [:]

  /// Makes the folder if need be, and removes what an earlier run left in it.
  init(clearing url: URL) throws {
    self.url = url
    let files: FileManager = FileManager.default
    do {
      try files.createDirectory(at: url, withIntermediateDirectories: true)
    } catch {
      throw DevError(message: "cannot make the folder \(url.relativePath): \(error.localizedDescription)")
    }
    let names: [String] = try files.contentsOfDirectory(atPath: url.path)
    guard names.contains(Self.indexName) else { return }
    let index: URL = url.appendingPathComponent(Self.indexName)
    guard
      let earlier: [String: Int] = try? JSONDecoder().decode(
        [String: Int].self, from: Data(contentsOf: index))
    else { throw Self.refusal(toOverwrite: index) }
    for name in names {
      let file: URL = url.appendingPathComponent(name)
      if let size: Int = earlier[name], (try? Data(contentsOf: file))?.count == size {
        try files.removeItem(at: file)
      }
    }
    try files.removeItem(at: index)
  }

  mutating func write(_ data: Data, named name: String) throws {
    let file: URL = url.appendingPathComponent(name)
    guard !FileManager.default.fileExists(atPath: file.path) else { throw Self.refusal(toOverwrite: file) }
    try data.write(to: file, options: .withoutOverwriting)
    sizes[name] = data.count
    // After each file, so that a run that is cut short can be cleared too.
    try JSONEncoder().encode(sizes).write(to: url.appendingPathComponent(Self.indexName), options: .atomic)
  }

  private static func refusal(toOverwrite file: URL) -> DevError {
    DevError(
      message: "\(file.relativePath) was not written by this command; move it or choose another folder")
  }
}
