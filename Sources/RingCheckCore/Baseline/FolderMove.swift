/// A folder that was approved and has none of its recordings left, and the one that now holds them. Test tools
/// often name their folder by the time, and CI may download it to anywhere.
struct FolderMove: Hashable {
  typealias Place = BaselineFolder.Place

  let from: Place
  let to: Place

  /// The moves that leave no doubt: no other pairing of either folder matches as many names.
  ///
  /// - Parameters:
  ///   - entries: Where each entry's recording was, and the folder that it was approved in.
  ///   - recordings: Those of the run that have no entry of their own.
  ///   - inputs: The folders that were given. One that is missing from them has not moved, but is gone.
  static func all(of entries: [(place: Place, folder: Place?)], to recordings: [Place], inputs: Set<Place>)
    -> [FolderMove]
  {
    let inUse = Set<Place>(entries.filter { BaselineFolder.exists($0.place) }.compactMap(\.folder))
    let missing: Set<Place> = Set(entries.compactMap(\.folder)).subtracting(inUse).filter { folder in
      !inputs.contains(where: folder.starts)
    }
    var foldersByInnerPath: [Place: [Place]] = [:]
    for case (let place, let folder?) in entries where missing.contains(folder) {
      foldersByInnerPath[Array(place.dropFirst(folder.count)), default: []].append(folder)
    }
    // A folder with entries of its own is another suite, whatever its files are called.
    let occupied = Set(entries.flatMap { entry in entry.place.indices.map { Array(entry.place[..<$0]) } })
    var matchCounts: [FolderMove: Int] = [:]
    for place in recordings {
      for depth in place.indices where !occupied.contains(Array(place[..<depth])) {
        for folder in foldersByInnerPath[Array(place[depth...])] ?? [] {
          matchCounts[FolderMove(from: folder, to: Array(place[..<depth])), default: 0] += 1
        }
      }
    }
    let clear: [FolderMove] = matchCounts.keys.filter { move in
      !matchCounts.contains { rival, count in
        rival != move && (rival.from == move.from || rival.to == move.to) && count >= matchCounts[move] ?? 0
      }
    }
    return clear.sorted { $0.from.lexicographicallyPrecedes($1.from) }
  }
}
