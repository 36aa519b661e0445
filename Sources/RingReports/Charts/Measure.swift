import RingGeometry
import RingResults

/// What a chart or table shows for each sample.
enum Measure: String {
  case diameter = "Diameter"
  case width = "Width"
  case height = "Height"
  case cornerRadius = "Corner radius"
  case x = "Centre x"
  case y = "Centre y"
  case opacity = "Opacity"

  /// A slide along one axis strays from it by less than this share of its way.
  private static let minAxisShare: Double = 0.1

  /// A ring has one size to show, and a box two.
  static func sizes(of transition: Transition) -> [Measure] {
    transition.hasSides ? [.width, .height] : [.diameter]
  }

  /// Those that the transition is about.
  static func changing(in transition: Transition) -> [Measure] {
    switch transition.gauge.measure {
    case .size: sizes(of: transition)
    case .opacity: [.opacity]
    case .place:
      [.x, .y].filter {
        abs($0.of(transition.to) - $0.of(transition.from)) >= minAxisShare
          * transition.from.distance(to: transition.to)
      }
    }
  }

  func title(in units: Units) -> String { "\(rawValue) (\(self == .opacity ? "%" : units.symbol))" }

  /// In pixels, or as a share.
  func of(_ pose: Pose, opacity: Double = 1) -> Double {
    switch self {
    case .diameter: pose.diameter
    case .width: pose.width
    case .height: pose.height
    case .cornerRadius: pose.cornerRadius
    case .x: pose.x
    case .y: pose.y
    case .opacity: opacity
    }
  }

  func of(_ sample: Sample) -> Double { of(sample.pose, opacity: sample.opacity) }

  /// One of its values, in the unit of its title.
  func shown(_ value: Double, in units: Units) -> Double {
    self == .opacity ? 100 * value : units.converted(value)
  }
}
