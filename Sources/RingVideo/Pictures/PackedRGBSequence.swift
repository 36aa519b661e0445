import CFFmpeg
import Foundation

/// Converts a run of `PackedRGB` frames, and of each only what its reused memory does not already hold.
final class PackedRGBSequence {
  /// Rows are compared in blocks of this many pixels, so that the vector loops have no remainder.
  private static let blockPx: Int = 64

  private var results: FramePool = FramePool()
  private var latest: (source: FrameBuffer, ignoresAlpha: Bool)?
  private var frameNumber: Int = 0
  /// For each row, then each block, the number of the frame in which it last changed.
  private var changeNumbers: [Int] = []
  /// The number of the frame that each of the pool's buffers holds.
  private var heldNumbers: [UnsafeMutablePointer<UInt8>: Int] = [:]

  func convert(_ source: FrameBuffer, ignoresAlpha: Bool) throws(VideoError) -> FrameBuffer {
    let width: Int = source.width
    let blockCount: Int = (width + Self.blockPx - 1) / Self.blockPx
    frameNumber += 1
    if let latest, latest.source.layout == source.layout, latest.ignoresAlpha == ignoresAlpha {
      noteChanges(from: latest.source, to: source, blockCount: blockCount)
    } else {
      (results, heldNumbers) = (FramePool(), [:])
      changeNumbers = [Int](repeating: frameNumber, count: blockCount * source.height)
    }
    latest = (source, ignoresAlpha)
    let result: FrameBuffer = try results.frame(
      FrameLayout(width: width, height: source.height, format: Subsampling.full.format))
    let held: Int = heldNumbers.updateValue(frameNumber, forKey: result.row(0)) ?? 0
    let changeNumbers: [Int] = changeNumbers
    PackedRGB.convert(source, into: result, ignoresAlpha: ignoresAlpha) { y in
      func isStale(_ block: Int) -> Bool { changeNumbers[y * blockCount + block] > held }
      guard let first: Int = (0..<blockCount).first(where: isStale),
        let last: Int = (0..<blockCount).last(where: isStale)
      else { return 0..<0 }
      return first * Self.blockPx..<min((last + 1) * Self.blockPx, width)
    }
    return result
  }

  private func noteChanges(from old: FrameBuffer, to new: FrameBuffer, blockCount: Int) {
    let (rowBytes, blockBytes): (Int, Int) = (4 * new.width, 4 * Self.blockPx)
    for y in 0..<new.height {
      let (before, after): (UnsafeMutablePointer<UInt8>, UnsafeMutablePointer<UInt8>) = (
        old.row(y), new.row(y)
      )
      guard memcmp(before, after, rowBytes) != 0 else { continue }
      for block in 0..<blockCount {
        let start: Int = block * blockBytes
        if memcmp(before + start, after + start, min(blockBytes, rowBytes - start)) != 0 {
          changeNumbers[y * blockCount + block] = frameNumber
        }
      }
    }
  }
}
