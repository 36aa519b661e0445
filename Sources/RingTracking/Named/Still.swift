import Foundation

/// A moment at which neither rectangle changes much, so that an element may be at rest in one.
struct Still: Sendable {
  /// Its place in `ChangeLog.spells`.
  let spell: Int
  /// Of the first rectangle and of the second.
  let looks: [LookSummary]
  /// With each of the stills just before it, the nearest first.
  let comparisons: [StillComparison]
}

/// All that is needed of two stills' pictures, which are too large to keep.
struct StillComparison: Sendable {
  /// How alike the element would be at the two, if it went from the one rectangle to the other.
  struct Ends {
    /// Cubed, as unrelated photos often correlate by a half.
    let likeness: Double
    /// The likeness of pictures, edges and colours, plus the strength of the outlines.
    let worth: Double

    fileprivate init(from: Look, to: Look) {
      likeness = pow(from.likeness(to: to), 3)
      worth =
        likeness + from.edgeLikeness(to: to) + from.colourOverlap(with: to)
        + (from.summary.outline + to.summary.outline) / 2
    }
  }

  /// For each rectangle, from 0 to 1: how nearly it shows the same.
  let sameness: SIMD2<Double>
  /// Nil if no flight can lie between the two.
  let ends: (outward: Ends, back: Ends)?
  /// For each rectangle, which still shows the same rest better placed: -1 the earlier, 1 the later, or 0 neither.
  let truer: SIMD2<Int8>

  /// - Parameter seconds: From the end of the earlier still to the start of the later.
  init(of before: [Look], and after: [Look], seconds: Double) {
    sameness = SIMD2(zip(before, after).map { $0.sameness(as: $1) })
    ends =
      seconds > NamingLimits.maxFlightSeconds || zip(before, after).allSatisfy(===)
      ? nil : (Ends(from: before[0], to: after[1]), Ends(from: before[1], to: after[0]))
    truer = SIMD2(
      zip(before, after).map { old, new -> Int8 in
        let gainCells: Double = old.offsetCells - new.offsetCells
        guard abs(gainCells) >= NamingLimits.truerCells, old.likeness(to: new) >= NamingLimits.sameState
        else {
          return 0
        }
        return gainCells > 0 ? 1 : -1
      })
  }
}
