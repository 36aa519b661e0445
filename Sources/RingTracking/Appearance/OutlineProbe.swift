import CKernels
import RingImaging
import RingMotion

/// Reads the colours on and beside an outline, from the level that suits its size.
struct OutlineProbe {
  /// Against a contrast of 10 levels, what is seen counts for half. Something else in an element's place
  /// counts a little against it.
  private static let responseRule: KernelResponseRule = KernelResponseRule(noise: 10, lowest: -0.2)
  /// An outline that is mostly off screen responds as if this share of it were on.
  private static let minShownShare: Float = 0.4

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

  /// The matched filter: the mean opacity at which `template` would have to be here.
  func response(of template: Appearance, isGlance: Bool) -> Float {
    var (picture, probe): (KernelPicture, KernelProbe) = (level.picture.forKernels, probe)
    let sums: KernelResponse = kernels.sumResponse(
      &picture, &probe, Appearance.directions, isGlance ? Appearance.glanceCount : template.spokes.count,
      template.spokes.blocks, Self.responseRule)
    return sums.sum / max(sums.shownWeight, Self.minShownShare * (sums.wholeWeight + 1))
  }
}

extension YCbCr {
  /// With grey at zero chroma. Chroma counts double: it spans half of luma's range, and dimming changes it less.
  @inline(__always) var weighted: YCbCr { (self - YCbCr(0, 128, 128, 0)) * YCbCr(1, 2, 2, 0) }
  @inline(__always) var chroma: SIMD2<Float> { SIMD2(y, z) }
  @inline(__always) func dot(_ other: YCbCr) -> Float { x * other.x + y * other.y + z * other.z }
  @inline(__always) var length: Float { dot(self).squareRoot() }
}
