import CKernels

/// The inner loops, as built for this processor. The table never changes.
package let kernels: Kernels = ringcheck_fastest_kernels().pointee

extension Plane {
  package var forKernels: KernelPlane {
    KernelPlane(base: base, width: width, height: height, stride: stride)
  }
}

extension Picture {
  package var forKernels: KernelPicture {
    KernelPicture(luma: luma.forKernels, cb: cb.forKernels, cr: cr.forKernels, chromaScale: chromaScale)
  }
}

/// Memory for several lists of one length, with the spare room that kernels need after each.
package final class ListMemory<Element: BitwiseCopyable> {
  package private(set) var capacity: Int = 0
  private let listCount: Int
  private var elements: UnsafeMutablePointer<Element>

  package init(listCount: Int = 1) {
    self.listCount = listCount
    elements = .allocate(capacity: listCount * Int(kernel_lanes))
  }

  deinit { elements.deallocate() }

  package subscript(list: Int) -> UnsafeMutablePointer<Element> {
    elements + list * (capacity + Int(kernel_lanes))
  }

  /// Making more room loses the lists.
  package func reserve(_ count: Int) {
    guard count > capacity else { return }
    capacity = max(count, 2 * capacity)
    elements.deallocate()
    elements = .allocate(capacity: listCount * (capacity + Int(kernel_lanes)))
  }
}

extension ListMemory<Float> {
  /// An empty list with room for `count` points. It takes four lists.
  package func edges(room count: Int) -> KernelEdges {
    reserve(count)
    return KernelEdges(x: self[0], y: self[1], normalX: self[2], normalY: self[3], count: 0)
  }
}
