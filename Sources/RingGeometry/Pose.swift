/// The kinds of element that can be followed.
package enum Shape: String, Sendable {
  case ring
  case box
  /// A named element with no outline of either kind, such as text or an icon.
  case other
}

/// An element's place and size, in pixels from the top left corner of the top left pixel.
package struct Pose: Sendable, Hashable {
  package var shape: Shape
  /// Of the centre.
  package var x: Double
  package var y: Double
  /// Along the middle of a stroke, or the edge of a filled shape.
  package var width: Double
  package var height: Double
  /// Half the width for a ring.
  package var cornerRadius: Double

  /// For a box, the side of a square of the same area.
  package var diameter: Double {
    get { width == height ? width : (width * height).squareRoot() }
    set { self = scaled(by: newValue / diameter) }
  }
  package var radius: Double { diameter / 2 }

  /// A ring.
  package init(x: Double, y: Double, diameter: Double) {
    self.init(x: x, y: y, width: diameter, height: diameter, cornerRadius: diameter / 2)
    shape = .ring
  }

  /// A box.
  package init(x: Double, y: Double, width: Double, height: Double, cornerRadius: Double) {
    self.shape = .box
    self.x = x
    self.y = y
    self.width = width
    self.height = height
    self.cornerRadius = cornerRadius
  }

  /// A rectangle of no known shape, by its top left corner and size.
  package init(left: Double, top: Double, width: Double, height: Double) {
    self.init(x: left + width / 2, y: top + height / 2, width: width, height: height, cornerRadius: 0)
    shape = .other
  }

  /// Pixels between the two centres.
  package func distance(to other: Pose) -> Double {
    ((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y)).squareRoot()
  }

  /// The pose `fraction` of the way to `other`, in place and size. Beyond 0...1 it extrapolates.
  package func moved(towards other: Pose, by fraction: Double) -> Pose {
    func mixed(_ start: Double, _ end: Double) -> Double { start + (end - start) * fraction }
    var pose: Pose = Pose(
      x: mixed(x, other.x), y: mixed(y, other.y), width: mixed(width, other.width),
      height: mixed(height, other.height),
      cornerRadius: mixed(cornerRadius, other.cornerRadius))
    pose.shape = shape == other.shape ? shape : .box
    return pose
  }

  /// The same shape about the same centre, `factor` times as large.
  package func scaled(by factor: Double) -> Pose {
    var pose: Pose = self
    (pose.width, pose.height, pose.cornerRadius) = (width * factor, height * factor, cornerRadius * factor)
    return pose
  }
}

extension Pose {
  /// The contract: a transition changes the width or the height by this factor, and this many pixels.
  private static let minSizeRatio: Double = 1.2
  private static let minSizeChangePx: Double = 8
  /// Sizes are measured to about this share, and an element that just meets the contract must still count.
  private static let sizeRatioError: Double = 0.01

  package var centre: SIMD2<Double> { SIMD2(x, y) }
  package var size: SIMD2<Double> { SIMD2(width, height) }

  /// Whether the two differ in size by enough for a transition.
  package func differsInSize(from other: Pose) -> Bool {
    [(width, other.width), (height, other.height)].contains { own, others in
      max(own, others) >= (Self.minSizeRatio - Self.sizeRatioError) * min(own, others)
        && abs(own - others) >= Self.minSizeChangePx
    }
  }

  /// The larger of the differences in width and in height.
  package func sizeDifferencePx(from other: Pose) -> Double {
    max(abs(width - other.width), abs(height - other.height))
  }

  /// The larger of the differences in place and in size.
  package func offsetPx(from other: Pose) -> Double {
    max(distance(to: other), sizeDifferencePx(from: other))
  }

  /// Pixels from the outline to a point: negative inside it.
  package func signedDistance(to point: SIMD2<Double>) -> Double {
    let across: Double = abs(point.x - x) - width / 2 + cornerRadius
    let down: Double = abs(point.y - y) - height / 2 + cornerRadius
    return (min(across, down) > 0 ? (across * across + down * down).squareRoot() : max(across, down))
      - cornerRadius
  }

  /// Whether `other` is smaller and lies inside this one, but for a third of its own size at most.
  /// A box may crop half of a ring.
  package func contains(_ other: Pose) -> Bool {
    let marginPx: SIMD2<Double> = shape == .box && other.shape == .ring ? .zero : other.size / 6
    return other.diameter < diameter && signedDistance(to: other.centre) < -marginPx.min()
      && abs(other.x - x) + marginPx.x < width / 2 && abs(other.y - y) + marginPx.y < height / 2
  }

  /// Whether the centre of either lies inside the other.
  package func overlaps(_ other: Pose) -> Bool {
    signedDistance(to: other.centre) < 0 || other.signedDistance(to: centre) < 0
  }

  /// The outline that lies `insetPx` further in.
  package func inset(by insetPx: Double) -> Pose {
    var pose: Pose = self
    (pose.width, pose.height) = (width - 2 * insetPx, height - 2 * insetPx)
    pose.cornerRadius = max(cornerRadius - insetPx, 0)
    return pose
  }

  package func placed(at centre: SIMD2<Double>) -> Pose {
    var pose: Pose = self
    (pose.x, pose.y) = (centre.x, centre.y)
    return pose
  }
}

extension SIMD2<Double> {
  package var length: Double { (x * x + y * y).squareRoot() }

  /// How far this step goes along `way`, as a share of it. A way of under a pixel counts as a pixel long.
  package func share(along way: SIMD2<Double>) -> Double {
    (self * way).sum() / Swift.max((way * way).sum(), 1)
  }
}

extension [Double] {
  /// The largest difference between two values that are next to each other in size.
  package var widestGap: Double? {
    let ordered: [Double] = sorted()
    return zip(ordered, ordered.dropFirst()).map { $1 - $0 }.max()
  }
}

extension Double {
  /// The nearest value from 0 to 1.
  package var clampedToUnit: Double { Swift.min(Swift.max(self, 0), 1) }

  /// 0 at `none` and beyond, 1 at `full` and beyond, and even in between.
  package func ramp(from none: Double, to full: Double) -> Double {
    ((self - none) / (full - none)).clampedToUnit
  }
}
