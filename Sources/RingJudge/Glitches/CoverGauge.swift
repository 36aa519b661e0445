import RingGeometry
import RingImaging

/// Measures how much of a photo in flight lies under its siblings, which the small rest's page shows.
///
/// A cell in flight is a blend of the photo and of that page. Under a sibling it is largely the page, and elsewhere
/// wholly the photo. A photo that fades is alike all over.
struct CoverGauge {
  /// What a pose shows.
  private struct Shares {
    /// The shares of its cells that plainly show the photo, that show a sibling, and that show neither.
    var clear: Double
    var covered: Double
    var unexplained: Double
    /// A third of the cells differ from the photo by no more than this.
    var misfitLevels: Float
  }

  /// From the small rest to the large, with their pictures.
  private let route: Route
  private let page: Pyramid
  private let opened: Pyramid
  /// The page's colour round the small rest, as between its siblings.
  private let ground: SIMD4<Float>

  /// Nil unless both rests show one picture. Text and hollow shapes are left out, as the page shows through them.
  init?(route flown: Route, before: Pyramid, after: Pyramid) {
    (route, page, opened) =
      flown.from.diameter < flown.to.diameter ? (flown, before, after) : (flown.reversed, after, before)
    let (small, large): (Surface, Surface) = (
      Surface(inside: route.from, in: page), Surface(inside: route.to, in: opened)
    )
    ground = small.marginColour
    let inside: [Int] = large.mask.indices.filter { large.mask[$0] }
    let bareCount: Int = inside.count { [margin = large.marginColour] in
      (large.colours[$0] - margin).length < InspectionLimits.sameCellLevels
    }
    let crops: [(Surface, Surface)] = [
      (small, Surface(inside: route.to.cropped(toAspect: route.from.aspect), in: opened)),
      (Surface(inside: route.from.cropped(toAspect: route.to.aspect), in: page), large),
    ]
    guard !small.isFlat, route.hasAnyOutline,
      Double(bareCount) < InspectionLimits.maxBareShare * Double(inside.count),
      crops.contains(where: { $0.agreement(with: $1).correlation >= InspectionLimits.relatedCorrelation })
    else { return nil }
  }

  /// From 0 to 1. A covered side is tracked at the sibling's edge, so each side in turn places the photo on its way.
  func coveredShare(at tracked: Pose, in picture: Pyramid) -> Double {
    guard !tracked.isNear(route.from) else { return 0 }
    let travelPx: SIMD4<Double> = route.to.sides - route.from.sides
    let progress: SIMD4<Double> = (tracked.sides - route.from.sides) / travelPx
    var best: Shares = shares(at: tracked, in: picture)
    for side in 0..<4
    where abs(travelPx[side]) > tracked.looseErrorPx && best.misfitLevels > InspectionLimits.exactCellLevels {
      let own: Shares = shares(at: route.pose(at: progress[side].clampedToUnit), in: picture)
      if own.misfitLevels < best.misfitLevels { best = own }
    }
    return best.clear >= InspectionLimits.minClearShare
      && best.unexplained <= InspectionLimits.maxUnexplainedShare
      ? best.covered : 0
  }

  private func shares(at pose: Pose, in picture: Pyramid) -> Shares {
    let own = Surface(inside: pose, in: picture)
    let photo = Surface(inside: route.to.cropped(toAspect: pose.aspect), in: opened)
    let behind = Surface(of: pose, in: page) { route.from.signedDistance(to: $0) > 0 }
    let cells: [Int] = own.mask.indices.filter { own.mask[$0] && photo.mask[$0] }
    var (clearCount, unexplainedCount, gapCount, covered): (Int, Int, Int, Set<Int>) = (0, 0, 0, [])
    for cell in cells {
      let pageColour: SIMD4<Float> = behind.mask[cell] ? behind.colours[cell] : ground
      let (change, toPage): (SIMD4<Float>, SIMD4<Float>) = (
        own.colours[cell] - photo.colours[cell], pageColour - photo.colours[cell]
      )
      let blend: Float = min(max((change * toPage).sum() / (toPage.squaredLength + 1), 0), 1)
      if (change - blend * toPage).length >= InspectionLimits.sameCellLevels {
        unexplainedCount += 1
      } else if toPage.length < InspectionLimits.otherCellLevels {
        continue
      } else if blend >= InspectionLimits.coverBlends.covered {
        covered.insert(cell)
        if (pageColour - ground).length < InspectionLimits.minChangeLevels { gapCount += 1 }
      } else if blend <= InspectionLimits.coverBlends.clear {
        clearCount += 1
      } else {
        unexplainedCount += 1
      }
    }
    // Where the gaps between the siblings show too, the photo is only cropped. What lies there at both rests is a bar.
    let siblings: Surface = behind.keeping(covered)
    let isSiblings: Bool =
      Double(gapCount) < InspectionLimits.maxGapShare * Double(covered.count) && !siblings.isFlat
      && siblings.agreement(with: own).correlation >= InspectionLimits.relatedCorrelation
      && siblings.changes(since: Surface(inside: pose, in: opened)).trueShare
        >= InspectionLimits.minLeavingShare
    let count = Double(max(cells.count, 1))
    let misfits: [Float] = cells.map { (own.colours[$0] - photo.colours[$0]).length }.sorted()
    return Shares(
      clear: Double(clearCount) / count, covered: isSiblings ? Double(covered.count) / count : 0,
      unexplained: Double(unexplainedCount + (isSiblings ? 0 : covered.count)) / count,
      misfitLevels: misfits.isEmpty ? .infinity : misfits[misfits.count / 3])
  }
}
