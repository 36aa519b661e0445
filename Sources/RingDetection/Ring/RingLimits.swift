/// Every threshold of the stage that turns one frame into circles.
///
/// Lengths are pixels of the picture that is being read, which may be a reduced one.
enum RingLimits {
  /// Rings are sought in the largest picture that fits this area, and in its halves. It holds a 1x phone screen.
  static let maxWorkingAreaPx: Int = 600_000

  // MARK: Proposals

  /// A colour step in levels. Weaker ones are mostly banding and compression.
  static let minEdgeStep: Int16 = 5
  /// Edges within about 1.5° of an axis do not vote: an app is full of them, and a circle has few.
  static let axisSine: Float = 0.026
  /// The radii sought in the working picture. Larger rings are found in the reduced ones.
  static let workingBands: [VoteBand] = [
    VoteBand(radiiPx: 3.5...12, cellPx: 2, minVotes: 26, maxCentres: 120),
    VoteBand(radiiPx: 12...32, cellPx: 3, minVotes: 44, maxCentres: 160),
    VoteBand(radiiPx: 32...64, cellPx: 5, minVotes: 90, maxCentres: 60),
  ]
  /// The radii sought in each further halving, so that most rings get three chances at three blurs.
  static let reducedBands: [VoteBand] = [
    VoteBand(radiiPx: 5...24, cellPx: 2.4, minVotes: 32, maxCentres: 120),
    VoteBand(radiiPx: 24...60, cellPx: 4.5, minVotes: 80, maxCentres: 40),
  ]
  /// Pictures this many times smaller than the working one are blurred first, so that dots run together.
  static let softenedReduction: Int = 4
  /// An edge belongs to a circle when it faces the centre to within about 15°.
  static let facingSine: Float = 0.26
  /// How far an edge point may lie from a proposed circle.
  static let proposalTolerancePx: Float = 0.7
  /// Concentric radii tried for one centre: both edges of two rings.
  static let maxRadiiPerCentre: Int = 4
  /// A proposal needs this much rim and `minProposalShare`, unless its rim is nearly whole.
  static let minProposalArcPx: Float = 34
  static let minProposalShare: Float = 0.2
  static let nearlyWholeShare: Float = 0.75
  /// Of two measurements of one ring, one with this much more rim is the true one.
  static let clearlyMoreShare: Float = 0.12
  /// Overlapping avatars lie this many diameters apart. With its hidden part, one has this much rim, as no chance arc has.
  static let rowSpacings: Range<Double> = 0.5..<1
  static let minCompletedShare: Double = 0.8
  /// A hole lies this near to the middle of its ring, as a share of its size. An arc's centre is measured no better.
  static let maxHoleOffsetShare: Double = 0.1
  /// Rims measured in one frame. It bounds the time on a screen full of circles or noise.
  static let maxMeasurements: Int = 600
  /// A picture gives this many more circles, each with this much of its rim.
  static let maxFaintRings: Int = 20
  static let minFaintRingShare: Float = 0.35

  // MARK: Rims

