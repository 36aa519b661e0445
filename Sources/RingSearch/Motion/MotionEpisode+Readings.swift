import RingGeometry
import RingImaging
import RingJudge

/// Tells which way the element goes in an episode, and has that judged.
extension MotionEpisode {
  /// An exit or an entrance. Where the pictures do not tell which, both, with the likelier first.
  ///
  /// - Parameter look: The element's, if it has been seen to come or go.
  func passages(knowing look: Thumbnail?) -> [MotionReading] {
    let (change, rests): (RestChange, [Rest]) = (changes[0], (0..<2).map { rest(rects[0], at: $0) })
    let hasScrim: Bool =
      change.isLocal
      && min(change.contrastRatio, 1 / change.contrastRatio) <= MotionWatchLimits.maxScrimContrast
    let hasEdge: Bool = change.isLocal && abs(change.edgeLead) >= MotionWatchLimits.minEdgeLead
    let presences: [Double] = rests.map { $0.hasOutline ? 1 + $0.outline.score : $0.core.detail }
    let isKnown: [Bool] = rests.map {
      look?.concordance(with: $0.surroundings) ?? 0 >= ChoiceLimits.sameLookShare
    }
    let isInFirst: Bool =
      isKnown[0] != isKnown[1]
      ? isKnown[0]
      : hasEdge ? change.edgeLead > 0 : hasScrim ? change.contrastRatio < 1 : presences[0] > presences[1]
    let (own, other): (Rest, Rest) = isInFirst ? (rests[0], rests[1]) : (rests[1], rests[0])
    let isPlain: Bool =
      hasEdge && abs(change.edgeLead) >= MotionWatchLimits.plainEdgeLead || hasScrim
      || own.hasOutline && other.outline.score < PairLimits.stayingShare * own.outline.score
      || change.isLocal && other.core.detail < Sightings.minDetail
    var ends: [Int] = Array((isInFirst ? [0, 1] : [1, 0]).prefix(isPlain ? 1 : 2))
    // A row that makes room for the element rests just under it in the other picture.
    let stayers: [Int] = ends.filter { end in
      !isPlain
        && rects[0].lookIsShifted(
          by: MotionWatchLimits.roomLengths.map { SIMD2(0, $0 * rects[0].height) }, from: views.pictures[end],
          to: views.pictures[1 - end])
    }
    if stayers.count == 1 { ends = [1 - stayers[0]] }
    let frames: [TimedPyramid] = frames
    func reading(at end: Int) -> MotionReading? {
      Transition(end == 0 ? .exit : .entrance, at: named(rests[end]), frames: frames, isStepped: isStepped)
        .map {
          MotionReading(
            transition: $0, isSure: false, looks: [rests[end].surroundings],
            page: rests[1 - end].hasOutline ? rests[1 - end].surroundings : nil)
        }
    }
    var found: [MotionReading] = ends.compactMap(reading)
    // A page that is covered or uncovered seems to change its size, and like rows seem to hop. So a slide is the better
    // reading, and then one that keeps to a curve.
    let mayBePage: Bool = found.allSatisfy {
      $0.transition.verdict == .scale
        && Route(from: $0.transition.from, to: $0.transition.to).openingSide != nil
    }
    if mayBePage, ends.count == 1, let other: MotionReading = reading(at: 1 - ends[0]),
      found.isEmpty || other.transition.verdict == .slide
    {
      found = [other]
    }
    func rank(_ own: MotionReading) -> Int {
      (own.transition.verdict == .slide ? 0 : 2) + (own.transition.curve == nil ? 1 : 0)
    }
    if let moving: MotionReading = found.filter({ [.slide, .scale].contains($0.transition.verdict) }).min(
      by: { rank($0) < rank($1) })
    {
      found = [moving]
    }
    // Read the wrong way round, a scrim that fades in before an element pops is a page that fades out.
    if found.count == 2, found[1].transition.verdict == .cut,
      found[1].transition.evidence.sizeRangeSeen <= MotionWatchLimits.maxPlainCutShare,
      found[0].transition.verdict == .fade
    {
      found.reverse()
    }
    // One reading alone is also left where what was there has slid aside, and stays on the screen.
    if let first: MotionReading = found.first {
      found[0].isSure =
        found.count == 1 || hasEdge
        || first.transition.verdict == .fade && change.isLocal && (!other.hasOutline || other.isScreen)
    }
    return found
  }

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
    guard !mayReturn || views.episode.isCut || transition.verdict == .slide && isAlike else { return nil }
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
      beyond.lookIsShifted(by: [way], from: $0[0], to: $0[1])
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
