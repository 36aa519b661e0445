import RingImaging
import RingMotion

/// Where to look in a recording and what to expect there. Nil means not set, so that flags and
/// rules can be laid over one another.
package struct Settings: Sendable, Equatable {
  package var fromSeconds: Double?
  package var toSeconds: Double?
  package var region: PixelRect?
  package var pixelsPerPoint: Double?
  /// The verdicts that pass. `scale` when not set.
  package var verdicts: [Verdict]?
  package var count: Int?
  package var skipsEmpty: Bool?
  /// In points, which are pixels unless `pixelsPerPoint` is set.
  package var fromDiameterPt: Double?
  package var toDiameterPt: Double?
  package var diameterTolerancePt: Double?
  package var durationSeconds: ClosedRange<Double>?

  package init() {}

  /// These settings, with each one that `other` sets taken from there.
  package func overridden(by other: Settings) -> Settings {
    var merged: Settings = other
    func inherit<Value>(_ key: WritableKeyPath<Settings, Value?>) {
      merged[keyPath: key] = other[keyPath: key] ?? self[keyPath: key]
    }
    inherit(\.fromSeconds)
    inherit(\.toSeconds)
    inherit(\.pixelsPerPoint)
    inherit(\.region)
    inherit(\.verdicts)
    inherit(\.count)
    inherit(\.skipsEmpty)
    inherit(\.fromDiameterPt)
    inherit(\.toDiameterPt)
    inherit(\.diameterTolerancePt)
    inherit(\.durationSeconds)
    return merged
  }

  /// Throws if the time window holds no time.
  package func validateWindow() throws(InputError) {
    guard let toSeconds, toSeconds <= fromSeconds ?? 0 else { return }
    throw InputError("the time window is empty: `to` must be later than `from`")
  }
}
