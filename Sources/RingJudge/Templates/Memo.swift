import Foundation

/// Values that are costly to make, each made once. Any thread may ask for one.
final class Memo<Key: Hashable, Value: Sendable>: @unchecked Sendable {
  private let capacity: Int
  private let lock = NSLock()
  private var values: [Key: Value] = [:]

  /// - Parameter capacity: With this many, it forgets them all.
  init(capacity: Int = .max) { self.capacity = capacity }

  func value(for key: Key, make: () -> Value) -> Value {
    if let known: Value = lock.withLock({ values[key] }) { return known }
    let made: Value = make()
    lock.withLock {
      if values.count >= capacity { values = [:] }
      values[key] = made
    }
    return made
  }
}
