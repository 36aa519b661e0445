import RingCheckCore

extension RingCheck {
  /// What to expect and where to look. Each property means what the flag of its name does.
  public struct Options: Sendable, Hashable {
    /// The verdicts that pass. `inconclusive` never can.
    public var expect: Set<Verdict>
    /// The exact number of transitions required, or nil for one or more.
    public var count: Int?
    /// Seconds from the first frame at which to start.
    public var from: Double?
    /// Seconds from the first frame at which to stop.
    public var to: Double?
    /// The part of the picture to look at.
    public var region: Region?
    /// Pixels per point. It makes a result's `description` speak in points; its numbers stay pixels.
    public var scale: Double?

    public init(
      expect: Set<Verdict> = [.scale], count: Int? = nil, from: Double? = nil, to: Double? = nil,
      region: Region? = nil, scale: Double? = nil
    ) {
      self.expect = expect
      self.count = count
      self.from = from
      self.to = to
      self.region = region
      self.scale = scale
    }

    func settings() throws(InputError) -> Settings {
      var settings: Settings = Settings()
      settings.verdicts = try SettingValue.verdicts(expect.map(\.rawValue))
      if let count { settings.count = try SettingValue.count(count) }
      if let from { settings.fromSeconds = try SettingValue.time(from) }
      if let to { settings.toSeconds = try SettingValue.time(to) }
      if let region {
        settings.region = try SettingValue.region([region.x, region.y, region.width, region.height])
      }
      if let scale { settings.pixelsPerPoint = try SettingValue.scale(scale) }
      return settings
    }
  }

  /// A rectangle in pixels, from the top left corner of the upright picture.
  public struct Region: Sendable, Hashable {
    public var x: Int
    public var y: Int
    public var width: Int
    public var height: Int

    public init(x: Int, y: Int, width: Int, height: Int) {
      self.x = x
      self.y = y
      self.width = width
      self.height = height
    }
  }
}
