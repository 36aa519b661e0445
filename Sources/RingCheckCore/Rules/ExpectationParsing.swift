import Foundation
import RingResults

extension Expectation {
  /// "fromDiameter", "toWidth" and so on.
  private static let lengthKeys: [(key: String, end: End, length: Length)] = End.allCases.flatMap { end in
    Length.allCases.map { (end.rawValue + $0.rawValue.capitalized, end, $0) }
  }
  static let keys: [String] =
    ["expect", "failOn"] + lengthKeys.map(\.key) + [
      "diameterTolerance", "sizeTolerance", "duration", "delay", "curve",
    ]

  /// Reads the `keys` of a rule, of an entry in its `transitions`, or of the top level.
  init(in object: ConfigObject) throws(InputError) {
    func length(_ key: String) throws(InputError) -> Double? {
      try object.value(key, expected: "a number") { try $0.number.map(SettingValue.length) }
    }
    self.init()
    verdicts = try object.value("expect", expected: "a verdict or a list of verdicts") {
      try $0.all(\.string).map(SettingValue.verdicts)
    }
    failOn = try object.value("failOn", expected: #"a glitch, a list of glitches or "all""#) {
      try $0.all(\.string).map(SettingValue.glitches)
    }
    for (key, end, side) in Self.lengthKeys {
      if let value: Double = try length(key) { lengths[end, default: [:]][side] = value }
    }
    let tolerances: [Double] = [try length("sizeTolerance"), try length("diameterTolerance")].compactMap {
      $0
    }
    guard tolerances.count <= 1 else {
      throw InputError(#""sizeTolerance" and "diameterTolerance" are one setting. Keep one."#)
    }
    sizeTolerance = tolerances.first
    durationSeconds = try object.value(
      "duration", expected: #"a range of seconds, such as {"min": 0.3, "max": 0.8}"#
    ) { try ConfigObject($0).map(Self.duration) }
    delaySeconds = try object.value("delay", expected: #"a range of seconds, such as {"max": 0.1}"#) {
      try ConfigObject($0).map(Self.duration)
    }
    curve = try object.value(
      "curve", expected: #"a kind of curve, or an object such as {"kind": "spring", "duration": 0.6}"#
    ) {
      try $0.string.map { Timing(kind: try SettingValue.choice($0, "curve")) }
        ?? ConfigObject($0).map(Self.timing)
    }
  }

  private static func duration(in object: ConfigObject) throws(InputError) -> ClosedRange<Double> {
    try object.allowOnly(["min", "max"])
    let (least, most): (Double?, Double?) = (try object.time("min"), try object.time("max"))
    guard least != nil || most != nil, least ?? 0 <= most ?? .infinity else {
      throw InputError(#"give a "min", a "max", or both with the smaller as "min"."#)
    }
    return (least ?? 0)...(most ?? .infinity)
  }

  private static func timing(in object: ConfigObject) throws(InputError) -> Timing {
    try object.allowOnly(["kind", "duration", "bounce"])
    let named: Timing? = try object.value("kind", expected: "a kind of curve") {
      try $0.string.map { Timing(kind: try SettingValue.choice($0, "curve")) }
    }
    guard var timing: Timing = named else { throw InputError(#"it needs a "kind", such as "spring"."#) }
    timing.duration = try object.time("duration")
    timing.bounce = try object.value("bounce", expected: "a number from -1 to 1") {
      $0.number.flatMap { abs($0) <= 1 ? $0 : nil }
    }
    guard timing.bounce == nil || timing.kind == .spring else {
      throw InputError(#"only a spring has a "bounce". Remove it."#)
    }
    return timing
  }
}
