import RingGeometry

/// One drawn copy of an element at one moment, in points.
struct Layer: Hashable {
  var appearance: Appearance
  var pose: Pose
  var opacity: Double
  /// The size that sets a ring's stroke width, which need not be the size that it is drawn at.
  var strokeDiameterPt: Double
  /// Whether it lies under the scrim and a pushed page.
  var isOnPage: Bool = false
  var isOverBar: Bool = false
  /// Nothing of it is drawn above this height.
  var clipTopPt: Double = 0
  /// How many times too wide a box's photo is.
  var photoStretch: Double = 1

  init(_ appearance: Appearance, _ pose: Pose, opacity: Double = 1, strokeOf: Pose? = nil) {
    self.appearance = appearance
    self.pose = pose
    self.opacity = opacity
    strokeDiameterPt = max((strokeOf ?? pose).diameter, 0)
  }
}

extension Pose {
  var bottom: Double { y + height / 2 }

  /// Larger by `margin` on each side, with the same corners.
  func padded(by margin: Double) -> Pose {
    var pose: Pose = self
    (pose.width, pose.height) = (width + 2 * margin, height + 2 * margin)
    return pose
  }

  func resized(to diameter: Double) -> Pose {
    Pose(x: x, y: y, diameter: diameter)
  }

  /// The same size and shape, centred where `other` is.
  func placed(at other: Pose) -> Pose {
    var pose: Pose = self
    (pose.x, pose.y) = (other.x, other.y)
    return pose
  }

  func shifted(x: Double = 0, y: Double = 0) -> Pose {
    var pose: Pose = self
    (pose.x, pose.y) = (self.x + x, self.y + y)
    return pose
  }
}
