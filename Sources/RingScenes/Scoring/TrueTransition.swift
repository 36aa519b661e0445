import RingMotion

/// A transition as it was drawn, in pixels and seconds.
package struct TrueTransition: Sendable, Hashable {
  package let motion: Motion
  package let verdict: Verdict
  package let start: Double
  /// When it is within 1% of rest.
  package let end: Double
  package let from: Pose
  package let to: Pose
  package let curve: Curve
  /// The recorded frames between `start` and `end`.
  package let framesInFlight: Int
  /// Every object in each of those frames. Two superimposed copies that both scale are one object.
  package let samples: [Sample]
}

extension Scene {
  /// What a perfect analysis would find, in order of start.
  package var truth: [TrueTransition] {
    let times: [Double] = frameTimes
    let transitions: [TrueTransition] = rings.flatMap { ring in
      ring.legs.compactMap { from, step in
        guard let verdict: Verdict = step.motion.verdict else { return nil }
        let end: Double = step.curve.time(whenWithin: 0.01)
        let flight: [Double] = times.filter { $0 > step.curve.start && $0 < end }
        return TrueTransition(
          motion: step.motion, verdict: verdict, start: step.curve.start, end: end,
          from: from.scaled(by: pixelsPerPoint), to: step.to.scaled(by: pixelsPerPoint), curve: step.curve,
          framesInFlight: flight.count,
          samples: flight.flatMap { samples(of: ring, at: $0, areOneObject: verdict == .scale) })
      }
    }
    return transitions.sorted { $0.start < $1.start }
  }

  private func samples(of ring: SceneRing, at time: Double, areOneObject: Bool) -> [Sample] {
    let copies: [Sample] = ring.layers(at: time).map {
      Sample(time: time, pose: $0.pose.scaled(by: pixelsPerPoint), opacity: $0.opacity)
    }
    guard areOneObject, var merged: Sample = copies.first else { return copies }
    merged.opacity = 1 - copies.reduce(1) { $0 * (1 - $1.opacity) }
    return [merged]
  }
}
