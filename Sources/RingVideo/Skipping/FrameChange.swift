import Foundation
import RingImaging

/// How a frame differs from the one before.
enum FrameChange {
  case identical
  /// By no more than an encoder's polishing of a still picture.
  case slight
  /// By more, or nobody has looked.
  case unknown

  /// Levels of 255 by which polishing may change a sample. The faintest rings stand out by more.
  static let polishLevels: UInt8 = 12

  init(from before: FrameBuffer, to after: FrameBuffer) {
    guard before.layout == after.layout, let chroma: Subsampling = Subsampling(readableFormat: after.format)
    else {
      self = .unknown
      return
    }
    let (old, new): (Picture, Picture) = (before.picture(chroma), after.picture(chroma))
    var largest: UInt8 = 0
    for (first, second) in [(old.luma, new.luma), (old.cb, new.cb), (old.cr, new.cr)] {
      for y in 0..<first.height {
        let oldRow: UnsafePointer<UInt8> = first.base + y * first.stride
        let newRow: UnsafePointer<UInt8> = second.base + y * second.stride
        // Nearly every row is the same, and the C library finds that out fastest.
        guard memcmp(oldRow, newRow, first.width) != 0 else { continue }
        for x in 0..<first.width {
          largest = max(largest, max(oldRow[x], newRow[x]) &- min(oldRow[x], newRow[x]))
        }
      }
    }
    self = largest == 0 ? .identical : largest <= Self.polishLevels ? .slight : .unknown
  }
}
