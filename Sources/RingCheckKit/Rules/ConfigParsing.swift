import Foundation
import RingMotion

extension Config {
  private static let version: Int = 1
  private static let settingKeys: [String] = [
    "expect", "count", "skipEmpty", "from", "to", "region", "scale", "fromDiameter", "toDiameter",
    "diameterTolerance", "duration",
  ]

  package init(contentsOfFile path: String) throws(InputError) {
    do {
      try self.init(parsing: readSmallFile(atPath: path))
    } catch {
      throw error.within(path)
    }
  }

  package init(parsing text: Data) throws(InputError) {
    self.init()
    guard !text.isEmpty else { throw InputError(#"the file is empty. Start it with {"version": 1}."#) }
    let root: ConfigObject = try ConfigObject(text: text)
    let version: Int? = try root.value("version", expected: "the number \(Self.version)")
    // A later version has keys of its own, so this comes before any complaint about those.
    if let version, version != Self.version {
      throw InputError("this ringcheck reads version \(Self.version), not \(version). Update ringcheck.")
    }
    try root.allowOnly(["version", "rules"] + Self.settingKeys)
    guard version != nil else { throw InputError(#"there is no version. Add "version": \#(Self.version)."#) }
    defaults = try Self.settings(in: root)

    let objects: [ConfigObject] = try root.value("rules", expected: "a list of objects") ?? []
    var globs: Set<String> = []
    for (index, object) in objects.enumerated() {
      do throws(InputError) {
        let rule: Rule = try Self.rule(in: object)
        guard globs.insert(rule.glob).inserted else {
          throw InputError(
            "an earlier rule also matches \(quoted(rule.glob)), and would be overridden. Merge them.")
        }
        rules.append(rule)
      } catch {
        throw error.within("rule \(index + 1)")
      }
    }
  }

  private static func rule(in object: ConfigObject) throws(InputError) -> Rule {
    try object.allowOnly(["match"] + settingKeys)
    guard let glob: String = try object.value("match", expected: "a glob in quotes"), !glob.isEmpty else {
      throw InputError(#"it needs a "match" with a glob, such as "TimerTests/*"."#)
    }
    return Rule(glob: glob, settings: try settings(in: object))
  }

  private static func settings(in object: ConfigObject) throws(InputError) -> Settings {
    var settings: Settings = Settings()
    settings.verdicts = try object.value("expect", expected: "a verdict or a list of verdicts", verdicts)
    settings.count = try object.value("count", expected: "a whole number") {
      (count: Int) throws(InputError) in try SettingValue.count(count)
    }
    settings.skipsEmpty = try object.value("skipEmpty", expected: "true or false")
    settings.fromSeconds = try object.value("from", expected: #"seconds or "m:ss""#, time)
    settings.toSeconds = try object.value("to", expected: #"seconds or "m:ss""#, time)
    settings.region = try object.value("region", expected: "[x, y, w, h] in whole pixels") {
      (region: TextOr<[Int]>) throws(InputError) in
      switch region {
      case .text(let text): try SettingValue.region(text)
      case .value(let numbers): try SettingValue.region(numbers)
      }
    }
    settings.pixelsPerPoint = try object.value("scale", expected: "a number of pixels per point") {
      (scale: Double) throws(InputError) in try SettingValue.scale(scale)
    }
    settings.fromDiameterPt = try object.value("fromDiameter", expected: "a number", SettingValue.length)
    settings.toDiameterPt = try object.value("toDiameter", expected: "a number", SettingValue.length)
    settings.diameterTolerancePt = try object.value(
      "diameterTolerance", expected: "a number", SettingValue.length)
    settings.durationSeconds = try object.value(
      "duration", expected: #"a range of seconds, such as {"min": 0.3, "max": 0.8}"#, duration)
    try settings.validateWindow()
    return settings
  }

  private static func verdicts(_ stored: TextOr<[String]>) throws(InputError) -> [Verdict] {
    switch stored {
    case .text(let text): try SettingValue.verdicts([text])
    case .value(let entries): try SettingValue.verdicts(entries)
    }
  }

  private static func time(_ stored: TextOr<Double>) throws(InputError) -> Double {
    switch stored {
    case .text(let text): try SettingValue.time(text)
    case .value(let seconds): try SettingValue.time(seconds)
    }
  }

  private static func duration(_ object: ConfigObject) throws(InputError) -> ClosedRange<Double> {
    try object.allowOnly(["min", "max"])
    let least: Double? = try object.value("min", expected: "seconds", time)
    let most: Double? = try object.value("max", expected: "seconds", time)
    guard least != nil || most != nil, least ?? 0 <= most ?? .infinity else {
      throw InputError(#"give a "min", a "max", or both with the smaller as "min"."#)
    }
    return (least ?? 0)...(most ?? .infinity)
  }
}
