import Foundation
import RingGeometry
import RingImaging

/// Seeks what one rectangle shows in a later picture, anywhere and at any other size.
package struct LookSearch {
  /// Sizes are tried in steps of this factor, up to this factor either way.
  private static let sizeStep: Double = 1.1
  private static let maxSizeRatio: Double = 12
  /// No size is tried that is under this share of the screen's, or this many pixels. Those cost most.
  private static let minScreenShare: Double = 0.03
  private static let minSizePx: Double = 16
  /// The peaks that are refined.
  private static let peakCount: Int = 4

  private let rect: Pose
  private let before: Pyramid

  package init(for rect: Pose, in before: Pyramid) {
    (self.rect, self.before) = (RestOutline.outline(in: rect, of: before) ?? rect, before)
  }

  /// The best new places of the picture, and of its middle square, to which a thumbnail may be cropped.
  package func places(in after: Pyramid) -> [Pose] {
    let isOblong: Bool = abs(log(rect.aspect)) > AlignmentLimits.minRecropShare && rect.shape == .box
    let stepCount = Int(log(Self.maxSizeRatio) / log(Self.sizeStep))
    let minPx: Double = max(
      Self.minSizePx, Self.minScreenShare * (after.sizePx.x * after.sizePx.y).squareRoot())
    return (isOblong ? [rect, rect.cropped(toAspect: 1)] : [rect]).flatMap { part -> [Pose] in
      let queries: [Correlator.Query] = (-stepCount...stepCount).compactMap { step in
        let pose: Pose = part.scaled(by: pow(Self.sizeStep, Double(step)))
        guard pose.differsInSize(from: rect), pose.diameter >= minPx,
          (pose.size / after.sizePx).max() <= Self.sizeStep
        else { return nil }
        let marginPx: SIMD2<Double> = pose.size / 4
        return Correlator.Query(pose: pose, centresPx: (marginPx, after.sizePx - marginPx)) {
          Template(of: part, in: before, cells: $0)
        }
      }
      var peaks: [Pose] = []
      for peak in Correlator(queries, known: [before]).peaks(in: after).sorted(by: { $0.novelty > $1.novelty }
      )
      where peaks.count < Self.peakCount && !peaks.contains(where: { $0.overlapShare(with: peak.pose) > 0.6 })
      {
        peaks.append(peak.pose)
      }
      return peaks.map { fit(part, near: $0, in: after) }.filter { $0.score >= AlignmentLimits.minScore }.map(
        \.pose)
    }
  }

  private func template(of part: Pose, cellCount: Double) -> Template {
    Template(
      of: part, in: before, cells: Template.cells(across: part.size, count: cellCount, maxPx: part.diameter))
  }

  private func fit(_ part: Pose, near guess: Pose, in after: Pyramid) -> Fit {
    let rough: Fit = template(of: part, cellCount: AlignmentLimits.roughCells).fitted(near: guess, in: after)
    return template(of: part, cellCount: AlignmentLimits.fineCells).fitted(near: rough.pose, in: after)
  }
}
