/// Y, Cb and Cr in 8-bit levels, or a difference of two such colours. The fourth lane is 0.
package typealias YCbCr = SIMD4<Float>

extension Picture {
  /// The colour at a point, interpolated. The middle of the top left pixel is (0.5, 0.5).
  ///
  /// A point outside the picture, or one that is not a number, takes a colour from the border.
  package func colour(x: Float, y: Float) -> YCbCr {
    let spot: Spot = Spot(x, y, in: luma)
    let chromaSpot: Spot =
      chromaShiftX | chromaShiftY == 0
      ? spot : Spot(chromaShiftX == 1 ? x * 0.5 : x, chromaShiftY == 1 ? y * 0.5 : y, in: cb)
    return YCbCr(spot.value(in: luma), chromaSpot.value(in: cb), chromaSpot.value(in: cr), 0)
  }

  /// Fills `output` with the colours at `start`, `start + step`, and so on.
  package func colours(
    from start: SIMD2<Float>, step: SIMD2<Float>, into output: UnsafeMutableBufferPointer<YCbCr>
  ) {
    let end: SIMD2<Float> = start + step * Float(output.count)
    guard isWellInside(start), isWellInside(end) else {
      for index in output.indices {
        output[index] = colour(x: start.x + step.x * Float(index), y: start.y + step.y * Float(index))
      }
      return
    }
    var lumaWalk: Walk = Walk(from: start, step: step)
    let shrink: SIMD2<Float> = SIMD2(chromaShiftX == 1 ? 0.5 : 1, chromaShiftY == 1 ? 0.5 : 1)
    var chromaWalk: Walk = Walk(from: start * shrink, step: step * shrink)
    let (luma, cb, cr): (Plane, Plane, Plane) = (luma, cb, cr)
    for index in output.indices {
      output[index] = YCbCr(lumaWalk.value(in: luma), chromaWalk.value(in: cb), chromaWalk.value(in: cr), 0)
      lumaWalk.advance()
      chromaWalk.advance()
    }
  }

  /// Whether every plane has samples on all sides of a point. False for NaN.
  private func isWellInside(_ point: SIMD2<Float>) -> Bool {
    point.x > 2 && point.y > 2 && point.x < Float(width - 2) && point.y < Float(height - 2)
  }
}

/// Steps along a line that keeps clear of the border, in 65536ths of a sample.
private struct Walk {
  private var x: Int
  private var y: Int
  private let stepX: Int
  private let stepY: Int

  @inline(__always) init(from start: SIMD2<Float>, step: SIMD2<Float>) {
    (x, y) = (Int(start.x * 65536) - 32640, Int(start.y * 65536) - 32640)
    (stepX, stepY) = (Int(step.x * 65536), Int(step.y * 65536))
  }

  @inline(__always) mutating func advance() { (x, y) = (x &+ stepX, y &+ stepY) }

  @inline(__always) func value(in plane: Plane) -> Float {
    let upper: UnsafePointer<UInt8> = plane.row(y &>> 16) + (x &>> 16)
    let lower: UnsafePointer<UInt8> = upper + plane.stride
    let (across, down): (Int, Int) = ((x &>> 8) & 255, (y &>> 8) & 255)
    let above: Int = Int(upper[0]) &<< 8 &+ (Int(upper[1]) &- Int(upper[0])) &* across
    let below: Int = Int(lower[0]) &<< 8 &+ (Int(lower[1]) &- Int(lower[0])) &* across
    return Float(Int32(truncatingIfNeeded: above &<< 8 &+ (below &- above) &* down)) * (1.0 / 65536)
  }
}

/// The four samples around a point, and the point's place among them in 256ths.
private struct Spot {
  let left: Int
  let top: Int
  let right: Int
  let bottom: Int
  let across: Int32
  let down: Int32

  @inline(__always) init(_ x: Float, _ y: Float, in plane: Plane) {
    let fixedX: Int = Self.fixedPoint(x, count: plane.width)
    let fixedY: Int = Self.fixedPoint(y, count: plane.height)
    (left, top) = (fixedX &>> 8, fixedY &>> 8)
    (right, bottom) = (min(left &+ 1, plane.width &- 1), min(top &+ 1, plane.height &- 1))
    (across, down) = (Int32(truncatingIfNeeded: fixedX & 255), Int32(truncatingIfNeeded: fixedY & 255))
  }

  @inline(__always) func value(in plane: Plane) -> Float {
    let (upper, lower): (UnsafePointer<UInt8>, UnsafePointer<UInt8>) = (plane.row(top), plane.row(bottom))
    let above: Int32 = Int32(upper[left]) &* (256 &- across) &+ Int32(upper[right]) &* across
    let below: Int32 = Int32(lower[left]) &* (256 &- across) &+ Int32(lower[right]) &* across
    return Float(above &* (256 &- down) &+ below &* down) * (1.0 / 65536)
  }

  @inline(__always) private static func fixedPoint(_ position: Float, count: Int) -> Int {
    let scaled: Float = position * 256 - 127.5
    let limit: Float = Float((count &- 1) &* 256)
    // Written so that NaN fails the first test.
    return Int(scaled > 0 ? (scaled < limit ? scaled : limit) : 0)
  }
}
