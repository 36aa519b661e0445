import CKernels

/// Y, Cb and Cr in 8-bit levels, or a difference of two such colours. The fourth lane is 0.
package typealias YCbCr = SIMD4<Float>

extension Picture {
  /// The colour at a point, interpolated. The middle of the top left pixel is (0.5, 0.5).
  ///
  /// A point outside the picture, or one that is not a number, takes a colour from the border.
  package func colour(x: Float, y: Float) -> YCbCr {
    let place: Place = Place(nearestTo: x, y)
    guard place.isWellInside(luma) else { return colourNearBorder(x: x, y: y) }
    guard chromaShiftX | chromaShiftY != 0 else {
      return YCbCr(place.value(in: luma), place.value(in: cb), place.value(in: cr), 0)
    }
    let chroma: Place = Place(nearestTo: x * chromaScale.x, y * chromaScale.y)
    return YCbCr(place.value(in: luma), chroma.value(in: cb), chroma.value(in: cr), 0)
  }

  @inline(never) private func colourNearBorder(x: Float, y: Float) -> YCbCr {
    let spot: Spot = Spot(x, y, in: luma)
    let chromaSpot: Spot =
      chromaShiftX | chromaShiftY == 0
      ? spot : Spot(chromaShiftX == 1 ? x * 0.5 : x, chromaShiftY == 1 ? y * 0.5 : y, in: cb)
    return YCbCr(spot.value(in: luma), chromaSpot.value(in: cb), chromaSpot.value(in: cr), 0)
  }

  /// Fills `output` with the colour at each point, as `colour` gives it but several times as fast.
  package func colours(
    at points: UnsafeBufferPointer<SIMD2<Float>>, into output: UnsafeMutableBufferPointer<YCbCr>
  ) {
    guard let first = points.baseAddress, let colours = output.baseAddress else { return }
    var source: KernelPicture = forKernels
    kernels.sampleColours(&source, first, min(points.count, output.count), colours)
  }

  /// Lends `read` the colours at `count` points.
  @inline(__always) package func withColours<Result>(
    count: Int, at point: (_ index: Int) -> SIMD2<Float>, read: (UnsafeBufferPointer<YCbCr>) -> Result
  ) -> Result {
    withUnsafeTemporaryAllocation(of: SIMD2<Float>.self, capacity: count) { points in
      withUnsafeTemporaryAllocation(of: YCbCr.self, capacity: count) { output in
        for index in 0..<count { points[index] = point(index) }
        colours(at: UnsafeBufferPointer(points), into: output)
        return read(UnsafeBufferPointer(output))
      }
    }
  }

  @inline(__always) var chromaScale: SIMD2<Float> {
    SIMD2(chromaShiftX == 1 ? 0.5 : 1, chromaShiftY == 1 ? 0.5 : 1)
  }
}

/// A point from the middle of the top left sample, in 65536ths of a sample.
private struct Place {
  let x: Int
  let y: Int

  /// To a 256th of a sample. A point that is negative, huge or no number comes out far outside any plane.
  @inline(__always) init(nearestTo x: Float, _ y: Float) {
    // Beside 2^36 a Double's last place is 2^-16, so its bits hold the number, with none of Int's checks.
    @inline(__always) func fixed(_ position: Float) -> Int {
      let base: Double = 0x1p36
      let bits: UInt64 = (Double(position * 256 - 127.5) + base).bitPattern &- base.bitPattern
      return Int(truncatingIfNeeded: bits &>> 16) &<< 8
    }
    (self.x, self.y) = (fixed(x), fixed(y))
  }

  /// Whether it is two samples or more from every border.
  @inline(__always) func isWellInside(_ plane: Plane) -> Bool {
    x >= 2 &<< 16 && y >= 2 &<< 16 && x &>> 16 < plane.width &- 3 && y &>> 16 < plane.height &- 3
  }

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
