/// Every threshold of the stage that chooses among the pairs. Scores are log odds.
enum ChoiceLimits {
  // MARK: Judging

  /// What the frames show can make up for no more than this, so a poorer pair is not judged. A name makes up for some,
  /// and one rectangle's other rest may look like anything.
  static func minPairScore(of kind: Pair.Kind) -> Double {
    kind == .discovered ? -3 : kind == .open ? -6 : -4
  }
  /// Below this a pair needs the network to see a flight, so it is first mapped in only this many frames.
  static let poorPairScore: Double = -1
  static let glanceFrameCount: Int = 5
  /// Of the pairs that claim one flight this many are judged, and none once one of them has this score.
  static let maxRivalCount: Int = 3
  static let sureScore: Double = 3
  /// Unless it is a scale, a rival that is less than this far behind it is still judged.
  static let maxRivalLead: Double = 4
  /// A motion is given up when this many of its pairs have been judged, and lost.
  static let maxLoserCount: Int = 3
  /// One rectangle has few pairs, so this many are judged in place of either count.
  static let maxOpenCount: Int = 6
  /// Scores that lie within this of each other do not say which pair is the better.
  static let closeScores: Double = 2.5

  // MARK: Measures

  /// Beyond these log odds, the network is no surer on apps that it has not seen.
  static let maxLogOdds: Double = 6
  /// With these, two named rests that look unalike are more often one element's than not.
  static let sureFlightLogOdds: Double = 3
  /// A flight is compared with this many before it and after it, so that the cost stays in step with the length.
  static let neighbourCount: Int = 64

  /// The insides are not compared if they would count for less than this share, as in a sure scale.
  static let minContentShare: Double = 0.05
  /// A rest's inside is this share of its size, which keeps a template's margin clear of its outline.
  static let insideShares: (square: Double, round: Double) = (0.6, 0.48)
  /// Unrelated insides match up to the first score, and one picture from the second.
  static let sameContentScore: (none: Double, full: Double) = (0.3, 0.8)
  /// Two photos of one kind match up to the first of these.
  static let samePhotoScore: (none: Double, full: Double) = (0.6, 0.85)

  // MARK: Choice

  /// A pair is likely above 0, but a false pass or failure costs more than a miss. So it decides a recording only from
  /// this score. Discovered boxes need the second, as chance boxes are common, and a sheet that slides seems to grow.
  static let decidingScore: Double = 1
  static let decidingBoxScore: Double = 1.5
  /// Two named rests need less. Below this, half of the pairs in the table of `link` are wrong.
  static let decidingNamedScore: Double = 0.5
  /// Two pictures this alike are the very same. Siblings are alike by the second or so.
  static let sameLookShare: Double = 0.93
  static let otherLookShare: Double = 0.5

  // MARK: Findings

  /// A box with this much of its outline is listed as a rest.
  static let minListedCoverage: Double = 0.8
  /// Rests, and changes and pairs, that the findings list.
  static let listedRestCount: Int = 500
  static let listedCount: Int = 3
}
