import RingImaging

/// One of the eight ways to turn and mirror a stored picture upright.
struct Orientation: Equatable {
  /// The side of the squares in which a plane is transposed, so that both sides stay in the cache.
  private static let tilePx: Int = 64

  /// Whether rows become columns. The flips apply after that.
  var transposes: Bool = false
  var flipsX: Bool = false
  var flipsY: Bool = false

  var isUpright: Bool { self == Orientation() }

  /// Writes `source`, turned upright, to rows that are `stride` bytes apart.
  func copy(_ source: Plane, to destination: UnsafeMutablePointer<UInt8>, stride: Int) {
    let width: Int = transposes ? source.height : source.width
    let height: Int = transposes ? source.width : source.height
    var stepX: Int = transposes ? source.stride : 1
    var stepY: Int = transposes ? 1 : source.stride
    let corner: UnsafePointer<UInt8> =
      source.base + (flipsX ? (width - 1) * stepX : 0) + (flipsY ? (height - 1) * stepY : 0)
    if flipsX { stepX = -stepX }
    if flipsY { stepY = -stepY }
    let tileWidth: Int = transposes ? Self.tilePx : width
    for left in Swift.stride(from: 0, to: width, by: tileWidth) {
      let count: Int = min(tileWidth, width - left)
      for y in 0..<height {
        let from: UnsafePointer<UInt8> = corner + y * stepY + left * stepX
        let to: UnsafeMutablePointer<UInt8> = destination + y * stride + left
        for x in 0..<count { to[x] = from[x &* stepX] }
      }
    }
  }
}

extension Orientation {
  /// The nearest to a display matrix, which shows the stored (x, y) at (ax + cy, bx + dy).
  /// A matrix that flattens the picture, as some recorders write, means upright.
  init(displayMatrix matrix: UnsafePointer<Int32>) {
    let (a, b, c, d): (Int, Int, Int, Int) = (Int(matrix[0]), Int(matrix[1]), Int(matrix[3]), Int(matrix[4]))
    if a * d == b * c {
      self.init()
    } else if abs(b * c) > abs(a * d) {
      self.init(transposes: true, flipsX: c < 0, flipsY: b < 0)
    } else {
      self.init(transposes: false, flipsX: a < 0, flipsY: d < 0)
    }
  }
}
