import RingMotion

/// What shows that two rests which need not look alike are one container: its outline, over a still page.
struct ContainerEvidence {
  /// A still page agrees with itself this well, under a scrim, a touch dot and the container's shadow.
  private static let minPageAgreement: Double = 0.8

  let way: StraightWay
  private let history: History
  private let frames: Range<Int>
  private let small: Pose
  /// The page as it is with the container small.
  private let page: Sketch?
  private let parameters: MotionParameters

  init(
    from departure: TrackedRest, to arrival: TrackedRest, in history: History, parameters: MotionParameters
  ) {
    (self.history, self.parameters) = (history, parameters)
    way = StraightWay(from: departure.pose, to: arrival.pose, parameters: parameters)
    let first: Int = max(departure.core.lastFrame, history.frames.lowerBound)
    frames = first..<max(arrival.core.firstFrame, first)
    let isOpening: Bool = departure.pose.diameter < arrival.pose.diameter
    let rest: TrackedRest = isOpening ? departure : arrival
    small = rest.pose
    let frame: Int =
      isOpening
      ? max(history.firstFrame(from: rest.rest.solid.upperBound) - 2, rest.core.firstFrame)
      : min(history.firstFrame(from: rest.rest.solid.lowerBound) + 1, rest.core.lastFrame)
    page = history.frames.contains(frame) ? history[frame].sketch : nil
  }

  /// Whether the page around a box is as it was. Nil if too little of it shows.
  func isPageStill(around pose: Pose, in snapshot: Snapshot) -> Bool? {
    page.flatMap { snapshot.sketch?.agreement(with: $0, outside: [pose, small]) }.map {
      $0 > Self.minPageAgreement
    }
  }

  /// From 0 to 1: how much of the straight way was taken by passing boxes.
  var seenShare: Double {
    way.seenShare(
      in: frames.map { frame in
        let snapshot: Snapshot = history[frame]
        return snapshot.places.indices.filter {
          snapshot.places[$0].mayBePassing && way.isMidway(snapshot.places[$0].pose)
            && snapshot.sightings[$0].hold.hold.seconds < parameters.minPauseSeconds
        }.map { snapshot.places[$0].pose }
      })
  }

  /// From 0 to 1: in how many of the frames that tell the page is still around a path's sizes in between.
  func stillShare(along contest: Contest, firstFrame: Int) -> Double {
    let answers: [Bool] = contest.active.compactMap { frame in
      guard let pose: Pose = contest.paths.whole[frame]?.pose,
        (0.05...0.95).contains(contest.flight.sizeProgress(of: pose))
      else { return nil }
      return isPageStill(around: pose, in: history[firstFrame + frame])
    }
    return (Double(answers.count { $0 }) + 0.5) / (Double(answers.count) + 0.5)
  }
}
