/// Makes 4:4:4 pictures whose memory is used again once they are released.
package final class PicturePool: Sendable {
  private final class Memory {
    let bytes: UnsafeMutableBufferPointer<UInt8>
    init(count: Int) { bytes = .allocate(capacity: count) }
    deinit { bytes.deallocate() }
  }

  private final class Loan: @unchecked Sendable {
    let memory: Memory
    let recycler: Recycler<Memory>

    init(_ memory: Memory, from recycler: Recycler<Memory>) {
      self.memory = memory
      self.recycler = recycler
    }

    deinit { recycler.putBack(memory) }
  }

  private let recycler: Recycler<Memory> = Recycler()

  package init() {}

  /// `fill` writes the unpadded rows of plane 0 (Y), 1 (Cb) and 2 (Cr) in turn. Neither side may be 0.
  package func picture(
    width: Int, height: Int, fill: (_ plane: Int, _ samples: UnsafeMutablePointer<UInt8>) -> Void
  ) -> Picture {
    let area: Int = width * height
    let memory: Memory = recycler.take { $0.bytes.count == 3 * area } ?? Memory(count: 3 * area)
    guard let base: UnsafeMutablePointer<UInt8> = memory.bytes.baseAddress else {
      preconditionFailure("a picture needs at least one pixel")
    }
    let planes: [Plane] = (0..<3).map { plane in
      fill(plane, base + plane * area)
      return Plane(base: base + plane * area, width: width, height: height, stride: width)
    }
    return Picture(
      luma: planes[0], cb: planes[1], cr: planes[2], chromaShiftX: 0, chromaShiftY: 0,
      owner: Loan(memory, from: recycler))
  }
}
