import Foundation

/// Keeps things that are costly to allocate, for any thread to use again.
package final class Recycler<Item>: @unchecked Sendable {
  private let lock: NSLock = NSLock()
  private var spares: [Item] = []

  package init() {}

  /// The spare that was put back last among those that fit, so that it is still in the cache.
  package func take(where fits: (Item) -> Bool = { _ in true }) -> Item? {
    lock.withLock { spares.lastIndex(where: fits).map { spares.remove(at: $0) } }
  }

  package func putBack(_ item: Item) {
    lock.withLock { spares.append(item) }
  }
}
