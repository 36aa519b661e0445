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

/// The two rests of a flight, and how far a pose has got from the one to the other.
package struct Route: Sendable, Hashable {
  package var from: Pose
  package var to: Pose

  package init(from: Pose, to: Pose) { (self.from, self.to) = (from, to) }

  package var reversed: Route { Route(from: to, to: from) }
  package var sizeChangePx: Double { to.sizeDifferencePx(from: from) }
  /// The length against which travel is judged. Rests that share a centre still need one.
  package var journeyPx: Double { max(from.distance(to: to), sizeChangePx / 2, 1) }

  /// 0 at the size before, 1 at the size after.
  package func sizeProgress(of pose: Pose) -> Double {
    (pose.size - from.size).share(along: to.size - from.size)
  }

  /// 0 at the place before, 1 at the place after.
  package func placeProgress(of pose: Pose) -> Double {
    (pose.centre - from.centre).share(along: to.centre - from.centre)
  }

  /// The pose on the straight way.
  package func pose(at progress: Double) -> Pose { from.moved(towards: to, by: progress) }

  /// What `pose` is on another route, whose rests are other outlines of the same element.
  package func translating(_ pose: Pose, to other: Route) -> Pose {
    let progress: Double = sizeProgress(of: pose).clampedToUnit
    let (own, others): (Pose, Pose) = (self.pose(at: progress), other.pose(at: progress))
    var result: Pose = others.placed(at: pose.centre + others.centre - own.centre)
    result.width = others.width * pose.width / own.width
    result.height = others.height * pose.height / own.height
    result.cornerRadius =
      (result.shape == .ring ? 1 : others.roundness + pose.roundness - own.roundness).clampedToUnit
      * result.size.min() / 2
    if result.shape == .ring { (result.width, result.height) = (result.diameter, result.diameter) }
    return result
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
  /// From 0 to 1: how well the template of either rest scores at the other.
  package var likeness: Double
  /// For a scale: what the pixels show of its glitches, in these frames and those at the rests around them.
  package var inspected: [GlitchFinder.Frame]?

  package init(route: Route, frames: [Frame], reading: Reading, likeness: Double = 1) {
    (self.route, self.frames, self.reading, self.likeness) = (route, frames, reading, likeness)
  }

  /// A flight whose objects were not followed, so that only its first and last frame show any.
  package init(restsOf route: Route, times: [Double], differences: [Double], reading: Reading) {
    self.init(
      route: route, frames: zip(times, differences).map { Frame(time: $0, difference: $1) }, reading: reading)
    let (first, last): (Match, Match) = (
      Match(pose: route.from, novelty: 0), Match(pose: route.to, novelty: 0)
    )
    (frames[0].whole, frames[0].departing) = (first, first)
    (frames[frames.count - 1].whole, frames[frames.count - 1].arriving) = (last, last)
  }
}
