import RingMotion

/// What tells, before any frame between them is looked at, whether an element went from one still to another.
package enum CrossingFeature: String, Feature {
  /// How alike the picture in the first rectangle before is to that in the second after.
  case likeness
  /// By how much the two ends are less alike, and less plainly outlined, than the recording's best pair.
  case shortfall
  /// How well an outline follows the better of the two rectangles.
  case outline
  /// How far the two ends stand apart from what lies round them.
  case isolation
  /// Whether the second rectangle showed the same before.
  case wasThere
  /// Whether either rectangle hardly changes.
  case unchanged
  /// By how much the two ends stay calm for less than a moment, and how long the motion takes. Both are logarithms.
  case calm
  case duration
  /// The longest pause on the way, in seconds.
  case pause
  /// Whether the rectangles go to their state after, and back, on the way.
  case roundTrip
  /// How small the change is.
  case slightness
}

/// A guess that an element is at rest in one of its rectangles at one still, and in the other at a later one.
package struct Crossing: Sendable {
  /// Whether it goes from the second rectangle to the first.
  package let isReturn: Bool
  /// From when the still before ends to when the still after begins.
  package let stills: ClosedRange<Double>
  /// The part of that in which nearly all of the change is made.
  package let motion: ClosedRange<Double>
  /// The times of the two frames that show the rests best.
  package let span: ClosedRange<Double>
  package let features: Features<CrossingFeature>
  /// The log odds of a flight, from those alone.
  package let score: Double
  /// How long the shorter of its two ends stays calm.
  let calmSeconds: Double
  /// Whether the recording starts at the still before, or ends at the still after, with the rectangles changing.
  let opensInMotion: Bool
  let isCutOff: Bool
  /// The element in the first rectangle and in the second.
  let looks: [LookSummary]

  /// Whether the two claim the same motion.
  package func conflicts(with other: Crossing) -> Bool { motion.overlaps(other.motion) }
}

/// The crossings that are worth judging: the best of each motion, and any close rival in the other direction.
func shortlist(_ crossings: some Sequence<Crossing>) -> [Crossing] {
  let ranked: [Crossing] = crossings.filter { $0.score > NamingLimits.minCrossingScore || $0.isCutOff }.sorted
  {
    $0.score > $1.score
  }
  var kept: [Crossing] = []
  for own in ranked.prefix(while: { $0.score > NamingLimits.minCrossingScore }) {
    let isOutdone: Bool = kept.contains {
      $0.conflicts(with: own)
        && ($0.isReturn == own.isReturn || $0.score > own.score + NamingLimits.rivalScore)
    }
    if !isOutdone { kept.append(own) }
  }
  // A flight that the recording cuts short has no second rest, so it scores poorly.
  for isReturn in [false, true]
  where !kept.isEmpty && !kept.contains(where: { $0.isCutOff && $0.isReturn == isReturn }) {
    let unfinished: Crossing? = ranked.first { own in
      own.isCutOff && own.isReturn == isReturn
        && own.motion.upperBound - own.motion.lowerBound < NamingLimits.maxPauseSeconds
        && !kept.contains { $0.score > 0 && $0.conflicts(with: own) }
    }
    if let unfinished { kept.append(unfinished) }
  }
  return kept.sorted { ($0.span.lowerBound, $1.score) < ($1.span.lowerBound, $0.score) }
}
