import RingImaging
import RingMotion

/// Reads the colours on and beside an outline, from the level that suits its size.
struct OutlineProbe {
  private let outline: Outline
  private let level: Level
  /// Distances outwards from the outline.
  private let inkPx: Float
  private let groundPx: Float
  private let holePx: Float

  init(pose: Pose, strokePx: Double, in pyramid: Pyramid) {
    outline = Outline(pose)
    let (strokePx, radiusPx): (Float, Float) = (Float(strokePx), outline.halfSize.min())
    level = pyramid.level(resolving: strokePx > 0 ? strokePx / 4 : pose.shape == .ring ? 0.04 * radiusPx : 2)
    // Far enough from the edge to be clear of its blur, which chroma doubles.
    groundPx = max(2.5 * level.scale, pose.shape == .ring ? 0.05 * radiusPx : 0)
    inkPx = strokePx > 0 ? -strokePx / 2 : -groundPx
    holePx = -strokePx - groundPx
  }

  @inline(__always) func spoke(_ direction: SIMD2<Float>) -> Appearance.Spoke {
    let (position, normal): (SIMD2<Float>, SIMD2<Float>) = outline.point(towards: direction)
    return Appearance.Spoke(
      ink: level.colour(at: position + normal * inkPx),
      ground: level.colour(at: position + normal * groundPx),
      isOnScreen: level.contains(position + normal * groundPx))
  }

  /// The colour just inside a stroke.
  func hole(_ direction: SIMD2<Float>) -> YCbCr {
    let (position, normal): (SIMD2<Float>, SIMD2<Float>) = outline.point(towards: direction)
    return level.colour(at: position + normal * holePx).weighted
  }
}

/// A colour in three bytes, since a long flight keeps thousands of appearances.
struct PackedColour: Sendable {
  private let luma: UInt8
  private let cb: UInt8
  private let cr: UInt8

  @inline(__always) init(_ colour: YCbCr) {
    luma = UInt8(truncatingIfNeeded: Int32(colour.x + 0.5))
    cb = UInt8(truncatingIfNeeded: Int32(colour.y + 0.5))
    cr = UInt8(truncatingIfNeeded: Int32(colour.z + 0.5))
  }

  @inline(__always) var colour: YCbCr { YCbCr(Float(luma), 2 * Float(cb) - 256, 2 * Float(cr) - 256, 0) }
}

extension YCbCr {
  /// With grey at zero chroma. Chroma counts double: it spans half of luma's range, and dimming changes it less.
  @inline(__always) var weighted: YCbCr { (self - YCbCr(0, 128, 128, 0)) * YCbCr(1, 2, 2, 0) }
  @inline(__always) var chroma: SIMD2<Float> { SIMD2(y, z) }
  @inline(__always) func dot(_ other: YCbCr) -> Float { x * other.x + y * other.y + z * other.z }
  @inline(__always) var length: Float { dot(self).squareRoot() }
}
