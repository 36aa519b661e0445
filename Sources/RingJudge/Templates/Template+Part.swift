import CKernels
import RingImaging

extension Template {
  /// The points of one side of an outline, or of the content, as the kernels take them.
  struct Part {
    private(set) var blocks: [KernelPointBlock] = []
    /// Over all its points.
    private(set) var moments = KernelMoments()

    /// The four sides, then the content.
    static func all(of points: [Point], cells: SIMD2<Int>) -> [Part] {
      var parts = [Part](repeating: Part(), count: Int(contentPart) + 1)
      for point in points { parts[Int(point.part)].append(point) }
      let warp = KernelWarp(factor: .one, offset: .zero, lever: 2 / SIMD2(Float(cells.x), Float(cells.y)))
      withUnsafePointer(to: SIMD2<Float>.zero) { unread in
        var boundless = KernelField(
          directions: unread, columns: 0, low: SIMD2(repeating: -.infinity), high: SIMD2(repeating: .infinity)
        )
        for index in parts.indices {
          parts[index].moments = kernels.sumMoments(
            parts[index].blocks, parts[index].blocks.count, &boundless, warp)
        }
      }
      return parts
    }

    private mutating func append(_ point: Point) {
      if blocks.last.map({ $0.count == kernel_lanes }) ?? true { blocks.append(KernelPointBlock()) }
      blocks[blocks.count - 1].append(point)
    }
  }
}

extension KernelPointBlock {
  fileprivate mutating func append(_ point: Template.Point) {
    let lane = Int(count)
    (x[lane], y[lane]) = (point.place.x, point.place.y)
    (cosine[lane], sine[lane]) = (point.direction.x, point.direction.y)
    (cosineX[lane], sineX[lane]) = (point.slopes.x, point.slopes.y)
    (cosineY[lane], sineY[lane]) = (point.slopes.z, point.slopes.w)
    count += 1
  }
}
