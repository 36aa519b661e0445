import RingGeometry

/// How an element lies in one frame, as against its rest. Every number is in pixels, so one step length suits them all.
struct Placement: Equatable, Sendable {
  /// How far its left, top, right and bottom have moved.
  var sidesPx: SIMD4<Double> = .zero
  /// How much of it is hidden along each of those sides.
  var hiddenPx: SIMD4<Double> = .zero
  /// How far its rim has turned, clockwise.
  var turnPx: Double = 0

  var shiftPx: SIMD2<Double> { (sidesPx.lowHalf + sidesPx.highHalf) / 2 }

  /// The most by which any of its numbers differs from the rest's.
  var lengthPx: Double { max(sidesPx.max(), -sidesPx.min(), hiddenPx.max(), -hiddenPx.min(), abs(turnPx)) }

  init(sidesPx: SIMD4<Double> = .zero, hiddenPx: SIMD4<Double> = .zero, turnPx: Double = 0) {
    (self.sidesPx, self.hiddenPx, self.turnPx) = (sidesPx, hiddenPx, turnPx)
  }

  init(shiftPx: SIMD2<Double>) { sidesPx = SIMD4(lowHalf: shiftPx, highHalf: shiftPx) }

  func adding(_ step: Placement, times factor: Double) -> Placement {
    Placement(
      sidesPx: sidesPx + step.sidesPx * factor, hiddenPx: hiddenPx + step.hiddenPx * factor,
      turnPx: turnPx + step.turnPx * factor)
  }

  /// Where all of a rest would be, and the part of it that is not hidden.
  func sides(of rest: Pose) -> (whole: SIMD4<Double>, shown: SIMD4<Double>) {
    (rest.sides + sidesPx, rest.sides + sidesPx + hiddenPx * SIMD4(1, 1, -1, -1))
  }
}

/// The ways in which an element may move, simplest first.
enum Freedom: CaseIterable, Sendable {
  case none
  case shift
  case zoom
  /// It slides out from behind something, or inside a parent that clips it.
  case hiddenShift
  /// Its content stays, and its bounds open, as in an accordion.
  case reveal
  case stretch
  case turn

  /// The steps of a pixel that a search tries, forwards and backwards.
  func steps(for rest: Pose) -> [Placement] {
    let shifts: [Placement] = [SIMD2(1, 0), SIMD2(0, 1), SIMD2(1, 1), SIMD2(1, -1)].map {
      Placement(shiftPx: $0)
    }
    let sides: [SIMD4<Double>] = [SIMD4(1, 0, 0, 0), SIMD4(0, 1, 0, 0), SIMD4(0, 0, 1, 0), SIMD4(0, 0, 0, 1)]
    let growth: SIMD2<Double> = rest.size / rest.size.max()
    // About its middle, and about each corner.
    let zooms: [Placement] = [SIMD2(0.5, 0.5), SIMD2(0, 0), SIMD2(1, 0), SIMD2(0, 1), SIMD2(1, 1)].map {
      Placement(sidesPx: SIMD4(lowHalf: -$0 * growth, highHalf: (1 - $0) * growth))
    }
    switch self {
    case .none: return []
    case .shift: return shifts
    case .hiddenShift:
      return shifts.prefix(2) + sides.map { Placement(hiddenPx: $0) }
        + sides.map {
          var step = Placement(shiftPx: $0.highHalf - $0.lowHalf)
          step.hiddenPx = $0
          return step
        }
    case .zoom: return shifts.prefix(2) + zooms
    case .reveal: return (sides + [SIMD4(1, 0, 1, 0), SIMD4(0, 1, 0, 1)]).map { Placement(hiddenPx: $0) }
    case .stretch: return shifts.prefix(2) + zooms.prefix(1) + sides.map { Placement(sidesPx: $0) }
    // Swift copies a constant array of this type with its padding, which it has not stored.
    case .turn: return Array(shifts.prefix(2)) + zooms.prefix(1) + CollectionOfOne(Placement(turnPx: 1))
    }
  }

  /// The nearest placement that it allows. What an element slides behind lies outside its rest, or in the padding.
  func allowed(_ placement: Placement, for rest: Pose) -> Placement {
    var result: Placement = placement
    if self == .hiddenShift {
      let outsidePx: SIMD4<Double> = result.sidesPx * SIMD4(-1, -1, 1, 1)
      let paddingPx = SIMD4(repeating: AlignmentLimits.maxOffsetShare * rest.size.min())
      result.hiddenPx = pointwiseMin(result.hiddenPx, outsidePx + pointwiseMin(outsidePx, paddingPx))
    }
    result.hiddenPx = pointwiseMax(result.hiddenPx, .zero)
    return result
  }
}
