import RingGeometry

extension Pose {
  /// The same pose in a picture that is `factor` times as large.
  package func zoomed(by factor: Double) -> Pose { scaled(by: factor).placed(at: centre * factor) }

  /// Whether any of it lies in a picture of this size.
  package func isVisible(inWidth width: Int, height: Int) -> Bool {
    overlapShare(with: Pose(left: 0, top: 0, width: Double(width), height: Double(height))) > 0
  }
}
