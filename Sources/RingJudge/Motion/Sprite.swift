import CKernels
import Foundation
import RingGeometry
import RingImaging

/// How well an element, laid on a frame, explains what that frame adds to the page.
struct Overlay: Sendable {
  var placement: Placement
  /// The levels of difference that it explains, over all cells.
  var gain: Double = 0
  var opacity: Double = 0
  /// Up to 1: the share that it explains, where it lies.
  var quality: Double = 0
  /// How much of it is on the screen and not hidden, from 0 to 1.
  var shownShare: Double = 0

  var isFound: Bool {
    quality >= MotionLimits.minQuality && min(opacity, shownShare) >= MotionLimits.minShownShare
  }
  /// From 0 to 1.
  var presence: Double { opacity * shownShare }
}

/// An element's look at rest, lifted off its page.
///
/// A cell that looks like the page under it may be padding, or a part of the element in the page's colour. So such a
/// cell can speak for a placement, and never against one.
final class Sprite {
  let rest: Pose
  let cellPx: Double
  /// The shares of its size that it may take on.
  let sizeShares: ClosedRange<Double>
  private let screen: Pose
  /// Two samples to a cell each way, so that a placement between cells is no blurrier than one on them.
  private let columns: Int
  private let rows: Int
  /// For each sample, what it adds to the page, with 1 in the spare lane where that is surely its own, and then the page.
  private var samples: [Colour]
  private let sampleOriginPx: SIMD2<Double>
  private var scratch: [KernelLanes] = []

  init(on page: Page, cellPx: Double) {
    (rest, self.cellPx, screen) = (page.rest, cellPx, page.own.screen)
    sizeShares = page.farRest == nil ? MotionLimits.passingSizeShares : MotionLimits.movingSizeShares
    let counts = SIMD2<Int>(rest.size / cellPx, rounding: .up) &+ 2
    (columns, rows) = (2 * counts.x, 2 * counts.y)
    sampleOriginPx = rest.sides.lowHalf - cellPx
    samples = Array(repeating: .zero, count: 2 * columns * rows)
    for phase in [SIMD2(0, 0), SIMD2(1, 0), SIMD2(0, 1), SIMD2(1, 1)] {
      let grid = Grid(
        originPx: sampleOriginPx + (SIMD2<Double>(phase) - 1) * cellPx / 2, cellPx: .one * cellPx,
        columns: counts.x,
        rows: counts.y)
      let view: Page.View = page.sheet(on: grid).view(of: page.own, dimming: page.ownDimming)
      for cell in 0..<grid.cellCount {
        let sample: Int = (2 * (cell / counts.x) + phase.y) * columns + 2 * (cell % counts.x) + phase.x
        (samples[2 * sample], samples[2 * sample + 1]) = (view.difference[cell], view.page[cell])
        samples[2 * sample].w = min(
          max(view.difference[cell].length / MotionLimits.sureLevels - 0.5, 0), 1)
      }
    }
  }

  /// From 0 to 1: how much of it differs from the page.
  var sureShare: Double { Double(samples.reduce(0) { $0 + $1.w }) / Double(columns * rows) }

  func overlay(_ placement: Placement, on view: Page.View) -> Overlay {
    let (sums, shownShare): (KernelOverlay, Double) = sums(at: placement, on: view)
    guard sums.opacity > 0 else { return Overlay(placement: placement, shownShare: shownShare) }
    return Overlay(
      placement: placement, gain: Double(sums.seen - sums.missed + sums.unsureGain),
      opacity: Double(sums.opacity),
      quality: Double((sums.seen - sums.missed) / (max(sums.seen, sums.expected) + MotionLimits.noiseLevels)),
      shownShare: shownShare)
  }

  /// By how many levels a frame differs from the page where the element would lie, and by how many the element would.
  func meanLevels(at placement: Placement, on view: Page.View) -> (seen: Double, expected: Double) {
    let sums: KernelOverlay = sums(at: placement, on: view).sums
    return (Double(sums.seen / max(sums.sureness, 1)), Double(sums.solid / max(sums.sureness, 1)))
  }

  /// They are of levels and not of their squares, which keeps a few stark cells from deciding.
  private func sums(at placement: Placement, on view: Page.View) -> (sums: KernelOverlay, shownShare: Double)
  {
    let (whole, shown): (SIMD4<Double>, SIMD4<Double>) = placement.sides(of: rest)
    let (sizePx, centre): (SIMD2<Double>, SIMD2<Double>) = (
      whole.highHalf - whole.lowHalf, rest.centre + placement.shiftPx
    )
    guard (shown.highHalf - shown.lowHalf).min() >= 1, sizeShares.contains((sizePx / rest.size).min()),
      sizeShares.contains((sizePx / rest.size).max())
    else { return (KernelOverlay(), 0) }
    let angle: Double = placement.turnPx / rest.radius
    let (cosine, sine): (Double, Double) = (cos(angle), sin(angle))
    let reachPx: SIMD2<Double> = (abs(cosine) * sizePx + abs(sine) * SIMD2(sizePx.y, sizePx.x)) / 2 + cellPx
    let limit = SIMD2(Double(view.grid.columns), Double(view.grid.rows))
    func cell(at point: SIMD2<Double>) -> SIMD2<Int> {
      SIMD2(
        ((point - view.grid.originPx) / cellPx).clamped(lowerBound: .zero, upperBound: limit),
        rounding: .toNearestOrEven)
    }
    let (first, end): (SIMD2<Int>, SIMD2<Int>) = (cell(at: centre - reachPx), cell(at: centre + reachPx))
    var laid = KernelPlacement(
      left: first.x, top: first.y, right: end.x, bottom: end.y,
      corner: SIMD2((view.grid.originPx - centre) / cellPx + 0.5), cosine: Float(cosine), sine: Float(sine),
      whole: inCells(whole, from: centre), shown: inCells(shown, from: centre),
      toSamples: SIMD2(2 * rest.size / sizePx), middle: SIMD2(2 * (rest.centre - sampleOriginPx) / cellPx))
    let room: Int = 4 * (end.y - first.y) * ((end.x - first.x) / Int(kernel_lanes) + 1)
    if scratch.count < room { scratch = Array(repeating: KernelLanes(), count: room) }
    func overlay(
      samples: UnsafePointer<Colour>, page: UnsafePointer<Colour>, difference: UnsafePointer<Colour>
    )
      -> KernelOverlay
    {
      var sprite = KernelSprite(samples: samples, columns: columns, rows: rows)
      var frame = KernelView(page: page, difference: difference, columns: view.grid.columns)
      return kernels.overlaySprite(&sprite, &laid, &frame, MotionLimits.noiseLevels, &scratch)
    }
    let part: Pose = rest.spanning(shown.lowHalf, shown.highHalf)
    return (
      overlay(samples: samples, page: view.page, difference: view.difference),
      part.share(within: screen) * part.width * part.height / (sizePx.x * sizePx.y)
    )
  }

  /// A side at the screen's edge is put a cell beyond it, as the cells there show nothing of what lies outside.
  private func inCells(_ sides: SIMD4<Double>, from centre: SIMD2<Double>) -> SIMD4<Float> {
    let outward = SIMD4<Double>(-1, -1, 1, 1)
    let isAtEdge: SIMDMask<SIMD4<Int64>> = (sides - screen.sides) * outward .> -Pose.stillPx
    return SIMD4(
      (sides - SIMD4(lowHalf: centre, highHalf: centre)) / cellPx
        + SIMD4.zero.replacing(with: outward, where: isAtEdge))
  }
}
