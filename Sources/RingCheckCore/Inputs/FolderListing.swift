import Foundation
import RingVideo

/// The names in a folder. FileManager would drop or garble those that are not UTF-8.
struct FolderListing {
  /// Sorted.
  private(set) var names: [String] = []
  /// The folders and possible recordings whose names are not UTF-8, with stand-ins for the wrong bytes.
  private(set) var undecodableNames: [String] = []

  /// Nil, with `errno` set, if the folder cannot be both listed and entered.
  init?(path: String) {
    guard access(path, X_OK) == 0, let folder = opendir(path) else { return nil }
    defer { closedir(folder) }
    while let entry: UnsafeMutablePointer<dirent> = readdir(folder) {
      // An entry is only as long as its name, so the field is read in place and never copied whole.
      let start: UnsafePointer<CChar> = (UnsafeRawPointer(entry) + Self.nameOffset)
        .assumingMemoryBound(to: CChar.self)
      if let name: String = String(validatingCString: start) {
        if name != "." && name != ".." { names.append(name) }
      } else if hasVideoExtension(String(cString: start)) || Self.mayHoldRecording(start, in: path) {
        undecodableNames.append(String(cString: start))
      }
    }
    names.sort()
    undecodableNames.sort()
  }

  private static let nameOffset: Int = MemoryLayout<dirent>.offset(of: \.d_name) ?? 0

  private static func mayHoldRecording(_ name: UnsafePointer<CChar>, in folder: String) -> Bool {
    let path: [CChar] =
      "\(folder)/".utf8CString.dropLast() + Array(UnsafeBufferPointer(start: name, count: strlen(name) + 1))
    return FileInfo(path: path)?.kind == .folder || mayHoldVideo(atPath: path)
  }
}
