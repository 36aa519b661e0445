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
    let count: Int = patch.cellCount
    /// Visits the same sample of the picture before, the one after and this one.
    func forEachSample(inPlane plane: Int, _ body: (SIMD4<Float>) -> Void) {
      for index in plane * count..<(plane + 1) * count {
        body(SIMD4(before.patch.samples[index], after.patch.samples[index], patch.samples[index], 0))
      }
    }
    var means = [SIMD4<Float>](repeating: .zero, count: 3)
    var (withBefore, withAfter): (SIMD4<Float>, SIMD4<Float>) = (.zero, .zero)
    for plane in means.indices {
      var sum: SIMD4<Float> = .zero
      forEachSample(inPlane: plane) { sum += $0 }
      let mean: SIMD4<Float> = sum / Float(count)
      forEachSample(inPlane: plane) {
        let centred: SIMD4<Float> = $0 - mean
        withBefore += centred * centred.x
        withAfter += centred * centred.y
      }
      means[plane] = mean
    }
    // A little is added to the diagonal, as the two pictures may be nearly the same, or flat.
    let ridge: Float = 1e-4 * (withBefore.x + withAfter.y) + 1
    let (first, second): (Float, Float) = (withBefore.x + ridge, withAfter.y + ridge)
    let determinant: Float = first * second - withBefore.y * withBefore.y
    let blend = SIMD4(
      (second * withBefore.z - withBefore.y * withAfter.z) / determinant,
      (first * withAfter.z - withBefore.y * withBefore.z) / determinant, -1, 0)
    var sums: SIMD4<Float> = .zero
    for (plane, mean) in means.enumerated() {
      forEachSample(inPlane: plane) { own in
        let misses = SIMD4(own.x - own.y, own.z - own.x, own.z - own.y, ((own - mean) * blend).sum())
        let excess: SIMD4<Float> =
          misses.replacing(with: -misses, where: misses .< 0) - AlignmentLimits.noiseLevels
        sums += excess.replacing(with: 0, where: excess .< 0)
      }
    }
    let whole: Float = max(sums.x, 1)
    return (Double(min(sums.y, sums.z) / whole), Double(min(sums.y, sums.z, sums.w) / whole))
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
