/// Every threshold of the stage that finds glitches.
enum GlitchLimits {
  // MARK: Matches

  /// Two measurements of a still element agree to this many pixels.
  static let stillPx: Double = 1.2
  /// One that moves, fades or settles is measured to this share of its size, unless it has this score.
  static let looseShare: Double = 0.04
  static let exactScore: Double = 0.9
  /// The score and opacity of an object that shows whole. Two copies that crossfade as one keep 0.75.
  static let wholeShare: Double = 0.7
  /// A pop needs this score on one of its sides. Between two looser fits, it is the fit that changes.
  static let witnessScore: Double = 0.85

  // MARK: Motion

  /// The contract: the smallest jump, and the shortest stall.
  static let minJumpPx: Double = 4
  static let minStallFrames: Double = 3
  /// A whole fade counts as a way of this length, so that each hundredth of opacity is a pixel.
  static let fadeLengthPx: Double = 100
  /// No animation changes its speed by more than this factor from one frame to the next.
  static let maxPaceRatio: Double = 3
  /// Two moves whose directions agree to this cosine, about 30°, are along one path.
  static let parallelCosine: Double = 0.87
  /// A corner pops by this share of the largest radius that the outline could have. Less is measuring error.
  static let minPopShare: Double = 0.3

  // MARK: Content

  /// A pop changes the content this many times as much as the steps beside it do. A fade spreads its change.
  static let minPopRatio: Double = 3
  /// A step that covers more of the flight than this, or takes longer, may hide a whole fade.
  static let maxPopProgress: Double = 0.25
  static let maxPopSeconds: Double = 0.06
  /// Most of a container's fade to its new content can pass in a frame of 25 fps, though not in one of 30.
  static let minFadeSeconds: Double = 0.036
  /// An object that would still cover this share of its last place has not slipped under a bar in one frame.
  static let minVanishedShare: Double = 0.4
  /// The contract: content is stretched if its aspect is off by this factor.
  static let minStretchRatio: Double = 1.15
  /// Siblings that cover less of the object are hardly seen.
  static let minCoveredShare: Double = 0.1
  /// A single frame may be measured poorly, or be torn by the recorder.
  static let minLastingFrames: Int = 2
}
