import RingGeometry
import RingImaging

/// A measured disc or stroke, in the frame's pixels.
struct Rim: Sendable {
  var outer: Circle
  /// 0 for a disc.
  var strokePx: Float
  /// How much of the on-screen rim shows an edge, from 0 to 1.
  var share: Float
  /// Whether it is plainly a ring. A faint one only counts as more of a ring that is known.
  var isClear: Bool
  /// The scale of the level on which it was measured.
  var scale: Float

  var innerRadius: Float { outer.radius - strokePx }
  var isStroke: Bool { strokePx > 0 }

  var detection: Detection {
    Detection(pose: outer.pose, strokePx: Double(strokePx), coverage: Double(share), isClear: isClear)
  }

  /// Whether two measurements in one picture are of one ring.
  func isSame(as other: Rim) -> Bool {
    let gapPx: Float = abs(outer.radius - strokePx / 2 - other.outer.radius + other.strokePx / 2)
    return (outer.centre - other.outer.centre).length + gapPx
      < max(scale, other.scale) + 0.03 * outer.radius + 0.5 + max(strokePx, other.strokePx) / 2
  }

  /// Whether `outline` runs along this rim or within its stroke, give or take `slackPx`.
  func covers(_ outline: Circle, slackPx: Float) -> Bool {
    let shift: Float = (outline.centre - outer.centre).length
    return outline.radius + shift < outer.radius + slackPx && outline.radius - shift > innerRadius - slackPx
  }
}
