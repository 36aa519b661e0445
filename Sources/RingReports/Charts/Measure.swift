import RingGeometry
import RingResults

/// A length that a chart or table shows for each sample.
enum Measure: String {
  case diameter = "Diameter"
  case width = "Width"
  case height = "Height"
  case cornerRadius = "Corner radius"
  case x = "Centre x"
  case y = "Centre y"

  /// A ring has one size to show, and a box two.
  static func sizes(of transition: Transition) -> [Measure] {
    transition.hasSides ? [.width, .height] : [.diameter]
  }

  func title(in units: Units) -> String { "\(rawValue) (\(units.symbol))" }

  /// In pixels.
  func of(_ pose: Pose) -> Double {
    switch self {
    case .diameter: pose.diameter
    case .width: pose.width
    case .height: pose.height
    case .cornerRadius: pose.cornerRadius
    case .x: pose.x
    case .y: pose.y
    }
  }
}
