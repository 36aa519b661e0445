import Foundation

/// What tells a scale from a fake. Each runs from 0 to 1.
package enum VerdictFeature: String, Feature {
  /// How much of the change of size one object was seen to go through: all but its widest unseen stretch.
  case sizesSeen
  /// Whether a fifth of the change comes in jumps.
  case snap
  /// The share of the change that is made while the object is faint, if the two rests look alike. One that changes
  /// colour may lose its contrast without fading.
  case faint
  /// The share of the change that is made while the object is not found.
  case blind
  /// Whether an object shrinks to nothing on the way.
  case vanishes
  /// How much of the motion shows a copy of a rest's size on its way.
  case fixedCopy
  /// How much of it shows an object of a rest's size fading, and none between sizes.
  case fading
  /// How nearly every frame is a blend of the pictures before and after.
  case blend
}

extension Features<VerdictFeature> {
  package init(of flight: AlignedFlight) {
    let steps = SizeSteps(of: flight)
    self.init { feature in
      switch feature {
      case .sizesSeen: flight.sizesSeen
      case .snap: steps.jumpShare.ramp(JudgingLimits.snapShare)
      case .faint: min(steps.faintShare, 1) * flight.likeness.ramp(JudgingLimits.plainScore)
      case .blind: min(steps.blindShare, 1)
      case .vanishes: flight.frames.map(flight.vanishing).max() ?? 0
      // A fake shows its second object in only part of the motion, so a small share already tells much.
      case .fixedCopy: flight.mean(of: flight.fixedCopy).squareRoot()
      case .fading: flight.mean(of: flight.fading)
      case .blend:
        1
          - ((flight.frames.map(\.unblended).max() ?? 0) / JudgingLimits.maxUnblendedShare).clampedToUnit
          .squareRoot()
      }
    }
  }
}

/// One size at which the object was seen.
private struct SeenSize {
  var progress: Double
  var novelty: Double = 1
  /// Whether it was as far along in place as in size.
  var isInStep: Bool = false
}

extension AlignedFlight {
  fileprivate var sizesSeen: Double {
    let found: [SeenSize] = frames.compactMap(\.whole).compactMap(seenSize)
    // The lines of two pages that crossfade can make an outline between sizes. Unlike a flight, it stands still.
    let seen: [SeenSize] = found.filter { own in
      let heldCount: Int = found.count { abs($0.progress - own.progress) < JudgingLimits.heldShare }
      return heldCount < JudgingLimits.minHeldCount || 2 * heldCount <= found.count
    }.sorted { $0.progress < $1.progress }
    let shares: [Double] = JudgingLimits.noveltyLevels.map { level in
      let own: [SeenSize] =
        [SeenSize(progress: 0)] + seen.filter { $0.novelty > level } + [SeenSize(progress: 1)]
      // No fake keeps size and place in step on both sides of a stretch, so such a stretch is half seen.
      let gaps: [Double] = zip(own, own.dropFirst()).map {
        ($1.progress - $0.progress) / ($0.isInStep && $1.isInStep ? 2 : 1)
      }
      return 1 - (gaps.max() ?? 1)
    }
    return shares.reduce(0, +) / Double(shares.count)
  }

  /// Nil if the match has a rest's size, or is past a rest without being in step, as a look that zooms is.
  private func seenSize(of match: Match) -> SeenSize? {
    let pose: Pose = match.pose
    let lag: Double = route.travels ? abs(route.placeProgress(of: pose) - route.sizeProgress(of: pose)) : 0
    let isInStep: Bool =
      route.travels && lag < JudgingLimits.inStepShare && !pose.hasSize(of: route.from)
      && !pose.hasSize(of: route.to)
    guard isInStep || route.isBetweenSizes(pose) else { return nil }
    let solidity: Double =
      1 - match.opacity.ramp(JudgingLimits.faintOpacity) * likeness.ramp(JudgingLimits.plainScore)
    // What has the size of one end of the way and the place of the other is seldom the element.
    let novelty: Double =
      match.novelty * match.score.ramp(JudgingLimits.seenScore) * (1 - match.strangeness) * solidity
      * lag.ramp(JudgingLimits.lagShare)
    return SeenSize(
      progress: min(max(route.apparentProgress(of: pose), 1e-3), 1 - 1e-3), novelty: novelty,
      isInStep: isInStep)
  }

  /// How plainly an object that moves has shrunk below the smaller rest, by more than a true flight explains.
  fileprivate func vanishing(in frame: Frame) -> Double {
    let matches: [Match] = [frame.whole, frame.departing, frame.arriving].compactMap { $0 }
    return matches.map { match in
      let share: Double = match.pose.diameter / min(route.from.diameter, route.to.diameter)
      // A speck has lost its colours, so only its edges are asked for.
      let isSure: Bool =
        match.score >= JudgingLimits.plainScore.1 && match.novelty >= JudgingLimits.movingNovelty.1
      // A copy is faint, so it counts as far as it is plain, and as far as another object is plain beside it.
      let beside: Double = matches.filter { !$0.pose.overlaps(match.pose) }.map(\.plainness).max() ?? 0
      return max(
        isSure ? share.ramp(JudgingLimits.vanishedShare) : 0,
        beside * match.plainnessInMotion * share.ramp(JudgingLimits.vanishedCopyShare))
    }.max() ?? 0
  }

  /// How plainly the frame shows the one object between sizes.
  private func scaling(in frame: Frame) -> Double {
    frame.whole.map { route.isBetweenSizes($0.pose) ? $0.plainnessInMotion : 0 } ?? 0
  }

  fileprivate func fixedCopy(in frame: Frame) -> Double {
    (frame.copies + [frame.departing, frame.arriving].compactMap { $0 }).map { copy in
      let travelPx: Double =
        [route.from, route.to].filter(copy.pose.hasSize).map(copy.pose.distance).max() ?? 0
      // A container carries its contents at their own size, along its top edge.
      let isCarried: Bool =
        frame.whole.map {
          abs($0.pose.sides.y - copy.pose.sides.y) < JudgingLimits.sameSizeShare * $0.pose.height
        } ?? false
      return copy.plainnessInMotion * (travelPx / route.journeyPx).ramp(JudgingLimits.copyTravelShare)
        * (isCarried ? 1 - scaling(in: frame) : 1)
    }.max() ?? 0
  }

  fileprivate func fading(in frame: Frame) -> Double {
    let fades: [Double] = [Track.Role.departing, .arriving].compactMap { role in
      guard let match: Match = frame[role], match.pose.hasSize(of: route.rest(of: role)) else { return nil }
      return match.score.ramp(JudgingLimits.plainScore)
        * match.opacity.ramp(from: JudgingLimits.solidOpacity, to: JudgingLimits.faintOpacity.0)
    }
    return (fades.max() ?? 0) * (1 - scaling(in: frame))
  }
}
