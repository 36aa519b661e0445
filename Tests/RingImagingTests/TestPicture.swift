import RingImaging
import RingScenes

/// A picture with awkward memory: rows padded with junk, and optionally stored bottom up.
final class TestPicture: @unchecked Sendable {
  struct Layout: CustomStringConvertible {
    var width: Int
    var height: Int
    var shiftX = 0
    var shiftY = 0
    var isBottomUp = false

    var description: String { "\(width)x\(height) >> \(shiftX),\(shiftY)\(isBottomUp ? " bottom up" : "")" }

    static let awkward = [
      Layout(width: 67, height: 35), Layout(width: 64, height: 48, shiftX: 1, shiftY: 1),
      Layout(width: 131, height: 37, shiftX: 1, shiftY: 1, isBottomUp: true),
      Layout(width: 45, height: 50, shiftX: 1), Layout(width: 33, height: 41, shiftY: 1),
    ]
  }

  private var buffers: [UnsafeMutablePointer<UInt8>] = []

  deinit { for buffer in buffers { buffer.deallocate() } }

  static func make(_ layout: Layout, sample: (_ plane: Int, _ x: Int, _ y: Int) -> UInt8) -> Picture {
    let owner = TestPicture()
    let planes = (0..<3).map { index in
      let width = index == 0 ? layout.width : (layout.width + layout.shiftX) >> layout.shiftX
      let height = index == 0 ? layout.height : (layout.height + layout.shiftY) >> layout.shiftY
      let padded = width + Plane.slackBytes
      let buffer = UnsafeMutablePointer<UInt8>.allocate(capacity: padded * height)
      buffer.initialize(repeating: 0xA5, count: padded * height)
      owner.buffers.append(buffer)
      let top = layout.isBottomUp ? buffer + (height - 1) * padded : buffer
      let stride = layout.isBottomUp ? -padded : padded
      for y in 0..<height {
        for x in 0..<width { top[y * stride + x] = sample(index, x, y) }
      }
      return Plane(base: top, width: width, height: height, stride: stride)
    }
    return Picture(
      luma: planes[0], cb: planes[1], cr: planes[2], chromaShiftX: layout.shiftX, chromaShiftY: layout.shiftY,
      owner: owner)
  }

  static func noise(_ layout: Layout, seed: Int = 1) -> Picture {
    var random = SeededRandom(seed: seed)
    return make(layout) { _, _, _ in UInt8(random.integer(in: 0..<256)) }
  }
}

extension Picture {
  /// A plane's own sample, with coordinates clamped to it.
  subscript(plane: Int, x: Int, y: Int) -> Int {
    let plane = [luma, cb, cr][plane]
    return Int(plane.base[min(max(y, 0), plane.height - 1) * plane.stride + min(max(x, 0), plane.width - 1)])
  }

  /// Plain bilinear interpolation, at a point in the picture's pixels.
  func reference(plane: Int, x: Double, y: Double) -> Double {
    let u = x / (plane > 0 && chromaShiftX == 1 ? 2 : 1) - 0.5
    let v = y / (plane > 0 && chromaShiftY == 1 ? 2 : 1) - 0.5
    let (left, top) = (Int(u.rounded(.down)), Int(v.rounded(.down)))
    let (across, down) = (u - Double(left), v - Double(top))
    func row(_ y: Int) -> Double {
      Double(self[plane, left, y]) * (1 - across) + Double(self[plane, left + 1, y]) * across
    }
    return row(top) * (1 - down) + row(top + 1) * down
  }

  /// The largest difference between any sample and what `expected` says it should be.
  func largestError(from expected: (_ plane: Int, _ x: Int, _ y: Int) -> Double) -> Double {
    var largest = 0.0
    for plane in 0..<3 {
      for y in 0..<height {
        for x in 0..<width { largest = max(largest, abs(Double(self[plane, x, y]) - expected(plane, x, y))) }
      }
    }
    return largest
  }
}
