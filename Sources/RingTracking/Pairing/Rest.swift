import RingMotion

/// A followed ring at rest.
struct Rest {
  let trail: Trail
  let stations: ArraySlice<Station>
  /// The station that gives the rest its circle and look.
  let core: Station
  let isFirm: Bool
  /// The cores of the rests before and after this one on the same trail.
  let previous: Station?
  let next: Station?

  var first: Station { stations.first ?? core }
  var last: Station { stations.last ?? core }
  /// The outer edge.
  var bounds: Pose { core.stay.pose }
  var pose: Pose { core.pose }
  /// Seconds.
  var since: Double { first.stay.since }
  var until: Double { last.stay.until }

  /// Whether this is more than a moment's appearance.
  var isLasting: Bool {
    until - since >= PairingLimits.lastingSeconds
      || stations.contains(where: \.isLasting)
  }

  /// Whether it is lasting, or the ring was followed here from a rest that was, or on to one that is.
  var hasPast: Bool { isLasting || previous?.isLasting == true }
  var hasFuture: Bool { isLasting || next?.isLasting == true }

  /// When the ring was last seen to come on, in seconds.
  var arrivedAt: Double { max(since, first.brightenedAt) }

  var isArrivalSettled: Bool { stations.contains(where: \.isArrivalSettled) }
  var isDepartureTaken: Bool { stations.contains(where: \.isDepartureTaken) }
  var fate: RestingRing.Fate? { stations.lazy.compactMap(\.fate).last }

  /// When the ring set out for this rest, or was first seen.
  var approachSince: Double { previous?.stay.until ?? trail.stations[0].stay.since }
  /// When it next came to rest, or was last seen.
  var retreatUntil: Double { next?.stay.since ?? trail.current.stay.until }

  /// Whether the ring was followed from here to `arrival`: on one trail, or on two that meet in flight.
  func leads(to arrival: Rest) -> Bool {
    if trail === arrival.trail { return next === arrival.core }
    let start: Station = arrival.trail.stations[0]
    guard next == nil, arrival.previous == nil, start !== arrival.first else { return false }
    return trail.stations.suffix(3).contains { end in
      let (old, new): (Pose, Pose) = (end.stay.pose, start.stay.pose)
      return end.firstFrame > last.lastFrame
        && abs(start.firstFrame - end.lastFrame) <= FollowingLimits.lostFrames
        && old.isNearInSize(to: new)
        && old.distance(to: new) < new.radius
    }
  }

  /// Whether both are pictures in the same colours, as two crops of one photo are.
  func sharesPalette(with other: Rest) -> Bool {
    [core.look, other.core.look].allSatisfy(\.isPatterned) && !core.look.isStroke && !other.core.look.isStroke
      && core.look.paletteLikeness(to: other.core.look) >= PairingLimits.leastPaletteLikeness
  }

  static func all(on trail: Trail) -> [Rest] {
    let found: [RestSpan] = findRests(in: trail.stations.map(\.stay), hasEnded: trail.hasEnded)
    // A ring that seems to pause as it fades away, or in, has not come to rest.
    let spans: [RestSpan] = found.indices.filter { index in
      let own: Station = trail.stations[found[index].core]
      let sides: [ArraySlice<RestSpan>] = [found[..<index].suffix(3), found[(index + 1)...].prefix(3)].filter
      { !$0.isEmpty }
      return sides.isEmpty
        || !sides.allSatisfy { $0.contains { own.isFadedCopy(of: trail.stations[$0.core]) } }
    }.map { found[$0] }
    func core(_ index: Int) -> Station? {
      spans.indices.contains(index) ? trail.stations[spans[index].core] : nil
    }
    return spans.enumerated().map { index, span in
      Rest(
        trail: trail, stations: trail.stations[span.stays], core: trail.stations[span.core],
        isFirm: span.isFirm,
        previous: core(index - 1), next: core(index + 1))
    }
  }

  /// Whether `other` is this same ring at the same size: it only moved between the two.
  func isSameRing(at other: Station?) -> Bool {
    guard let other else { return false }
    return other.stay.seconds >= PairingLimits.opacityPlateauSeconds || other.stay.touchesEdge
      ? other.stay.pose.isNearInSize(to: bounds)
        && core.likeness(to: other) >= PairingLimits.leastLikeness : false
  }

  /// Whether this ring stayed on screen at its size, however it looked, until `other` had come and gone.
  func outlasts(_ other: Rest) -> Bool {
    guard let next, next.isLasting else { return false }
    let between: [Station] = trail.stations.filter {
      $0.firstFrame > last.lastFrame && $0.firstFrame <= next.firstFrame
    }
    return next.stay.until > other.until
      && zip([last] + between, between).allSatisfy {
        $1.stay.since - $0.stay.until <= MotionLimits.longestBlinkSeconds
      }
      && between.allSatisfy {
        $0.stay.pose.isNearInSize(to: bounds)
      }
  }

  /// Whether this is no ring, but some arc in the picture that fills `other`.
  func isDetail(of other: Rest) -> Bool {
    core.share < DetectionLimits.leastBlurredShare && other.core.share > core.share
      && !other.core.look.isHollow
      && core !== other.core && isWithin(other)
  }

  /// Whether this ring is `other`, or lies inside it for more than a moment.
  func isWithin(_ other: Rest) -> Bool {
    core === other.core
      || (bounds.distance(to: other.bounds) + bounds.radius / 3 < other.bounds.radius
        && bounds.diameter < other.bounds.diameter
        && min(until, other.until) - max(since, other.since) >= min(
          until - since, PairingLimits.lastingSeconds) / 2)
  }
}

extension Station {
  fileprivate var isLasting: Bool {
    stay.seconds >= PairingLimits.lastingSeconds || stay.touchesEdge || endsTransition
  }
  /// Whether this is `other`'s ring in the same place, at another size, and much fainter.
  func isFadedCopy(of other: Station) -> Bool {
    let (own, others): (Pose, Pose) = (stay.pose, other.stay.pose)
    guard own.distance(to: others) < min(own.radius, others.radius) / 2, !own.isStill(at: others) else {
      return false
    }
    let match: (agreement: Double, opacity: Double) = look.match(with: other.look)
    return match.agreement >= PairingLimits.leastAgreement && !look.keepsFace(of: other.look)
      && match.opacity < (isLasting ? PairingLimits.leastLastingOpacity : PairingLimits.leastBriefOpacity)
  }

  func likeness(to other: Station) -> Double {
    looks.flatMap { own in other.looks.map(own.likeness) }.max() ?? 0
  }
}
