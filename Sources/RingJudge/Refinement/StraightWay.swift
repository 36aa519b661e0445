import RingGeometry
import RingImaging

/// Seeks an element on the straight way between its rests, in the frames where its track has left that way.
///
/// A free fit may slip by a line of text, or follow content that is cropped or swapped on its own. A search of the
/// progress alone cannot. A flight that really bends has nothing on the straight way, and keeps its track.
struct StraightWay {
  let matcher: Matcher
  /// Whether the flight ends at the small rest, where the matcher's route starts.
  let isReversed: Bool

  private var route: Route { isReversed ? matcher.route.reversed : matcher.route }

  /// The path on the straight way, if nearly every frame before it lands shows the element there. Else the path as it is.
  func repaired(_ path: ObjectTracker.Path, in frames: [TimedPyramid]) -> ObjectTracker.Path {
    var known: [Double?] = path.map { $0.flatMap { route.straightProgress(of: $0.match.pose) } }
    var repaired: ObjectTracker.Path = path
    var spareCount = Int(AlignmentLimits.maxOffWayShare * Double(path.count - 2))
    for index in path.indices.dropFirst().dropLast() where known[index] == nil {
      let ends: [Double] = [
        known[..<index].compactMap { $0 }.last ?? 0, known[index...].compactMap { $0 }.first ?? 1,
      ].sorted()
      // A spring may pass its rest between two frames that are both near it.
      let mayOvershoot: Bool = ends[1] > 1 - AlignmentLimits.maxOffsetShare
      let way: [Double] = steps(in: ends[0]...max(ends[1], mayOvershoot ? AlignmentLimits.maxWayProgress : 0))
      var found: CueMatch?
      // The nearer rest's picture comes first, and a good match ends the search.
      let isLarge: Bool = (ends[0] > 0.5) != isReversed
      for cue in [Cue.stretched(isLarge ? .to : .from), .stretched(isLarge ? .from : .to), .outline(.even)]
      where found.map(precision) ?? 0 < AlignmentLimits.minCalibrationScore {
        guard let own: CueMatch = match(of: cue, on: way, in: frames[index].pyramid),
          replaces(path[index], with: own),
          precision(of: own) > found.map(precision) ?? 0
        else { continue }
        found = own
      }
      if let found {
        (repaired[index], known[index]) = (found, route.straightProgress(of: found.match.pose))
      } else if ends[0] < 1 - AlignmentLimits.maxOffsetShare {
        spareCount -= 1
        if spareCount < 0 { return path }
      }
    }
    // A page that fades in can look like an element that has landed already.
    return widestStep(of: repaired) <= max(widestStep(of: path), AlignmentLimits.maxWayStepShare)
      ? repaired : path
  }

  /// The largest share of the change of size in which the path never shows the element.
  private func widestStep(of path: ObjectTracker.Path) -> Double {
    path.compactMap { $0.map { route.sizeProgress(of: $0.match.pose).clampedToUnit } }.widestGap ?? 1
  }

  /// The cue's best progress: on the rough grid, and then on the fine one in ever smaller steps.
  private func match(of cue: Cue, on way: [Double], in picture: Pyramid) -> CueMatch? {
    func best(of shares: [Double], cellCount: Double) -> (progress: Double, score: Double)? {
      shares.map { ($0, matcher.score(of: cue, at: route.pose(at: $0), in: picture, cellCount: cellCount)) }
        .max { $0.1 < $1.1 }
    }
    guard var (progress, score) = best(of: way, cellCount: AlignmentLimits.roughCells),
      score >= AlignmentLimits.minScore
    else { return nil }
    for share in AlignmentLimits.wayStepShares {
      let step: Double = share * cellProgress(at: progress)
      (progress, score) =
        best(of: [progress - step, progress, progress + step], cellCount: AlignmentLimits.fineCells) ?? (0, 0)
    }
    return score >= AlignmentLimits.minScore
      ? matcher.match(cue, at: route.pose(at: progress), in: picture) : nil
  }

  /// An outline that siblings partly cover is drawn to their edges, so a picture is preferred.
  private func precision(of found: CueMatch) -> Double {
    found.match.score * (found.cue.isOutline ? AlignmentLimits.clutterShare : 1)
  }

  private func replaces(_ old: CueMatch?, with new: CueMatch) -> Bool {
    // What is also there at rest may be a copy that stays, unless the track is about to land on it.
    let isOwn: Bool =
      new.match.novelty > AlignmentLimits.chanceNovelty
      || old.map { $0.match.pose.nestedShare(with: new.match.pose) > AlignmentLimits.rivalShare } == true
        && route.sizeProgress(of: new.match.pose) > 0.5
    guard isOwn, let old else { return isOwn }
    // A weak free fit may owe much of its score to chance. A bare outline is not placed by a side that it cannot see.
    let seen: Pose = matcher.bank.before.screen.inset(
      by: AlignmentLimits.screenEdgeShare * old.match.pose.diameter)
    let isSure: Bool =
      old.match.score >= AlignmentLimits.sureScore
      && (!old.cue.isOutline || old.match.pose.share(within: seen) > 1 - .ulpOfOne.squareRoot())
    return new.match.score >= old.match.score * (isSure ? 1 : AlignmentLimits.clutterShare)
  }

  /// Progresses a cell apart, for as long as the element has not all but vanished.
  private func steps(in span: ClosedRange<Double>) -> [Double] {
    let minPx: Double = JudgingLimits.vanishedShare * min(route.from.size.min(), route.to.size.min())
    return Array(
      sequence(first: span.lowerBound) { $0 + cellProgress(at: $0) }
        .prefix { $0 <= span.upperBound && route.pose(at: $0).size.min() >= minPx })
  }

  /// The progress by which no side moves more than a cell of the rough grid.
  private func cellProgress(at progress: Double) -> Double {
    let change: SIMD4<Double> = route.to.sides - route.from.sides
    return max(route.pose(at: progress).size.min() / AlignmentLimits.roughCells, 1)
      / max(change.max(), -change.min(), 1)
  }
}
