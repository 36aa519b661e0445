/// The kinds of element that can be followed.
package enum Shape: String, Sendable, CaseIterable {
  case ring
  case box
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

  /// Pixels between the two centres.
  package func distance(to other: Pose) -> Double {
    ((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y)).squareRoot()
  }

  /// The pose `fraction` of the way to `other`, in place and size. Beyond 0...1 it extrapolates.
  package func moved(towards other: Pose, by fraction: Double) -> Pose {
    func mixed(_ length: KeyPath<Pose, Double>) -> Double {
      self[keyPath: length] + (other[keyPath: length] - self[keyPath: length]) * fraction
    }
    var pose: Pose = Pose(
      x: mixed(\.x), y: mixed(\.y), width: mixed(\.width), height: mixed(\.height),
      cornerRadius: mixed(\.cornerRadius))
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
