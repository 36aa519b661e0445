/// Everything that was seen between two rests and could be the element.
package struct Flight: Sendable {
  /// An element in one frame.
  package struct Candidate: Sendable, Equatable {
    package var pose: Pose
    /// Its opacity if it is the departing element, and if it is the arriving one.
    package var departingOpacity: Double
    package var arrivingOpacity: Double
    /// How well it matches either, up to 1.
    package var score: Double

    package init(pose: Pose, departingOpacity: Double = 1, arrivingOpacity: Double = 1, score: Double = 1) {
      self.pose = pose
      self.departingOpacity = departingOpacity
      self.arrivingOpacity = arrivingOpacity
      self.score = score
    }

    package func opacity(as role: Track.Role) -> Double {
      switch role {
      case .whole: max(departingOpacity, arrivingOpacity)
      case .departing: departingOpacity
      case .arriving: arrivingOpacity
      }
    }
  }

  /// One distinct frame.
  package struct Frame: Sendable {
    /// Seconds from the recording's first frame.
    package var time: Double
    package var candidates: [Candidate]

    package init(time: Double, candidates: [Candidate]) {
      self.time = time
      self.candidates = candidates
    }
  }

  /// One of the two rests.
  package struct End: Sendable {
    package var pose: Pose
    /// Whether it is no more than the recording's first or last frame.
    package var isAtEdge: Bool
    /// Whether a copy is on screen there for the whole flight, as when a list keeps its avatar.
    package var remains: Bool

    package init(pose: Pose, isAtEdge: Bool = false, remains: Bool = false) {
      self.pose = pose
      self.isAtEdge = isAtEdge
      self.remains = remains
    }
  }

  package let departure: End
  package let arrival: End
  /// The last frame of the rest before, the frames in flight, and the first frame of the rest after.
  package var frames: [Frame]
  /// How alike the two rests look, from 0 to 1.
  package let likeness: Double
  /// The point about which a page zooms, if the screen is known.
  package var screenCentre: SIMD2<Double>?
  package let parameters: MotionParameters
  /// The median time from one frame in flight to the next.
  let usualGapSeconds: Double

  /// One frame at 60 fps.
  private static let minGapSeconds: Double = 1.0 / 60

  /// A page's own centre lies off the screen's by about a bar's height, which misplaces a zoom by this share.
  private static let pivotErrorShare: Double = 0.2

  /// `frames` must hold two at least.
  package init(
    departure: End, arrival: End, frames: [Frame], likeness: Double = 1, parameters: MotionParameters
  ) {
    self.departure = departure
    self.arrival = arrival
    self.frames = frames
    self.likeness = likeness
    self.parameters = parameters
    let gaps: [Double] = zip(frames.dropFirst(), frames.dropFirst(2)).map { $1.time - $0.time }.sorted()
    usualGapSeconds = max(gaps.isEmpty ? 0 : gaps[(gaps.count - 1) / 2], Self.minGapSeconds)
    // The frame before may have been held for seconds. It was still on screen one frame before the motion.
    self.frames[0].time = max(frames[0].time, frames[1].time - usualGapSeconds)
  }

  package var from: Pose { departure.pose }
  package var to: Pose { arrival.pose }
  /// The indices of the frames in flight.
  package var inFlight: Range<Int> { 1..<frames.count - 1 }
  var seconds: Double { max(frames[frames.count - 1].time - frames[0].time, Self.minGapSeconds) }
  var sizeChangePx: Double { to.sizeDifferencePx(from: from) }
  /// The length against which travel is judged. Rests that share a centre still need one.
  var journeyPx: Double { max(from.distance(to: to), sizeChangePx / 2) }
  /// Whether the rests are far enough apart for progress along the way to be measured.
  var travels: Bool { from.distance(to: to) > sizeChangePx / 4 && !hasPlace(from, of: to) }

  package func rest(of role: Track.Role) -> Pose { role == .arriving ? to : from }

  /// 0 at the size before, 1 at the size after.
  package func sizeProgress(of pose: Pose) -> Double {
    (pose.size - from.size).share(along: to.size - from.size)
  }

  package func hasSize(_ pose: Pose, of rest: Pose) -> Bool {
    pose.sizeDifferencePx(from: rest)
      <= min(parameters.looseErrorPx(of: rest), parameters.snapShare * sizeChangePx)
  }

  func isAtRestSize(_ pose: Pose) -> Bool { hasSize(pose, of: from) || hasSize(pose, of: to) }

  func hasPlace(_ pose: Pose, of rest: Pose) -> Bool {
    pose.distance(to: rest) <= parameters.looseErrorPx(of: rest)
  }

  /// Whether it is where `rest` is on its page, which may be zooming.
  func hasPlaceOnPage(_ pose: Pose, of rest: Pose) -> Bool {
    hasPlace(pose, of: rest)
      || screenCentre.map {
        let zoomed: Pose = rest.zoomed(about: $0, towards: pose)
        return pose.offsetPx(from: zoomed) <= parameters.looseErrorPx(of: rest) + Self.pivotErrorShare
          * zoomed.distance(to: rest)
          && !zoomed.differsInSize(from: rest)
      } == true
  }

  var hasBox: Bool { from.shape == .box || to.shape == .box }

  /// Whether it has the size and the place of either rest.
  package func isAtRest(_ pose: Pose) -> Bool {
    [from, to].contains { hasSize(pose, of: $0) && hasPlace(pose, of: $0) }
  }
}
