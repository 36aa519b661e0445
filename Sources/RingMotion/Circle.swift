/// A ring's place and size, in pixels from the top left corner of the top left pixel.
package struct Circle: Sendable, Hashable {
  package var x: Double
  package var y: Double
  /// Along the middle of a stroke, or the edge of a disc.
  package var diameter: Double

  package var radius: Double { diameter / 2 }

  package init(x: Double, y: Double, diameter: Double) {
    self.x = x
    self.y = y
    self.diameter = diameter
  }

  /// Pixels between the two centres.
  package func distance(to other: Circle) -> Double {
    ((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y)).squareRoot()
  }

  /// The circle `fraction` of the way to `other`, in place and size. Beyond 0...1 it extrapolates.
  package func moved(towards other: Circle, by fraction: Double) -> Circle {
    Circle(
      x: x + (other.x - x) * fraction, y: y + (other.y - y) * fraction,
      diameter: diameter + (other.diameter - diameter) * fraction)
  }
}
