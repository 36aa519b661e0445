import RingGeometry
import RingImaging

/// A template on the rough grid, for the stages that choose what to judge.
package struct RoughTemplate {
  private let template: Template

  /// What a picture shows in a rectangle.
  package init(of rect: Pose, in picture: Pyramid) {
    template = Template(of: rect, in: picture, cells: Self.cells(across: rect))
  }

  /// From 0 to 1: how much of its grid holds edges, and how evenly they run every way, as in a photo. Lines of text
  /// all run one way, and an icon is mostly blank.
  package var richness: Double {
    let directions: [SIMD2<Float>] = template.points.map(\.direction)
    let length: Float = directions.reduce(0) { $0 + ($1 * $1).sum().squareRoot() }
    let sum: SIMD2<Float> = directions.reduce(.zero, +)
    return min(
      Double(length - (sum * sum).sum().squareRoot()) / Double(template.cells.x * template.cells.y), 1)
  }

  /// A bare outline with the aspect and the corners of `pose`.
  package init(outline pose: Pose) {
    let steps: Double = TemplateBank.roundnessStepCount
    template = Template(
      roundness: (pose.roundness * steps).rounded() / steps, cells: Self.cells(across: pose))
  }

  /// From 0 to 1.
  package func score(at pose: Pose, in picture: Pyramid) -> Double { template.score(at: pose, in: picture) }

  /// Where it agrees best with the picture, within about a tenth of its size.
  package func fitted(near pose: Pose, in picture: Pyramid) -> (pose: Pose, score: Double) {
    let fit: Fit = template.fitted(near: pose, in: picture)
    return (fit.pose, fit.score)
  }

  private static func cells(across pose: Pose) -> SIMD2<Int> {
    Template.cells(across: pose.size, count: AlignmentLimits.roughCells)
  }
}
