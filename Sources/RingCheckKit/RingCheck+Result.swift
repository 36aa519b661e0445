import RingMotion
import RingReports

extension RingCheck {
  /// What was found in one recording.
  public struct Result: Sendable, CustomStringConvertible {
    public let status: Status
    /// In order of their start.
    public let transitions: [Transition]
    /// What the command prints: the evidence, and for a failure the likely cause and fix.
    /// Its wording may change.
    public let description: String

    /// Whether there is at least one transition, all are as expected, and the file is whole.
    public var passed: Bool { status == .pass }

    init(_ result: RecordingResult) {
      status = result.status == .pass ? .pass : result.status == .fail ? .fail : .inconclusive
      transitions = result.transitions.map { Transition($0.transition) }
      description = TextFormat().block(for: result)
    }
  }

  /// How a recording came out. These three are all there will be.
  public enum Status: Sendable, Hashable {
    /// At least one transition, and all as expected.
    case pass
    /// A transition, or their count, is not as expected.
    case fail
    /// No transition, an inconclusive one, or a damaged recording that would otherwise pass.
    case inconclusive
  }

  /// A ring at rest at one size, then at rest at another.
  public struct Transition: Sendable, Hashable {
    public let verdict: Verdict
    /// When the motion begins, in seconds from the first frame.
    public let start: Double
    /// When it is within 1% of rest, in seconds from the first frame.
    public let end: Double
    public let from: Ring
    public let to: Ring

    init(_ transition: RingMotion.Transition) {
      verdict = Verdict(transition.verdict)
      start = transition.start
      end = transition.end
      from = Ring(transition.from)
      to = Ring(transition.to)
    }
  }

  /// A ring at rest, in pixels from the top left corner of the upright picture.
  public struct Ring: Sendable, Hashable {
    /// Of its centre.
    public let x: Double
    /// Of its centre.
    public let y: Double
    /// Along the middle of a stroke, or the edge of a disc.
    public let diameter: Double

    init(_ pose: Pose) {
      (x, y, diameter) = (pose.x, pose.y, pose.diameter)
    }
  }

  /// What is on screen between a ring's two rests. It is not an enum, so that a release can add a verdict
  /// without breaking a `switch`.
  public struct Verdict: Sendable, Hashable, CustomStringConvertible {
    /// The ring passes through the sizes in between and arrives.
    public static let scale: Verdict = Verdict(.scale)
    /// Two rings of fixed size. At least one travels, and one gives way to the other.
    public static let slideCrossfade: Verdict = Verdict(.slideCrossfade)
    /// Two rings of fixed size. Neither travels.
    public static let crossfade: Verdict = Verdict(.crossfade)
    /// Two rings that each grow or shrink in their own place while fading.
    public static let zoomCrossfade: Verdict = Verdict(.zoomCrossfade)
    /// One ring travels at a fixed size, and its size jumps in one frame.
    public static let slideSnap: Verdict = Verdict(.slideSnap)
    /// Before and after, with no frame between.
    public static let cut: Verdict = Verdict(.cut)
    /// Too few frames, or evidence that conflicts.
    public static let inconclusive: Verdict = Verdict(.inconclusive)

    /// As in the JSON and on the command line, such as "slide-crossfade".
    public let rawValue: String

    public var description: String { rawValue }

    init(_ verdict: RingMotion.Verdict) {
      rawValue = verdict.rawValue
    }
  }
}
