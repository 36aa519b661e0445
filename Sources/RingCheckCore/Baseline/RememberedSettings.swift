import RingImaging
import RingResults

/// The settings that decide what is seen in a recording, as a baseline keeps them: in the form of a rule.
struct RememberedSettings: Encodable, Sendable, Equatable {
  enum Key: String, CodingKey, CaseIterable {
    case aspect, frameRate, from, ignore, minSize, region, shapes, to
  }

  /// Only those keys are set, and none that says what the default does.
  private(set) var settings = Settings()

  /// Nil if all are at their defaults.
  init?(_ all: Settings) {
    (settings.aspect, settings.frameRate) = (all.aspect, all.frameRate)
    (settings.toSeconds, settings.region) = (all.toSeconds, all.region)
    settings.fromSeconds = all.fromSeconds == 0 ? nil : all.fromSeconds
    settings.ignoredAreas = all.ignoredAreas == [] ? nil : all.ignoredAreas
    settings.minSizePx = all.minSizePx == 0 ? nil : all.minSizePx
    settings.shapes = all.shapes == .all ? nil : all.shapes
    if settings == Settings() { return nil }
  }

  /// Each as its flag would give it, such as "`--shapes rings`".
  var flags: [String] {
    func words(_ area: PixelRect) -> String { Self.numbers(area).map(String.init).joined(separator: ",") }
    let flags: [String?] = [
      settings.shapes.map { "shapes \($0.rawValue)" }, settings.fromSeconds.map { "from \(trimmed($0, 3))" },
      settings.toSeconds.map { "to \(trimmed($0, 3))" }, settings.region.map { "region \(words($0))" },
      settings.minSizePx.map { "min-size \(trimmed($0, 1))" },
      settings.aspect.map { "aspect \(trimmed($0, 4)):1" },
      settings.frameRate.map { "frame-rate \(trimmed($0, 3))" },
    ]
    return (flags.compactMap { $0 } + (settings.ignoredAreas ?? []).map { "ignore \(words($0))" })
      .map { "`--\($0)`" }
  }

  func encode(to encoder: any Encoder) throws {
    var container: KeyedEncodingContainer<Key> = encoder.container(keyedBy: Key.self)
    try container.encodeIfPresent(settings.aspect.map { "\($0):1" }, forKey: .aspect)
    try container.encodeIfPresent(settings.frameRate, forKey: .frameRate)
    try container.encodeIfPresent(settings.fromSeconds, forKey: .from)
    try container.encodeIfPresent(settings.ignoredAreas?.map(Self.numbers), forKey: .ignore)
    try container.encodeIfPresent(settings.minSizePx, forKey: .minSize)
    try container.encodeIfPresent(settings.region.map(Self.numbers), forKey: .region)
    try container.encodeIfPresent(settings.shapes?.rawValue, forKey: .shapes)
    try container.encodeIfPresent(settings.toSeconds, forKey: .to)
  }

  private static func numbers(_ area: PixelRect) -> [Int] { [area.x, area.y, area.width, area.height] }
}

extension RememberedSettings? {
  /// "`--shapes rings` and `--from 2`"
  var wording: String { map { listed($0.flags, joiner: "and") } ?? "the default settings" }
}
