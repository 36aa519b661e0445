import RingGeometry

extension AlignedFlight {
  /// Whether the departing object has set out for the other rest, or is fading, and is not back in the last frame.
  package var isUnderWayAtEnd: Bool {
    !isSolid(.departing, in: frames[frames.count - 1])
      && frames.compactMap(\.departing).contains { match in
        let progress: Double = max(
          route.sizeProgress(of: match.pose), route.travels ? route.placeProgress(of: match.pose) : 0)
        return match.plainness > 0.5
          && (progress > JudgingLimits.snapShare.0 || match.opacity < JudgingLimits.faintOpacity.0)
      }
  }

  /// Whether one rest's look, followed to the far end of the flight, is plainly short of the other rest's size.
  package func endsBetweenSizes(_ role: Track.Role) -> Bool {
    guard let match: Match = frames[role == .departing ? frames.count - 1 : 0][role] else { return false }
    return match.plainness > 0.5
      && abs(route.sizeProgress(of: match.pose) - 0.5) < 0.5 - JudgingLimits.snapShare.0
  }

  /// For the rest before and the rest after: whether it is only the other's picture, all but faded out. A copy that
  /// zooms away slowly leaves that.
  package var ghostRests: [Bool] {
    guard let last: Match = frames[frames.count - 1].departing, let first: Match = frames[0].arriving,
      last.pose.isSameOutline(as: route.to), first.pose.isSameOutline(as: route.from),
      max(first.score, last.score) >= JudgingLimits.samePictureScore
    else { return [false, false] }
    return [first, last].map { $0.opacity < JudgingLimits.ghostOpacity }
  }

  /// Whether an object stays as it is for a moment, in a pose that a rest's picture shows too. It is then at rest,
  /// though a loose match keeps measuring it a little off, or a highlight dims it.
  func holdsStill(_ role: Track.Role, from index: Int, forwards: Bool) -> Bool {
    let beyond: StrideTo<Int> = stride(
      from: index, to: forwards ? frames.count - 1 : 0, by: forwards ? 1 : -1)
    guard let own: Match = frames[index][role], own.novelty < JudgingLimits.movingNovelty.0,
      let reached: Int = beyond.first(where: {
        abs(frames[$0].time - frames[index].time) >= JudgingLimits.minRestSeconds
      }), let other: Match = frames[reached][role]
    else { return false }
    let isFading: Bool =
      own.opacity < JudgingLimits.pressedOpacity
      || abs(own.opacity - other.opacity) > JudgingLimits.steadyOpacityStep
    return own.pose.offsetPx(from: other.pose) <= max(JudgingLimits.stillPx, own.errorPx)
      && (role == .whole || !isFading)
  }

  /// One rest's object, if it is at its rest. It may be dimmed, or under a highlight.
  func resting(_ role: Track.Role, in frame: Frame) -> Match? {
    let rest: Pose = route.rest(of: role)
    return frame[role].flatMap {
      $0.score >= JudgingLimits.plainScore.0
        && $0.pose.offsetPx(from: rest)
          <= max(2 * JudgingLimits.stillPx, JudgingLimits.sameSizeShare * rest.diameter)
        ? $0 : nil
    }
  }

  func isSolid(_ role: Track.Role, in frame: Frame) -> Bool {
    resting(role, in: frame)?.opacity ?? 0 >= JudgingLimits.solidOpacity
  }

  /// Whether a frame shows anything but one rest or the other.
  func showsMotion(_ frame: Frame) -> Bool {
    if [frame.whole, frame.departing, frame.arriving].contains(where: { $0?.plainnessInMotion ?? 0 > 0.5 }) {
      return true
    }
    guard frame.difference > JudgingLimits.minDifference, !isSolid(.arriving, in: frame) else { return false }
    let earlierOpacity: Double = resting(.arriving, in: frames[0])?.opacity ?? 0
    return resting(.departing, in: frame) == nil
      || resting(.arriving, in: frame)?.opacity ?? 0 > earlierOpacity + JudgingLimits.faintOpacity.1 / 2
  }
}
