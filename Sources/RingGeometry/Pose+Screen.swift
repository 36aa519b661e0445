/// The sides of a box, each as an axis and a direction along it.
package struct Side: Sendable, Equatable {
  /// 0 for x, 1 for y.
  package let axis: Int
  /// -1 for the left or top, 1 for the right or bottom.
  package let sign: Double

  package static let all: [Side] = [0, 1].flatMap { [Side(axis: $0, sign: -1), Side(axis: $0, sign: 1)] }
}

extension Pose {
  /// Two proposals of one outline overlap by this share at least.
  private static let sameOutlineShare: Double = 0.85

  /// Left, top, right and bottom.
  package var sides: SIMD4<Double> { SIMD4(lowHalf: centre - size / 2, highHalf: centre + size / 2) }

  /// The area that the two share, over the area that either covers.
  package func overlapShare(with other: Pose) -> Double {
    let shared: Double = sharedArea(with: other)
    return shared / (width * height + other.width * other.height - shared)
  }

  /// Whether the two are one outline, as far as a rough measurement tells.
  package func isSameOutline(as other: Pose) -> Bool { overlapShare(with: other) > Self.sameOutlineShare }

  /// The share of the smaller one's area that lies in the larger.
  package func nestedShare(with other: Pose) -> Double {
    sharedArea(with: other) / min(width * height, other.width * other.height)
  }

  /// The share of its bounds that lies within the other's.
  package func share(within other: Pose) -> Double { sharedArea(with: other) / (width * height) }

  /// The smallest rectangle that holds both.
  package func union(_ other: Pose) -> Pose {
    spanning(pointwiseMin(sides, other.sides).lowHalf, pointwiseMax(sides, other.sides).highHalf)
  }

  /// Its part within the other's bounds, or all of it if it has none there.
  package func clipped(to other: Pose) -> Pose {
    sharedArea(with: other) > 0
      ? spanning(pointwiseMax(sides, other.sides).lowHalf, pointwiseMin(sides, other.sides).highHalf) : self
  }

  /// The same shape between these two corners.
  package func spanning(_ low: SIMD2<Double>, _ high: SIMD2<Double>) -> Pose {
    var pose: Pose = placed(at: (low + high) / 2)
    (pose.width, pose.height) = (high.x - low.x, high.y - low.y)
    return pose
  }

  private func sharedArea(with other: Pose) -> Double {
    let across: Double =
      min(x + width / 2, other.x + other.width / 2) - max(x - width / 2, other.x - other.width / 2)
    let down: Double =
      min(y + height / 2, other.y + other.height / 2) - max(y - height / 2, other.y - other.height / 2)
    return max(across, 0) * max(down, 0)
  }
}

extension Pose {
  /// Two measurements of a still element agree to this many pixels, or this share of its size.
  package static let stillPx: Double = 1.2
  private static let stillShare: Double = 0.01
  /// One that moves, fades or settles is measured to this share of its size, and to twice `stillPx`.
  package static let looseShare: Double = 0.04

  /// The error of a measurement while the element moves, fades or settles.
  package var looseErrorPx: Double { max(2 * Self.stillPx, Self.looseShare * diameter) }

  /// Whether this is `rest`, within the error of a still element.
  package func isStill(at rest: Pose) -> Bool {
    offsetPx(from: rest) <= max(Self.stillPx, Self.stillShare * rest.diameter)
  }

  package func isNear(_ rest: Pose) -> Bool { offsetPx(from: rest) <= rest.looseErrorPx }
}

extension Pose {
  /// The width over the height.
  package var aspect: Double { width / height }
  /// The corner radius as a share of the largest possible: 0 for square corners, and 1 for a circle or capsule.
  package var roundness: Double { min(2 * cornerRadius / size.min(), 1) }

  /// The rectangle round it, of no known shape, as an element is named by.
  package var bounds: Pose { Pose(left: x - width / 2, top: y - height / 2, width: width, height: height) }

  /// The largest part of this aspect, about the middle or at the top.
  package func cropped(toAspect aspect: Double, keepsTop: Bool = false) -> Pose {
    var part: Pose = self
    (part.width, part.height) = (min(width, height * aspect), min(height, width / aspect))
    if keepsTop { part.y -= (height - part.height) / 2 }
    return part
  }
}
