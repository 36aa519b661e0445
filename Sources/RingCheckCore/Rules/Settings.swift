import RingImaging
import RingResults

/// Where to look in a recording and what to expect there. Nil means not set, so that flags and
/// rules can be laid over one another.
package struct Settings: Sendable, Equatable {
  /// The screen's true width over its height.
  package var aspect: Double?
  package var frameRate: Double?
  package var fromSeconds: Double?
  package var toSeconds: Double?
  package var region: PixelRect?
  /// `all` when not set.
  package var shapes: ShapeChoice?
  /// They are judged together with those of the recording's own elements file.
  package var elements: ElementList?
  package var minSizePx: Double?
  package var ignoredAreas: [PixelRect]?
  package var pixelsPerPoint: Double?
  package var platform: Platform?
  /// For every transition. Its lengths are points, which are pixels unless `pixelsPerPoint` is set.
  package var expectation: Expectation = Expectation()
  /// For each transition in order, laid over `expectation`.
  package var transitions: [Expectation]?
  package var count: Int?
  package var skipsEmpty: Bool?
  package var allowsInconclusive: Bool?

  package init() {}

  /// These settings, with each one that `other` sets taken from there.
  package func overridden(by other: Settings) -> Settings {
    var merged: Settings = other
    func inherit<Value>(_ key: WritableKeyPath<Settings, Value?>) {
      merged[keyPath: key] = other[keyPath: key] ?? self[keyPath: key]
    }
    inherit(\.aspect)
    inherit(\.frameRate)
    inherit(\.fromSeconds)
    inherit(\.toSeconds)
    inherit(\.region)
    inherit(\.shapes)
    // An empty list names nothing, and must not quietly undo a name.
    merged.elements = other.elements?.elements.isEmpty == false ? other.elements : elements
    inherit(\.minSizePx)
    inherit(\.ignoredAreas)
    inherit(\.pixelsPerPoint)
    inherit(\.platform)
    inherit(\.transitions)
    inherit(\.count)
    inherit(\.skipsEmpty)
    inherit(\.allowsInconclusive)
    merged.expectation = expectation.overridden(by: other.expectation)
    return merged
  }

  /// Throws if the time window holds no time.
  package func validateWindow() throws(InputError) {
    guard let toSeconds, toSeconds <= fromSeconds ?? 0 else { return }
    throw InputError("the time window is empty: `to` must be later than `from`")
  }
}
