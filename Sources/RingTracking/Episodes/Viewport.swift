import RingImaging
import RingMotion

/// The part of the frames that is searched, with any stretch taken out.
struct Viewport: Equatable {
  let frameSize: PixelRect
  let rect: PixelRect
  /// A circle's width over its height, in the frame.
  let stretch: Double

  private var width: Int { Int((Double(rect.width) / stretch).rounded()) }

  func picture(of frame: Picture, pool: PicturePool) -> Picture {
    width == rect.width
      ? frame.cropped(to: rect) : frame.cropped(to: rect).stretched(toWidth: width, pool: pool)
  }

  /// A pose in the frame's own pixels. A ring stays round, at its height.
  func poseInFrame(_ pose: Pose) -> Pose {
    let factor: Double = Double(rect.width) / Double(width)
    var mapped: Pose = pose.placed(at: SIMD2(pose.x * factor + Double(rect.x), pose.y + Double(rect.y)))
    if pose.shape == .box { mapped.width *= factor }
    return mapped
  }
}

/// Gives each frame its viewport.
struct ViewportChooser {
  /// Until a frame shows whether the picture is stretched, it is looked at again after ever longer waits.
  private static let firstWaitSeconds: Double = 0.5

  private let region: PixelRect?
  private let gauge: StretchGauge = StretchGauge()
  private var frameSize: PixelRect?
  private var stretch: Double?
  private var nextLook: (time: Double, waitSeconds: Double) = (0, 0)

  init(region: PixelRect?) {
    // Chroma is shared by pairs of pixels, so a region starts on even ones.
    self.region = region.map {
      let (left, top): (Int, Int) = (max($0.x, 0) & ~1, max($0.y, 0) & ~1)
      return PixelRect(x: left, y: top, width: $0.maxX - left, height: $0.maxY - top)
    }
  }

  /// Nil if too little of the frame is left to hold an element.
  /// - Parameter isStill: Whether nothing is in motion. A new viewport would cut a transition in two.
  mutating func viewport(for frame: Frame, isStill: Bool) -> Viewport? {
    let whole: PixelRect = PixelRect(x: 0, y: 0, width: frame.picture.width, height: frame.picture.height)
    let rect: PixelRect = (region ?? whole).clipped(toWidth: whole.width, height: whole.height)
    guard min(rect.width, rect.height) >= FrameLimits.shortestSidePx else { return nil }
    if frameSize != whole {
      (frameSize, stretch, nextLook) = (whole, nil, (frame.time, Self.firstWaitSeconds))
    }
    if stretch != 1, isStill, frame.time >= nextLook.time {
      // A true circle overrules the ovals, whenever it shows.
      let seen: Double? = gauge.stretch(of: frame.picture)
      stretch = seen == 1 ? 1 : stretch ?? seen
      nextLook = (
        frame.time + nextLook.waitSeconds, stretch == nil ? 2 * nextLook.waitSeconds : Self.firstWaitSeconds
      )
    }
    return Viewport(frameSize: whole, rect: rect, stretch: stretch ?? 1)
  }
}
