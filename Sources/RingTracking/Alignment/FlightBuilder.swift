import RingImaging
import RingMotion

/// Gathers what the history holds between a departure and an arrival.
struct FlightBuilder {
  /// A flight takes in frames this near its ends, for the slow start and finish that a curve fit needs.
  private static let leadSeconds: Double = 0.07
  private static let tailSeconds: Double = 0.3

  let departure: TrackedRest
  let arrival: TrackedRest
  let history: History
  let comparer: Comparer
  /// The frames from the last at rest to the first at rest.
  private(set) var frames: ClosedRange<Int>
  /// The elements that sit beside the two rests, before the flight or after it.
  private(set) var bystanders: [Pose] = []
  /// Whether the element was followed from rest to rest.
  let isTracked: Bool
  /// Whether the two rests may be one container with other content, which only its outline can show.
  let mayBeContainer: Bool
  let container: ContainerEvidence
  /// A square in which any path from rest to rest stays. A page push goes farther, but it is tracked.
  private let reach: (middle: SIMD2<Double>, px: Double)
  let restPoses: [Pose]
  /// How each rest usually looks.
  let templates: [Appearance]
  private let remains: (departure: Bool, arrival: Bool)
  /// The stroke widths at the two rests, 0 for filled shapes.
  let strokesPx: (from: Double, to: Double)

  var parameters: TrackingParameters { comparer.parameters }

  /// Nil if the history no longer holds the flight.
  init?(from departure: TrackedRest, to arrival: TrackedRest, in history: History, comparer: Comparer) {
    (self.departure, self.arrival, self.history, self.comparer) = (departure, arrival, history, comparer)
    isTracked = departure.isTracked(to: arrival)
    reach = (
      (departure.pose.centre + arrival.pose.centre) / 2,
      1.5 * departure.pose.distance(to: arrival.pose) + departure.pose.size.max() + arrival.pose.size.max()
    )
    let looks: (Appearance, Appearance) = (departure.core.usual.appearance, arrival.core.usual.appearance)
    (restPoses, templates) = ([departure.pose, arrival.pose], [looks.0, looks.1])
    func isOnePicture() -> Bool {
      comparer.isPatterned(looks.0) && comparer.isPatterned(looks.1)
        && comparer.likeness(looks.0, looks.1) > comparer.parameters.motion.neutralBoxLikeness
    }
    mayBeContainer = departure.hasBox(with: arrival) && !isOnePicture()
    container = ContainerEvidence(
      from: departure, to: arrival, in: history, parameters: comparer.parameters.motion)
    let pause: Double = comparer.parameters.motion.minPauseSeconds
    let (old, new): (Rest, Rest) = (departure.rest, arrival.rest)
    remains = (
      old.solid.upperBound > new.solid.lowerBound + pause || old.solid.upperBound >= new.until,
      new.solid.lowerBound < old.solid.upperBound - pause && new.since < old.solid.upperBound - pause
        && arrival.approach.isEmpty && !departure.retreat.isEmpty
    )
    let isOldStaying: Bool = remains.departure && !remains.arrival
    let start: Double =
      isOldStaying
      ? arrival.approachSince - pause
      : remains.arrival ? old.solid.upperBound : min(old.solid.upperBound, new.since)
    let end: Double =
      remains.arrival
      ? departure.retreatUntil + pause
      : isOldStaying ? new.solid.lowerBound : max(new.solid.lowerBound, old.until)
    let lower: Int = max(history.firstFrame(from: start) - 1, departure.first.firstFrame)
    let upper: Int = min(history.firstFrame(from: end), arrival.last.lastFrame)
    guard lower < upper, history.frames.contains(lower), history.frames.contains(upper) else { return nil }
    frames = lower...upper
    strokesPx = Self.strokes(from: departure, to: arrival)
    bystanders = [lower, upper].flatMap { frame in
      let snapshot: Snapshot = history[frame]
      return snapshot.places.indices.filter { isInReach(snapshot.places[$0].pose) }
        .map { snapshot.sightings[$0].hold }.filter(isBystander).map(\.hold.pose)
    }
    // A cut stays a cut.
    if frames.count > 2 { widen(before: Self.leadSeconds, after: Self.tailSeconds) }
  }

