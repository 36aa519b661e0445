import Foundation
import RingGeometry

/// The glitches in what the object shows, as against how it moves.
extension GlitchFinder {
  func lapses() -> [Glitch] {
    frames.compactMap { frame in
      frame.lapse.map { glitch($0.kind, from: frame.time, until: $0.end, $0.detail) }
    }
  }

  /// Each time that the object vanishes and comes back: a blink, or a clip if it comes or goes cut off.
  func absences() -> [Glitch] {
    let seen: [(index: Int, match: Match)] = frames.indices.compactMap { index in
      frames[index].match.map { (index, $0) }
    }
    return zip(seen, seen.dropFirst()).compactMap { before, after in
      let missing: ArraySlice<Frame> = frames[before.index + 1..<after.index]
      guard let first: Frame = missing.first, let last: Frame = missing.last else { return nil }
      let end: Double = frames[after.index].time
      if let cut: Cut = frames[after.index].change.cut {
        let (whole, part) = cut.isHiding ? (before, after) : (after, before)
        let next: Pose = whole.match.pose.moved(towards: part.match.pose, by: 1 / Double(missing.count + 1))
        guard whole.match.isWhole, (cut.isHiding ? first : last).isEmpty,
          whole.match.pose.share(within: next) >= GlitchLimits.minVanishedShare
        else { return nil }
        return glitch(
          .clip, from: first.time, until: end,
          .cutOff(cut.side, share: cut.share, time: frames[part.index].time))
      }
      // In flight a weak match may be clutter. At rest it is a picture that fades in.
      let isBack: Bool =
        after.match.score >= GlitchLimits.wholeShare
        || after.match.pose.offsetPx(from: before.match.pose) < GlitchLimits.minJumpPx
      guard before.match.isWhole, isBack, first.isEmpty, 2 * missing.count(where: \.isEmpty) > missing.count,
        end - first.time <= Self.reachSeconds + frameSeconds / 2
      else { return nil }
      var blink: Glitch = glitch(.blink, from: first.time, until: end, nil)
      blink.frameCount = max(blink.frameCount, missing.count)
      return blink
    }
  }

  /// A flash begins when a picture is replaced, and ends if that is replaced in turn. A placeholder that gives way
  /// to its picture is only loading.
  func flashes() -> [Glitch] {
    func isSwap(_ index: Int) -> Bool { isStep(index) && frames[index].change.isReplaced }
    var pops: ArraySlice<Int> = frames.indices.filter { index in
      // A flash of one distinct frame has its two pops side by side.
      isSwap(index) && isBrief(index)
        && [-1, 1].allSatisfy { isCalm(index + (isSwap(index + $0) ? 2 : 1) * $0, beside: index) }
    }[...]
    var flashes: [Glitch] = []
    while let index: Int = pops.popFirst() {
      guard !frames[index - 1].isFlat, hasWitness(index - 1, index), !pops.isEmpty || !mayBeFade(index) else {
        continue
      }
      let end: Double = frames[pops.popFirst() ?? index].time
      let (start, isFlat): (Double, Bool) = (frames[index].time, frames[index].isFlat)
      flashes.append(
        frames[index].isBlank
          ? glitch(.blink, from: start, until: end, end > start ? nil : .staysAway)
          : glitch(.flash, from: start, until: end, isFlat ? .placeholder : .otherPicture))
    }
    return flashes
  }

  /// Each time that a line of text pops as it lands. One that changes later, as a timer does, is no glitch.
  func restylings() -> [Glitch] {
    let restyled: [Int] = frames.indices.filter { frames[$0].change.isRestyled }
    return restyled.filter {
      !restyled.contains($0 - 1) && !restyled.contains($0 + 1)
        && frames[$0].time - frames[$0 - 1].time <= GlitchLimits.maxPopSeconds
    }.map { glitch(.flash, from: frames[$0].time, until: frames[$0].time, .otherText) }
  }

  /// A blink from which the object does not come back. Where its place is not flat, another picture may be there.
  func vanishing() -> [Glitch] {
    guard let last: Int = frames.lastIndex(where: { $0.match != nil }), last + 1 < frames.count,
      frames[last].match?.isWhole == true, frames[(last + 1)...].allSatisfy({ $0.isEmpty && $0.isFlat })
    else { return [] }
    return [glitch(.blink, from: frames[last + 1].time, until: frames[last + 1].time, .staysAway)]
  }

