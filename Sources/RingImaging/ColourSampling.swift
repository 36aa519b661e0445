/// Y, Cb and Cr in 8-bit levels, or a difference of two such colours. The fourth lane is 0.
package typealias Colour = SIMD4<Float>

extension Picture {
  /// The colour at a point, interpolated. The middle of the top left pixel is (0.5, 0.5).
  ///
  /// A point outside the picture, or one that is not a number, takes a colour from the border.
  package func colour(x: Float, y: Float) -> Colour {
    let spot: Spot = Spot(x, y, in: luma)
    let chromaSpot: Spot =
      chromaShiftX | chromaShiftY == 0
      ? spot : Spot(chromaShiftX == 1 ? x * 0.5 : x, chromaShiftY == 1 ? y * 0.5 : y, in: cb)
    return Colour(spot.value(in: luma), chromaSpot.value(in: cb), chromaSpot.value(in: cr), 0)
  }

  /// Fills `output` with the colours at `start`, `start + step`, and so on.
  package func colours(
    from start: SIMD2<Float>, step: SIMD2<Float>, into output: UnsafeMutableBufferPointer<Colour>
  ) {
    for index in output.indices {
      output[index] = colour(x: start.x + step.x * Float(index), y: start.y + step.y * Float(index))
    }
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
