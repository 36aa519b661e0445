import RingDetection
import RingGeometry
import RingImaging
import RingJudge

extension Pose {
  /// How a rest is reported, which the judge took to have this outline.
  ///
  /// - Parameter approvedRests: A named element's, from its baseline.
  func reported(given rect: Pose, in picture: Pyramid, origin: NamedElement.Origin, approvedRests: [Pose])
    -> Pose
  {
    var found: Pose = reported(given: rect, in: picture)
    guard rect.shape == .other, found.shape != .ring else { return found }
    if found.shape == .box {
      found = found.keepingMeasuredSides(of: rect, isFromTest: origin != .hand, in: picture)
    }
    guard !approvedRests.contains(where: found.isStill) else { return found }
    // A test's rectangle that was approved as it is stays so, though another photo shows an outline in it.
    if origin != .hand, approvedRests.contains(where: rect.isStill) { return rect }
    return approvedRests.lazy.compactMap { RestOutline.outline(approvedAs: $0, in: rect, of: picture) }.first
      ?? found
  }
}
