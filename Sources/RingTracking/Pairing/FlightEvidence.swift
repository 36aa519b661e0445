import RingMotion

/// What a judged flight shows of whether its two rests are one element. Each runs from 0 to 1.
struct FlightEvidence: Sendable {
  /// How surely it is a scale, and that times the share of the change of size that was seen.
  var scaleChance: Double = 0
  var scaleSeen: Double = 0
  /// How well the template of either rest scores at the other.
  var likeness: Double = 0
  /// How far off the straight way either rest's look goes, as a share of the journey.
  var strayShare: Double = 0
  /// How far the object between sizes lies from that way on average, as a share of its size.
  var detourShare: Double = 0
  /// Whether either look is found elsewhere, at its own size, at the other end.
  var movedShare: Double = 0
}

extension FlightEvidence {
  init(of ruling: Ruling) {
    let flight: AlignedFlight = ruling.flight
    self.init(
      scaleChance: ruling.scaleChance, scaleSeen: ruling.scaleChance * ruling.sizesSeen,

      likeness: flight.likeness,
      strayShare: flight.strayShare, detourShare: flight.detourShare, movedShare: flight.movedShare)
  }
}

extension AlignedFlight {
  private var ends: [(role: Track.Role, route: Route, farFrame: Frame)] {
    [(.departing, route, frames[frames.count - 1]), (.arriving, route.reversed, frames[0])]
  }

  fileprivate var strayShare: Double {
    ends.flatMap { role, own, _ in
      frames.compactMap { $0[role] }.filter {
        $0.score > PairingLimits.movingMatch.score && $0.novelty > PairingLimits.movingMatch.novelty
      }.map {
        $0.pose.distance(to: own.pose(at: own.placeProgress(of: $0.pose).clampedToUnit))
          / max(own.journeyPx, own.from.diameter)
      }
    }.max()?.clampedToUnit ?? 0
  }

  fileprivate var detourShare: Double {
    let shares: [Double] = frames.compactMap(\.whole?.pose).compactMap { pose in
      let progress: Double = route.sizeProgress(of: pose)
      guard PairingLimits.betweenShares.contains(progress) else { return nil }
      let straight: Pose = route.pose(at: progress)
      return min(pose.offsetPx(from: straight) / straight.diameter, 1)
    }
    // One frame alone counts for less.
    return shares.reduce(0, +) / (Double(shares.count) + 0.5)
  }

  fileprivate var movedShare: Double {
    ends.map { role, own, farFrame in
      guard let match: Match = farFrame[role], !match.pose.differsInSize(from: own.from) else { return 0 }
      return match.score * match.opacity
        * (match.pose.offsetPx(from: own.from) / own.from.diameter).ramp(
          from: 0, to: PairingLimits.movedShare)
    }.max() ?? 0
  }
}
