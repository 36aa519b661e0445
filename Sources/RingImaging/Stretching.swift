extension Picture {
  /// A 4:4:4 copy of another width and the same height, interpolated. It is meant for small changes.
  package func stretched(toWidth newWidth: Int, pool: PicturePool) -> Picture {
    let source: Picture = withFullChroma(pool: pool)
    // Each column's place in the source, in 256ths of a pixel.
    let places: [Int] = (0..<newWidth).map { column in
      min(max((2 * column + 1) * width * 128 / newWidth - 128, 0), (width - 1) * 256 - 1)
    }
    let shares: [UInt8] = places.map { UInt8($0 & 255) }
    // Within a run of columns the source lies a fixed way off, so it can be copied whole.
    let shifts: [Int] = places.indices.map { places[$0] >> 8 - $0 }
    let starts: [Int] = shifts.indices.filter { $0 == 0 || shifts[$0] != shifts[$0 - 1] }
    let runs: [Range<Int>] = zip(starts, starts.dropFirst() + [newWidth]).map { $0..<$1 }
    return pool.picture(width: newWidth, height: height) { index, output in
      let plane: Plane = source.plane(index)
      withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 2 * newWidth) { scratch in
        guard let left: UnsafeMutablePointer<UInt8> = scratch.baseAddress else { return }
        let right: UnsafeMutablePointer<UInt8> = left + newWidth
        for y in 0..<height {
          for run in runs {
            let from: UnsafePointer<UInt8> = plane.row(y) + run.lowerBound + shifts[run.lowerBound]
            (left + run.lowerBound).update(from: from, count: run.count)
            (right + run.lowerBound).update(from: from + 1, count: run.count)
          }
          mix(left, right, shares: shares, into: output + y * newWidth, count: newWidth)
        }
      }
    }
  }
}

/// `shares` are those of `right`, in 256ths.
@inline(never)
private func mix(
  _ left: UnsafePointer<UInt8>, _ right: UnsafePointer<UInt8>, shares: UnsafePointer<UInt8>,
  into output: UnsafeMutablePointer<UInt8>, count: Int
) {
  for x in 0..<count {
    let rise: UInt16 = (UInt16(right[x]) &- UInt16(left[x])) &* UInt16(shares[x])
    output[x] = UInt8(truncatingIfNeeded: (UInt16(left[x]) &<< 8 &+ rise &+ 128) &>> 8)
  }
}
