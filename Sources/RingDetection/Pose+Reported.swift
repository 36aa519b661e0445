import RingGeometry
import RingImaging

extension Pose {
  /// An outline this round, and this near to square, may be a ring.
  private static let minRingRoundness: Double = 0.6
  private static let maxRingOblongShare: Double = 0.12
  /// Its rim is sought within this share of its size, which holds a thick stroke's outer edge.
  private static let rimCaptureShare: Double = 0.05
  /// An arc or dashes make no outline, so a rim is sought at these shares of a rectangle, which may be padded.
  private static let rimShares: [Double] = [1, 1.1, 0.9]
  /// A rim that is larger than this share of a named rectangle lies round it, as its neighbours' edges may.
  private static let maxRingShare: Double = 1.2

  /// The ring that a rectangle or a round outline holds, if it plainly holds one.
  package func ring(in picture: Pyramid) -> Detection? {
    guard abs(aspect - 1) <= Self.maxRingOblongShare else { return nil }
    let isOutlined: Bool = shape == .box
    return Self.rimShares.prefix(isOutlined ? 1 : Self.rimShares.count).lazy.compactMap {
      RingDetector.rim(near: scaled(by: $0), capturePx: 1 + Self.rimCaptureShare * diameter, in: picture)
    }.first { $0.isClear && (isOutlined || !$0.isLettering(in: picture)) }?.detection
  }

  /// How a rest is reported: as a ring, a box, or the rectangle that it was given by.
  package func reported(given rect: Pose, in picture: Pyramid) -> Pose {
    let isOutlined: Bool = shape == .box
    guard !isOutlined || roundness >= Self.minRingRoundness && abs(aspect - 1) <= Self.maxRingOblongShare
    else { return self }
    // Of nested rings, the outline may be an inner one, so the rectangle comes first.
    if let ring: Pose = (rect.ring(in: picture) ?? ring(in: picture))?.middlePose,
      rect.shape != .other || ring.diameter <= Self.maxRingShare * rect.diameter
    {
      return ring
    }
    return !isOutlined ? rect : roundness == 1 ? Pose(x: x, y: y, diameter: diameter) : self
  }
}
