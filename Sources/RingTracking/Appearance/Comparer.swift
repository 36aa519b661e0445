import CKernels
import Foundation
import RingImaging

/// Compares appearances.
///
/// An element at opacity α shows α × its own colour + (1 − α) × the ground. So on each spoke, what is seen
/// against the ground should be α times what the element's colour at rest would be against that same ground.
/// That holds whatever becomes of the background, and `match` rests on it.
struct Comparer {
  /// How well something is explained as a template, from -1 to 1, and at what opacity. That may exceed 1.
  struct Match {
    var agreement: Double = 0
    var opacity: Double = 0
    /// From 0 to 1: how well every cue agrees, where `agreement` is the best cue's.
    var score: Double = 0
  }

  /// How much a spoke counts that was off screen at rest, so that its colour is a guess.
  private static let unseenTrust: Float = 0.1

  let parameters: TrackingParameters

  /// A picture is known by its content too, which still shows when what is behind it has the same colours.
  func match(_ seen: Appearance, with template: Appearance) -> Match {
    let byOutline: Double = agreement(of: seen, with: template)
    var match: Match = Match(agreement: byOutline, opacity: opacity(of: seen, as: template), score: byOutline)
    guard isPatterned(template) else { return match }
    let moments: Face.Moments = seen.face.moments(with: template.face, cropCount: 2)
    let (byContent, gain): (Double, Double) = (
      Double(moments.correlation), Double(moments.product / (moments.otherEnergy + 1))
    )
    if byContent >= min(byOutline, parameters.minAgreement) {
      match.opacity = byOutline >= parameters.minAgreement ? max(match.opacity, gain) : gain
    }
    match.agreement = max(byOutline, byContent)
    // Any box on a white page has a photo's outline, so there the content must agree.
    let outlineShare: Double = template.isBox && isPicture(template) ? 0.2 : 0.5
    match.score = match.agreement * (outlineShare + (1 - outlineShare) * max(byContent, 0))
    return match
  }

  /// The cosine between the outline's contrast and what `template` would have there.
  func agreement(of seen: Appearance, with template: Appearance) -> Double {
    let sums: KernelAgreement = kernels.sumAgreement(
      seen.spokes.blocks, template.spokes.blocks, Self.unseenTrust, template.ink.colour)
    let inPhase: Float = sums.product / ((sums.seenEnergy + 1) * (sums.expectedEnergy + 1)).squareRoot()
    guard template.isHollow || seen.isHollow else { return Double(inPhase) }
    // An arc may have turned or ticked on, and dashes shift with size, so their colour alone must do.
    return Double(max(inPhase, sums.inkProduct / (sums.inkEnergy + 1)))
  }

  /// The weighted median of the spokes' estimates.
  func opacity(of seen: Appearance, as template: Appearance) -> Double {
    // Whatever covers a stroke or shifts its dashes only lowers an estimate, so lean to the high ones.
    let quantile: Float = template.isHollow ? 0.65 : 0.5
    return Double(
      max(kernels.findOpacity(seen.spokes.blocks, template.spokes.blocks, Self.unseenTrust, quantile), 0))
  }

  // MARK: Rests

  /// Whether the content is a picture or lettering of the element's own.
  func isPatterned(_ appearance: Appearance) -> Bool {
    !appearance.isHollow && appearance.face.spread > 2 * parameters.noiseLevels
  }

  /// Whether the content is more than stripes.
  func isPicture(_ appearance: Appearance) -> Bool {
    !appearance.isHollow && appearance.face.detail > parameters.noiseLevels
  }

  /// Whether it has neither a colour nor any content.
  func isBlank(_ appearance: Appearance) -> Bool {
    appearance.face.spread < 1.5 * parameters.noiseLevels
      && appearance.face.mean.chroma.length < 2 * parameters.noiseLevels
  }

  /// Whether both have a colour or a pattern, so that their looking alike is no coincidence.
  func areDistinctive(_ first: Appearance, _ second: Appearance) -> Bool {
    guard first.isBox || second.isBox else {
      return (isPatterned(first) && isPatterned(second)) || areColourful(first, second)
    }
    // A word or two make little of a picture, unless they are plainly the same ones.
    let hasSameWords: Bool =
      min(first.face.detail, second.face.detail) > parameters.noiseLevels / 8
      && Double(first.face.moments(with: second.face, cropCount: 2).correlation)
        > parameters.samePictureLikeness
    return hasSameWords || [first, second].allSatisfy(isPicture)
      || [first, second].allSatisfy {
        $0.face.mean.chroma.length > max(2 * parameters.noiseLevels, $0.face.spread)
      }
  }

