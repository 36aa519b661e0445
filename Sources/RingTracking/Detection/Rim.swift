import RingImaging
import RingMotion

/// A measured disc or stroke, in the frame's pixels.
struct Rim: Sendable {
  var outer: Outline
  /// 0 for a disc.
  var strokePx: Float
  /// How much of the on-screen rim shows an edge, from 0 to 1.
  var share: Float
  /// Whether it is plainly a ring. A faint one only counts as more of a ring that is known.
  var isClear: Bool
  /// The scale of the level on which it was measured.
  var scale: Float

  /// Whether it only shows once it is smeared along its length, as dots and ticks do.
  var isSmeared: Bool = false

  var innerRadius: Float { outer.radius - strokePx }
  var isStroke: Bool { strokePx > 0 }

  var pose: Pose {
    Pose(
      x: Double(outer.centre.x), y: Double(outer.centre.y), diameter: Double(2 * outer.radius - strokePx))
  }

  /// Measures this ring in another frame, in the way that found it here.
  func measuredAgain(at guess: Outline, capturePx: Float, in pyramid: Pyramid) -> Rim? {
    isSmeared
      ? RimGauge.measureSmeared(guess, capturePx: capturePx, in: pyramid)
      : RimGauge.measure(guess, capturePx: capturePx, on: pyramid.level(resolving: scale), of: pyramid)
  }

  /// Whether `outline` runs along this rim or within its stroke, give or take `slackPx`.
  func covers(_ outline: Outline, slackPx: Float) -> Bool {
    let shift: Float = (outline.centre - outer.centre).length
    return outline.radius + shift < outer.radius + slackPx && outline.radius - shift > innerRadius - slackPx
  }
}
