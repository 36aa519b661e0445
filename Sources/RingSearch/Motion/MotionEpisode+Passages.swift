import RingGeometry
import RingImaging
import RingJudge

extension MotionEpisode {
  /// An exit or an entrance. Where the pictures do not tell which, both, with the likelier first.
  ///
  /// - Parameters:
  ///   - look: The element's, if it has been seen to come or go.
  ///   - showsBefore: Whether it shows in the first picture, if a test has said so.
  func passages(knowing look: Thumbnail?, showsBefore: Bool?) -> [MotionReading] {
    let (rests, frames): ([Rest], [TimedPyramid]) = ((0..<2).map { rest(rects[0], at: $0) }, frames)
    func reading(at end: Int) -> MotionReading? {
      let (own, other): (Rest, Rest) = (rests[end], rests[1 - end])
      return Transition(end == 0 ? .exit : .entrance, at: named(own), frames: frames, isStepped: isStepped)
        .map {
          MotionReading(
            transition: $0, isSure: false, looks: [own.surroundings],
            page: changes[0].isLocal && other.hasOutline ? other.surroundings : nil,
            changedShare: changes[0].share)
        }
    }
    if let end: Int = showsBefore.map({ $0 ? 0 : 1 }) {
      // The page may change in its place before it comes.
      guard var told: MotionReading = reading(at: end) else { return [] }
      told.isSure = [.slide, .scale].contains(told.transition.verdict) || changes[0].isLocal
      return [told]
    }
    let signs = PresenceSigns(of: rests, in: self, knowing: look)
    var found: [MotionReading] = signs.ends.compactMap(reading)
    // A page that is covered or uncovered seems to change its size, and like rows seem to hop. So a slide is the better
    // reading, and then one that keeps to a curve.
    let mayBePage: Bool = found.allSatisfy {
      let ratios: SIMD2<Double> = $0.transition.to.size / $0.transition.from.size
      return $0.transition.verdict == .scale && min(abs(ratios.x - 1), abs(ratios.y - 1)) < Pose.looseShare
    }
    if mayBePage, signs.ends.count == 1, let other: MotionReading = reading(at: 1 - signs.ends[0]),
      found.isEmpty || other.transition.verdict == .slide
    {
      found = [other]
    }
    func rank(_ own: Transition) -> Int {
      // Where one slide takes another's place both readings hold, and the choice must not hang on their pictures.
      let isTie: Bool = own.verdict == .slide && !signs.hasEdge && !signs.isKnown
      return (own.verdict == .slide ? 0 : 4) + (own.curve == nil ? 2 : 0)
        + (isTie && own.kind == .exit ? 1 : 0)
    }
    if let moving: MotionReading = found.filter({ [.slide, .scale].contains($0.transition.verdict) }).min(
      by: { rank($0.transition) < rank($1.transition) })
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
      let other: Rest = rests[1 - signs.ends[0]]
      found[0].isSure =
        found.count == 1 || signs.hasEdge
        || first.transition.verdict == .fade && changes[0].isLocal && (!other.hasOutline || other.isScreen)
    }
    return found
  }
}

/// What tells which of an episode's two pictures has the element.
private struct PresenceSigns {
  /// Whether just one picture has its look, and whether one has an edge where the change begins.
  let isKnown: Bool
  let hasEdge: Bool
  /// 0 for the picture before and 1 for the one after, the likelier first. There is just one if the signs are plain.
  let ends: [Int]

  /// - Parameter rests: Its rectangle before and after.
  init(of rests: [Rest], in episode: MotionEpisode, knowing look: Thumbnail?) {
    let (change, rect, pictures): (RestChange, Pose, [Pyramid]) = (
      episode.changes[0], episode.rects[0], episode.views.pictures
    )
    let hasLook: [Bool] = rests.map {
      look?.concordance(with: $0.surroundings) ?? 0 >= ChoiceLimits.sameLookShare
    }
    let hasScrim: Bool =
      change.isLocal
      && min(change.contrastRatio, 1 / change.contrastRatio) <= MotionWatchLimits.maxScrimContrast
    (isKnown, hasEdge) = (
      hasLook[0] != hasLook[1], change.isLocal && abs(change.edgeLead) >= MotionWatchLimits.minEdgeLead
    )
    let presences: [Double] = rests.map { $0.hasOutline ? 1 + $0.outline.score : $0.core.detail }
    let isInFirst: Bool =
      isKnown
      ? hasLook[0]
      : hasEdge ? change.edgeLead > 0 : hasScrim ? change.contrastRatio < 1 : presences[0] > presences[1]
    let order: [Int] = isInFirst ? [0, 1] : [1, 0]
    let (own, other): (Rest, Rest) = (rests[order[0]], rests[order[1]])
    let isPlain: Bool =
      hasEdge && abs(change.edgeLead) >= MotionWatchLimits.plainEdgeLead || hasScrim
      || own.hasOutline && other.outline.score < PairLimits.stayingShare * own.outline.score
      || change.isLocal && other.core.detail < Sightings.minDetail
    // A row that makes room for the element rests just under it in the other picture.
    let stayers: [Int] = order.filter { !isPlain && rect.makesRoom(from: pictures[$0], to: pictures[1 - $0]) }
    ends = isPlain ? [order[0]] : stayers.count == 1 ? [1 - stayers[0]] : order
  }
}
