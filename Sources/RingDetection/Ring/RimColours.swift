import CKernels
import RingGeometry
import RingImaging

/// The colours on an outline against those behind it. They are all that a hollow ring shows of itself.
package struct RimColours: Sendable {
  private static let directions: [SIMD2<Float>] = SIMD2<Float>.directions(count: Int(kernel_spoke_count))
  /// How much a spoke counts that is off screen, so that its colour is a guess.
  private static let unseenTrust: Float = 0.1
  /// A colour of this many levels is half as telling as any can be.
  private static let tellingLevels: Float = 15

  private let spokes: Spokes
  /// The colour of the part of the outline that stands out most.
  private let ink: YCbCr
  /// Whether the background shows through the middle.
  package let isHollow: Bool

  /// From 0 to 1: how far the outline's colour is from grey.
  package var colourfulness: Double { Double(ink.chroma.length / (ink.chroma.length + Self.tellingLevels)) }

  package init(of outline: Detection, in picture: Pyramid) {
    let probe = OutlineProbe(pose: outline.pose, strokePx: outline.strokePx, in: picture)
    spokes = probe.spokes(towards: Self.directions)
    ink = spokes.mainInk.colour
    let clearCount: Int = zip(probe.inHole.spokes(towards: Self.directions), spokes).count { hole, spoke in
      (hole.ink - spoke.ground).length < 0.3 * (spoke.ink - spoke.ground).length + 8
    }
    isHollow = outline.strokePx > 0 && 2 * clearCount > spokes.count
  }

  /// From 0 to 1: how nearly each outline has the other's colours, whatever its opacity and its background.
  package func likeness(to other: RimColours) -> Double {
    Double(min(agreement(with: other), other.agreement(with: self))).clampedToUnit
  }

  /// The cosine between the outline's contrast and what the other's colours would have against the same ground.
  private func agreement(with other: RimColours) -> Float {
    let sums: KernelAgreement = kernels.sumAgreement(
      spokes.blocks, other.spokes.blocks, Self.unseenTrust, other.ink)
    let inPhase: Float = sums.product / ((sums.seenEnergy + 1) * (sums.expectedEnergy + 1)).squareRoot()
    // An arc may have turned or ticked on, and dashes shift with size, so their colour alone must do.
    return isHollow || other.isHollow ? max(inPhase, sums.inkProduct / (sums.inkEnergy + 1)) : inPhase
  }
}
