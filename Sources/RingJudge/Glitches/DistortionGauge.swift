import Foundation
import RingGeometry
import RingImaging

/// Measures how far an element's content is stretched, by fitting the middle of each rest's picture to it.
struct DistortionGauge {
  /// The middle of one rest's picture.
  private struct Content {
    let aspect: Double
    /// Of the rest's width and height.
    let shares: SIMD2<Double>
    let template: Template

    init(of rest: Pose, in picture: Pyramid) {
      let cells: SIMD2<Int> = Template.cells(
        across: rest.size, count: AlignmentLimits.roughCells,
        maxPx: InspectionLimits.contentShare * rest.diameter)
      // A gradient reaches one cell beyond the margin.
      let spanned: SIMD2<Int> = cells &+ 2 * (AlignmentLimits.marginCells + 1)
      aspect = rest.aspect
      shares = InspectionLimits.contentShare * SIMD2<Double>(cells) / SIMD2<Double>(spanned)
      template = Template(of: rest.resized(by: shares), in: picture, cells: cells)
    }

    /// The logarithm of its aspect in `picture` over its own. Nil unless it is plainly found, stretched to `pose`.
    func logDistortion(at pose: Pose, in picture: Pyramid, minScore: Double) -> Double? {
      let fit: Fit = template.fitted(near: pose.resized(by: shares), in: picture)
      guard fit.score >= minScore else { return nil }
      let ratio: Double = fit.pose.aspect / (aspect * shares.x / shares.y)
      let isPlain: Bool = [SIMD2(1, ratio), SIMD2(1 / ratio, 1)].allSatisfy {
        template.score(at: fit.pose.resized(by: $0), in: picture) < InspectionLimits.maxUndistortedShare
          * fit.score
      }
      return isPlain ? log(ratio) : 0
    }
  }

  private let contents: [Content]
  /// For each content, the logarithms of the distortions that the rests have themselves. Those are by design.
  private let allowed: [ClosedRange<Double>]

  init(route: Route, before: Pyramid, after: Pyramid) {
    contents = [Content(of: route.from, in: before), Content(of: route.to, in: after)]
    allowed = zip(contents, [(route.to, after), (route.from, before)]).map { content, other in
      let own: Double =
        content.logDistortion(at: other.0, in: other.1, minScore: InspectionLimits.foundScore) ?? 0
      return min(own, 0)...max(own, 0)
    }
  }

  /// The content's aspect over the nearest that the rests allow. It is 1 for a new crop, and for other content.
  func distortion(at pose: Pose, in picture: Pyramid) -> Double {
    guard
      contents.contains(where: { abs(log(pose.aspect / $0.aspect)) >= log(InspectionLimits.minAspectRatio) })
    else { return 1 }
    let excesses: [Double] = zip(contents, allowed).compactMap { content, allowed in
      content.logDistortion(at: pose, in: picture, minScore: InspectionLimits.plainScore).map {
        $0 - min(max($0, allowed.lowerBound), allowed.upperBound)
      }
    }
    return exp(excesses.min { abs($0) < abs($1) } ?? 0)
  }
}
