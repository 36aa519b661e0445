import Foundation
import RingCheckCore
import RingImaging
import RingResults

extension RingCheck {
  /// What to expect and where to look. Each property means what the flag of its name does.
  public struct Options: Sendable, Hashable {
    /// The verdicts that pass. `inconclusive` never can. Until it is set it is `[.scale]`, and these pass too: a
    /// move's `slide`, the `slide` or `fade` of an entrance or an exit, and the fakes that a baseline knows.
    public var expect: Set<Verdict> {
      get { statedVerdicts ?? [.scale] }
      set { statedVerdicts = newValue }
    }
    private var statedVerdicts: Set<Verdict>?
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
    /// The glitches that fail. Others are only reported.
    public var failOn: Set<Glitch.Kind>
    /// Whether a transition with too few frames, or one that is cut off, counts neither for nor against.
    public var allowInconclusive: Bool
    /// A baseline that the command saved, to hold the recording to.
    public var baseline: URL?
    /// Transitions whose larger rest is under this many pixels are left out.
    public var minSize: Double?
    /// Transitions with a rest centred in one of these are left out.
    public var ignore: [Region]
    /// The framework that a result's `description` gives advice for.
    public var platform: Platform?
    /// The screen's true width over its height, for a recording that was stretched.
    public var aspect: Double?
    /// Frames a second, for a folder of numbered pictures or a raw stream.
    public var frameRate: Double?
    /// Which elements to look for.
    public var shapes: Shapes
    /// The elements to judge, together with those of the recording's elements file. If there are any, no
    /// others are looked for.
    public var elements: [NamedElement]

    public init(
      expect: Set<Verdict>? = nil, count: Int? = nil, from: Double? = nil, to: Double? = nil,
      region: Region? = nil, scale: Double? = nil, failOn: Set<Glitch.Kind> = [],
      allowInconclusive: Bool = false,
      baseline: URL? = nil, minSize: Double? = nil, ignore: [Region] = [], platform: Platform? = nil,
      aspect: Double? = nil, frameRate: Double? = nil, shapes: Shapes = .all, elements: [NamedElement] = []
    ) {
      statedVerdicts = expect
      self.count = count
      self.from = from
      self.to = to
      self.region = region
      self.scale = scale
      self.failOn = failOn
      self.allowInconclusive = allowInconclusive
      self.baseline = baseline
      self.minSize = minSize
      self.ignore = ignore
      self.platform = platform
      self.aspect = aspect
      self.frameRate = frameRate
      self.shapes = shapes
      self.elements = elements
    }

    func settings() throws(InputError) -> Settings {
      var settings: Settings = Settings()
      if statedVerdicts != nil {
        settings.expectation.verdicts = try SettingValue.verdicts(expect.map(\.rawValue))
      }
      settings.expectation.failOn = try SettingValue.glitches(failOn.map(\.rawValue))
      if let count { settings.count = try SettingValue.count(count) }
      if let from { settings.fromSeconds = try SettingValue.time(from) }
      if let to { settings.toSeconds = try SettingValue.time(to) }
      if let region { settings.region = try SettingValue.region(region.rectangle()) }
      if let scale { settings.pixelsPerPoint = try SettingValue.scale(scale) }
      if let minSize { settings.minSizePx = try SettingValue.minSize(minSize) }
      if let aspect { settings.aspect = try SettingValue.aspect(aspect) }
      if let frameRate { settings.frameRate = try SettingValue.frameRate(frameRate) }
      // What is left at its default stays unset, so that a baseline can supply it.
      if !ignore.isEmpty {
        settings.ignoredAreas = try ignore.map { (area) throws(InputError) in try area.rectangle() }
      }
      settings.allowsInconclusive = allowInconclusive
      settings.platform = platform?.value
      if shapes != .all { settings.shapes = shapes.value }
      settings.elements = try ElementList(
        elements.map { (element) throws(InputError) in try element.value() }, unit: .pixels)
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

    func rectangle() throws(InputError) -> PixelRect { try SettingValue.rectangle([x, y, width, height]) }
  }

  /// Which elements to look for. More choices may come.
  public struct Shapes: Sendable, Hashable {
    /// Circular elements alone.
    public static let rings: Shapes = Shapes(value: .rings)
    /// Rings, and boxes such as photos and cards.
    public static let all: Shapes = Shapes(value: .all)

    let value: ShapeChoice
  }

  /// The framework that an app is written in. More may come.
  public struct Platform: Sendable, Hashable {
    public static let swiftUI: Platform = Platform(value: .swiftUI)
    public static let uiKit: Platform = Platform(value: .uiKit)
    public static let compose: Platform = Platform(value: .compose)
    public static let androidViews: Platform = Platform(value: .androidViews)
    public static let flutter: Platform = Platform(value: .flutter)
    public static let reactNative: Platform = Platform(value: .reactNative)
    public static let web: Platform = Platform(value: .web)

    let value: RingResults.Platform
  }
}
