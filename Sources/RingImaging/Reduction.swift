extension Picture {
  /// A 4:4:4 copy of the same size.
  package func withFullChroma(pool: PicturePool) -> Picture {
    if chromaShiftX == 0 && chromaShiftY == 0 { return self }
    return pool.picture(width: width, height: height) { index, output in
      for y in 0..<height {
        if index == 0 {
          (output + y * width).update(from: luma.row(y), count: width)
        } else {
          enlargeRow(y, of: index == 1 ? cb : cr, into: output + y * width)
        }
      }
    }
  }

  /// A 4:4:4 picture of half the size, rounded down, in which each sample is the mean of those it covers.
  package func halved(pool: PicturePool) -> Picture { halved(pool: pool, planeCount: 3) }

  private func halved(pool: PicturePool, planeCount: Int) -> Picture {
    let (halfWidth, halfHeight): (Int, Int) = (width / 2, height / 2)
    return pool.picture(width: halfWidth, height: halfHeight) { index, output in
      guard index < planeCount else { return }
      let plane: Plane = index == 0 ? luma : index == 1 ? cb : cr
      let isNarrow: Bool = index > 0 && chromaShiftX == 1
      let isShort: Bool = index > 0 && chromaShiftY == 1
      let rowsPerRow: Int = isShort ? 1 : 2
      for y in 0..<halfHeight {

        if y % Self.warmedRows == 0 {
          plane.warm(
            rows: stride(from: rowsPerRow * y, to: rowsPerRow * min(y + Self.warmedRows, halfHeight), by: 1))
        }
        let (upper, lower) = (plane.row(rowsPerRow * y), plane.row(rowsPerRow * (y + 1) - 1))
        let row: UnsafeMutablePointer<UInt8> = output + y * halfWidth
        if isNarrow && isShort {
          row.update(from: upper, count: halfWidth)
        } else if isNarrow {
          averageRows(upper, lower, into: row, count: halfWidth)
        } else {
          averageBlocks(upper, lower, into: row, count: halfWidth)
        }
      }
    }
  }

  /// As many as fit the first-level cache at a phone's width.
  private static let warmedRows: Int = 8

  /// The same picture as `halved` gives. From 4:2:0 it borrows the chroma planes, and so keeps this one
  /// alive.
  package func halvedBorrowingChroma(pool: PicturePool) -> Picture {
    guard chromaShiftX == 1, chromaShiftY == 1 else { return halved(pool: pool) }
    let half: Picture = halved(pool: pool, planeCount: 1)
    func view(_ plane: Plane) -> Plane {
      Plane(base: plane.base, width: half.width, height: half.height, stride: plane.stride)
    }
    return Picture(
      luma: half.luma, cb: view(cb), cr: view(cr), chromaShiftX: 0, chromaShiftY: 0,
      owner: Owners([owner, half.owner]))
  }

  /// A copy of a 4:4:4 picture, blurred by 1-2-1 both ways. It is meant for small pictures.
  package func softened(pool: PicturePool) -> Picture {
    pool.picture(width: width, height: height) { index, output in
      let plane: Plane = index == 0 ? luma : index == 1 ? cb : cr
      for y in 0..<height {
        let (upper, middle, lower) = (
          plane.row(max(y - 1, 0)), plane.row(y), plane.row(min(y + 1, height - 1))
        )
        @inline(__always) func column(_ x: Int) -> UInt16 {
          UInt16(upper[x]) &+ 2 &* UInt16(middle[x]) &+ UInt16(lower[x])
        }
        @inline(__always) func mix(_ left: Int, _ x: Int, _ right: Int) -> UInt8 {
          UInt8(truncatingIfNeeded: (column(left) &+ 2 &* column(x) &+ column(right) &+ 8) &>> 4)
        }
        let row: UnsafeMutablePointer<UInt8> = output + y * width
        for x in 0..<max(width - 2, 0) { row[x &+ 1] = mix(x, x &+ 1, x &+ 2) }
        row[0] = mix(0, 0, min(1, width - 1))
        row[width - 1] = mix(max(width - 2, 0), width - 1, width - 1)
      }
    }
  }

  /// A view of `rect`, which must lie in the picture and start on even coordinates.
  package func cropped(to rect: PixelRect) -> Picture {
    func part(of plane: Plane, _ shiftX: Int, _ shiftY: Int) -> Plane {
      Plane(
        base: plane.row(rect.y >> shiftY) + (rect.x >> shiftX), width: (rect.width + shiftX) >> shiftX,
        height: (rect.height + shiftY) >> shiftY, stride: plane.stride)
    }
    return Picture(
      luma: part(of: luma, 0, 0), cb: part(of: cb, chromaShiftX, chromaShiftY),
      cr: part(of: cr, chromaShiftX, chromaShiftY), chromaShiftX: chromaShiftX, chromaShiftY: chromaShiftY,
      owner: owner)
  }

  /// Interpolates, because repeated samples would make staircases that hide an edge's direction.
  private func enlargeRow(_ y: Int, of plane: Plane, into output: UnsafeMutablePointer<UInt8>) {
    let nearY: Int = y >> chromaShiftY
    let farY: Int = min(max(nearY + chromaShiftY * (y % 2 == 0 ? -1 : 1), 0), plane.height - 1)
    let (near, far): (UnsafePointer<UInt8>, UnsafePointer<UInt8>) = (plane.row(nearY), plane.row(farY))
    @inline(__always) func column(_ x: Int) -> UInt16 { 3 &* UInt16(near[x]) &+ UInt16(far[x]) }
    @inline(__always) func mix(_ main: Int, _ side: Int) -> UInt8 {
      UInt8(truncatingIfNeeded: (3 &* column(main) &+ column(side) &+ 8) &>> 4)
    }
    guard chromaShiftX == 1 else {
      for x in 0..<width { output[x] = mix(x, x) }
      return
    }
    output[0] = mix(0, 0)
    for x in 0..<(width - 1) / 2 {
      output[2 &* x &+ 1] = mix(x, x &+ 1)
      output[2 &* x &+ 2] = mix(x &+ 1, x)
    }
    if width % 2 == 0 { output[width - 1] = mix(width / 2 - 1, width / 2 - 1) }
  }
}

private final class Owners: Sendable {
  let all: [any AnyObject & Sendable]
  init(_ all: [any AnyObject & Sendable]) { self.all = all }
}

@inline(never)
private func averageRows(
  _ upper: UnsafePointer<UInt8>, _ lower: UnsafePointer<UInt8>, into output: UnsafeMutablePointer<UInt8>,
  count: Int
) {
  for x in 0..<count {
    output[x] = UInt8(truncatingIfNeeded: (UInt16(upper[x]) &+ UInt16(lower[x]) &+ 1) &>> 1)
  }
}

@inline(never)
private func averageBlocks(
  _ upper: UnsafePointer<UInt8>, _ lower: UnsafePointer<UInt8>, into output: UnsafeMutablePointer<UInt8>,
  count: Int
) {
  // Loading two samples as one word spares the vector code its shuffles.
  for x in 0..<count {
    let top: UInt16 = UnsafeRawPointer(upper).loadUnaligned(fromByteOffset: 2 &* x, as: UInt16.self)
    let bottom: UInt16 = UnsafeRawPointer(lower).loadUnaligned(fromByteOffset: 2 &* x, as: UInt16.self)
    let sum: UInt16 = (top & 255) &+ (top &>> 8) &+ (bottom & 255) &+ (bottom &>> 8)
    output[x] = UInt8(truncatingIfNeeded: (sum &+ 2) &>> 2)
  }
}
