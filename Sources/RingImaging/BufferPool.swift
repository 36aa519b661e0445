import Foundation

/// Lends out memory for pictures, to any thread, and lends it again once it comes back.
///
/// The memory is cut from slabs of huge pages, where the system has them. Small pages would cost a short
/// recording a tenth of its time in faults, and slow down whatever reads across rows, as a decoder does.
package final class BufferPool: @unchecked Sendable {
  /// Memory that goes back to its pool when this is released. It is zero until it is first written.
  package final class Loan: @unchecked Sendable {
    package let bytes: UnsafeMutablePointer<UInt8>
    private let count: Int
    private let pool: BufferPool

    fileprivate init(bytes: UnsafeMutablePointer<UInt8>, count: Int, pool: BufferPool) {
      (self.bytes, self.count, self.pool) = (bytes, count, pool)
    }

    deinit { pool.lock.withLock { pool.spares[count, default: []].append(bytes) } }
  }

  /// It suits the widest vector instructions.
  package static let alignmentBytes: Int = 64
  private static let hugePageBytes: Int = 2 << 20
  /// Slabs double up to this size. What is not yet used of one takes up only address space.
  private static let largestSlabBytes: Int = 16 << 20
  /// Spares of a size that none of this many loans has had are given back to the system.
  private static let maxIdleLoanCount: Int = 1000

  private let lock: NSLock = NSLock()
  /// By their size. The one that came back last is lent first, as it may still be in the cache.
  private var spares: [Int: [UnsafeMutablePointer<UInt8>]] = [:]
  /// For each size, the number of its latest loan.
  private var latestLoans: [Int: Int] = [:]
  private var loanCount: Int = 0
  private var slabs: [UnsafeMutableRawBufferPointer] = []
  private var unused: UnsafeMutableRawBufferPointer = UnsafeMutableRawBufferPointer(start: nil, count: 0)

  package init() {}

  deinit {
    for slab in slabs { munmap(slab.baseAddress, slab.count) }
  }

  /// Aligned memory with at least `Plane.slackBytes` after it. Nil if there is none to be had.
  package func loan(byteCount: Int) -> Loan? {
    let count: Int = Self.roundedUp(byteCount + Plane.slackBytes, to: Self.alignmentBytes)
    return lock.withLock {
      loanCount += 1
      latestLoans[count] = loanCount
      if loanCount % Self.maxIdleLoanCount == 0 { releaseIdleSpares() }
      return spares[count]?.popLast() ?? cut(count)
    }
    .map { Loan(bytes: $0, count: count, pool: self) }
  }

  /// The bytes that wait to be lent again.
  package var spareByteCount: Int { lock.withLock { spares.reduce(0) { $0 + $1.key * $1.value.count } } }

  private func releaseIdleSpares() {
    let pageBytes = Int(getpagesize())
    for (count, latest) in latestLoans where loanCount - latest >= Self.maxIdleLoanCount {
      for bytes in spares.removeValue(forKey: count) ?? [] {
        // A page at either end may hold a neighbour too.
        let lead: Int = Self.roundedUp(Int(bitPattern: bytes), to: pageBytes) - Int(bitPattern: bytes)
        madvise(bytes + lead, max(count - lead, 0) / pageBytes * pageBytes, MADV_DONTNEED)
      }
    }
  }

  private func cut(_ count: Int) -> UnsafeMutablePointer<UInt8>? {
    guard count <= unused.count || addSlab(atLeast: count) else { return nil }
    defer { unused = UnsafeMutableRawBufferPointer(rebasing: unused[count...]) }
    return unused.baseAddress?.bindMemory(to: UInt8.self, capacity: count)
  }

  private func addSlab(atLeast minBytes: Int) -> Bool {
    let grownBytes: Int = min(slabs.reduce(0) { $0 + $1.count }, Self.largestSlabBytes)
    let count: Int = Self.roundedUp(max(minBytes, grownBytes), to: Self.hugePageBytes)
    // One page more leaves room to start on a page's boundary.
    let mappedBytes: Int = count + Self.hugePageBytes
    guard let mapped = mmap(nil, mappedBytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0),
      mapped != MAP_FAILED
    else { return false }
    slabs.append(UnsafeMutableRawBufferPointer(start: mapped, count: mappedBytes))
    let address: Int = Int(bitPattern: mapped)
    unused = UnsafeMutableRawBufferPointer(
      start: mapped + (Self.roundedUp(address, to: Self.hugePageBytes) - address), count: count)
    #if os(Linux)
      madvise(unused.baseAddress, count, MADV_HUGEPAGE)
    #endif
    return true
  }

  private static func roundedUp(_ value: Int, to step: Int) -> Int { (value + step - 1) / step * step }
}
