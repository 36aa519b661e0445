import Foundation

// Paths stay as the user spelled them. URL would make them absolute, and NSString's path methods trap on
// Linux for some short ones.

package func joinedPath(_ folder: String, _ name: String) -> String {
  folder.isEmpty || folder.hasSuffix("/") ? folder + name : "\(folder)/\(name)"
}

/// The folder is empty for a bare name.
package func splitPath(_ path: String) -> (folder: String, name: String) {
  let scalars: String.UnicodeScalarView = path.unicodeScalars
  guard let slash: String.Index = scalars.lastIndex(of: "/") else { return ("", path) }
  let folder: String = slash == scalars.startIndex ? "/" : String(scalars[..<slash])
  return (folder, String(scalars[slash...].dropFirst()))
}

/// The absolute path with no link in it, or nil if nothing is there.
package func resolvedPath(_ path: String) -> String? {
  guard let resolved: UnsafeMutablePointer<CChar> = realpath(path.isEmpty ? "." : path, nil) else {
    return nil
  }
  defer { free(resolved) }
  return String(cString: resolved)
}

/// The same for every spelling of one entry in one folder, whether or not it exists.
package func canonicalPlace(of path: String) -> String {
  let (folder, name): (String, String) = splitPath(path)
  let parent: String = resolvedPath(folder) ?? (folder == path ? folder : canonicalPlace(of: folder))
  return name == "." ? parent : joinedPath(parent, name)
}

package func isLink(atPath path: String) -> Bool {
  (try? FileManager.default.destinationOfSymbolicLink(atPath: path)) != nil
}
