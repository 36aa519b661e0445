import RingGeometry
import RingImaging

/// The surfaces of a scale's two rests, against which its landing and its frames in flight are held.
struct RestSurfaces {
  private let route: Route
  private let screen: Pose
  private let old: Surface
  private let new: Surface

  init(route: Route, before: Pyramid, after: Pyramid) {
    (self.route, screen) = (route, after.screen)
    (old, new) = (Surface(inside: route.from, in: before), Surface(inside: route.to, in: after))
  }

  /// Where an element that grew shows only a part of the picture that it left with, and the page in place of the rest.
  var missingPart: (side: Glitch.Side, share: Double)? {
    guard route.to.shape == .other, route.to.diameter > route.from.diameter,
      abs(route.to.aspect / route.from.aspect - 1) <= AlignmentLimits.minRecropShare
    else { return nil }
    let changes: [Bool?] = new.changes(since: old)
    var shown = Set(changes.indices.filter { changes[$0] != nil })
    let wholeCount: Int = shown.count
    var cuts: [(side: Glitch.Side, depth: Int)] = []
    // The band that holds the most change is taken off, and then any at the other sides.
    while let cut = band(in: changes, among: shown) {
      shown.subtract((0..<cut.depth).flatMap { new.line(along: cut.side, depth: $0) })
      cuts.append(cut)
    }
    guard let (side, depth) = cuts.first, isOnScreen(side) else { return nil }
    let (oldPart, newPart): (Surface, Surface) = (old.keeping(shown), new.keeping(shown))
    guard InspectionLimits.shownShares.contains(Double(shown.count) / Double(max(wholeCount, 1))),
      !oldPart.isFlat, oldPart.agreement(with: newPart).concordance >= InspectionLimits.resizedCorrelation,
      InspectionLimits.abruptRatio * Double(new.contrastLevels(at: side))
        < Double(old.contrastLevels(at: side))
    else { return nil }
    return (side, Double(depth) / Double(new.cellCount))
  }

  /// Whether the page beyond a side of the second rest can be seen.
  private func isOnScreen(_ side: Glitch.Side) -> Bool {
    let roomPx: SIMD4<Double> = (route.to.sides - screen.sides) * SIMD4(1, 1, -1, -1)
    let index: Int = Glitch.Side.allCases.firstIndex(of: side) ?? 0
    return roomPx[index] >= route.to.size[index % 2] / Double(2 * new.cellCount)
  }

  /// The band that gains most by being left out, and leaves something. A photo is like the page in places, so a band
  /// need not change all over.
  private func band(in changes: [Bool?], among shown: Set<Int>) -> (side: Glitch.Side, depth: Int)? {
    var best: (side: Glitch.Side, depth: Int, gain: Double)?
    for side in Glitch.Side.allCases {
      var (gain, count): (Double, Int) = (0, 0)
      for depth in 1...new.cellCount {
        let line: [Int] = new.line(along: side, depth: depth - 1).filter(shown.contains)
        gain +=
          Double(line.count { changes[$0] == true }) - InspectionLimits.minMissingShare * Double(line.count)
        count += line.count
        // Of two bands that gain as much, the smaller has changed more.
        let net: Double = gain * gain / Double(max(count, 1))
        if gain > 0, count < shown.count, net > best?.gain ?? 0 { best = (side, depth, net) }
      }
    }
    return best.map { ($0.side, $0.depth) }
  }

  /// How much of the element a surface in flight shows, by its colours or else by its detail. Nil if the element has
  /// much the colours of the page round it.
  func opacity(of surface: Surface) -> Double? {
    let contrast = Double(min(old.levels(from: surface.marginColour), new.levels(from: surface.marginColour)))
    guard contrast >= InspectionLimits.minFadeLevels else { return nil }
    // Any blend of the two rests lies on the line between them, and so adds nothing to its length.
    let detour: Double =
      (surface.agreement(with: old).levels + surface.agreement(with: new).levels
        - old.agreement(with: new).levels) / 2
    let detail: Float = old.isFlat || new.isFlat ? 0 : surface.variance / min(old.variance, new.variance)
    return max(1 - detour / contrast, Double(detail.squareRoot())).clampedToUnit
  }
}
