import Foundation
import RingGeometry
import RingImaging

/// What became of a rectangle from one picture to another, but for any dimming of the whole page.
package struct RestChange {
  /// A turn is sought in this many steps.
  private static let turnStepCount: Int = 48

  /// An element's edge is sought from the first share of its rectangle outside that, to the second inside.
  private static let edgeShares: (outside: Double, inside: Double) = (0.1, 0.25)

  /// From 0 to 1: how much of it changed, and how much of what lies round it. That is the less changed of two bands, as
  /// a shadow may lie in the near one and a sibling in the far.
  package let share: Double
  package let surroundingShare: Double
  /// From -1 to 1. Where the change begins, coming from outside, one picture has an edge and the other goes on. It is 1
  /// if the first has that edge all round, so that the element is in the first, and -1 if the second has.
  package let edgeLead: Double
  /// The page's contrast in the first picture over that in the second. A scrim lowers it.
  package let contrastRatio: Double

  package init(of rect: Pose, from first: Pyramid, to second: Pyramid) {
    let rest: Pose = rect.clipped(to: first.screen).bounds
    let (dimming, cellPx): (Dimming, Double) = (
      Page(under: rest, in: first, other: second).ownDimming,
      rest.cellPx(forCount: MotionLimits.fineCellCount)
    )
    let bandPx: Double = max(rest.size.min() / 2, 3 * cellPx)
    let grid = Grid(
      covering: rest.inset(by: -2 * bandPx), on: first.screen, cellPx: cellPx,
      anchorPx: rest.sides.lowHalf)
    let looks: [[Colour]] = [grid.colours(of: first), grid.colours(of: second).map(dimming.applied)]
    let levels: [Float] = zip(looks[0], looks[1]).map { ($0 - $1).length }
    // The changed cells and all the cells, of the rectangle and of each band.
    var tallies = [SIMD2<Double>](repeating: .zero, count: 3)
    for cell in levels.indices {
      let point: SIMD2<Double> = grid.centrePx(of: cell)
      tallies[rest.holds(point) ? 0 : rest.inset(by: -bandPx).holds(point) ? 1 : 2] += SIMD2(
        levels[cell] > MotionLimits.sureLevels ? 1 : 0, 1)
    }
    share = tallies[0].x / max(tallies[0].y, 1)
    surroundingShare = tallies[1...].filter { $0.y > 0 }.map { $0.x / $0.y }.min() ?? 0

    let bounds = SIMD4<Int>(
      (rest.sides - SIMD4(lowHalf: grid.originPx, highHalf: grid.originPx)) / cellPx,
      rounding: .toNearestOrEven)
    let (counts, strides): (SIMD2<Int>, SIMD2<Int>) = (SIMD2(grid.columns, grid.rows), SIMD2(1, grid.columns))
    var votes: [Double] = []
    for side in 0..<4 {
      let (axis, inward): (Int, Int) = (side % 2, side < 2 ? 1 : -1)
      let (edge, length): (Int, Double) = (bounds[side] - side / 2, rest.size[axis] / cellPx)
      let places: [Int] =
        (-2 - Int(Self.edgeShares.outside * length)...2 + Int(Self.edgeShares.inside * length))
        .map { edge + inward * $0 }.filter((0..<counts[axis]).contains)
      // A side on the screen's edge has no outside.
      guard places.contains(edge - 2 * inward) else { continue }
      for line in (0..<counts[1 - axis]).clamped(to: bounds[1 - axis]..<bounds[3 - axis]) {
        let cells: [Int] = places.map { $0 * strides[axis] + line * strides[1 - axis] }
        // A shadow may lie outside, so the edge is where the change first doubles.
        let crossing: Int? = cells.indices.dropLast(3).first {
          levels[cells[$0 + 2]] > 2 * levels[cells[$0]] + MotionLimits.sureLevels
        }
        // Text may lie just outside, so the nearest colour there counts.
        let steps: [Float] = looks.map { look in
          crossing.flatMap { index in
            cells[...index].suffix(4).map { (look[$0] - look[cells[index + 3]]).squaredLength }.min()
          } ?? 0
        }
        votes.append(steps[0] > steps[1] ? 1 : steps[0] < steps[1] ? -1 : 0)
      }
    }
    contrastRatio = Double(dimming.gain)
    edgeLead = votes.reduce(0, +) / Double(max(votes.count, 1))
  }

  /// Whether the second picture shows what the first does, turned about the rectangle's middle.
  package static func isTurn(of rect: Pose, from first: Pyramid, to second: Pyramid) -> Bool {
    let radii: Range<Int> = 1..<Int(MotionLimits.roughCellCount.squareRoot() / 2)
    let grid = Grid(
      centrePx: rect.centre, sizePx: .one * rect.size.min(), cells: .one &* 2 &* radii.upperBound, margin: 0)
    // Round each circle about the middle, a turn is a shift.
    let circles: [[[Colour]]] = [first, second].map(grid.patch).map { look in
      radii.map { radius in
        (0..<turnStepCount).map { step in
          let angle: Float = 2 * .pi * Float(step) / Float(turnStepCount)
          return Colour(
            look.colour(at: SIMD2(cos(angle), sin(angle)) * Float(radius) + Float(grid.columns) / 2), 0)
        }
      }
    }
    let misses: [Float] = (0..<turnStepCount).map { shift in
      zip(circles[0], circles[1]).reduce(0) { sum, circle in
        (0..<turnStepCount).reduce(sum) {
          $0 + (circle.0[$1] - circle.1[($1 + shift) % turnStepCount]).squaredLength
        }
      } / Float(turnStepCount * radii.count)
    }
    return misses[0].squareRoot() > MotionLimits.sureLevels
      && Double(misses.min() ?? 0) < MotionLimits.maxMissShare * Double(misses[0])
  }
}
