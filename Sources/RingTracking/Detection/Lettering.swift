import RingImaging

extension Rim {
  /// Whether this is the bowl or the hole of a letter or digit.
  ///
  /// A ring stands clear of its own colour. A letter has its stem or the next letter close beside it,
  /// and around its hole lies the same paper as inside.
  func isLettering(in pyramid: Pyramid) -> Bool {
    let frame: Picture = pyramid.finest.picture
    let largestPx: Float = max(
      DetectionLimits.largestLetterRadiusPx,
      DetectionLimits.largestLetterShare * Float(min(frame.width, frame.height)))
    let isWhole: Bool = share >= DetectionLimits.wholeShare
    guard outer.radius <= largestPx,
      !isWhole || strokePx >= DetectionLimits.thinnestLetterShare * outer.radius
    else { return false }
    let probe: RimProbe = RimProbe(outer: outer, strokePx: strokePx, in: pyramid)
    let spokes: [Look.Spoke] = Self.directions.map { probe.spoke($0) }
    let (ink, contrast): (YCbCr, Float) = Look.mainInk(of: spokes)
    let level: Level = pyramid.level(resolving: 0.04 * outer.radius)
    var inked: Int = 0
    for direction in Self.directions {
      let isInked: Bool = DetectionLimits.letterNeighbourRadii.contains { radii in
        let colour: YCbCr = level.colour(at: outer.centre + direction * (radii * outer.radius + 1)).weighted
        return (colour - ink).length < DetectionLimits.sameInkShare * contrast
      }
      if isInked { inked += 1 }
    }
    return Float(inked) >= DetectionLimits.leastInkedShare * Float(Self.directions.count)
  }

  private static let directions: [SIMD2<Float>] = SIMD2<Float>.directions(count: 32)
}
