import Dispatch

/// The values for `0..<count`, in order, made on up to `threadCount` threads.
///
/// The caller's thread takes part, so this ends even if the system has no other thread to spare.
func concurrentMap<Value: Sendable>(count: Int, threadCount: Int, _ make: @Sendable (Int) -> Value) -> [Value]
{
  guard min(count, threadCount) > 1 else { return (0..<count).map(make) }
  return Array(unsafeUninitializedCapacity: count) { buffer, filled in
    // Each index is written by one thread.
    nonisolated(unsafe) let values: UnsafeMutableBufferPointer<Value> = buffer
    DispatchQueue.concurrentPerform(iterations: threadCount) { first in
      for index in stride(from: first, to: count, by: threadCount) {
        values.initializeElement(at: index, to: make(index))
      }
    }
    filled = count
  }
}
