import RingGeometry

/// Which elements to look for.
package enum ShapeChoice: String, Sendable, CaseIterable {
  case rings
  case all

  var shapes: Set<Shape> { self == .all ? [.ring, .box] : [.ring] }
}
