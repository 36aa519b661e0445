import Foundation
import RingCheckCore

/// Files that replace their targets all together or not at all. Until then they wait in a hidden folder
/// beside the targets, from where a rename is atomic.
final class Staging {
  /// Held while anything on disk changes, so that an interruption never lands in the middle.
  private static let lock: NSLock = NSLock()
  nonisolated(unsafe) private static var liveFolders: Set<String> = []

  /// A run locks its folder as soon as it has made it, and before it adds a file.
  private static let maxUnlockedSeconds: Double = 60

  private let folder: String
  /// Holds the folder's lock, which the system lets go of however the run ends.
  private let descriptor: Int32
  private var additions: [(staged: String, target: String)] = []

  init(in parent: String) throws(InputError) {
    folder = joinedPath(parent, PictureIndex.hiddenPrefix + UUID().uuidString)
    try Self.makeFolder(parent)
    Self.removeLeftovers(in: parent)
    Self.lock.lock()
    defer { Self.lock.unlock() }
    guard mkdir(folder, 0o777) == 0 else { throw Self.writeError() }
    descriptor = open(folder, O_RDONLY | O_CLOEXEC)
    flock(descriptor, LOCK_SH)
    Self.liveFolders.insert(folder)
  }

  deinit {
    Self.lock.withLock {
      try? FileManager.default.removeItem(atPath: folder)
      Self.liveFolders.remove(folder)
    }
    close(descriptor)
  }

  /// Removes all that is staged and lets nothing more be written. The process must end next.
  static func abandonAll() {
    lock.lock()
    for folder in liveFolders { try? FileManager.default.removeItem(atPath: folder) }
  }

  /// The error for the write that has just failed.
  static func writeError() -> InputError {
    InputError("cannot be written: \(lastSystemError()). Check permissions and free space.")
  }

  /// - Parameter first: Whether it must be in place before the files that were added earlier.
  func add(_ bytes: some Collection<UInt8>, as target: String, first: Bool = false) throws(InputError) {
    let staged: String = joinedPath(folder, "new-\(additions.count)")
    Self.lock.lock()
    defer { Self.lock.unlock() }
    // A rename would get past a read-only target, and would widen a private one's permissions.
    let earlier: FileInfo? = FileInfo(path: target)
    guard earlier == nil || access(target, W_OK) == 0 else { throw Self.writeError() }
    let descriptor: Int32 = open(staged, O_WRONLY | O_CREAT | O_EXCL, 0o666)
    guard descriptor >= 0 else { throw Self.writeError() }
    if let earlier { fchmod(descriptor, earlier.permissions) }
    let failure: InputError? = writeAll(bytes, to: descriptor) ? nil : Self.writeError()
    guard close(descriptor) == 0, failure == nil else { throw failure ?? Self.writeError() }
    additions.insert((staged, target), at: first ? 0 : additions.count)
  }

  /// Moves the files into place in the order in which they were added, and removes `obsolete` ones.
  /// After a failure, all is as it was.
  func commit(removing obsolete: [String] = []) throws(InputError) {
    Self.lock.lock()
    defer { Self.lock.unlock() }
    var moves: [(from: String, to: String)] = []
    func move(_ from: String, to: String) throws(InputError) {
      guard rename(from, to) == 0 else { throw Self.writeError() }
      moves.append((from, to))
    }
    do throws(InputError) {
      // The last file needs no way back, so it is replaced in one step and is never absent.
      let replaced: [String] = additions.dropLast().reversed().map(\.target)
      for path in obsolete + replaced where FileInfo(path: path)?.kind == .file {
        try move(path, to: joinedPath(folder, "old-\(moves.count)"))
      }
      for (staged, target) in additions {
        try Self.makeFolder(splitPath(target).folder)
        try move(staged, to: target)
      }
    } catch {
      for (from, to) in moves.reversed() { rename(to, from) }
      throw error
    }
  }

  /// Removes the hidden folders of runs that were killed.
  private static func removeLeftovers(in parent: String) {
    let files = FileManager.default
    for name in (try? files.contentsOfDirectory(atPath: parent.isEmpty ? "." : parent)) ?? []
    where name.hasPrefix(PictureIndex.hiddenPrefix)
      && UUID(uuidString: String(name.dropFirst(PictureIndex.hiddenPrefix.count))) != nil
    {
      let path: String = joinedPath(parent, name)
      let made = (try? files.attributesOfItem(atPath: path)[.modificationDate]) as? Date
      let wasLocked: Bool =
        (try? files.contentsOfDirectory(atPath: path))?.isEmpty == false
        || -(made?.timeIntervalSinceNow ?? 0) > maxUnlockedSeconds
      let descriptor: Int32 = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)
      if wasLocked, flock(descriptor, LOCK_EX | LOCK_NB) == 0 { try? files.removeItem(atPath: path) }
      close(descriptor)
    }
  }

  private static func makeFolder(_ path: String) throws(InputError) {
    guard !path.isEmpty, FileInfo(path: path)?.kind != .folder else { return }
    try makeFolder(splitPath(path).folder)
    guard mkdir(path, 0o777) != 0, FileInfo(path: path)?.kind != .folder else { return }
    guard errno == EEXIST else { throw writeError() }
    throw InputError("cannot be written, as \(path) is not a folder. Choose another path.")
  }
}
