/// What each kind of evidence for a link is worth, on the scale of `MotionParameters.linkPrice`.
enum LinkWeights {
  // MARK: Looks

  /// Identical rests need no motion to be one element.
  static let identical: Double = 2
  /// An element may change its colour, so unlike rests count for no more than this against a link.
  static let unlike: Double = -1
  /// A container swaps its content as it scales, so that counts against it by only this share.
  static let unlikeContainerShare: Double = 0.2
  /// Plain boxes are commoner still than plain rings: this share of `plainLookShare`, and only if they scale.
  static let plainBoxShare: Double = 0.5
  /// Above this, the rests are so alike that doubts about chance lines do not apply.
  static let plainlyAlike: Double = 1.5

  // MARK: Motion

  /// For one object that is seen all the way, and for one unbroken track.
  static let seenAllTheWay: Double = 3
  static let tracked: Double = 1
  /// Unrelated rings seldom share a centre.
  static let concentric: Double = 0.5
  /// Among so many boxes, one is likely to head for another by chance, unless the two travel as one.
  static let boxTravelShare: Double = 0.5
  /// With this much evidence from motion, a flight is as good as watched, however long it takes.
  static let watched: Double = 2.5
  /// With this much, half of a container's way was seen. With less than `unseen`, nothing led anywhere.
  static let halfSeen: Double = 1.5
  static let unseen: Double = 0.5

  // MARK: Chance

  /// A box's path keeps this share of its worth for each sign that it is lines that scroll or slide.
  static let lineTrust: Double = 0.7
  /// A page that moves around it counts as this many.
  static let movingPageSigns: Double = 2
  /// Another such sign is a side that changes by less than this factor.
  static let minSideGrowth: Double = 1.25
  /// Lines make boxes of every size, so a path through the sizes costs a box this much, and a doubtful one less.
  static let chancePath: Double = 0.7
  static let chanceDoubt: Double = 0.4
  /// They do not make round corners of this share of the shorter side, so a path of those costs less.
  static let roundCornerShare: Double = 0.125
  static let chanceRoundPath: Double = 0.2
  /// One picture is seldom cropped to this many times its aspect.
  static let maxAspectChange: Double = 3
  /// For each second beyond `maxAbsenceSeconds`. Given time, some track wanders from anywhere to anywhere.
  static let wanderingPerSecond: Double = 2
}
