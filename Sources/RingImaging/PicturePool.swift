/// Makes 4:4:4 pictures whose memory is used again once they are released.
package struct PicturePool: Sendable {
  private let buffers: BufferPool = BufferPool()

  package init() {}

  /// `fill` writes the unpadded rows of plane 0 (Y), 1 (Cb) and 2 (Cr) in turn. Neither side may be 0.
  /// With a `planeCount` of 1 the picture is grey: its chroma planes are its luma.
  package func picture(
    width: Int, height: Int, planeCount: Int = 3,
    fill: (_ plane: Int, _ samples: UnsafeMutablePointer<UInt8>) -> Void
  ) -> Picture {
    let area: Int = width * height
    guard let loan: BufferPool.Loan = buffers.loan(byteCount: planeCount * area) else {
      preconditionFailure("out of memory for a picture of \(width)x\(height)")
    }
    for index in 0..<planeCount { fill(index, loan.bytes + index * area) }
    func plane(_ index: Int) -> Plane {
      Plane(base: loan.bytes + index % planeCount * area, width: width, height: height, stride: width)
    }
    return Picture(luma: plane(0), cb: plane(1), cr: plane(2), chromaShiftX: 0, chromaShiftY: 0, owner: loan)
  }
}
