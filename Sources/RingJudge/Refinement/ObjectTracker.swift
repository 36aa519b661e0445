import Foundation
import RingGeometry
import RingImaging

/// Refines the poses that the network picked from the map, and follows the object into the frames between those.
struct ObjectTracker {
  typealias Path = [CueMatch?]

  private let map: FlightMap
  private let objects: Matrix
  private let matcher: Matcher
  private let frames: [TimedPyramid]
  /// The rests that hold their look at only one end of the flight. A list may keep its thumbnail throughout.
  private let vacatedRests: [Pose]

  /// - Parameter objects: The network's, for this map.
  init(map: FlightMap, objects: Matrix, matcher: Matcher, frames: [TimedPyramid]) {
    (self.map, self.objects, self.matcher, self.frames) = (map, objects, matcher, frames)
    vacatedRests = End.allCases.filter { end in
      let rest: Pose = map.bank.rest(end)
      let template: Template = map.bank.template(
        .stretched(end), for: rest, cellCount: AlignmentLimits.fineCells)
      return template.score(at: rest, in: map.bank.picture(end.opposite))
        < AlignmentLimits.minCalibrationScore
    }.map(map.bank.rest)
  }

  /// The path of one rest's object, or with both ends of the one object that goes from rest to rest.
  func path(of ends: [End], threadCount: Int) -> Path {
    var path = Path(repeating: nil, count: frames.count)
    let picked: Path = concurrentMap(count: map.frameIndices.count, threadCount: threadCount) {
      $0 == 0 || $0 == map.frameIndices.count - 1 ? nil : match(inRow: $0, of: ends)
    }
    for (index, match) in zip(map.frameIndices, picked) { path[index] = match }
    for end in ends {
      path[map.frameIndices[end == .from ? 0 : map.frameIndices.count - 1]] = CueMatch(
        cue: .stretched(end), match: Match(pose: matcher.bank.rest(end), novelty: 0))
    }
    fillGaps(in: &path, order: order(from: ends[0]), of: ends)
    guard ends.count > 1 else { return path }
    fillGaps(in: &path, order: order(from: ends[1]), of: ends)
    path = concurrentMap(count: path.count, threadCount: threadCount) { [path] index in
      index == 0 || index == path.count - 1
        ? path[index] : path[index].flatMap { bestCue(for: $0, in: frames[index].pyramid) }
    }
    for (row, index) in map.frameIndices.enumerated().dropFirst().dropLast() where path[index] == nil {
      path[index] = roughMatch(inRow: row)
    }
    path = StraightWay(matcher: matcher, isReversed: map.isReversed).repaired(path, in: frames)
    dropScreenshots(from: &path)
    markHandovers(in: &path)
    return path
  }

  /// A weak match is measured again by the other cues, as one rest's picture fits less well the further it has flown.
  /// Nil if it stays weak and shows nothing new, as its pose is then no measurement.
  private func bestCue(for found: CueMatch, in picture: Pyramid) -> CueMatch? {
    // An outline is the element's own, whatever moves inside it.
    if map.route.hasOutlines, !found.cue.isOutline,
      var outline: CueMatch = matcher.match(
        .outline(.even), near: found.match.pose, in: picture, isClose: true),
      outline.match.score >= AlignmentLimits.sureScore,
      outline.match.pose.sizeShare(off: found.match.pose) <= AlignmentLimits.maxOffsetShare,
      outline.match.pose.offsetPx(from: found.match.pose) > AlignmentLimits.driftShare
        * found.match.pose.size.min()
    {
      outline.match.opacity = found.match.opacity
      return outline
    }
    var best: CueMatch = found
    for cue in [Cue.stretched(.to), .stretched(.from), .outline(.even)]
    where cue != found.cue && best.match.score < AlignmentLimits.sureScore {
      if let other: CueMatch = matcher.match(cue, near: found.match.pose, in: picture, isClose: true),
        other.match.score > best.match.score,
        other.match.novelty >= AlignmentLimits.rivalShare * found.match.novelty,
        other.match.pose.overlapShare(with: found.match.pose) > AlignmentLimits.samePoseShare
      {
        best = other
      }
    }
    return best.match.novelty > AlignmentLimits.chanceNovelty
      || best.match.score >= AlignmentLimits.rivalShare * AlignmentLimits.sureScore ? best : nil
  }

  /// Drops each trip from a rest and back that is only the whole picture, resized for a screenshot.
  private func dropScreenshots(from path: inout Path) {
    for rest in [map.route.from, map.route.to] {
      let resting: [Int] = path.indices.filter { path[$0]?.match.pose.isNear(rest) == true }
      for (left, back) in zip(resting, resting.dropFirst()) where back > left + 1 {
        guard let pose: Pose = path[left + 1]?.match.pose,
          isWholePictureResized(
            from: frames[left].pyramid, to: frames[left + 1].pyramid, along: Route(from: rest, to: pose))
        else { continue }
        for index in left + 1..<back { path[index] = nil }
      }
    }
  }

