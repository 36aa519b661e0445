/// The sides of a box, each as an axis and a direction along it.
package struct Side: Sendable, Hashable {
  /// 0 for x, 1 for y.
  package let axis: Int
  /// -1 for the left or top, 1 for the right or bottom.
  package let sign: Double

  package static func opposite(of side: Side) -> Side { Side(axis: side.axis, sign: -side.sign) }

  package static let all: [Side] = [0, 1].flatMap { [Side(axis: $0, sign: -1), Side(axis: $0, sign: 1)] }
}

extension Pose {
  /// Where a side lies along its axis.
  package func position(of side: Side) -> Double { centre[side.axis] + side.sign * size[side.axis] / 2 }

  /// The sides that lie on the screen's edge or beyond it. What is seen of a box may go on past them.
  package func sides(onEdgeOf screen: Pose, tolerancePx: Double) -> Set<Side> {
    guard shape == .box else { return [] }
    return Set(Side.all.filter { $0.sign * (position(of: $0) - screen.position(of: $0)) > -tolerancePx })
  }

  /// The box with one side moved, so that it has this length along that side's axis.
  package func extended(at side: Side, to lengthPx: Double) -> Pose {
    var (centre, size): (SIMD2<Double>, SIMD2<Double>) = (centre, size)
    centre[side.axis] += side.sign * (lengthPx - size[side.axis]) / 2
    size[side.axis] = lengthPx
    return Pose(x: centre.x, y: centre.y, width: size.x, height: size.y, cornerRadius: cornerRadius)
  }
}
