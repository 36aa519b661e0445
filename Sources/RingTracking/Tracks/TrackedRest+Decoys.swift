import RingMotion

/// The thresholds that tell an element's rest from an outline that only seems to be one.
private enum DecoyLimits {
  /// An arc in a picture shows less of a circle than this. With less than the second, that alone is a doubt.
  static let maxDetailCoverage: Double = 0.8
  static let maxArcCoverage: Double = 0.65
  /// A box with more detail than this many levels holds a photo, not text on a plain ground.
  static let minPhotoLevels: Float = 25
  /// The gaps of a grid are up to this share of a tile. A card's caption takes more.
  static let maxGapShare: Double = 0.07
  /// Chance lines look the same for less than this share of their time.
  static let minSolidShare: Double = 1.0 / 3
}

extension TrackedRest {
  private var appearance: Appearance { core.usual.appearance }
  private var coverage: Double { core.usual.detection.coverage }

  /// Whether this is a frame or two from another time at either end of the recording, with no motion beside it.
  func isStale(_ parameters: TrackingParameters) -> Bool {
    touchesEdge && rest.seconds <= parameters.maxStaleSeconds
      && (first.firstFrame == 0 ? retreat : approach).isEmpty
  }

  /// Whether this may be an element, and is not just a part or a by-product of the others.
  func isElement(among rests: [TrackedRest], _ tracking: TrackingParameters) -> Bool {
    let parameters: MotionParameters = tracking.motion
    if coverage < DecoyLimits.maxDetailCoverage, rests.contains(where: isDetail) { return false }
    guard pose.shape == .box else { return true }
    let isBrief: Bool = rest.seconds < tracking.lastingSeconds && !touchesEdge
    let mayBeMargin: Bool =
      neighbours.before == nil && neighbours.after == nil && appearance.spokes.allSatisfy(\.isOnScreen)
    return !isChance(parameters)
      && !rests.contains {
        (isBrief && isPreview(of: $0, parameters)) || (mayBeMargin && isMargin(of: $0, parameters))
      }
  }

  /// Whether this is some arc in the picture that fills `other`. A button over a photo has a colour of its own.
  private func isDetail(of other: TrackedRest) -> Bool {
    guard other.coverage > coverage, !other.appearance.isHollow, core !== other.core,
      rest.isWithin(other.rest)
    else { return false }
    let photo: Face = other.appearance.face
    // What was followed from or to another rest is more than a line on the page.
    if other.appearance.fillsScreen {
      return pose.shape == .box && neighbours.before == nil && neighbours.after == nil
    }
    return pose.shape == other.pose.shape
      || (pose.shape == .ring && !appearance.isHollow && photo.detail > DecoyLimits.minPhotoLevels
        && appearance.ink.colour.chroma.length < photo.mean.chroma.length + photo.spread)
  }

  /// Whether this is a page whose content is still fading in, and `other` the same page a moment later.
  private func isPreview(of other: TrackedRest, _ parameters: MotionParameters) -> Bool {
    (0...parameters.minPauseSeconds).contains(other.rest.since - rest.until)
      && parameters.isNear(pose, other.pose)
  }

  /// Whether this is `other` with the gaps to its neighbours in a grid taken in.
  private func isMargin(of other: TrackedRest, _ parameters: MotionParameters) -> Bool {
    let marginsPx: SIMD4<Double> = (pose.sides - other.pose.sides) * SIMD4(-1, -1, 1, 1)
    return other.pose.shape == .box && marginsPx.min() > -2 * parameters.stillPx
      && marginsPx.max() > 2 * parameters.stillPx
      && marginsPx.max() < DecoyLimits.maxGapShare * other.pose.size.min()
      && other.rest.solid.lowerBound <= rest.solid.lowerBound + parameters.minPauseSeconds
      && other.rest.solid.upperBound >= rest.solid.upperBound - parameters.minPauseSeconds
      && other.coverage > (1 - DecoyLimits.maxGapShare) * coverage
  }

  /// Whether this is lines that make a box for a moment, while something else moves between them.
  private func isChance(_ parameters: MotionParameters) -> Bool {
    !touchesEdge && rest.seconds < parameters.maxStallSeconds
      && rest.solid.upperBound - rest.solid.lowerBound < DecoyLimits.minSolidShare * rest.seconds
  }

  /// Whether this is a disc of which much is missing, with a picture in it. Photos are full of such arcs.
  func isArcInPicture(_ comparer: Comparer) -> Bool {
    pose.shape == .ring && coverage < DecoyLimits.maxArcCoverage && comparer.isPatterned(appearance)
  }

  /// Whether this is a small part of a ring, such as a letter, that comes and goes with it.
  func isSpot(on other: TrackedRest) -> Bool {
    other.pose.shape == .ring && 3 * pose.diameter < other.pose.diameter && rest.isWithin(other.rest)
      && max(abs(rest.since - other.rest.since), abs(rest.until - other.rest.until)) < other.rest.seconds / 4
  }
}
