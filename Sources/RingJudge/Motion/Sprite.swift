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
  /// What it adds to the page, with 1 in the spare lane where that is surely its own, and the page under it.
  private var lift: [Colour]
  private var under: [Colour]
  private var sampleOriginPx: SIMD2<Double>
  /// For the placement in hand: what the frame adds to the page, and what the element would, with its sureness.
  private var cells: [(seen: Colour, expected: Colour, sureness: Float)] = []

  init(on page: Page, cellPx: Double) {
    (rest, self.cellPx, screen) = (page.rest, cellPx, page.own.screen)
    sizeShares = page.farRest == nil ? MotionLimits.passingSizeShares : MotionLimits.movingSizeShares
    let counts = SIMD2<Int>(rest.size / cellPx, rounding: .up) &+ 2
    (columns, rows) = (2 * counts.x, 2 * counts.y)
    sampleOriginPx = rest.sides.lowHalf - cellPx
    lift = Array(repeating: .zero, count: columns * rows)
    under = lift
    for phase in [SIMD2(0, 0), SIMD2(1, 0), SIMD2(0, 1), SIMD2(1, 1)] {
      let grid = Grid(
        originPx: sampleOriginPx + (SIMD2<Double>(phase) - 1) * cellPx / 2, cellPx: .one * cellPx,
        columns: counts.x,
        rows: counts.y)
      let view: Page.View = page.sheet(on: grid).view(of: page.own, dimming: page.ownDimming)
      for cell in 0..<grid.cellCount {
        let sample: Int = (2 * (cell / counts.x) + phase.y) * columns + 2 * (cell % counts.x) + phase.x
        (lift[sample], under[sample]) = (view.difference[cell], view.page[cell])
        lift[sample].w = min(
          max(view.difference[cell].energy.squareRoot() / MotionLimits.sureLevels - 0.5, 0), 1)
      }
    }
  }

  /// From 0 to 1: how much of it differs from the page.
  var sureShare: Double { Double(lift.reduce(0) { $0 + $1.w }) / Double(lift.count) }

  func overlay(_ placement: Placement, on view: Page.View) -> Overlay {
    var result = Overlay(placement: placement, shownShare: gather(placement, on: view))
    var (product, energy): (Float, Float) = (0, 0)
    for cell in cells {
      product += cell.sureness * (cell.seen * cell.expected).sum()
      energy += cell.sureness * cell.expected.energy
    }
    guard product > 0, energy > 0 else { return result }
    let opacity: Float = min(product / energy, 1)
    // Of the levels seen, expected and missed, over the sure cells. The root keeps a few stark cells from deciding.
    var sums: SIMD4<Float> = .zero
    var unsureGain: Float = 0
    let noise: Float = MotionLimits.noiseLevels
    for cell in cells {
      let expected: Colour = opacity * cell.expected
      let levels: SIMD4<Float> =
        (SIMD4(cell.seen.energy, expected.energy, (cell.seen - expected).energy, 0) + noise * noise)
        .squareRoot() - noise
      sums += cell.sureness * levels
      unsureGain += (1 - cell.sureness) * max(levels.x - levels.z, 0)
    }
    (result.opacity, result.gain) = (Double(opacity), Double(sums.x - sums.z + unsureGain))
    result.quality = Double((sums.x - sums.z) / (max(sums.x, sums.y) + noise))
    return result
  }

  /// By how many levels a frame differs from the page where the element would lie, and by how many the element would.
  func meanLevels(at placement: Placement, on view: Page.View) -> (seen: Double, expected: Double) {
    _ = gather(placement, on: view)
    let sums: SIMD3<Float> = cells.reduce(.zero) {
      $0 + $1.sureness * SIMD3($1.seen.energy, $1.expected.energy, 1).squareRoot()
    }
    return (Double(sums.x / max(sums.z, 1)), Double(sums.y / max(sums.z, 1)))
  }

  /// Fills `cells`, and gives the share of the element that shows.
  private func gather(_ placement: Placement, on view: Page.View) -> Double {
    cells.removeAll(keepingCapacity: true)
    let (whole, shown): (SIMD4<Double>, SIMD4<Double>) = placement.sides(of: rest)
    let (sizePx, centre): (SIMD2<Double>, SIMD2<Double>) = (
      whole.highHalf - whole.lowHalf, rest.centre + placement.shiftPx
    )
    guard (shown.highHalf - shown.lowHalf).min() >= 1, sizeShares.contains((sizePx / rest.size).min()),
      sizeShares.contains((sizePx / rest.size).max())
    else { return 0 }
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
    // From here on lengths are in cells, from the element's middle and along its own sides.
    let (outer, inner): (SIMD4<Float>, SIMD4<Float>) = (
      inCells(whole, from: centre), inCells(shown, from: centre)
    )
    let (toSamples, middle): (SIMD2<Float>, SIMD2<Float>) = (
      SIMD2(2 * rest.size / sizePx), SIMD2(2 * (rest.centre - sampleOriginPx) / cellPx)
    )
    let (across, down): (SIMD2<Float>, SIMD2<Float>) = (
      SIMD2(SIMD2(cosine, -sine)), SIMD2(SIMD2(sine, cosine))
    )
    let corner = SIMD2<Float>((view.grid.originPx - centre) / cellPx + 0.5)
    let (isClipped, lastSample): (Bool, SIMD2<Float>) = (
      whole != shown, SIMD2(Float(columns), Float(rows)) - 1.001
    )
    for row in first.y..<max(end.y, first.y) {
      for column in first.x..<max(end.x, first.x) {
        let place: SIMD2<Float> = (corner.x + Float(column)) * across + (corner.y + Float(row)) * down
        let cover: Float = Self.cover(of: place, from: outer.lowHalf, to: outer.highHalf)
        let shownCover: Float =
          isClipped ? Self.cover(of: place, from: inner.lowHalf, to: inner.highHalf) : cover
        guard shownCover > 0 else { continue }
        var sample: SIMD2<Float> = middle + place * toSamples
        sample = SIMD2(min(max(sample.x, 0), lastSample.x), min(max(sample.y, 0), lastSample.y))
        let index: Int = row * view.grid.columns + column
        var own: Colour = lift.interpolated(at: sample, columns: columns)
        let sureness: Float = own.w
        own.w = 0
        own += cover * (under.interpolated(at: sample, columns: columns) - view.page[index])
        cells.append((view.difference[index], own * (shownCover / cover), sureness))
      }
    }
    let part: Pose = rest.spanning(shown.lowHalf, shown.highHalf)
    return part.share(within: screen) * part.width * part.height / (sizePx.x * sizePx.y)
  }

  /// A side at the screen's edge is put a cell beyond it, as the cells there show nothing of what lies outside.
  private func inCells(_ sides: SIMD4<Double>, from centre: SIMD2<Double>) -> SIMD4<Float> {
    let outward = SIMD4<Double>(-1, -1, 1, 1)
    let isAtEdge: SIMDMask<SIMD4<Int64>> = (sides - screen.sides) * outward .> -Pose.stillPx
    return SIMD4(
      (sides - SIMD4(lowHalf: centre, highHalf: centre)) / cellPx
        + SIMD4.zero.replacing(with: outward, where: isAtEdge))
  }

  /// How much of a cell a rectangle covers. A cell weighs what lies round it by a triangle, two cells wide.
  @inline(__always) private static func cover(
    of place: SIMD2<Float>, from low: SIMD2<Float>, to high: SIMD2<Float>
  )
    -> Float
  {
    func share(before edge: Float) -> Float {
      let depth: Float = min(max(edge, -1), 1)
      return 0.5 + depth - depth * abs(depth) / 2
    }
    return (share(before: high.x - place.x) - share(before: low.x - place.x))
      * (share(before: high.y - place.y) - share(before: low.y - place.y))
  }
}
