import CKernels
import RingGeometry
import RingImaging

/// Reads the colours on and beside an outline, from the level that suits its size.
struct OutlineProbe {
  private let level: Level
  private var probe: KernelProbe
  private let holePx: Float

  init(pose: Pose, strokePx: Double, in pyramid: Pyramid) {
    let outline: Outline = Outline(pose)
    let (strokePx, radiusPx): (Float, Float) = (Float(strokePx), outline.halfSize.min())
    level = pyramid.level(resolving: strokePx > 0 ? strokePx / 4 : pose.shape == .ring ? 0.04 * radiusPx : 2)
    // Far enough from the edge to be clear of its blur, which chroma doubles.
    let groundPx: Float = max(2.5 * level.scale, pose.shape == .ring ? 0.05 * radiusPx : 0)
    probe = KernelProbe(
      centre: outline.centre, halfSize: outline.halfSize, cornerRadius: outline.cornerRadius,
      isRound: outline.isRound, scale: level.scale, inkPx: strokePx > 0 ? -strokePx / 2 : -groundPx,
      groundPx: groundPx)
    holePx = -strokePx - groundPx
  }

  /// A probe that takes the colour just inside a stroke for its ink.
  var inHole: OutlineProbe {
    var inner: OutlineProbe = self
    inner.probe.inkPx = holePx
    return inner
  }

  /// For a multiple of eight directions.
  func spokes(towards directions: [SIMD2<Float>]) -> Spokes {
    var (picture, probe): (KernelPicture, KernelProbe) = (level.picture.forKernels, probe)
    let blockCount: Int = directions.count / Int(kernel_lanes)
    return Spokes(
      blocks: Array(unsafeUninitializedCapacity: blockCount) { blocks, count in
        guard let first: UnsafeMutablePointer<KernelSpokes> = blocks.baseAddress else { return }
        kernels.readSpokes(&picture, &probe, directions, blockCount * Int(kernel_lanes), first)
        count = blockCount
      })
  }
}

extension YCbCr {
  /// With grey at zero chroma. Chroma counts double: it spans half of luma's range, and dimming changes it less.
  @inline(__always) var weighted: YCbCr { (self - YCbCr(0, 128, 128, 0)) * YCbCr(1, 2, 2, 0) }
  @inline(__always) var chroma: SIMD2<Float> { SIMD2(y, z) }
  @inline(__always) func dot(_ other: YCbCr) -> Float { x * other.x + y * other.y + z * other.z }
  @inline(__always) var length: Float { dot(self).squareRoot() }
}
