extension Picture {
  /// A 4:4:4 copy of another width and the same height, interpolated. It is meant for small changes.
  package func stretched(toWidth newWidth: Int, pool: PicturePool) -> Picture {
    let source: Picture = withFullChroma(pool: pool)
    // Each column's place in the source, in 256ths of a pixel.
    let places: [Int] = (0..<newWidth).map { column in
      min(max((2 * column + 1) * width * 128 / newWidth - 128, 0), (width - 1) * 256 - 1)
    }
    return pool.picture(width: newWidth, height: height) { index, output in
      let plane: Plane = [source.luma, source.cb, source.cr][index]
      for y in 0..<height {
        let (row, target): (UnsafePointer<UInt8>, UnsafeMutablePointer<UInt8>) = (
          plane.row(y), output + y * newWidth
        )
        for (column, place) in places.enumerated() {
          let (left, share): (Int, Int) = (place &>> 8, place & 255)
          target[column] = UInt8(
            truncatingIfNeeded: (Int(row[left]) &* (256 &- share) &+ Int(row[left &+ 1]) &* share &+ 128)
              &>> 8)
        }
      }
    }
  }
}