  private func markHandovers(in path: inout Path) {
    let seen: [(index: Int, found: CueMatch)] = path.indices.compactMap { index in
      path[index].map { (index, $0) }
    }
    for (before, after) in zip(seen, seen.dropFirst())
    where before.found.match.pose.sizeDifferencePx(from: after.found.match.pose) > AlignmentLimits
      .handoverShare * map.route.sizeChangePx
    {
      path[after.index]?.match.isHandover =
        shows(after.found, beside: before.found, inFrame: before.index)
        || shows(before.found, beside: after.found, inFrame: after.index)
    }
  }

  /// Whether a frame shows an object of about that size as well as the one that was found there.
  private func shows(_ other: CueMatch, beside own: CueMatch, inFrame index: Int) -> Bool {
    guard
      let found: Match = matcher.match(other.cue, near: other.match.pose, in: frames[index].pyramid)?.match
    else { return false }
    // A copy that is at its rest all along is no part of the flight.
    let isFlying: Bool =
      found.novelty > AlignmentLimits.chanceNovelty
      || !found.pose.isNear(map.route.from) && !found.pose.isNear(map.route.to)
    return isFlying && found.score >= AlignmentLimits.rivalShare * other.match.score
      && found.pose.sizeDifferencePx(from: other.match.pose)
        < found.pose.sizeDifferencePx(from: own.match.pose)
  }

  /// The path of one rest's object in a scale. It is the one object's, but its look is sought anew at the far end,
  /// where a recording that is cut off shows it short of the other rest.
  func path(of end: End, along whole: Path) -> Path {
    let order: [Int] = order(from: end)
    var path: Path = whole
    path[order[order.count - 1]] = seek(
      .stretched(end), atStep: order.count - 1, of: order, in: whole, ends: [end])
    return path
  }

  /// The frames' indices, from one rest to the other.
  private func order(from end: End) -> [Int] {
    (end == .from) != map.isReversed ? Array(frames.indices) : frames.indices.reversed()
  }

  /// The peaks that the network takes for the object, best first. Its chance counts for more than a peak's score, as
  /// a part that keeps its size can match better than the whole does.
  private func picks(inRow row: Int, of ends: [End]) -> [(peak: Peak, chance: Double)] {
    var picks: [(peak: Peak, chance: Double)] = []
    for (size, peaks) in map.peaks[row].enumerated() {
      for (index, peak) in peaks.enumerated() where ends.count > 1 || peak.cue.end == ends[0] {
        let logits: [Float] = ends.map {
          objects[row * map.sizeCount + size, 2 * index + ($0 == .from ? 0 : 1)]
        }
        picks.append((peak, chance(Double(logits.max() ?? 0))))
      }
    }
    func rank(_ peak: Peak, _ chance: Double) -> Double { pow(chance, 3) * peak.score }
    return picks.filter { $0.chance >= AlignmentLimits.minPeakChance }.sorted {
      rank($0.0, $0.1) > rank($1.0, $1.1)
    }
  }

  /// A sure peak as it is, where no template holds at full size. Its score makes it no witness to a jump.
  private func roughMatch(inRow row: Int) -> CueMatch? {
    picks(inRow: row, of: End.allCases).first {
      $0.chance > AlignmentLimits.surePeakChance && $0.peak.novelty > AlignmentLimits.chanceNovelty
    }.map { peak, _ in
      CueMatch(
        cue: peak.cue,
        match: Match(
          pose: peak.pose, score: min(peak.score, JudgingLimits.witnessScore.0), novelty: peak.novelty))
    }
  }

  /// The best of the picks, refined.
  private func match(inRow row: Int, of ends: [End]) -> CueMatch? {
    var tried: [Peak] = []
    var best: (found: CueMatch, score: Double)?
    for (peak, chance) in picks(inRow: row, of: ends)
    where tried.count < AlignmentLimits.peakCount
      && !tried.contains(where: {
        $0.cue == peak.cue && $0.pose.overlapShare(with: peak.pose) > AlignmentLimits.samePoseShare
      })
    {
      tried.append(peak)
      guard
        let found: CueMatch = matcher.match(
          peak.cue, nearOwn: peak.pose, in: frames[map.frameIndices[row]].pyramid)
      else { continue }
      // A fit that drifts from its peak, or loses its novelty, has caught a part of the object or a sibling.
      let kept: Double =
        found.match.score
        - max(min(peak.novelty, peak.score) - found.match.novelty - AlignmentLimits.chanceNovelty, 0)
      let score: Double = kept * pow(chance, 1.5) * found.match.pose.overlapShare(with: peak.pose)
      if score > best?.score ?? 0 { best = (found, score) }
      if kept >= AlignmentLimits.sureScore { break }
    }
    return best?.found
  }

