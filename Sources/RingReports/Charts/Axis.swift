import Foundation

/// A range of values laid along a range of chart coordinates.
struct Axis {
  let values: ClosedRange<Double>
  /// The coordinates of the lowest and the highest value.
  let ends: (low: Double, high: Double)

  func position(of value: Double) -> Double {
    let share: Double = (value - values.lowerBound) / (values.upperBound - values.lowerBound)
    return ends.low + (ends.high - ends.low) * (share > 0 ? min(share, 1) : 0)
  }

  /// About `count` round values inside the range.
  func ticks(about count: Int) -> [Double] {
    let step: Double = Self.roundStep(atLeast: (values.upperBound - values.lowerBound) / Double(count))
    let first: Double = (values.lowerBound / step).rounded(.up)
    return (0...count).map { (first + Double($0)) * step }.filter { $0 <= values.upperBound + step / 1000 }
  }

  /// The ticks of a panel that has room for three.
  var endsAndMiddle: [Double] {
    [values.lowerBound, (values.lowerBound + values.upperBound) / 2, values.upperBound]
  }

  /// Between round values on either side of all `values`, and at least `minLength` long.
  static func range(covering values: [Double], minLength: Double) -> ClosedRange<Double> {
    let (least, most): (Double, Double) = (values.min() ?? 0, values.max() ?? 0)
    let padding: Double = max(minLength - (most - least), 0) / 2
    let step: Double = roundStep(atLeast: (most - least + 2 * padding) / 10)
    let low: Double = ((least - padding) / step).rounded(.down) * step
    let high: Double = ((most + padding) / step).rounded(.up) * step
    return low < high && (high - low).isFinite ? low...high : 0...1
  }

  /// From 0 to a round value a little above `highest`.
  static func rangeFromZero(covering highest: Double) -> ClosedRange<Double> {
    guard highest.isFinite, highest > 0 else { return 0...1 }
    let step: Double = roundStep(atLeast: highest / 10)
    return 0...((highest * 1.03 / step).rounded(.up) * step)
  }

  /// 1, 2 or 5 times a power of ten.
  private static func roundStep(atLeast least: Double) -> Double {
    let power: Double = pow(10, log10(least).rounded(.down))
    return [1, 2, 5].map { $0 * power }.first { $0 >= least } ?? 10 * power
  }
}
