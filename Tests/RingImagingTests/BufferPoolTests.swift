import RingImaging
import Testing

struct BufferPoolTests {
  @Test func loansAreAlignedAndKeepApart() throws {
    let pool = BufferPool()
    let sizes = [1, 63, 5000, 3 << 20, 64, 20 << 20, 5000]
    let loans = try sizes.map { try #require(pool.loan(byteCount: $0)) }
    for (index, loan) in loans.enumerated() {
      loan.bytes.update(repeating: UInt8(index + 1), count: sizes[index] + Plane.slackBytes)
    }
    for (index, loan) in loans.enumerated() {
      #expect(Int(bitPattern: loan.bytes) % BufferPool.alignmentBytes == 0)
      #expect(
        [loan.bytes[0], loan.bytes[sizes[index] + Plane.slackBytes - 1]].allSatisfy { $0 == index + 1 })
    }
  }

  @Test func whatComesBackIsLentAgain() {
    let pool = BufferPool()
    let first = pool.loan(byteCount: 900)?.bytes
    #expect(first != nil && pool.loan(byteCount: 900)?.bytes == first)
  }

  @Test func sparesOfASizeThatIsNoLongerAskedForAreLetGo() throws {
    let pool = BufferPool()
    let held = try #require(pool.loan(byteCount: 100))
    held.bytes.update(repeating: 7, count: 100)
    _ = pool.loan(byteCount: 1 << 20)
    #expect(pool.spareByteCount > 1 << 20)
    for _ in 0..<2000 { _ = pool.loan(byteCount: 500) }
    #expect(pool.spareByteCount < 1000 && held.bytes[99] == 7)
  }

  @Test func moreThanThereIsGivesNothing() {
    #expect(BufferPool().loan(byteCount: 1 << 60) == nil)
  }
}
