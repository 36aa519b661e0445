/// One measurement of one object in one frame. Never interpolated.
package struct Sample: Sendable, Hashable {
  /// Seconds from the recording's first frame.
  package var time: Double
  package var pose: Pose
  /// From 0 to 1, where 1 is as solid as the ring was at rest.
  package var opacity: Double

  package init(time: Double, pose: Pose, opacity: Double) {
    self.time = time
    self.pose = pose
    self.opacity = opacity
  }
}

/// One object's path through a transition.
package struct Track: Sendable, Hashable {
  package enum Role: String, Sendable {
    /// The only object: it leaves one rest and reaches the other.
    case whole
    /// The object that was there before.
    case departing
    /// The object that is there after.
    case arriving
  }

  package var role: Role
  /// In time order. They include the last frame of the rest before, or the first of the rest after.
  package var samples: [Sample]

  /// The farthest that the centre was seen from where the object rests, in pixels.
  package var travelPx: Double {
    guard let rest: Sample = role == .arriving ? samples.last : samples.first else { return 0 }
    return samples.map { $0.pose.distance(to: rest.pose) }.max() ?? 0
  }

  package init(role: Role, samples: [Sample]) {
    self.role = role
    self.samples = samples
  }
}
