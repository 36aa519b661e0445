import RingGeometry
import RingImaging

/// A template on the rough grid, for the stages that choose what to judge.
package struct RoughTemplate {
  private let template: Template

  /// What a picture shows in a rectangle.
  package init(of rect: Pose, in picture: Pyramid) {
    template = Template(of: rect, in: picture, cells: Self.cells(across: rect))
  }

  /// A bare outline with the aspect and the corners of `pose`.
  package init(outline pose: Pose) {
    template = Template(roundness: pose.roundness, cells: Self.cells(across: pose))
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
