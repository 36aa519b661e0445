import RingGeometry

/// Words lengths in pixels, or in points once the pixels per point are known.
package struct Units: Sendable, Hashable {
  package var pixelsPerPoint: Double?

  package var symbol: String { pixelsPerPoint == nil ? "px" : "pt" }

  package init(pixelsPerPoint: Double? = nil) {
    self.pixelsPerPoint = pixelsPerPoint
  }

  package func converted(_ pixels: Double) -> Double { pixels / (pixelsPerPoint ?? 1) }

  /// "220 pt"
  package func length(_ pixels: Double) -> String { "\(fixed(converted(pixels), 0)) \(symbol)" }

  /// "220 pt" for a ring, and "390×300 pt" for any other shape.
  package func size(_ pose: Pose) -> String {
    pose.shape == .ring ? length(pose.diameter) : "\(fixed(converted(pose.width), 0))×\(length(pose.height))"
  }

  /// "(195, 350)"
  package func point(x: Double, y: Double) -> String {
    "(\(fixed(converted(x), 0)), \(fixed(converted(y), 0)))"
  }

  /// "220 pt at (195, 350)"
  package func place(_ pose: Pose) -> String { "\(size(pose)) at \(point(x: pose.x, y: pose.y))" }

  /// "16,120,48,48 pt": the top left corner and the size, as an element is named.
  package func rectangle(_ pose: Pose) -> String {
    [pose.x - pose.width / 2, pose.y - pose.height / 2, pose.width, pose.height]
      .map { fixed(converted($0), 0) }.joined(separator: ",") + " \(symbol)"
  }

  /// "660 px at (585, 1050) → 150 px at (1023, 147)", or "entrance, 240×48 px at (195, 600)" for one that stays put.
  package func route(from: Pose, to: Pose, kind: Transition.Kind = .resize) -> String {
    (kind.hasOneRest ? "\(kind.rawValue), " : "") + place(from)
      + (kind.hasOneRest && from == to ? "" : " → \(place(to))")
  }
}
