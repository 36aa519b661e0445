import CKernels
import RingImaging

/// The colours on and beside an outline in one direction from its centre, weighted.
struct Spoke {
  /// On the stroke, or just inside a filled shape.
  let ink: YCbCr
  /// Just outside the element.
  let ground: YCbCr
  let isOnScreen: Bool

  /// The square of the difference between the two, or 0 off screen.
  var energy: Float { isOnScreen ? (ink - ground).dot(ink - ground) : 0 }
}

/// An outline's spokes, packed in bytes as the kernels take them.
struct Spokes: RandomAccessCollection, Sendable {
  /// Of eight spokes each.
  let blocks: [KernelSpokes]

  var startIndex: Int { 0 }
  var endIndex: Int { blocks.count * Int(kernel_lanes) }

  @inline(__always) subscript(index: Int) -> Spoke {
    blocks.withUnsafeBytes { bytes in
      let first: Int = index / 8 * MemoryLayout<KernelSpokes>.stride + index % 8
      func colour(_ offset: Int) -> YCbCr {
        YCbCr(Float(bytes[offset]), Float(bytes[offset + 8]), Float(bytes[offset + 16]), 0).weighted
      }
      return Spoke(ink: colour(first), ground: colour(first + 24), isOnScreen: bytes[first + 48] != 0)
    }
  }

  /// The colour of the part of the outline that stands out most, and by how many levels it does.
  var mainInk: (colour: YCbCr, contrast: Float) {
    var (sum, contrast, total): (YCbCr, Float, Float) = (.zero, 0, 1e-3)
    for spoke in self {
      let energy: Float = spoke.energy
      sum += spoke.ink * energy * energy
      contrast += energy.squareRoot() * energy * energy
      total += energy * energy
    }
    return (sum / total, contrast / total)
  }
}