  /// Takes in more frames of the two rests.
  private mutating func widen(before leadSeconds: Double, after tailSeconds: Double) {
    let lower: Int = history.firstFrame(from: history[frames.lowerBound + 1].time - leadSeconds) - 1
    let upper: Int = history.firstFrame(from: history[frames.upperBound].time + tailSeconds) - 1
    frames =
      max(
        min(lower, frames.lowerBound), departure.first.firstFrame, history.frames.lowerBound)...min(
        max(upper, frames.upperBound), arrival.last.lastFrame)
  }

  /// - Parameter strangers: The tracks that have rests of their own.
  func flight(likeness: Double, strangers: Set<Int>) -> Flight {
    func end(_ rest: TrackedRest, strokePx: Double, remains: Bool) -> Flight.End {
      Flight.End(
        pose: rest.pose.inset(by: strokePx / 2),
        isAtEdge: rest.touchesEdge && rest.rest.seconds <= parameters.motion.minTurnSeconds, remains: remains)
    }
    var flight: Flight = Flight(
      departure: end(departure, strokePx: strokesPx.from, remains: remains.departure && !remains.arrival),
      arrival: end(arrival, strokePx: strokesPx.to, remains: remains.arrival),
      frames: frames.map {
        Flight.Frame(time: history[$0].time, candidates: candidates(in: history[$0], strangers: strangers))
      }, likeness: likeness, parameters: parameters.motion)
    flight.screenCentre = history.screen.centre
    return flight
  }

  /// Whether the two rests are boxes with one letter or icon each, and not the same one.
  var hasOtherEmblem: Bool {
    let emblems: [Emblem] = [(departure, frames.lowerBound), (arrival, frames.upperBound)].compactMap {
      rest, frame in
      guard rest.pose.shape == .box, let level: Level = history[frame].picture else { return nil }
      return Emblem(on: rest.pose, in: level, parameters: parameters)
    }
    return emblems.count == 2 && emblems[0].differs(from: emblems[1])
  }

  /// The stroke that the element would have at this outer size, whether or not its width scales with it.
  func strokePx(outerDiameter: Double) -> Double {
    guard strokesPx.from > 0 else { return 0 }
    let (from, to): (Double, Double) = (departure.pose.diameter, arrival.pose.diameter)
    let progress: Double = (outerDiameter - from) / (to - from)
    if progress < 0 { return strokesPx.from * outerDiameter / from }
    if progress > 1 { return strokesPx.to * outerDiameter / to }
    return strokesPx.from + (strokesPx.to - strokesPx.from) * progress
  }

  func isNearRest(_ pose: Pose) -> Bool { restPoses.contains { parameters.motion.isNear(pose, $0) } }

  func isInReach(_ pose: Pose) -> Bool {
    abs(pose.x - reach.middle.x) < reach.px && abs(pose.y - reach.middle.y) < reach.px
  }

  /// Whether a hold is of another element, which sits there before the flight or after it.
  private func isBystander(_ hold: ObservedHold) -> Bool {
    (hold.firstFrame <= frames.lowerBound || hold.lastFrame >= frames.upperBound)
      && (hold.hold.seconds >= parameters.motion.minPauseSeconds || hold.hold.touchesEdge)
      && !isNearRest(hold.hold.pose)
  }

  /// Whether a pose is where another element rests. That one may be fading, and measured poorly.
  func isBystander(_ pose: Pose) -> Bool {
    bystanders.contains {
      abs(pose.x - $0.x) < $0.width / 2 && abs(pose.y - $0.y) < $0.height / 2
        && pose.offsetPx(from: $0) <= 1.5 * parameters.motion.looseErrorPx(of: $0)
    }
      && !isNearRest(pose)
  }

  /// A stroke too thin to be measured at one size is still a stroke. A border seen at one size only is not.
  private static func strokes(from departure: TrackedRest, to arrival: TrackedRest) -> (
    from: Double, to: Double
  ) {
    let (from, to): (Double, Double) = (departure.core.strokePx, arrival.core.strokePx)
    guard (from > 0) != (to > 0) else { return (from, to) }
    let stroked: TrackedRest = from > 0 ? departure : arrival
    let share: Double =
      stroked.core.usual.appearance.isHollow ? stroked.core.strokePx / stroked.pose.diameter : 0
    return (share * departure.pose.diameter, share * arrival.pose.diameter)
  }
}
