import CFFmpeg
import Foundation
import RingImaging

/// How a frame differs from the one before.
enum FrameChange {
  case identical
  /// By no more than an encoder's polishing of a still picture, or a timer's tick.
  case slight
  /// By more, or nobody has looked.
  case unknown

  /// Levels of 255 by which polishing may change a sample. The faintest rings stand out by more.
  static let polishLevels: UInt8 = 12

  /// The tip of a timer's arc changes up to this share of the samples by more. On a 3x screen that is the area
  /// of the smallest ring.
  private static let tickingShare: Double = 0.0001
  /// A key frame codes the same picture anew, which changes up to this share by more.
  private static let recodedShare: Double = 0.0025

  init(from before: FrameBuffer, to after: FrameBuffer) {
    let spareShare: Double =
      after.raw.pointee.pict_type == AV_PICTURE_TYPE_I ? Self.recodedShare : Self.tickingShare
    guard before.layout == after.layout, let chroma: Subsampling = Subsampling(readableFormat: after.format)
    else {
      self = .unknown
      return
    }
    let (old, new): (Picture, Picture) = (before.picture(chroma), after.picture(chroma))
    var isIdentical: Bool = true
    for (first, second) in [(old.luma, new.luma), (old.cb, new.cb), (old.cr, new.cr)] {
      var spareCount: Int = Int(spareShare * Double(first.width * first.height))
      for y in 0..<first.height {
        let oldRow: UnsafePointer<UInt8> = first.base + y * first.stride
        let newRow: UnsafePointer<UInt8> = second.base + y * second.stride
        // Nearly every row is the same, and the C library finds that out fastest.
        guard memcmp(oldRow, newRow, first.width) != 0 else { continue }
        isIdentical = false
        spareCount -= Self.changedCount(oldRow, newRow, count: first.width)
        guard spareCount >= 0 else {
          self = .unknown
          return
        }
      }
    }
    self = isIdentical ? .identical : .slight
  }

  @inline(never)
  private static func changedCount(_ old: UnsafePointer<UInt8>, _ new: UnsafePointer<UInt8>, count: Int)
    -> Int
  {
    var changedCount: UInt32 = 0
    for x in 0..<count { changedCount &+= max(old[x], new[x]) &- min(old[x], new[x]) > polishLevels ? 1 : 0 }
    return Int(changedCount)
  }
}
