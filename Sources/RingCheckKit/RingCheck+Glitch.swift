import RingGeometry

extension RingCheck {
  /// A passing fault in a real scale. It fails a result only if ``Options/failOn`` names its kind.
  public struct Glitch: Sendable, Hashable, CustomStringConvertible {
    /// It is not an enum, so that a release can add a kind without breaking a `switch`.
    public struct Kind: Sendable, Hashable, CustomStringConvertible {
      /// The object is missing for a moment, and nothing covers it.
      public static let blink: Kind = Kind(.blink)
      /// Its centre or size changes in one frame, out of pace with the frames on both sides.
      public static let jump: Kind = Kind(.jump)
      /// Its corner radius pops.
      public static let corner: Kind = Kind(.corner)
      /// The picture holds in mid-flight. It may be the recorder's fault.
      public static let stall: Kind = Kind(.stall)
      /// Its content pops to a placeholder or another picture.
      public static let flash: Kind = Kind(.flash)
      /// Part of it is cut off in flight, or it pops over or under a bar.
      public static let clip: Kind = Kind(.clip)
      /// Its content is distorted by 15% or more against both rests.
      public static let stretch: Kind = Kind(.stretch)

      /// As in the JSON and on the command line, such as "blink".
      public let rawValue: String

      public var description: String { rawValue }

      init(_ kind: RingGeometry.Glitch.Kind) {
        rawValue = kind.rawValue
      }
    }

    public let kind: Kind
    /// The first frame that shows it, in seconds from the recording's first frame.
    public let time: Double
    /// In seconds: how long it lasts. For a change in one frame, such as a jump, the time since the frame before.
    public let duration: Double
    /// Its time and size in a sentence, whose wording may change.
    public let description: String
  }
}

extension Set<RingCheck.Glitch.Kind> {
  /// Every kind of glitch, as in `--fail-on all`.
  public static var all: Self { Set(RingGeometry.Glitch.Kind.allCases.map(RingCheck.Glitch.Kind.init)) }
}
