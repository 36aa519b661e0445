import Foundation

/// The evidence that two rests are one element, set against the model in which they are unrelated.
package struct Link: Sendable {
  /// What is known of the two rests, apart from the paths between them.
  package struct Prior: Sendable {
    /// Whether they have a colour or a pattern, so that their looking alike is no coincidence.
    package var isDistinctive: Bool
    /// Whether one track leads from the one to the other.
    package var isTracked: Bool
    /// How many of the two are over in a moment, as a touch dot or a highlight is.
    package var fleetingCount: Int
    /// How many other accounts there are of either, such as a track to some other rest.
    package var claimedCount: Int
    /// From the end of the one to the start of the other.
    package var gapSeconds: Double = 0

    /// For a container, from 0 to 1: in how many frames the page around it kept still.
    package var stillPageShare: Double = 1

    package init(
      isDistinctive: Bool = true, isTracked: Bool = false, fleetingCount: Int = 0, claimedCount: Int = 0
    ) {
      self.isDistinctive = isDistinctive
      self.isTracked = isTracked
      self.fleetingCount = fleetingCount
      self.claimedCount = claimedCount
    }
  }

  /// From -1 for unlike to 2 for identical.
  package let appearance: Double
  /// From 0 to 4.
  package let motion: Double
  /// By how much the link beats "unrelated". The two are one element if it is positive.
  package let score: Double

  /// What a likeness is worth as evidence.
  package static func appearance(of likeness: Double, hasBox: Bool, parameters: MotionParameters) -> Double {
    let neutral: Double = hasBox ? parameters.neutralBoxLikeness : parameters.neutralLikeness
    return max(LinkWeights.identical * (likeness - neutral) / (1 - neutral), LinkWeights.unlike)
  }

  package init(_ prior: Prior, contest: Contest) {
    let weighing: Weighing = Weighing(prior: prior, contest: contest)
    (appearance, motion) = (weighing.appearance, weighing.motion)
    score = weighing.evidence - weighing.price
  }
}

/// The terms of a link's score.
private struct Weighing {
  let prior: Link.Prior
  let contest: Contest

  private var flight: Flight { contest.flight }
  private var parameters: MotionParameters { contest.parameters }
  private var isScale: Bool { contest.verdict == .scale }

  // MARK: For a link

  var evidence: Double {
    guard contest.longestAbsenceSeconds <= parameters.maxAbsenceSeconds, !isUnlikelyBox else { return 0 }
    // Elements that are on screen together are two, however alike, unless the one is seen to fly from the other.
    guard
      flight.departure.remains || flight.arrival.remains
        || contest.sideBySideSeconds > parameters.minPauseSeconds
    else { return appearance + motion }
    if isScale { return min(appearance + asOne, 2 * asOne) }
    // A list keeps the small one of the two. Small ones that come out of a large one that stays are its menu.
    let isMenu: Bool =
      flight.from.diameter > flight.to.diameter ? flight.departure.remains : flight.arrival.remains
    return isMenu ? 0 : min(1.5 * appearance, 2 * asTwo)
  }

  var appearance: Double {
    if byLooks < 0 { return byLooks * (flight.hasBox && isScale ? LinkWeights.unlikeContainerShare : 1) }
    if prior.isDistinctive { return byLooks }
    return byLooks * parameters.plainLookShare
      * (!flight.hasBox ? 1 : isScale ? LinkWeights.plainBoxShare : 0)
  }

  /// The evidence must come from the model that won.
  var motion: Double {
    let isOne: Bool =
      [.scale, .slideSnap, .inconclusive].contains(contest.verdict) || (prior.isTracked && !flight.hasBox)
    let isConcentric: Bool =
      !flight.hasBox && parameters.isStill(flight.from.placed(at: flight.to.centre), at: flight.from)
    return max(isOne ? asOne : 0, asTwo, isConcentric ? LinkWeights.concentric : 0)
  }

