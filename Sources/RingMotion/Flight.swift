/// Everything that was seen between two rests and could be the ring.
package struct Flight: Sendable {
  /// A ring in one frame.
  package struct Candidate: Sendable, Equatable {
    package var pose: Pose
    /// Its opacity if it is the departing ring, and if it is the arriving one.
    package var departingOpacity: Double
    package var arrivingOpacity: Double
    /// How well it matches the ring, up to 1.
    package var weight: Double

    package init(pose: Pose, departingOpacity: Double, arrivingOpacity: Double, weight: Double) {
      self.pose = pose
      self.departingOpacity = departingOpacity
      self.arrivingOpacity = arrivingOpacity
      self.weight = weight
    }

    func opacity(as role: Track.Role) -> Double {
      switch role {
      case .whole: max(departingOpacity, arrivingOpacity)
      case .departing: departingOpacity
      case .arriving: arrivingOpacity
      }
    }
  }

  /// One distinct frame.
  package struct Moment: Sendable {
    /// Seconds from the recording's first frame.
    package var time: Double
    package var candidates: [Candidate]

    package init(time: Double, candidates: [Candidate]) {
      self.time = time
      self.candidates = candidates
    }
  }

  package let from: Pose
  package let to: Pose
  /// The last frame of the rest before, the frames in flight, and the first frame of the rest after.
  package var moments: [Moment]
  /// Whether the rest before, or after, is no more than the recording's first or last frame.
  package let startsAtEdge: Bool
  package let endsAtEdge: Bool
  /// The median time from one frame in flight to the next.
  let usualGapSeconds: Double

  /// `moments` must hold two frames at least.
  package init(
    from: Pose, to: Pose, moments: [Moment], startsAtEdge: Bool = false, endsAtEdge: Bool = false
  ) {
    self.from = from
    self.to = to
    self.moments = moments
    self.startsAtEdge = startsAtEdge
    self.endsAtEdge = endsAtEdge
    // The frame before may have been held for seconds. It was still on screen one frame before the motion.
    let gaps: [Double] = zip(moments.dropFirst(), moments.dropFirst(2)).map { $1.time - $0.time }.sorted()
    usualGapSeconds = max(gaps.isEmpty ? 0 : gaps[gaps.count / 2], Self.cutSeconds)
    self.moments[0].time = max(moments[0].time, moments[1].time - usualGapSeconds)
  }

  /// One frame at 60 fps.
  private static let cutSeconds: Double = 1.0 / 60

  /// The indices of the frames in flight.
  package var inFlight: Range<Int> { 1..<moments.count - 1 }
  package var seconds: Double { max(moments[moments.count - 1].time - moments[0].time, Self.cutSeconds) }
  var sizeChangePx: Double { to.diameter - from.diameter }
  /// The length against which travel is judged. Rings that share a centre still need one.
  var journeyPx: Double { max(from.distance(to: to), abs(sizeChangePx) / 2) }

  /// 0 at the size before, 1 at the size after.
  func sizeProgress(of pose: Pose) -> Double { (pose.diameter - from.diameter) / sizeChangePx }

  package func hasSize(_ pose: Pose, of rest: Pose) -> Bool {
    abs(pose.diameter - rest.diameter)
      <= min(
        max(MotionLimits.fixedSizePx, MotionLimits.fixedSizeShare * rest.diameter),
        MotionLimits.leastTravelShare * abs(sizeChangePx))
  }

  func hasPlace(_ pose: Pose, of rest: Pose) -> Bool {
    pose.distance(to: rest) <= max(MotionLimits.fixedPlacePx, MotionLimits.fixedPlaceShare * rest.diameter)
  }
}
