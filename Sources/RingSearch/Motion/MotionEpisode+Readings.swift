import RingGeometry
import RingImaging
import RingJudge

/// Tells which way a move or an accordion goes in an episode, and has that judged.
extension MotionEpisode {
  /// - Parameter side: Which of the two rectangles the element was last seen in.
  /// - Returns: Its way and, if that is unsure, the other too. With the rectangle that it comes to.
  func move(from side: Int) -> (readings: [MotionReading], side: Int)? {
    let ways: [[Rest]] = [side, 1 - side].map { [rest(rects[$0], at: 0), rest(rects[1 - $0], at: 1)] }
    let lands: [Bool] = ways.map {
      $0[0].pose.lookIsShifted(
        by: [$0[1].pose.centre - $0[0].pose.centre], from: views.pictures[0], to: views.pictures[1])
    }
    let likenesses: [Double] = ways.map { $0[0].core.concordance(with: $0[1].core) }
    let edgeLead: Double = (changes[side].edgeLead - changes[1 - side].edgeLead) / 2
    func flight(_ way: [Rest]) -> Transition {
      Transition(movingFrom: named(way[0]), to: named(way[1]), frames: frames, isStepped: isStepped)
    }
    // Two rows that swap go both ways, and the element's is from where it was.
    let expected: Transition = flight(ways[0])
    let isReversed: Bool =
      expected.verdict != .slide && !lands[0]
      && (lands[1] || likenesses[1] - likenesses[0] - 2 * edgeLead > MotionWatchLimits.minReversalLead)
    let (way, transition): ([Rest], Transition) =
      isReversed ? (ways[1], flight(ways[1])) : (ways[0], expected)
    let (isChanged, isAlike): (Bool, Bool) = (
      changes.allSatisfy(\.isChanged), likenesses[isReversed ? 1 : 0] >= PairLimits.stayingShare
    )
    // Ends that are alike may have a way out and a way back between them, which shorter episodes then hold.
    let mayReturn: Bool = !isChanged || looksSame && !views.episode.pauseTimes.isEmpty
    guard (!mayReturn || views.episode.isCut) && !keepsOrder || transition.verdict == .slide && isAlike else {
      return nil
    }
    // Like rows that pass one another look the most unlike their rests half way, where an episode may have been split.
    guard
      views.episode.calmSeconds > 0
        || transition.verdict == .slide && transition.to.isNear(named(way[1]).outline)
    else { return nil }
    let isSure: Bool =
      transition.verdict == .slide || isChanged && lands[isReversed ? 1 : 0]
      || (isChanged || isStepped) && isAlike && way[0].core.detail >= Sightings.minDetail
      || (isReversed ? -edgeLead : edgeLead) >= MotionWatchLimits.minEdgeLead
      || way.allSatisfy { $0.hasOutline && $0.hasLeft }
    var readings: [MotionReading] = [
      MotionReading(transition: transition, isSure: isSure, looks: way.map(\.surroundings))
    ]
    if !isSure {
      readings.append(
        MotionReading(
          transition: isReversed ? expected : flight(ways[1]), isSure: false,
          looks: ways[isReversed ? 0 : 1].map(\.surroundings)))
    }
    return (readings, isReversed ? side : 1 - side)
  }

  /// Nil unless it looks like an accordion: the smaller rest shows the same at both ends, and its neighbour is pushed.
  var opening: MotionReading? {
    let ordered: [Pose] = rects.sorted { $0.diameter < $1.diameter }
    let headers: [Thumbnail] = views.pictures.map {
      Thumbnail(of: ordered[0].scaled(by: PairLimits.coreShare), in: $0)
    }
    guard let side: Int = Route(from: rects[0], to: rects[1]).openingSide,
      max(headers[0].correlation(with: headers[1]), headers[0].concordance(with: headers[1]))
        >= MotionWatchLimits.minHeaderLikeness
    else { return nil }
    // What lies beyond the moving side when it is shut lies beyond that side when it is open.
    let route = Route(from: ordered[0], to: ordered[1])
    var way: SIMD2<Double> = .zero
    way[side % 2] = ordered[1].sides[side] - ordered[0].sides[side]
    let beyond: Pose = ordered[0].placed(at: ordered[0].centre + way / way.length * ordered[0].size)
    let pushes: [Bool] = [views.pictures, views.pictures.reversed()].map {
      beyond.isPushed(by: way, shares: MotionWatchLimits.pushShares, from: $0[0], to: $0[1])
    }
    // A neighbour that is only covered or uncovered would seem to be content that shuts or opens, the wrong way round.
    let hidesPush: Bool =
      beyond.placed(at: beyond.centre + way).share(within: views.pictures[0].screen) < 0.5
      || views.pictures.contains {
        Thumbnail(of: beyond.scaled(by: PairLimits.coreShare), in: $0).detail < Sightings.minDetail
      }
    guard pushes.contains(true) || hidesPush || isStepped else { return nil }
    let opens: Bool =
      pushes[0] != pushes[1]
      ? pushes[0]
      : isStepped
        ? rects[0] == ordered[0] : rest(ordered[1], at: 1).core.detail > rest(ordered[1], at: 0).core.detail
    let transition = Transition(
      opening: side, along: opens ? route : route.reversed, frames: frames, isStepped: isStepped)
    return MotionReading(
      transition: transition, isSure: transition.verdict == .scale || pushes.contains(true) || isStepped)
  }
}
