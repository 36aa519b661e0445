import RingGeometry
import RingImaging
import RingScenes

extension Transition {
  /// What a perfect search reports.
  init(_ truth: TrueTransition) {
    self.init(
      verdict: truth.verdict, start: truth.start, end: truth.end, from: truth.from, to: truth.to,
      curve: truth.curve, tracks: [Track(role: .whole, samples: truth.samples)],
      evidence: Evidence(
        framesInFlight: 0, framesBetweenSizes: 0, framesWithBoth: 0, sizeRangeSeen: 0, longestGapSeconds: 0))
    glitches = truth.glitches
  }
}

extension Frame {
  /// Row after row.
  var lumaSamples: [UInt8] {
    withExtendedLifetime(picture) {
      let plane = picture.luma
      return (0..<plane.height).flatMap {
        UnsafeBufferPointer(start: plane.base + $0 * plane.stride, count: plane.width)
      }
    }
  }
}
