import RingImaging
import RingMotion

/// Gathers what the history holds between a departure and an arrival.
struct FlightBuilder {
  let departure: Rest
  let arrival: Rest
  let history: History
  /// The frames from the last at rest to the first at rest.
  let frames: ClosedRange<Int>
  /// The stroke widths at the two rests, 0 for discs.
  private let strokesPx: (from: Double, to: Double)
  /// The rings inside either rest's ring, as it would be with its centre at 0 and a radius of 1.
  private let parts: [Outline]

  /// Nil if the history no longer holds the flight, or both rings were solid together.
  init?(from departure: Rest, to arrival: Rest, in history: History) {
    guard history.frames.contains(departure.last.lastFrame), history.frames.contains(arrival.first.firstFrame)
    else { return nil }
    let lastSolid: Int = Self.edgeOfRest(departure, backwards: true, in: history)
    let firstSolid: Int = Self.edgeOfRest(arrival, backwards: false, in: history)
    let lower: Int = max(min(lastSolid, arrival.first.firstFrame - 1), history.frames.lowerBound)
    let upper: Int = min(max(firstSolid, departure.last.lastFrame + 1), history.frames.upperBound - 1)
    guard lower < upper, lower >= departure.first.firstFrame, upper <= arrival.last.lastFrame,
      firstSolid > lastSolid
        || history[min(lastSolid + 1, upper)].time - history[firstSolid].time
          <= PairingLimits.longestCoexistenceSeconds
    else { return nil }
    (self.departure, self.arrival, self.history) = (departure, arrival, history)
    frames = Self.padded(lower...upper, from: departure, to: arrival, in: history)
    strokesPx = Self.strokes(from: departure, to: arrival)
    parts = Self.parts(of: departure, in: history[lower]) + Self.parts(of: arrival, in: history[upper])
  }

  func flight(strangers: Set<Int>) -> Flight {
    func pose(_ rest: Rest, _ strokePx: Double) -> Pose {
      Pose(x: rest.bounds.x, y: rest.bounds.y, diameter: rest.bounds.diameter - strokePx)
    }
    func isOneFrame(_ rest: Rest, beside frame: Int) -> Bool {
      rest.core.stay.touchesEdge && rest.first.firstFrame == rest.last.lastFrame
        && rest.until - rest.since < 1.5 * (history[frame + 1].time - history[frame].time)
    }
    return Flight(
      from: pose(departure, strokesPx.from), to: pose(arrival, strokesPx.to),
      moments: frames.map {
        Flight.Moment(time: history[$0].time, candidates: candidates(in: history[$0], strangers: strangers))
      },
      startsAtEdge: isOneFrame(departure, beside: min(frames.lowerBound + 1, frames.upperBound - 1)),
      endsAtEdge: isOneFrame(arrival, beside: frames.upperBound - 1))
  }

  /// The stroke that the ring would have at this size, whether or not its width scales with it.
  func strokePx(outerDiameter: Double) -> Double {
    let (from, to): (Double, Double) = (departure.bounds.diameter, arrival.bounds.diameter)
    let progress: Double = (outerDiameter - from) / (to - from)
    if progress < 0 { return strokesPx.from * outerDiameter / from }
    if progress > 1 { return strokesPx.to * outerDiameter / to }
    return strokesPx.from + (strokesPx.to - strokesPx.from) * progress
  }

  /// The sighting as a candidate, if it could be the ring. A ring on either rest's own trail may change
  /// colour.
  func candidate(_ sighting: Sighting, isFollowed: Bool) -> Flight.Candidate? {
    let (before, after): (Look, Look) = (departure.core.look, arrival.core.look)
    // A click highlight has the colours of many a disc.
    guard !sighting.look.isHollow || before.isStroke || after.isStroke else { return nil }
    let matches: [(agreement: Double, opacity: Double)] = [before, after].map(sighting.look.match)
    let agreement: Double = max(matches[0].agreement, matches[1].agreement)
    let isRecoloured: Bool = agreement < PairingLimits.leastAgreement
    guard !isRecoloured || (isFollowed && sighting.rim.isClear) else { return nil }
    let opacities: [Double] = matches.map { isRecoloured ? 1 : min(max($0.opacity, 0), 1) }
    guard max(opacities[0], opacities[1]) >= PairingLimits.leastOpacity else { return nil }
    var pose: Pose = sighting.bounds
    let expectedPx: Double = strokePx(outerDiameter: pose.diameter)
    let measuredPx: Double = Double(sighting.rim.strokePx)
    // Each of two superimposed copies may keep its own width. Any other inner edge is something behind the
    // ring.
    let widthsPx: [Double] = [expectedPx, strokesPx.from, strokesPx.to].sorted()
    let isOwnStroke: Bool =
      expectedPx > 0 && measuredPx > widthsPx[0] / 2
      && measuredPx < 1.3 * widthsPx[2] + Double(sighting.rim.scale)
    pose.diameter -= isOwnStroke ? measuredPx : expectedPx
    return Flight.Candidate(
      pose: pose, departingOpacity: opacities[0], arrivingOpacity: opacities[1],
      weight: max(agreement, 0.5) * (0.8 + 0.2 * Double(sighting.rim.share)))
  }

