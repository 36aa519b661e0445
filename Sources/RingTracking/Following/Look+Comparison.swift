import Foundation
import RingImaging

// A ring at opacity α shows α × its own colour + (1 − α) × the ground. So on each spoke, what is seen
// against the ground should be α times what the ring's colour at rest would be against that same ground.
// That holds whatever becomes of the background, and both `agreement` and `opacity` rest on it.
extension Look {
  /// The root mean square difference between the rim and its ground, in levels.
  var contrast: Float {
    (spokes.reduce(0) { $0 + ($1.ink - $1.ground).dot($1.ink - $1.ground) } / Float(spokes.count))
      .squareRoot()
  }

  /// The mean difference between the two rims' colours, in levels.
  func rimDistance(to other: Look) -> Float {
    zip(spokes, other.spokes).reduce(0) { $0 + ($1.0.ink - $1.1.ink).length } / Float(spokes.count)
  }

  /// How well this is explained as `template` at some opacity, from −1 to 1, and that opacity.
  ///
  /// A picture is known by its face too, which still shows when what is behind it has the same colours.
  func match(with template: Look) -> (agreement: Double, opacity: Double) {
    let byRim: Double = agreement(with: template)
    if byRim < FollowingLimits.plainAgreement, template.isPatterned {
      let moments: FaceMoments = faceMoments(with: template)
      let correlation: Float = moments.product / (moments.ownEnergy * moments.otherEnergy + 1).squareRoot()
      if Double(correlation) > byRim {
        return (Double(correlation), Double(moments.product / moments.otherEnergy))
      }
    }
    return (byRim, opacity(as: template))
  }

  /// How well this rim is explained as `template` at some opacity: a cosine, from −1 to 1.
  func agreement(with template: Look) -> Double {
    var (product, seenEnergy, expectedEnergy): (Float, Float, Float) = (0, 1, 1)
    forEachSpoke(against: template) { seen, expected, trust in
      product += trust * seen.dot(expected)
      seenEnergy += trust * seen.dot(seen)
      expectedEnergy += trust * expected.dot(expected)
    }
    let inPhase: Float = product / (seenEnergy * expectedEnergy).squareRoot()
    guard template.isHollow || isHollow else { return Double(inPhase) }
    // An arc may have turned or ticked on, and dashes shift with size, so their colour alone must do.
    let ink: YCbCr = template.ink.colour
    var (aligned, energy): (Float, Float) = (0, 1)
    for spoke in spokes where spoke.isOnScreen {
      let (seen, expected): (YCbCr, YCbCr) = (spoke.ink - spoke.ground, ink - spoke.ground)
      aligned += seen.length * seen.dot(expected) / (expected.length + 1)
      energy += seen.dot(seen)
    }
    return Double(max(inPhase, aligned / energy))
  }

  /// This rim's opacity, if it is `template`'s ring. It may exceed 1.
  func opacity(as template: Look) -> Double {
    var estimates: [(opacity: Float, weight: Float)] = []
    estimates.reserveCapacity(spokes.count)
    forEachSpoke(against: template) { seen, expected, trust in
      let energy: Float = expected.dot(expected) + 1
      estimates.append((seen.dot(expected) / energy, trust * energy))
    }
    estimates.sort { $0.opacity < $1.opacity }
    // Whatever covers a stroke or shifts its dashes only lowers an estimate, so lean to the high ones.
    var weightLeft: Float = estimates.reduce(0) { $0 + $1.weight } * (template.isHollow ? 0.65 : 0.5)
    for estimate in estimates {
      weightLeft -= estimate.weight
      if weightLeft <= 0 { return Double(max(estimate.opacity, 0)) }
    }
    return 0
  }

  /// How alike two rings at rest are, from 0 to 1. Dimming and size do not count.
  func likeness(to other: Look) -> Double {
    let pattern: Double = patternLikeness(to: other)
    let byFace: Double = Self.likeness(of: meanFace, other.meanFace) * (0.5 + 0.5 * pattern)
    let inks: [YCbCr] = [self, other].map { $0.ink.colour }
    let isColourful: Bool = isColourful(with: other)
    // A stroke that is too small to show its hole still has another colour inside.
    if (isHollow && other.isSolid) || (isSolid && other.isHollow) { return 0 }
    guard isHollow || other.isHollow || ((isStroke || other.isStroke) && isColourful) else { return byFace }
    var rim: Double = max(min(agreement(with: other), other.agreement(with: self)), 0)
    if isColourful {
      // A thin stroke loses more chroma than luma to the codec, but keeps its hue.
      let hues: [SIMD2<Float>] = inks.map { SIMD2($0.y, $0.z) / SIMD2($0.y, $0.z).length }
      rim = max(rim, (rim + Double((hues[0] * hues[1]).sum())) / 2)
    }
    let faintest: Float = isColourful ? FollowingLimits.deepestDilution : FollowingLimits.deepestDimming
    let strength: Double = min(opacity(as: other), other.opacity(as: self)) / Double(faintest)
    let inkShare: Double = isColourful ? 0.15 : 0.5
    // A small or nested stroke can read as a disc. That excuse holds only where the colours are telling.
    let patternShare: Double =
      isHollow && other.isHollow ? 0.1 : isStroke && other.isStroke ? 0.15 : isColourful ? 0.3 : 0.7
    let byRim: Double =
      rim * rim * min(strength, 1) * (1 - inkShare + inkShare * Self.likeness(of: inks[0], inks[1]))
      * (1 - patternShare + patternShare * pattern)
    return isHollow || other.isHollow ? byRim : max(byRim, byFace)
  }

