import RingGeometry
import RingImaging

extension Transition {
  /// A rim is sought within this share of its size, which holds a thick stroke's outer edge.
  private static let rimCaptureShare: Double = 0.06
  /// It is the ring that was aligned if it lies within this many pixels of it, or this share of its size.
  private static let maxRimOffset: (px: Double, share: Double) = (2, 0.02)

  /// The same transition with each ring measured on its rim, which places it more truly than a template does.
  ///
  /// - Parameter picture: Gives the frame that is on screen at a time.
  package func withMeasuredRims(in picture: (Double) -> Pyramid) -> Transition {
    func measured(_ sample: Sample) -> Sample {
      let (pose, frame): (Pose, Pyramid) = (sample.pose, picture(sample.time))
      guard pose.shape == .ring,
        let rim: Rim = RingDetector.rim(
          near: pose, capturePx: 1 + Self.rimCaptureShare * pose.diameter, in: frame),
        rim.isClear
      else { return sample }
      let middle: Pose = rim.detection.middlePose
      let isSame: Bool =
        middle.offsetPx(from: pose) <= max(Self.maxRimOffset.px, Self.maxRimOffset.share * pose.diameter)
      return isSame ? Sample(time: sample.time, pose: middle, opacity: sample.opacity) : sample
    }
    var result: Transition = self
    result.tracks = tracks.map { Track(role: $0.role, samples: $0.samples.map(measured)) }
    return result
  }
}