  /// Whether a station is a ring that sits there regardless, before the flight or after it.
  func isBystander(_ station: Station) -> Bool {
    station.trailID != departure.trail.id && station.trailID != arrival.trail.id
      && (station.firstFrame <= frames.lowerBound || station.lastFrame >= frames.upperBound)
      && station.stay.seconds >= FollowingLimits.steadyLookSeconds
  }

  private func candidates(in snapshot: Snapshot, strangers: Set<Int>) -> [Flight.Candidate] {
    let isOneTrail: Bool = departure.leads(to: arrival)
    func isOwn(_ station: Station) -> Bool {
      station.trailID == departure.trail.id || station.trailID == arrival.trail.id
    }
    var found: [(outline: Outline, candidate: Flight.Candidate)] = []
    let nearestFirst = snapshot.sightings.filter { !isBystander($0.station) }
      .map { (seen: $0, detourPx: isOwn($0.station) ? -1 : detourPx(via: $0.sighting.bounds)) }
      .sorted { $0.detourPx < $1.detourPx }
    for (sighting, station) in nearestFirst.map(\.seen) where found.count < PairingLimits.mostCandidates {
      guard var candidate: Flight.Candidate = candidate(sighting, isFollowed: isOwn(station) && isOneTrail)
      else { continue }
      if !isOwn(station) && strangers.contains(station.trailID) {
        candidate.weight *= PairingLimits.strangerWeight
      }
      found.append((sighting.rim.outer, candidate))
    }
    return found.filter { inner in
      let diameter: Double = Double(2 * inner.outline.radius)
      let hasRestSize: Bool = [departure, arrival].contains { sizeRatio($0.bounds.diameter, diameter) < 1.02 }
      return hasRestSize || !found.contains { isPart(inner.outline, of: $0.outline) }
    }.map(\.candidate)
  }

  private func detourPx(via pose: Pose) -> Double {
    pose.distance(to: departure.bounds) + pose.distance(to: arrival.bounds)
  }

  private func isPart(_ inner: Outline, of outer: Outline) -> Bool {
    parts.contains { part in
      abs(part.radius - inner.radius / outer.radius) < PairingLimits.partTolerance
        && (part.centre - (inner.centre - outer.centre) / outer.radius).length < PairingLimits.partTolerance
    } && inner.radius < outer.radius
  }

  private static func parts(of rest: Rest, in snapshot: Snapshot) -> [Outline] {
    let whole: Outline = rest.core.latest.rim.outer
    return snapshot.sightings.map(\.sighting.rim.outer)
      .map { Outline(centre: ($0.centre - whole.centre) / whole.radius, radius: $0.radius / whole.radius) }
      .filter { $0.centre.length + $0.radius < 1 - PairingLimits.partTolerance }
  }

  /// A stroke too thin to be measured at one size is still a stroke. A border seen at one size only is not.
  private static func strokes(from departure: Rest, to arrival: Rest) -> (from: Double, to: Double) {
    let (from, to): (Double, Double) = (departure.core.strokePx, arrival.core.strokePx)
    guard (from > 0) != (to > 0) else { return (from, to) }
    let stroked: Rest = from > 0 ? departure : arrival
    let share: Double = stroked.core.look.isHollow ? stroked.core.strokePx / stroked.bounds.diameter : 0
    return (share * departure.bounds.diameter, share * arrival.bounds.diameter)
  }

  /// The rest's last frame, or its first, in which the ring is solid and in its place.
  private static func edgeOfRest(_ rest: Rest, backwards: Bool, in history: History) -> Int {
    let held: ClosedRange<Int> = max(rest.first.firstFrame, history.frames.lowerBound)...rest.last.lastFrame
    var plateau: (frame: Int, opacity: Double)?
    for frame in backwards ? Array(held.reversed()) : Array(held) {
      guard let seen = history[frame].sightings.first(where: { $0.station.trailID == rest.trail.id }) else {
        continue
      }
      let opacity: Double = seen.sighting.look.opacity(as: rest.core.look)
      let isInPlace: Bool = seen.sighting.bounds.isStill(at: rest.bounds)
      if isInPlace && opacity >= MotionLimits.solidOpacity { return frame }
      if !isInPlace || abs(opacity - (plateau?.opacity ?? -1)) > 1 - MotionLimits.solidOpacity {
        plateau = (frame, opacity)
      }
      guard let plateau else { continue }
      let (early, late): (Int, Int) = (min(plateau.frame, frame), max(plateau.frame, frame))
      let until: Double = late + 1 < history.frames.upperBound ? history[late + 1].time : rest.until
      if isInPlace, until - history[early].time >= PairingLimits.opacityPlateauSeconds, opacity > 0.3 {
        return plateau.frame
      }
    }
    return backwards ? held.upperBound : held.lowerBound
  }

  /// Widens a flight by the frames just before and after it. A cut stays a cut.
  private static func padded(
    _ frames: ClosedRange<Int>, from departure: Rest, to arrival: Rest, in history: History
  ) -> ClosedRange<Int> {
    guard frames.count > 2 else { return frames }
    var (lower, upper): (Int, Int) = (frames.lowerBound, frames.upperBound)
    while lower > max(departure.first.firstFrame, history.frames.lowerBound),
      history[frames.lowerBound + 1].time - history[lower].time <= PairingLimits.leadSeconds
    {
      lower -= 1
    }
    while upper < arrival.last.lastFrame,
      history[upper + 1].time - history[frames.upperBound].time <= PairingLimits.tailSeconds
    {
      upper += 1
    }
    return lower...upper
  }
}
