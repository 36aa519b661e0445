import RingGeometry

/// Where a template was found in one frame.
package struct Match: Sendable, Equatable {
  package var pose: Pose
  /// The share of the template's edges that the frame shows, up to 1.
  package var score: Double
  /// The score, less what the same pose scores before or after the flight. It is 0 for whatever stands still.
  package var novelty: Double
  /// From 0 to 1, where 1 is as solid as the element was at rest.
  package var opacity: Double
  /// From 0 to 1: by how much its colours are less like either rest's than those are like each other.
  package var strangeness: Double
  /// Whether the pose's corner radius was seen. Otherwise it goes evenly from rest to rest.
  package var hasMeasuredCorners: Bool = false
  /// Whether the track came to it from another part of the element, such as from a picture to the card round it.
  /// Both parts are then there at once, so the step between their sizes is no jump.
  package var isHandover: Bool = false

  package init(
    pose: Pose, score: Double = 1, novelty: Double = 1, opacity: Double = 1, strangeness: Double = 0
  ) {
    (self.pose, self.score, self.novelty) = (pose, score, novelty)
    (self.opacity, self.strangeness) = (opacity, strangeness)
  }
}

/// What the templates of two rests found in the frames between them.
package struct AlignedFlight: Sendable {
  /// One distinct frame.
  package struct Frame: Sendable {
    /// Seconds from the recording's first frame.
    package var time: Double
    /// The one object that goes from rest to rest. Where two hand over, it is the plainer of them.
    package var whole: Match?
    /// The look of the rest before, followed forwards, and that of the rest after, followed backwards.
    package var departing: Match?
    package var arriving: Match?
    /// How much the frame differs from the nearer of the pictures before and after, as a share of how much
    /// those differ from each other.
    package var difference: Double

    package init(
      time: Double, whole: Match? = nil, departing: Match? = nil, arriving: Match? = nil,
      difference: Double = 1
    ) {
      (self.time, self.whole, self.departing, self.arriving) = (time, whole, departing, arriving)
      self.difference = difference
    }

    package subscript(role: Track.Role) -> Match? {
      switch role {
      case .whole: whole
      case .departing: departing
      case .arriving: arriving
      }
    }
  }

  package var route: Route
  /// The rest before, the frames between, and the rest after. There are two at least.
  package var frames: [Frame]
  package var reading: Reading

  package init(route: Route, frames: [Frame], reading: Reading) {
    (self.route, self.frames, self.reading) = (route, frames, reading)
  }
}