  /// Each band that is hidden or shown at once.
  func clips() -> [Glitch] {
    frames.indices.filter(isStep).compactMap { index in
      guard let cut: Cut = frames[index].change.cut, cut.isInPlace, isBrief(index),
        hasWitness(index - 1, index)
      else { return nil }
      let towardsHidden: Int = cut.isHiding ? 1 : -1
      // An object that moves goes on sliding past the cut. A sheet that slides over a still one is no clip.
      let next: Int = index + towardsHidden
      let slidesOn: Bool =
        movePx(into: next) >= GlitchLimits.minJumpPx
        && frames[next].change.levels < frames[index].change.levels
      guard isCalm(index - towardsHidden, beside: index), isCalm(next, beside: index) || slidesOn
      else { return nil }
      let hidden: Frame = frames[cut.isHiding ? index : index - 1]
      return glitch(
        .clip, from: frames[index].time, until: frames[index].time,
        .cutOff(cut.side, share: cut.share, time: hidden.time))
    }
  }

  func cutLanding() -> [Glitch] {
    frames.compactMap { frame in
      frame.missingPart.map {
        glitch(.clip, from: frame.time, until: frame.time, .landsCutOff($0.side, share: $0.share))
      }
    }
  }

  func coverings() -> [Glitch] {
    lasting(.clip, from: GlitchLimits.minCoveredShare, of: \.coveredShare) {
      .covered(share: $0.coveredShare, time: $0.time)
    }
  }

  func stretches() -> [Glitch] {
    func amount(_ frame: Frame) -> Double { abs(log(frame.distortion)) }
    return lasting(.stretch, from: log(GlitchLimits.minStretchRatio), of: amount) {
      .distorted(ratio: $0.distortion, time: $0.time)
    }
  }

  /// One glitch for the whole flight, from the first frame with so much of a fault to the last.
  ///
  /// - Parameter detail: Given the worst frame.
  private func lasting(
    _ kind: Glitch.Kind, from minAmount: Double, of amount: (Frame) -> Double,
    detail: (Frame) -> Glitch.Detail
  ) -> [Glitch] {
    let faulty: [Int] = frames.indices.filter { amount(frames[$0]) >= minAmount }
    guard faulty.count >= GlitchLimits.minLastingFrames, let last: Int = faulty.last,
      let worst: Frame = frames.max(by: { amount($0) < amount($1) })
    else { return [] }
    return [
      glitch(
        kind, from: frames[faulty[0]].time, until: frames[min(last + 1, frames.count - 1)].time, detail(worst)
      )
    ]
  }

  private func glitch(_ kind: Glitch.Kind, from start: Double, until end: Double, _ detail: Glitch.Detail?)
    -> Glitch
  {
    let seconds: Double = end > start ? end - start : frameSeconds
    return Glitch(
      kind: kind, time: start, duration: seconds, frameCount: max(frameCount(in: seconds), 1), detail: detail)
  }

  /// The object's poses in the frame before this one and in this one, if it was found in both.
  private func poses(into index: Int) -> (before: Pose, after: Pose)? {
    guard index > 0, index < frames.count, let before: Match = frames[index - 1].match,
      let after: Match = frames[index].match
    else { return nil }
    return (before.pose, after.pose)
  }

  private func isStep(_ index: Int) -> Bool { poses(into: index) != nil }

  private func movePx(into index: Int) -> Double {
    poses(into: index).map { $0.after.offsetPx(from: $0.before) } ?? 0
  }

  /// Whether a step changes the content far less than the pop does. Beyond the frames, the rests are still.
  private func isCalm(_ index: Int, beside pop: Int) -> Bool {
    guard index > 0, index < frames.count else { return true }
    return isStep(index)
      && GlitchLimits.minPopRatio * frames[index].change.levels <= frames[pop].change.levels
  }

  /// Whether a step in flight is long enough for a container to have faded through to its new content.
  private func mayBeFade(_ index: Int) -> Bool {
    poses(into: index).map { route.isBetweenSizes($0.before) && route.isBetweenSizes($0.after) } == true
      && frames[index].time - frames[index - 1].time > GlitchLimits.minFadeSeconds
  }

  /// Whether a step is too short for a fade, so that no recorder can have dropped one.
  private func isBrief(_ index: Int) -> Bool {
    guard let (before, after) = poses(into: index) else { return false }
    let (start, end): (Double, Double) = (route.sizeProgress(of: before), route.sizeProgress(of: after))
    // A rest is held for any time before it changes.
    let isAtRest: Bool = min(abs(start), abs(start - 1)) < GlitchLimits.looseShare
    let seconds: Double = isAtRest ? frameSeconds : frames[index].time - frames[index - 1].time
    return abs(end - start) <= GlitchLimits.maxPopProgress && seconds <= GlitchLimits.maxPopSeconds
  }
}