  private var byLooks: Double {
    Link.appearance(of: flight.likeness, hasBox: flight.hasBox, parameters: parameters)
  }

  /// How plainly one object goes from rest to rest.
  private var asOne: Double {
    let onWayShare: Double = flight.hasBox ? contest.straightWayShare : 0
    // Some run of boxes leads from any box to any other. Between unlike ones it must touch the straight way.
    let isStray: Bool = flight.hasBox && byLooks <= 0 && onWayShare == 0 && !contest.isRoundInFlight
    let seenShare: Double = max(
      isStray ? 0 : contest.continuity.witnessedShare * pow(contest.meanScore(along: .whole), 2),
      isScale ? onWayShare : 0)
    let isTracked: Bool = prior.isTracked && !contest.framesOffSize.isEmpty && !isStray
    return (LinkWeights.seenAllTheWay * seenShare + (isTracked ? LinkWeights.tracked : 0)) * trust
  }

  /// How plainly two objects head for each other's rests.
  private var asTwo: Double {
    (contest.reach(of: .departing) + contest.reach(of: .arriving) + contest.togetherness)
      * (flight.hasBox
        ? LinkWeights.boxTravelShare + (1 - LinkWeights.boxTravelShare) * contest.togetherness : 1)
  }

  /// Lines that scroll or slide make boxes that grow, above all in one direction and with the page around them.
  private var trust: Double {
    guard flight.hasBox, byLooks < LinkWeights.plainlyAlike else { return 1 }
    let growth: SIMD2<Double> = pointwiseMax(
      flight.to.size / flight.from.size, flight.from.size / flight.to.size)
    return pow(
      LinkWeights.lineTrust,
      LinkWeights.movingPageSigns * (1 - prior.stillPageShare)
        + (growth.min() < LinkWeights.minSideGrowth && !contest.isRoundInFlight ? 1 : 0))
  }

  // MARK: Against a link

  var price: Double {
    let isPlainlyOne: Bool = !flight.hasBox || appearance >= LinkWeights.plainlyAlike
    let doubts: Double = Double(prior.fleetingCount) * (isPlainlyOne ? 0.5 : 1) + Double(prior.claimedCount)
    // Two objects that zoom where they are wander nowhere, however slowly.
    let wandering: Double =
      contest.verdict == .zoomCrossfade && !flight.hasBox
      ? 0
      : LinkWeights.wanderingPerSecond * max(prior.gapSeconds - parameters.maxAbsenceSeconds, 0)
        * (1 - motion / LinkWeights.watched).clampedToUnit
    return parameters.linkPrice * (1 + doubts + chance) + wandering + contest.longestAbsenceSeconds / 2
  }

  private var chance: Double {
    guard flight.hasBox else { return 0 }
    return switch contest.verdict {
    case .scale: contest.isRoundInFlight ? LinkWeights.chanceRoundPath : LinkWeights.chancePath
    case .slideSnap: LinkWeights.chancePath
    case .inconclusive: LinkWeights.chanceDoubt
    default: 0
    }
  }

  /// Whether two boxes are better taken for a part and its whole, or for strangers, whatever else is seen.
  private var isUnlikelyBox: Bool {
    guard flight.hasBox else { return false }
    if contest.isContentOfOther { return true }
    guard !isScale else { return false }
    if contest.showsBothThroughout { return true }
    let aspects: SIMD2<Double> = SIMD2(
      flight.from.width / flight.from.height, flight.to.width / flight.to.height)
    let moves: SIMD4<Double> = flight.to.sides - flight.from.sides
    // A box that keeps two opposite sides is more often a part of the other, or a run of its siblings.
    return (!prior.isTracked && aspects.max() > LinkWeights.maxAspectChange * aspects.min())
      || (0..<2).contains { max(abs(moves[$0]), abs(moves[$0 + 2])) < 2 * parameters.stillPx }
  }
}
