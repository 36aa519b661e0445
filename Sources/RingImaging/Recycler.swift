import Foundation

/// Keeps things that are costly to allocate, for any thread to use again.
package final class Recycler<Item>: @unchecked Sendable {
  private let lock: NSLock = NSLock()
  private var spares: [Item] = []

  package init() {}

  /// The spare that was put back last, which may still be in the cache.
  package func take() -> Item? {
    lock.withLock { spares.popLast() }
  }

  package func putBack(_ item: Item) {
    lock.withLock { spares.append(item) }
  }
}
