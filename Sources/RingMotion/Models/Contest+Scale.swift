import Foundation

/// What speaks for one object that changes size, and what leaves it in doubt.
extension Contest {
  /// The frames in which the one object's size measurably differs from both rests'. Overshoot counts.
  var framesOffSize: [Int] {
    active.filter { frame in
      guard let pose: Pose = paths.whole[frame]?.pose else { return false }
      return [flight.from, flight.to].allSatisfy { !parameters.isStill(pose.placed(at: $0.centre), at: $0) }
    }
  }

  /// How much of the journey is made at a rest's size, if no change of size was seen. A scale does both at once.
  var fixedSizeTravelShare: Double {
    guard continuity.unseenShare > parameters.maxUnseenShare else { return 0 }
    let poses: [Pose] = paths.whole.compactMap { $0?.pose }
    return [flight.from, flight.to].reduce(0) { sum, rest in
      sum + (poses.filter { flight.hasSize($0, of: rest) }.map { $0.distance(to: rest) }.max() ?? 0)
        / flight.journeyPx
    }
  }

  /// From 0 to 1, if no change of size was seen: how plainly each rest zooms with its page instead of heading for
  /// the other.
  var pageRiding: Double {
    guard continuity.unseenShare > parameters.maxUnseenShare, let pivot: SIMD2<Double> = flight.screenCentre
    else { return 0 }
    return evidence { role, frame in
      guard let pose: Pose = paths[role][frame]?.pose else { return false }
      let onWay: Pose = flight.from.moved(towards: flight.to, by: flight.sizeProgress(of: pose))
      let onPage: Pose = flight.rest(of: role).zoomed(about: pivot, towards: pose)
      return pose.offsetPx(from: onWay) > 2 * (pose.offsetPx(from: onPage) + parameters.stillPx)
    }.clampedToUnit
  }

  var solidEvidenceBetweenSizes: Double {
    active.reduce(0) { sum, frame in
      guard let candidate: Flight.Candidate = paths.whole[frame],
        candidate.opacity(as: .whole) >= parameters.fadingOpacity,
        !flight.isAtRestSize(candidate.pose),
        (0.1...0.9).contains(flight.sizeProgress(of: candidate.pose))
      else { return sum }
      return sum + candidate.score
    }
  }

  /// How well a path matches over the frames in flight. A frame that it misses counts as 0.
  func meanScore(along role: Track.Role) -> Double {
    active.reduce(0) { $0 + (paths[role][$1]?.score ?? 0) } / Double(max(active.count, 1))
  }

  var widestStep: Continuity.Step? { continuity.steps.max { $0.sizeShare < $1.sizeShare } }

  /// Why the frames are too few to vouch for a scale, if they are.
  var doubt: Doubt? {
    // Lines make one box of a size in between by chance, so a box must be seen at two.
    let isByChance: Bool =
      flight.hasBox && continuity.steps.count { $0.sizeShare > parameters.stillShare } < 3
    if continuity.unseenShare > parameters.maxUnseenShare || framesOffSize.count < 2 || isByChance {
      return widestStep?.isBlind == true ? .ringLost : .tooFewFrames
    }
    if 2 * active.count(where: { paths.whole[$0] != nil }) < active.count { return .ringLost }
    // An outline that matches poorly may be a part of either object, so it shows no size in between.
    let marks: [Double] = paths.whole.compactMap { $0 }.filter { $0.score >= parameters.faintOpacity }
      .map { flight.sizeProgress(of: $0.pose).clampedToUnit }
    if marks.widestGap ?? 0 > parameters.maxUnseenShare {
      return .ringLost
    }
    return isCutOff ? .cutOff : nil
  }

  /// Whether the object shrinks well past the smaller rest and out of sight, as one that is swapped does.
  var shrinksAway: Bool {
    let smallerPx: Double = min(flight.from.diameter, flight.to.diameter)
    return continuity.steps.contains { step in
      min(step.start.diameter, step.end.diameter) < (step.isBlind ? 0.75 : 0.4) * smallerPx
    }
  }

  /// Whether the recording starts or ends while the size still has some way to go.
  private var isCutOff: Bool {
    // Steps that shrink by a steady factor add up to a known remainder.
    func isUnfinished(_ edgeFirst: [Continuity.Step]) -> Bool {
      guard edgeFirst.count >= 2 else { return true }
      // Single steps are noisy where there are many, so runs of them are compared.
      let run: Int = max(edgeFirst.count / 8, 1)
      let speeds: [Double] = [edgeFirst[..<run], edgeFirst[run..<2 * run]].map { steps in
        steps.reduce(0) { $0 + $1.growth } / steps.reduce(0) { $0 + $1.seconds }
      }
      // A spring's steps shrink at least this fast at 60 fps. The bound keeps noise from looking like motion.
      let decay: Double = min(pow(speeds[0] / max(speeds[1], 1e-6), 1 / Double(run)), 0.92)
      return speeds[0] * edgeFirst[0].seconds * decay / (1 - decay) > parameters.snapShare / 4
    }
    // An object that travels as it scales is real wherever it began. One that grows in place may be half a zoom.
    return (flight.departure.isAtEdge && !flight.travels && isUnfinished(continuity.steps))
      || (flight.arrival.isAtEdge && isUnfinished(continuity.steps.reversed()))
  }
}
