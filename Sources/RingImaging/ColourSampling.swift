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
    var place: Place = Place(start: start)
    let stride: Place = Place(step: step)
    // A copy, so that the planes stay in registers while `output` is written.
    let picture: Picture = self
    if chromaShiftX | chromaShiftY == 0 {
      var shares: Shares = Shares(luma: place, chroma: place)
      let shareStride: Shares = Shares(luma: stride, chroma: stride)
      for index in output.indices {
        output[index] = picture.blend(luma: place, chroma: place, shares: shares)
        place.advance(by: stride)
        shares.advance(by: shareStride)
      }
    } else {
      var chroma: Place = Place(start: start * chromaScale)
      let chromaStride: Place = Place(step: step * chromaScale)
      var shares: Shares = Shares(luma: place, chroma: chroma)
      let shareStride: Shares = Shares(luma: stride, chroma: chromaStride)
      for index in output.indices {
        output[index] = picture.blend(luma: place, chroma: chroma, shares: shares)
        place.advance(by: stride)
        chroma.advance(by: chromaStride)
        shares.advance(by: shareStride)
      }
    }
  }

  @inline(__always) private var chromaScale: SIMD2<Float> {
    SIMD2(chromaShiftX == 1 ? 0.5 : 1, chromaShiftY == 1 ? 0.5 : 1)
  }

  /// Whether every plane has samples on all sides of a point. False for NaN.
  @inline(__always) private func isWellInside(_ point: SIMD2<Float>) -> Bool {
    point.x > 2 && point.y > 2 && point.x < Float(width &- 2) && point.y < Float(height &- 2)
  }

  /// Interpolates all three planes at once, clear of the border. No step rounds.
  @inline(__always) private func blend(luma place: Place, chroma: Place, shares: Shares) -> YCbCr {
    @inline(__always) func pair(_ left: UnsafePointer<UInt8>) -> UInt16 {
      UnsafeRawPointer(left).loadUnaligned(as: UInt16.self).littleEndian
    }
    let y: UnsafePointer<UInt8> = luma.row(place.y &>> 16) + (place.x &>> 16)
    let blue: UnsafePointer<UInt8> = cb.row(chroma.y &>> 16) + (chroma.x &>> 16)
    let red: UnsafePointer<UInt8> = cr.row(chroma.y &>> 16) + (chroma.x &>> 16)
    // The spare lane holds real samples until the end, as the compiler splits a vector whose lanes differ.
    let pairs: SIMD8<UInt16> = SIMD8(
      pair(y), pair(y + luma.stride), pair(blue), pair(blue + cb.stride), pair(red), pair(red + cr.stride),
      pair(y - 1), pair(y - 1 + luma.stride))
    let rows: SIMD4<UInt32> = unsafeBitCast(
      (pairs &<< 8) &+ ((pairs &>> 8) &- (pairs & 255)) &* (shares.across &>> 8), to: SIMD4<UInt32>.self)
    let above: YCbCr = fixedPoint(rows & 0xFFFF, base: 0x1p23)
    let below: YCbCr = fixedPoint(rows &>> 16, base: 0x1p23)
    return (above + (below - above) * fixedPoint(shares.down & 0xFF00, base: 0x1p7))
      * YCbCr(0x1p-8, 0x1p-8, 0x1p-8, 0)
  }
}

/// `values` times the last place of `base`, a power of two. Swift's own conversion goes lane by lane.
@inline(__always) private func fixedPoint(_ values: SIMD4<UInt32>, base: Float) -> SIMD4<Float> {
  unsafeBitCast(values | base.bitPattern, to: SIMD4<Float>.self) - base
}

/// A point from the middle of the top left sample, or a step, in 65536ths of a sample.
private struct Place {
  private(set) var x: Int
  private(set) var y: Int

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

  /// For one point alone this is sooner done than a blend of all planes at once.
  @inline(__always) func value(in plane: Plane) -> Float {
    let upper: UnsafePointer<UInt8> = plane.row(y &>> 16) + (x &>> 16)
    let lower: UnsafePointer<UInt8> = upper + plane.stride
    let (across, down): (Int, Int) = ((x &>> 8) & 255, (y &>> 8) & 255)
    let above: Int = Int(upper[0]) &<< 8 &+ (Int(upper[1]) &- Int(upper[0])) &* across
    let below: Int = Int(lower[0]) &<< 8 &+ (Int(lower[1]) &- Int(lower[0])) &* across
    return Float(Int32(truncatingIfNeeded: above &<< 8 &+ (below &- above) &* down)) * (1.0 / 65536)
  }

  @inline(__always) init(start: SIMD2<Float>) {
    (x, y) = (Int(start.x * 65536) &- 32640, Int(start.y * 65536) &- 32640)
  }

  @inline(__always) init(step: SIMD2<Float>) { (x, y) = (Int(step.x * 65536), Int(step.y * 65536)) }

  @inline(__always) mutating func advance(by step: Place) { (x, y) = (x &+ step.x, y &+ step.y) }
}

/// Places, laid out as the lanes that they weigh. Only the low 16 bits count: the share of a sample.
private struct Shares {
  private(set) var across: SIMD8<UInt16>
  private(set) var down: SIMD4<UInt32>

  @inline(__always) init(luma: Place, chroma: Place) {
    let (x, chromaX): (UInt16, UInt16) = (
      UInt16(truncatingIfNeeded: luma.x), UInt16(truncatingIfNeeded: chroma.x)
    )
    let chromaY: UInt32 = UInt32(truncatingIfNeeded: chroma.y)
    across = SIMD8(x, x, chromaX, chromaX, chromaX, chromaX, chromaX, chromaX)
    down = SIMD4(UInt32(truncatingIfNeeded: luma.y), chromaY, chromaY, chromaY)
  }

  @inline(__always) mutating func advance(by step: Shares) {
    (across, down) = (across &+ step.across, down &+ step.down)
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
