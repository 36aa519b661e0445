import RingGeometry
import RingImaging

/// A small picture of the part of the screen that a flight crosses.
package struct Overview: Sendable {
  private let patch: Patch

  package init(of route: Route, in picture: Pyramid) {
    let marginPx: Double = AlignmentLimits.slackShare * min(route.from.size.min(), route.to.size.min())
    let area: Pose = route.from.union(route.to).inset(by: -marginPx).clipped(to: picture.screen)
    let cells = SIMD2(repeating: AlignmentLimits.overviewCells)
    patch = Patch(
      Grid(centrePx: area.centre, sizePx: pointwiseMax(area.size, .one), cells: cells, margin: 0),
      of: picture)
  }

  /// Whether the two differ by more than compression would make them.
  package func differs(from other: Overview) -> Bool {
    var faintCount: Int = 0
    for index in patch.samples.indices {
      let levels: Float = abs(patch.samples[index] - other.patch.samples[index])
      if levels > AlignmentLimits.noiseLevels { return true }
      if levels > AlignmentLimits.faintLevels { faintCount += 1 }
    }
    return faintCount >= AlignmentLimits.minFaintCount
  }

  /// The mean difference of a sample beyond what compression makes, in levels.
  func levels(from other: Overview) -> Double {
    // Whole numbers let the compiler add them in any order, and so several at once.
    var total: Int32 = 0
    patch.samples.withUnsafeBufferPointer { own in
      other.patch.samples.withUnsafeBufferPointer { others in
        for index in own.indices {
          // Beside 2^23 a float's lowest bits hold the rounded number.
          let levels: Float = max(abs(own[index] - others[index]) - AlignmentLimits.faintLevels, 0) + 0x1p23
          total &+= Int32(truncatingIfNeeded: levels.bitPattern & 0xFF)
        }
      }
    }
    return Double(total) / Double(3 * patch.cellCount)
  }

  /// How much it differs from the nearer of two others, and from the best blend of them and a flat colour.
  /// Both are shares of how much those two differ.
  func differences(from before: Overview, and after: Overview) -> (plain: Double, unblended: Double) {
    typealias Lanes = SIMD8<Float>
    let count: Int = patch.cellCount
    /// Sums four terms over a plane. They are given eight samples of the picture before, the one after and this one.
    @inline(__always) func sums(
      inPlane plane: Int, of terms: (Lanes, Lanes, Lanes) -> (Lanes, Lanes, Lanes, Lanes)
    ) -> SIMD4<Float> {
      var sums: (Lanes, Lanes, Lanes, Lanes) = (.zero, .zero, .zero, .zero)
      for index in stride(from: plane * count, to: (plane + 1) * count, by: Lanes.scalarCount) {
        let own = terms(before.lanes(at: index), after.lanes(at: index), lanes(at: index))
        sums = (sums.0 + own.0, sums.1 + own.1, sums.2 + own.2, sums.3 + own.3)
      }
      return SIMD4(sums.0.sum(), sums.1.sum(), sums.2.sum(), sums.3.sum())
    }
    let means: [SIMD4<Float>] = (0..<3).map { sums(inPlane: $0) { ($0, $1, $2, .zero) } / Float(count) }
    var (withBefore, withAfter): (SIMD4<Float>, SIMD4<Float>) = (.zero, .zero)
    for (plane, mean) in means.enumerated() {
      withBefore += sums(inPlane: plane) {
        let old: Lanes = $0 - mean.x
        return (old * old, old * ($1 - mean.y), old * ($2 - mean.z), .zero)
      }
      withAfter += sums(inPlane: plane) { _, new, own in
        (.zero, (new - mean.y) * (new - mean.y), (new - mean.y) * (own - mean.z), .zero)
      }
    }
    // A little is added to the diagonal, as the two pictures may be nearly the same, or flat.
    let ridge: Float = 1e-4 * (withBefore.x + withAfter.y) + 1
    let (first, second): (Float, Float) = (withBefore.x + ridge, withAfter.y + ridge)
    let determinant: Float = first * second - withBefore.y * withBefore.y
    let blend = SIMD4(
      (second * withBefore.z - withBefore.y * withAfter.z) / determinant,
      (first * withAfter.z - withBefore.y * withBefore.z) / determinant, -1, 0)
    let misses: SIMD4<Float> = means.enumerated().reduce(.zero) { total, plane in
      let offset: Float = (plane.element * blend).sum()
      return total
        + sums(inPlane: plane.offset) { old, new, own in
          (
            (old - new).beyondNoise, (own - old).beyondNoise, (own - new).beyondNoise,
            (blend.x * old + blend.y * new - own - offset).beyondNoise
          )
        }
    }
    let whole: Float = max(misses.x, 1)
    return (Double(min(misses.y, misses.z) / whole), Double(min(misses.y, misses.z, misses.w) / whole))
  }

  /// A patch has spare room for this after its last sample.
  @inline(__always) private func lanes(at index: Int) -> SIMD8<Float> {
    patch.samples.withUnsafeBytes {
      $0.loadUnaligned(fromByteOffset: index &* MemoryLayout<Float>.size, as: SIMD8<Float>.self)
    }
  }
}

extension SIMD8<Float> {
  /// By how much each difference exceeds what compression makes.
  @inline(__always) fileprivate var beyondNoise: Self {
    let excess: Self = replacing(with: -self, where: self .< 0) - AlignmentLimits.noiseLevels
    return excess.replacing(with: 0, where: excess .< 0)
  }
}

extension Sequence<TimedPyramid> {
  /// Without the frames that show nothing new along a route.
  package func distinct(along route: Route) -> [TimedPyramid] {
    var latest: Overview?
    return filter { frame in
      let overview = Overview(of: route, in: frame.pyramid)
      guard latest.map(overview.differs) ?? true else { return false }
      latest = overview
      return true
    }
  }
}
