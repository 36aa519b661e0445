import RingGeometry
import RingImaging

/// Whether an element went along `route` only because the whole picture was resized, as a test's screenshot does.
///
/// The screen round the element must have been scaled with it, and have padding round it where it is smaller.
/// A screen that shows only the element, or is the element, must also have been shrunk into a corner.
package func isWholePictureResized(from before: Pyramid, to after: Pyramid, along route: Route) -> Bool {
  let isShrinking: Bool = route.to.diameter < route.from.diameter
  let (full, shrunk): (Pyramid, Pyramid) = isShrinking ? (before, after) : (after, before)
  let (large, small): (Pose, Pose) = isShrinking ? (route.from, route.to) : (route.to, route.from)
  guard large.differsInSize(from: small), large.diameter <= InspectionLimits.maxResizeRatio * small.diameter
  else { return false }

  // An error in the element's size grows towards the screen's edges, so the screen's own place is refined.
  var place: Pose = full.screen.resized(by: small.size / large.size)
    .placed(at: small.centre + (full.screen.centre - large.centre) * small.size / large.size)
  for cellCount in [AlignmentLimits.roughCells, AlignmentLimits.fineCells] {
    let cells: SIMD2<Int> = Template.cells(across: full.sizePx, count: cellCount)
    place = Template(of: full.screen, in: full, cells: cells).fitted(near: place, in: shrunk).pose
  }
  let cellCount: Int = InspectionLimits.fineSurfaceCells
  // The outermost cells may take in some of the padding.
  let borderPx: Double = place.size.max() / Double(cellCount)
  let copy = Surface(of: place, in: shrunk, cellCount: cellCount) { place.signedDistance(to: $0) < -borderPx }
  var page = Surface(around: [large], in: full, cellCount: cellCount)
  if page.isFlat {
    guard isInCorner(place, showing: copy, of: shrunk.screen) else { return false }
    page = Surface(around: [], in: full, cellCount: cellCount)
  }
  guard page.agreement(with: copy).correlation >= InspectionLimits.resizedCorrelation else { return false }

  let padding = Surface(around: [place], in: shrunk, cellCount: cellCount)
  let isFlat: [Bool?] = padding.colours.indices.dropLast(padding.stride).map { cell in
    let beside: [Int] = [cell + 1, cell + padding.stride]
    guard padding.mask[cell], beside.allSatisfy({ padding.mask[$0] }) else { return nil }
    return beside.allSatisfy {
      (padding.colours[$0] - padding.colours[cell]).squaredLength < InspectionLimits.noiseVariance
    }
  }
  return isFlat.trueShare >= InspectionLimits.minPaddingShare
}

/// Whether two sides of `place` lie on the screen's edges, and another stands out from the padding.
private func isInCorner(_ place: Pose, showing copy: Surface, of screen: Pose) -> Bool {
  let cellPx: SIMD2<Double> = place.size / Double(copy.cellCount)
  let inner: [Glitch.Side] = Glitch.Side.allCases.enumerated()
    .filter { abs(place.sides[$0.offset] - screen.sides[$0.offset]) > cellPx[$0.offset % 2] }.map(\.element)
  return inner.count == 2
    && inner.contains { copy.contrastLevels(at: $0) >= InspectionLimits.minChangeLevels }
}
