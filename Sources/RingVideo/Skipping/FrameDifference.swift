import Foundation
import RingImaging

extension FrameBuffer {
  /// The most that any sample differs between two frames, or nil if they cannot be compared.
  func largestDifference(from other: FrameBuffer) -> UInt8? {
    guard layout == other.layout, let chroma: Subsampling = Subsampling(readableFormat: format) else {
      return nil
    }
    let (ours, theirs): (Picture, Picture) = (picture(chroma), other.picture(chroma))
    return zip([ours.luma, ours.cb, ours.cr], [theirs.luma, theirs.cb, theirs.cr])
      .map { Self.largestDifference($0, $1) }.max()
  }

  private static func largestDifference(_ first: Plane, _ second: Plane) -> UInt8 {
    var largest: UInt8 = 0
    for y in 0..<first.height {
      let ours: UnsafePointer<UInt8> = first.base + y * first.stride
      let theirs: UnsafePointer<UInt8> = second.base + y * second.stride
      // Nearly every row is the same, and the C library finds that out fastest.
      guard memcmp(ours, theirs, first.width) != 0 else { continue }
      for x in 0..<first.width { largest = max(largest, max(ours[x], theirs[x]) &- min(ours[x], theirs[x])) }
    }
    return largest
  }
}
