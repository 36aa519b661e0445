import Dispatch

/// Shares out a crowd's pairs among the cores. The results keep their order.
struct Workers {
  /// Fewer items than this are done before other threads would have helped.
  private static let minSharedCount: Int = 64

  let isParallel: Bool

  /// `transform` must change nothing that another call of it reads.
  func map<Item, Result>(_ items: [Item], _ transform: (Item) -> Result) -> [Result] {
    guard isParallel, items.count >= Self.minSharedCount else { return items.map(transform) }
    return withoutActuallyEscaping(transform) { transform in
      Array(unsafeUninitializedCapacity: items.count) { results, count in
        nonisolated(unsafe) let (items, transform, results) = (items, transform, results)
        DispatchQueue.concurrentPerform(iterations: items.count) {
          results.initializeElement(at: $0, to: transform(items[$0]))
        }
        count = items.count
      }
    }
  }
}
