import RingGeometry
import RingImaging

/// The part of the frames that is searched.
struct Viewport: Equatable, Sendable {
  let frameSizePx: SIMD2<Int>
  let rect: PixelRect

  var screen: Pose { Pose(left: 0, top: 0, width: Double(rect.width), height: Double(rect.height)) }
  private var originPx: SIMD2<Double> { SIMD2(Double(rect.x), Double(rect.y)) }

  /// Nil if too little of the frame is left to hold an element.
  init?(of frame: Picture, region: PixelRect?) {
    frameSizePx = SIMD2(frame.width, frame.height)
    let wanted: PixelRect = region ?? PixelRect(x: 0, y: 0, width: frame.width, height: frame.height)
    // Chroma is shared by pairs of pixels, so a region starts on even ones.
    let (left, top): (Int, Int) = (max(wanted.x, 0) & ~1, max(wanted.y, 0) & ~1)
    rect = PixelRect(x: left, y: top, width: wanted.maxX - left, height: wanted.maxY - top)
      .clipped(toWidth: frame.width, height: frame.height)
    guard min(rect.width, rect.height) >= Level.minSidePx else { return nil }
  }

  func poseInFrame(_ pose: Pose) -> Pose { pose.placed(at: pose.centre + originPx) }

  /// Sizes are rounded to even pixels, or to a codec's blocks.
  static func isSameAspect(_ first: Double, _ second: Double) -> Bool { abs(first / second - 1) < 0.03 }

  /// - Parameter firstSizePx: The size of the frame in which the rectangle was given. A frame of the same aspect shows
  ///   the same screen at another scale.
  func rectangle(_ rect: Pose, givenIn firstSizePx: SIMD2<Int>) -> Pose {
    let factors: SIMD2<Double> = SIMD2<Double>(frameSizePx) / SIMD2<Double>(firstSizePx)
    let factor: Double = Self.isSameAspect(factors.x, factors.y) ? factors.min() : 1
    return rect.scaled(by: factor).placed(at: rect.centre * factor - originPx)
  }
}
