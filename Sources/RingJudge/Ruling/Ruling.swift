import RingGeometry

/// The verdict on an aligned flight.
///
/// The network tells a scale from a fake, and names the fake. A scale also needs a continuous track from the one rest
/// to the other.
package struct Ruling: Sendable {
  package let flight: AlignedFlight
  /// How much of the change of size the track was seen to go through: all but its widest unseen stretch.
  package let sizesSeen: Double
  /// The share of the change of size that comes in jumps.
  package let jumpShare: Double
  package let verdict: Verdict
  package let doubt: Doubt?
  /// For a scale: what the pixels show of its glitches, in its frames and those at the rests around them.
  var inspected: [GlitchFinder.Frame]?
  /// Whether the recorder dropped and held no frame.
  var isStepped: Bool = false

  /// The log odds of a scale.
  package var margin: Double { flight.reading.margin }

  package init(_ flight: AlignedFlight) {
    let (steps, margin): (SizeSteps, Double) = (SizeSteps(of: flight), flight.reading.margin)
    let between: [Double] = flight.frames.compactMap(\.whole?.pose).filter(flight.route.isBetweenSizes)
      .map(flight.route.apparentProgress)
    (self.flight, jumpShare) = (flight, steps.jumpShare)
    sizesSeen = 1 - ((between + [0, 1]).widestGap ?? 1)
    let frameCount: Int = flight.frames.count(where: flight.showsMotion)
    let isThin: Bool = frameCount < JudgingLimits.minFrameCount
    let minPx: Double =
      JudgingLimits.vanishedShare * min(flight.route.from.diameter, flight.route.to.diameter)
    let isBroken: Bool =
      jumpShare >= JudgingLimits.maxJumpShare
      || flight.frames.compactMap(\.whole).contains { $0.pose.diameter < minPx && $0.plainnessInMotion > 0.5 }
    let isScale: Bool =
      flight.reading.fakeMargin >= JudgingLimits.minScaleMargin
      || sizesSeen >= JudgingLimits.wholeSizesSeen && margin >= JudgingLimits.minWholeScaleMargin
    // Other things may move round a cut. The network and the track must then agree that the element does not.
    let isCut: Bool = frameCount == 0 && flight.reading.fake == .cut && flight.reading.fakeMargin < 0
    if flight.frames.count == 2 || isCut {
      (verdict, doubt) = (.cut, nil)
    } else if flight.reading.fakeMargin <= JudgingLimits.maxFakeMargin
      || flight.reading.fakeMargin <= JudgingLimits.maxConfirmedFakeMargin && (!isThin || frameCount == 0)
        && (isBroken || sizesSeen < JudgingLimits.minSizesSeen)
    {
      (verdict, doubt) = (flight.reading.fake, nil)
    } else if sizesSeen < JudgingLimits.minSizesSeen
      || isThin && (margin < JudgingLimits.plainMargin || frameCount <= 1)
    {
      // Too few frames are the recorder's fault, and may be excused. So that is not said of a flight with many.
      let isLost: Bool = flight.pace.isAmple || steps.blindShare > steps.droppedShare && !isThin
      (verdict, doubt) = (.inconclusive, isLost ? .ringLost : .tooFewFrames)
    } else if isBroken || !isScale {
      (verdict, doubt) = (.inconclusive, .conflictingEvidence)
    } else {
      (verdict, doubt) = (.scale, nil)
    }
  }
}
