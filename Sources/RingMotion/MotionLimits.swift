/// Every threshold of the stage that turns measurements into rests, verdicts and curves.
package enum MotionLimits {
  // MARK: Rests

  /// The contract: a transition changes the size by this factor at least.
  package static let leastSizeRatio: Double = 1.2
  /// And by this many pixels. With a pixel of doubt at each end, a smaller change has no sizes in between.
  package static let leastSizeChangePx: Double = 8
  /// A ring is still while it keeps within this many pixels, or this share of its diameter.
  package static let stillPx: Double = 1.2
  package static let stillShare: Double = 0.01
  /// A ring that is still for this long is at rest, whatever comes before or after.
  package static let certainRestSeconds: Double = 1
  /// So is one that is still for this long, and `restContrast` times as long as just before or after.
  /// Without the contrast, every frame of a slowed animation would be a rest.
  package static let firmRestSeconds: Double = 0.25
  static let restContrast: Double = 2.5
  /// "Just before or after" is this many stays while the ring creeps.
  static let creepStays: Int = 3
  /// No animation is recorded at fewer frames than this gives: 30 fps, slowed ten times.
  static let slowestFrameSeconds: Double = 0.35
  /// With no motion beside a stay to go by, a frame is taken to last as long as a slow GIF's.
  static let assumedFrameSeconds: Double = 0.1
  /// Between back-to-back transitions, this long at one size is a rest.
  static let briefRestSeconds: Double = 0.09
  /// A ring that is missed for this long, one frame at 10 fps, never left.
  package static let longestBlinkSeconds: Double = 0.13
  /// Stays that differ by less than this share of the diameter are one rest that is still settling.
  static let settlingShare: Double = 0.035
  /// A swing back by less than this share of the way there is overshoot. A bounce of 0.8 gives 0.53.
  static let overshootShare: Double = 0.6

  // MARK: Paths

  /// The price of moving, against 1 for each frame in which the ring is found. It keeps a path off decoys.
  static let motionPrice: Double = 0.3
  /// A fading ring may be seen only once, so a possible step to it must cost less than it brings.
  static let dearestBoundedStep: Double = 0.55
  /// A path may miss this many frames in a row before it is linked to a rest instead.
  static let mostMissedFrames: Int = 12
  /// A ring keeps its size while it is within this many pixels, or this share, of the size at rest.
  static let fixedSizePx: Double = 2
  static let fixedSizeShare: Double = 0.045
  /// A ring keeps its place while it is within this many pixels, or this share of its diameter at rest.
  static let fixedPlacePx: Double = 3
  static let fixedPlaceShare: Double = 0.04

  // MARK: Verdicts

  /// A size differs from a rest's beyond doubt past this many pixels and this share of it.
  static let measurablePx: Double = 1
  static let measurableShare: Double = 0.015
  /// A real scale is between sizes for at least this share of its flight, even if it travels first.
  static let leastScalingShare: Double = 0.2
  /// No single step of a real scale covers more than this share of the change, at any frame rate.
  static let longestStep: Double = 0.85
  /// Nor more than this where the ring was lost for some frames, which could hide a jump.
  static let longestBlindStep: Double = 0.6
  /// Nor more than `stepAllowance` plus what `fastestPace` times the mean speed covers between two frames.
  /// Up to `risenShare` of the way, a spring peaks at 1.7 times its mean speed and an exponential ease-out at
  /// 3.
  static let stepAllowance: Double = 0.3
  static let fastestPace: Double = 3
  static let risenShare: Double = 0.95
  /// The same for a whole flight, with the wobble of a bouncy spring.
  static let fastestFlightPace: Double = 8
  /// A ring travels once it has gone this share of the way, by which a real scale has changed size too.
  static let leastTravelShare: Double = 0.2
  /// Below this opacity a ring is fading. Compression alone can cost a solid ring 15%.
  static let fadingOpacity: Double = 0.75
  /// Opacities must fall short of that by this much in all to make a fade, so that one odd frame does not.
  static let leastFade: Double = 0.15
  /// From this opacity on a ring is as solid as at rest, within measuring error.
  package static let solidOpacity: Double = 0.96
  /// A verdict about one ring at a time needs it found in this share of the frames in flight.
  static let leastFoundShare: Double = 0.6
  /// With fewer frames in flight, weak evidence is put down to the frame rate.
  static let fewestFrames: Int = 3
  /// The contract: a transition ends within this share of its rest.
  static let arrivedShare: Double = 0.01
  /// At the edge of a recording, a ring with this share of its change still to come is in flight.
  static let cutOffShare: Double = 0.06
  /// A spring's steps shrink at least this fast at 60 fps. The bound keeps noise from looking like motion.
  static let slowestDecay: Double = 0.92

  // MARK: Curves

  /// A spring has three unknowns, and a fit needs some measurements to spare.
  static let fewestCurveSamples: Int = 5
  /// A curve that misses by more than this share of the change is not the one that was used.
  static let largestCurveError: Double = 0.012
  /// Sizes are measured better than this share of the change, unless something else was measured.
  static let curveOutlierMiss: Double = 0.003
  /// The worst of the measurements, up to this share, do not count towards a fit's error.
  static let curveOutlierShare: Double = 0.08
  /// The next best kind of curve must miss by this many times as much, or the fit is a guess.
  static let leastCurveMargin: Double = 1.25
}