  /// Whether `other`'s face shows here at about full strength, perhaps inverted, as a pressed button's icon
  /// does.
  func keepsFace(of other: Look) -> Bool {
    let moments: FaceMoments = faceMoments(with: other)
    return other.isPatterned && abs(moments.product) > FollowingLimits.leastKeptFace * moments.otherEnergy
  }

  /// How well each face's colours are found somewhere in the other, from 0 to 1.
  func paletteLikeness(to other: Look) -> Double {
    func found(_ own: [YCbCr], in others: [YCbCr]) -> Float {
      own.reduce(0) { sum, colour in
        let nearest: Float = others.reduce(.infinity) { min($0, ($1 - colour).dot($1 - colour)) }
        return sum + exp(-nearest / pow(FollowingLimits.colourToleranceLevels, 2))
      } / Float(own.count)
    }
    let (own, others): ([YCbCr], [YCbCr]) = (face.map(\.colour), other.face.map(\.colour))
    return Double(min(found(own, in: others), found(others, in: own)))
  }

  /// Whether the two have enough colour or pattern that their looking alike is no coincidence.
  func isDistinctive(with other: Look) -> Bool {
    (isDistinctive && other.isDistinctive) || isColourful(with: other)
  }

  /// Every grey rim agrees with every other, so only colour makes a rim tell much.
  private func isColourful(with other: Look) -> Bool {
    let (weaker, stronger): (Float, Float) = (
      min(inkChroma, other.inkChroma), max(inkChroma, other.inkChroma)
    )
    return stronger > FollowingLimits.colourfulLevels && weaker > FollowingLimits.tintedLevels
  }

  /// Whether the inside has the rim's own colour.
  private var isSolid: Bool {
    !isStroke && (meanFace - ink.colour).length < FollowingLimits.solidFaceShare * ink.contrast
  }

  private var inkChroma: Float { SIMD2(ink.colour.y, ink.colour.z).length }

  /// Whether the ring has a colour or a pattern, so that another that looks like it is no coincidence.
  var isDistinctive: Bool { inkChroma > FollowingLimits.colourfulLevels || isPatterned }

  /// `trust` is low where the ring did not show at rest, as in a dash's gap: its colour there is unknown.
  @inline(__always)
  private func forEachSpoke(
    against template: Look, _ visit: (_ seen: YCbCr, _ expected: YCbCr, _ trust: Float) -> Void
  ) {
    for (spoke, rest) in zip(spokes, template.spokes) where spoke.isOnScreen && rest.isOnScreen {
      let expected: YCbCr = rest.ink - spoke.ground
      visit(spoke.ink - spoke.ground, expected, rest.trust(in: expected))
    }
  }

  /// The colour of the part of a rim that stands out most, and by how many levels it does.
  static func mainInk(of spokes: [Spoke]) -> (colour: YCbCr, contrast: Float) {
    var (sum, contrast, total): (YCbCr, Float, Float) = (.zero, 0, 1e-3)
    for spoke in spokes where spoke.isOnScreen {
      let energy: Float = (spoke.ink - spoke.ground).dot(spoke.ink - spoke.ground)
      sum += spoke.ink * energy * energy
      contrast += energy.squareRoot() * energy * energy
      total += energy * energy
    }
    return (sum / total, contrast / total)
  }

  /// The gain that best turns `dim` into `bright`, within what a scrim does.
  private static func gain(from dim: Float, to bright: Float) -> Float {
    min(max(bright / (dim + 1e-3), FollowingLimits.deepestDimming), 1 / FollowingLimits.deepestDimming)
  }

  private static func likeness(of own: YCbCr, _ others: YCbCr) -> Double {
    let (dim, bright): (YCbCr, YCbCr) = own.length < others.length ? (own, others) : (others, own)
    // Dimming is allowed for, but a ring that needs none is the better match.
    let distance: Float =
      (dim * Self.gain(from: dim.length, to: bright.length) - bright).length + 0.15 * (bright - dim).length
    return Double(exp(-pow(distance / FollowingLimits.colourToleranceLevels, 2)))
  }

  private typealias FaceMoments = (product: Float, ownEnergy: Float, otherEnergy: Float)

  private func faceMoments(with other: Look) -> FaceMoments {
    let (ownMean, otherMean): (YCbCr, YCbCr) = (meanFace, other.meanFace)
    var (product, ownEnergy, otherEnergy): (Float, Float, Float) = (0, 0, 0)
    for (own, others) in zip(face, other.face) {
      let (first, second): (YCbCr, YCbCr) = (own.colour - ownMean, others.colour - otherMean)
      product += first.dot(second)
      ownEnergy += first.dot(first)
      otherEnergy += second.dot(second)
    }
    return (product, ownEnergy, otherEnergy)
  }

  /// The correlation of the two faces. Two plain faces are alike.
  private func patternLikeness(to other: Look) -> Double {
    let (product, ownEnergy, otherEnergy): FaceMoments = faceMoments(with: other)
    let gain: Float = Self.gain(from: ownEnergy.squareRoot(), to: otherEnergy.squareRoot())
    let noise: Float = Float(face.count) * FollowingLimits.faceNoiseLevels * FollowingLimits.faceNoiseLevels
    return Double(max((2 * product + noise) / (gain * ownEnergy + otherEnergy / gain + noise), 0))
  }
}

extension Look.Spoke {
  /// From 0 to 1: how much of `expected` this spoke showed against its own ground.
  @inline(__always) func trust(in expected: YCbCr) -> Float {
    let shown: YCbCr = ink - ground
    return min(shown.dot(shown) / (expected.dot(expected) + 1), 1)
  }
}