  /// The contract's smallest ring is 16 px, in the frame's own pixels. This allows for measuring error.
  static let smallestDiameterPx: Double = 15
  /// In a reduced picture, squares and letters below this radius are as round as a ring.
  static let smallestReducedRadiusPx: Float = 11
  /// A rim is read on rays about this far apart, within these counts.
  static let raySpacingPx: Float = 3
  static let rayCounts: ClosedRange<Int> = 28...64
  /// The least colour change over two pixels of a ray that counts as an edge, in levels.
  static let minRayStep: Float = 3.5
  /// An edge this much weaker than one within `ringingReachPx` is that edge's ringing.
  static let ringingShare: Float = 0.3
  static let ringingReachPx: Float = 4.5
  /// An edge crosses its ray squarely when its change along the rim is under this share of that across.
  static let maxSlant: Float = 0.6
  /// An edge is on the rim within this many pixels plus this share of the radius.
  static let rimTolerancePx: Float = 0.6
  static let rimToleranceShare: Float = 0.004
  /// A stroke is at most this share of the outer radius. Anything thicker reads as a disc.
  static let widestStrokeShare: Float = 0.4
  /// A stroke's other edge is first sought in the smallest picture in which the ring has this radius.
  static let scoutRadiusPx: Float = 30
  /// A stroke's two edges undo each other: the cosine of their colour steps is below this.
  static let opposingCosine: Float = -0.35
  /// An outer edge weaker than this share of the inner one is a line or a halo around a disc.
  static let minOuterEdgeShare: Float = 0.55
  /// Both edges must show on this share of the rays that show either.
  static let minPairedShare: Float = 0.4
  /// At least this share of a rim must be on screen.
  static let minVisibleShare: Float = 0.25
  /// A ring that shows this much rim, and `minFaintShare`, may continue one that is being followed.
  static let minFaintArcPx: Float = 36
  static let minFaintShare: Float = 0.24
  /// A ring stands on its own with this much rim and these shares. A stroke has two edges to vouch for it.
  static let minClearArcPx: Float = 64
  static let minClearStrokeShare: Float = 0.3
  static let minClearDiscShare: Float = 0.45
  /// No pill's end or oval follows a circle this far. Beyond it, edges that veer off are a photo's own.
  static let plainlyRoundShare: Float = 0.7
  /// A curve is no circle if this much edge, against what is on the rim, runs on and away from it.
  /// The end of a pill has about 0.2.
  static let maxVeeringShare: Float = 0.14
  /// Such an edge is followed this share of the radius from the rim, by when it is too slanted to see.
  static let veeringReachShare: Float = 0.14
  /// Circles through three edges that are tried when the strongest edges give no whole rim.
  static let rimTrials: Int = 24
  /// A rim that shows only in a reduced picture (dots, ticks, blur) must be this whole there.
  static let minBlurredShare: Float = 0.8
  /// Dots and ticks are smeared over this angle, which spans the gaps of a ring of 20, on this many rays.
  static let sectorRadians: Float = 0.33
  static let raysPerSector: Int = 7
  /// They are read in the smallest picture in which their ring has this radius.
  static let smearedRadiusPx: Float = 22
  /// Smearing costs much, so it is kept for proposals that are this whole in a reduced picture.
  static let minSmearedProposalShare: Float = 0.55

  // MARK: Letters

  /// A letter's bowl is at most this radius, unless less than `largeLetterShare` of it is round.
  static let largestLetterRadiusPx: Float = 45
  static let largeLetterShare: Float = 0.55
  /// The hole in a letter is a whole disc of at most this radius.
  static let largestHoleRadiusPx: Float = 12
  /// A rim whose colour comes and goes this often is dashed or a photo, and no letter.
  static let fewestDashEnds: Int = 10
  /// A rim is whole with this much of it, which allows for a badge or a few poor rays.
  static let wholeShare: Float = 0.85
  /// Of whole rims, only a stroke of this share of the radius or more can be a letter.
  static let thinnestLetterShare: Float = 0.2
  /// Where a letter's stem or neighbour would be, in radii from its centre.
  static let letterNeighbourRadii: ClosedRange<Float> = 1.15...1.7
  /// A colour is the letter's own within this share of its contrast.
  static let sameInkShare: Float = 0.33
  /// A thin letter is blurred, so its thickest parts can be this many times as strong as its rim.
  static let strongestInk: Float = 1.6
  /// A colour this far from any mix of ink and paper, as a share of their contrast, is a third colour.
  static let strayColourShare: Float = 0.25
  /// At most this share of a letter's inside has a third colour.
  static let maxStrayShare: Float = 0.2
  /// It is a letter if its colour lies beside it in this share of all directions.
  static let minInkedShare: Float = 0.09
}
