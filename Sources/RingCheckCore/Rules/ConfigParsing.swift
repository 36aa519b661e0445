import Foundation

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
    guard let root: ConfigObject = ConfigObject(try JSONParser.parse(text)) else {
      throw InputError(#"expected an object, such as {"version": 1, "rules": []}."#)
    }
    let version: Int? = try root.value("version", expected: "the number \(Self.version)", \.integer)
    // A later version has keys of its own, so this comes before any complaint about those.
    if let version, version != Self.version {
      throw InputError(
        "this ringcheck reads version \(Self.version), not \(version). Correct it, or update ringcheck.")
    }
    try root.allowOnly(["version", "rules"] + Self.settingKeys)
    guard version != nil else { throw InputError(#"there is no version. Add "version": \#(Self.version)."#) }
    defaults = try Self.settings(in: root)

    let objects: [ConfigObject]? = try root.value("rules", expected: "a list of objects") {
      $0.all(ConfigObject.init)
    }
    var globs: Set<String> = []
    for (index, object) in (objects ?? []).enumerated() {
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
    guard let glob: String = try object.value("match", expected: "a glob in quotes", \.string), !glob.isEmpty
    else {
      throw InputError(#"it needs a "match" with a glob, such as "TimerTests/*"."#)
    }
    return Rule(glob: glob, settings: try settings(in: object))
  }

  private static func settings(in object: ConfigObject) throws(InputError) -> Settings {
    func length(_ key: String) throws(InputError) -> Double? {
      try object.value(key, expected: "a number") { try $0.number.map(SettingValue.length) }
    }
    var settings: Settings = Settings()
    settings.verdicts = try object.value("expect", expected: "a verdict or a list of verdicts") {
      try $0.all(\.string).map(SettingValue.verdicts)
    }
    settings.count = try object.value("count", expected: "a whole number") {
      try $0.integer.map(SettingValue.count)
    }
    settings.skipsEmpty = try object.value("skipEmpty", expected: "true or false", \.bool)
    settings.fromSeconds = try time("from", in: object)
    settings.toSeconds = try time("to", in: object)
    settings.region = try object.value("region", expected: "[x, y, w, h] in whole pixels") {
      try $0.string.map(SettingValue.region) ?? $0.all(\.integer).map(SettingValue.region)
    }
    settings.pixelsPerPoint = try object.value("scale", expected: "a number of pixels per point") {
      try $0.number.map(SettingValue.scale)
    }
    settings.fromDiameterPt = try length("fromDiameter")
    settings.toDiameterPt = try length("toDiameter")
    settings.diameterTolerancePt = try length("diameterTolerance")
    settings.durationSeconds = try object.value(
      "duration", expected: #"a range of seconds, such as {"min": 0.3, "max": 0.8}"#
    ) { try ConfigObject($0).map(duration) }
    try settings.validateWindow()
    return settings
  }

  private static func time(_ key: String, in object: ConfigObject) throws(InputError) -> Double? {
    try object.value(key, expected: #"seconds or "m:ss""#) {
      try $0.string.map(SettingValue.time) ?? $0.number.map(SettingValue.time)
    }
  }

  private static func duration(in object: ConfigObject) throws(InputError) -> ClosedRange<Double> {
    try object.allowOnly(["min", "max"])
    let (least, most): (Double?, Double?) = (try time("min", in: object), try time("max", in: object))
    guard least != nil || most != nil, least ?? 0 <= most ?? .infinity else {
      throw InputError(#"give a "min", a "max", or both with the smaller as "min"."#)
    }
    return (least ?? 0)...(most ?? .infinity)
  }
}
