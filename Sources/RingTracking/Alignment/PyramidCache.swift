import Foundation
import RingImaging

/// The pyramids of past frames, each made once for all the flights that are judged together, on any thread.
final class PyramidCache {
  /// More than a usual flight's frames. It bounds the memory of a long one.
  private static let capacity: Int = 48

  private let pool: PicturePool
  private let lock: NSLock = NSLock()
  private var pyramids: [Int: Pyramid] = [:]

  init(pool: PicturePool) { self.pool = pool }

  /// Nil if the frame's picture is no longer kept.
  func pyramid(of snapshot: Snapshot) -> Pyramid? {
    lock.lock()
    defer { lock.unlock() }
    if let known: Pyramid = pyramids[snapshot.frame] { return known }
    let pyramid: Pyramid? = snapshot.picture.map { Pyramid(working: $0, frame: nil, pool: pool) }
    if pyramids.count >= Self.capacity { pyramids.removeAll() }
    pyramids[snapshot.frame] = pyramid
    return pyramid
  }
}
