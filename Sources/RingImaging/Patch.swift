import CKernels

/// Cells of any size, laid on a frame. They may reach past its edges.
package struct Grid: Sendable {
  /// The top left corner of the first cell.
  package var originPx: SIMD2<Double>
  package var cellPx: SIMD2<Double>
  package var columns: Int
  package var rows: Int

  package init(originPx: SIMD2<Double>, cellPx: SIMD2<Double>, columns: Int, rows: Int) {
    (self.originPx, self.cellPx, self.columns, self.rows) = (originPx, cellPx, columns, rows)
  }

  /// `cells` across a rectangle, and `margin` more on every side.
  package init(centrePx: SIMD2<Double>, sizePx: SIMD2<Double>, cells: SIMD2<Int>, margin: Int) {
    let cellPx: SIMD2<Double> = sizePx / SIMD2<Double>(cells)
    self.init(
      originPx: centrePx - sizePx / 2 - cellPx * Double(margin), cellPx: cellPx,
      columns: cells.x + 2 * margin, rows: cells.y + 2 * margin)
  }

  /// - Parameter samplePx: The frame's pixels for each sample of the planes.
  fileprivate func resample(
    _ planes: ArraySlice<KernelPlane>, samplePx: SIMD2<Double>, into output: UnsafeMutablePointer<Float>
  ) {
    let (origin, cell): (SIMD2<Double>, SIMD2<Double>) = (originPx / samplePx, cellPx / samplePx)
    let scaled = KernelGrid(
      origin: SIMD2(Float(origin.x), Float(origin.y)), cell: SIMD2(Float(cell.x), Float(cell.y)),
      columns: columns, rows: rows)
    let scratch = UnsafeMutablePointer<Float>.allocate(capacity: scaled.scratchCount)
    defer { scratch.deallocate() }
    planes.withUnsafeBufferPointer {
      if let first: UnsafePointer<KernelPlane> = $0.baseAddress {
        kernels.resamplePlanes(first, $0.count, scaled, scratch, output)
      }
    }
  }
}

extension KernelGrid {
  /// The working room that resampling needs.
  package var scratchCount: Int {
    (columns + 16) * (10 * Int(cell.x + 1) + 20) + rows * (4 * Int(cell.y + 1) + 8)
  }
}

/// Part of a frame, resampled to a grid.
@usableFromInline package struct Patch: Sendable {
  @usableFromInline package let columns: Int
  @usableFromInline package let rows: Int
  /// Y, Cb and Cr in levels, plane after plane, with the spare room that kernels need after them.
  @usableFromInline package let samples: [Float]
  /// The cells whose middles lie in the frame.
  package let onScreen: PixelRect

  @inlinable package var cellCount: Int { columns * rows }

  package init(_ grid: Grid, of pyramid: Pyramid) {
    (columns, rows) = (grid.columns, grid.rows)
    let level: Level = pyramid.level(resolving: Float(grid.cellPx.min()))
    let cellCount: Int = grid.columns * grid.rows
    let planes: [KernelPlane] = (0..<3).map { level.picture.plane($0).forKernels }
    let chromaPx = SIMD2(Double(1 << level.picture.chromaShiftX), Double(1 << level.picture.chromaShiftY))
    samples = Array(unsafeUninitializedCapacity: 3 * cellCount + Int(kernel_lanes)) { samples, count in
      guard let output: UnsafeMutablePointer<Float> = samples.baseAddress else { return }
      if chromaPx == .one {
        grid.resample(planes[...], samplePx: chromaPx * Double(level.scale), into: output)
      } else {
        grid.resample(planes[..<1], samplePx: .one * Double(level.scale), into: output)
        grid.resample(planes[1...], samplePx: chromaPx * Double(level.scale), into: output + cellCount)
      }
      (output + 3 * cellCount).initialize(repeating: 0, count: Int(kernel_lanes))
      count = 3 * cellCount + Int(kernel_lanes)
    }
    let first = SIMD2<Int>(-grid.originPx / grid.cellPx, rounding: .toNearestOrEven)
    let end = SIMD2<Int>((pyramid.sizePx - grid.originPx) / grid.cellPx, rounding: .toNearestOrEven)
    onScreen = PixelRect(x: first.x, y: first.y, width: end.x - first.x, height: end.y - first.y)
      .clipped(toWidth: columns, height: rows)
  }

  /// A grey picture.
  package init(columns: Int, rows: Int, luma: [Float]) {
    (self.columns, self.rows) = (columns, rows)
    samples = luma + repeatElement(0, count: 2 * luma.count + Int(kernel_lanes))
    onScreen = PixelRect(x: 0, y: 0, width: columns, height: rows)
  }

  @inlinable package subscript(cell: Int) -> SIMD3<Float> {
    SIMD3(samples[cell], samples[cell + cellCount], samples[cell + 2 * cellCount])
  }

  /// Interpolated. `place` is in cells from the top left corner.
  @inline(__always) package func colour(at place: SIMD2<Float>) -> SIMD3<Float> {
    let x: Float = min(max(place.x - 0.5, 0), Float(columns) - 1.001)
    let y: Float = min(max(place.y - 0.5, 0), Float(rows) - 1.001)
    let cell: Int = Int(y) * columns + Int(x)
    let (right, down): (Float, Float) = (x - Float(Int(x)), y - Float(Int(y)))
    let upper: SIMD3<Float> = self[cell] + (self[cell + 1] - self[cell]) * right
    let lower: SIMD3<Float> = self[cell + columns] + (self[cell + columns + 1] - self[cell + columns]) * right
    return upper + (lower - upper) * down
  }
}