  /// Heavy compression leaves a small, thin copy of a coloured ring only a tint.
  private func areColourful(_ first: Appearance, _ second: Appearance) -> Bool {
    let chromas: SIMD2<Float> = SIMD2(first.ink.colour.chroma.length, second.ink.colour.chroma.length)
    return chromas.max() > 4 * parameters.noiseLevels && chromas.min() > 2 * parameters.noiseLevels
  }

  /// How alike two elements at rest are, from 0 to 1. Dimming and size do not count.
  func likeness(_ first: Appearance, _ second: Appearance) -> Double {
    let moments: Face.Moments = first.face.moments(with: second.face)
    let pattern: Double = patternLikeness(moments)
    // Tiles of one colour are common, so what is on them counts for more.
    let byContent: Double =
      likeness(moments.ownMean, moments.otherMean)
      * (1 - (first.face.isRound && second.face.isRound ? 0.5 : 0.7) * (1 - pattern))
    guard first.isStroke || second.isStroke else { return max(byContent, paletteLikeness(first, second)) }
    // A stroke that is too small to show its hole still has another colour inside.
    let isSolid: Bool = [first, second].contains {
      !$0.isStroke && ($0.face.mean - $0.ink.colour).length < $0.ink.contrast / 4
    }
    let isHollow: Bool = first.isHollow || second.isHollow
    let isColourful: Bool = areColourful(first, second)
    if isSolid || !(isHollow || isColourful) { return isHollow ? 0 : byContent }
    // What shows through a stroke is not its own, so its content counts for less.
    let contentShare: Double = first.isStroke && second.isStroke ? 0.12 : isColourful ? 0.3 : 0.7
    let byOutline: Double = strokeLikeness(first, second) * (1 - contentShare + contentShare * pattern)
    return isHollow ? byOutline : max(byOutline, byContent)
  }

  /// Two pictures in the same colours may be two crops of one. That is a hint, and never enough alone.
  private func paletteLikeness(_ first: Appearance, _ second: Appearance) -> Double {
    guard isPatterned(first), isPatterned(second), !first.isBox, !second.isBox else { return 0 }
    let tolerance: Float = parameters.colourToleranceLevels
    let share: Float = min(
      first.face.paletteShare(in: second.face, toleranceLevels: tolerance),
      second.face.paletteShare(in: first.face, toleranceLevels: tolerance))
    return parameters.motion.neutralLikeness * (0.9 + 0.3 * Double(share))
  }

  private func strokeLikeness(_ first: Appearance, _ second: Appearance) -> Double {
    let agreement: Double = max(
      min(agreement(of: first, with: second), agreement(of: second, with: first)), 0)
    let strength: Double = min(opacity(of: first, as: second), opacity(of: second, as: first))
    let ink: Double = likeness(first.ink.colour, second.ink.colour)
    let dimming: Double = Double(parameters.minDimming)
    guard areColourful(first, second) else {
      return agreement * agreement * min(strength / dimming, 1) * (0.5 + 0.5 * ink)
    }
    // A thin stroke loses much of its colour to blur and the codec, but keeps its hue.
    let hues: [SIMD2<Float>] = [first, second].map { $0.ink.colour.chroma / $0.ink.colour.chroma.length }
    let byHue: Double = max(agreement, (agreement + Double((hues[0] * hues[1]).sum())) / 2)
    return byHue * byHue * min(strength / (dimming * dimming), 1) * (0.85 + 0.15 * ink)
  }

  /// The gain that best turns `dim` into `bright`, within what a scrim does.
  private func gain(from dim: Float, to bright: Float) -> Float {
    min(max(bright / (dim + 1e-3), parameters.minDimming), 1 / parameters.minDimming)
  }

  private func likeness(_ first: YCbCr, _ second: YCbCr) -> Double {
    let (dim, bright): (YCbCr, YCbCr) = first.length < second.length ? (first, second) : (second, first)
    // Dimming is allowed for, but an element that needs none is the better match.
    let distance: Float =
      (dim * gain(from: dim.length, to: bright.length) - bright).length + 0.15 * (bright - dim).length
    return Double(exp(-pow(distance / parameters.colourToleranceLevels, 2)))
  }

  /// The correlation of two faces. Two plain ones are alike.
  private func patternLikeness(_ moments: Face.Moments) -> Double {
    let gain: Float = gain(from: moments.ownEnergy.squareRoot(), to: moments.otherEnergy.squareRoot())
    let noise: Float = moments.count * parameters.noiseLevels * parameters.noiseLevels
    return Double(
      max(
        (2 * moments.product + noise) / (gain * moments.ownEnergy + moments.otherEnergy / gain + noise + 1), 0
      ))
  }
}