  /// Seeks the object in each frame that lacks it. One object is sought only beside a frame that shows it, and by the
  /// same cue. A rest's look may fade out and come back.
  ///
  /// A pick is replaced only if it stands still, as a copy that stays at its rest does. Otherwise a search from its
  /// neighbours would follow a card's picture, and lose the card.
  private func fillGaps(in path: inout Path, order: [Int], of ends: [End]) {
    for step in order.indices.dropFirst() where ends.count == 1 || step < order.count - 1 {
      let latest: CueMatch? = path[order[step - 1]]
      guard let cue: Cue = latest?.cue ?? (ends.count == 1 ? .stretched(ends[0]) : nil) else { continue }
      if let picked: Match = path[order[step]]?.match, picked.novelty < AlignmentLimits.chanceNovelty,
        latest?.match.novelty ?? 0 > AlignmentLimits.minCalibrationScore,
        let moving: CueMatch = seek(cue, atStep: step, of: Array(order[...step]), in: path, ends: ends),
        moving.match.novelty > AlignmentLimits.chanceNovelty,
        moving.match.score > AlignmentLimits.rivalShare * max(picked.score, AlignmentLimits.sureScore)
      {
        path[order[step]] = moving
      }
      // An outline is lost at the screen's edge, where the nearer rest's picture is still found.
      let isLarge: Bool = latest.map { map.bank.route.sizeProgress(of: $0.match.pose) > 0.5 } ?? false
      for cue in cue.isOutline ? [cue, .stretched(isLarge ? .to : .from)] : [cue]
      where path[order[step]] == nil {
        path[order[step]] = seek(cue, atStep: step, of: order, in: path, ends: ends)
      }
    }
  }

  /// Looks where the frames on both sides suggest. Nil if no earlier step of `order` shows the object.
  private func seek(_ cue: Cue, atStep step: Int, of order: [Int], in path: Path, ends: [End]) -> CueMatch? {
    func match(at step: Int) -> Match? { order.indices.contains(step) ? path[order[step]]?.match : nil }
    guard let last: Int = (0..<step).last(where: { match(at: $0) != nil }),
      let latest: Match = match(at: last)
    else {
      return nil
    }
    let otherRest: Pose = matcher.bank.rest(ends[0].opposite)
    let next: Int? = (step + 1..<order.count).first { match(at: $0) != nil }
    let between: Pose? = next.flatMap { next in
      match(at: next).map {
        latest.pose.moved(towards: $0.pose, by: Double(step - last) / Double(next - last))
      }
    }
    let guesses: [Pose?] = [
      between, step == frames.count - 1 && otherRest.overlaps(latest.pose) ? otherRest : nil,
      last == step - 1 ? match(at: step - 2).map { extrapolated(from: $0.pose, through: latest.pose) } : nil,
      latest.pose,
      ends.count == 1 ? matcher.bank.rest(ends[0]) : next.flatMap { match(at: $0)?.pose },
    ]
    var best: CueMatch?
    for guess in distinct(guesses.compactMap { $0 }) where best?.match.score ?? 0 < AlignmentLimits.sureScore
    {
      guard
        let found: CueMatch = matcher.match(cue, near: guess, in: frames[order[step]].pyramid, isClose: true),
        found.match.score > best?.match.score ?? 0
      else { continue }
      // What stands still off the one object's way is a sibling, or a copy that was left behind.
      let isOnWay: Bool = (vacatedRests + [between].compactMap { $0 }).contains {
        $0.overlapShare(with: found.match.pose) > AlignmentLimits.samePoseShare
      }
      let isObject: Bool =
        found.match.score >= AlignmentLimits.clutterShare * latest.score
        && (isOnWay || found.match.novelty > AlignmentLimits.chanceNovelty)
      if ends.count == 1 || isObject { best = found }
    }
    return best
  }

  private func extrapolated(from earlier: Pose, through latest: Pose) -> Pose {
    let pose: Pose = earlier.moved(towards: latest, by: 2)
    return pose.width > latest.width / 2 && pose.height > latest.height / 2
      ? pose : latest.placed(at: pose.centre)
  }

  /// Guesses within a cell of the rough grid lead to one pose.
  private func distinct(_ guesses: [Pose]) -> [Pose] {
    guesses.reduce(into: []) { kept, guess in
      if !kept.contains(where: { $0.offsetPx(from: guess) < guess.size.min() / AlignmentLimits.roughCells }) {
        kept.append(guess)
      }
    }
  }
}
