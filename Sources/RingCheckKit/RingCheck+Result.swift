import RingGeometry
import RingReports
import RingResults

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
      transitions = result.transitions.map { Transition($0.transition, units: result.units) }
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

  /// An element that changes its size, moves, comes or goes.
  public struct Transition: Sendable, Hashable {
    /// The element's name, if it was named.
    public let element: String?
    public let verdict: Verdict
    /// When the motion begins, in seconds from the first frame.
    public let start: Double
    /// When it is within 1% of rest, in seconds from the first frame.
    public let end: Double
    /// Seconds from the `actionTime` of the elements file to `start`, for the element's next transition after it.
    public let delay: Double?
    /// For an entrance, where the element begins to show.
    public let from: Element
    /// For an exit, where it ceases to show.
    public let to: Element
    /// Whether the element comes into sight.
    public let isEntrance: Bool
    /// Whether it goes out of sight.
    public let isExit: Bool
    /// In time order. Only a `scale`, a `slide` and a `fade` have any.
    public let glitches: [Glitch]
    /// Milliseconds by which frames came late, for each second of the flight. The recorder may be to blame.
    /// Nil with too few frames to tell.
    public let hitchRatio: Double?

    init(_ transition: RingGeometry.Transition, units: Units) {
      element = transition.element
      verdict = Verdict(transition.verdict)
      start = transition.start
      end = transition.end
      delay = transition.delay
      (isEntrance, isExit) = (transition.kind == .entrance, transition.kind == .exit)
      from = Element(transition.from)
      to = Element(transition.to)
      glitches = transition.glitches.map {
        Glitch(
          kind: Glitch.Kind($0.kind), time: $0.time, duration: $0.duration,
          description: describe($0, in: transition, units: units))
      }
      hitchRatio = transition.evidence.hitchMillisecondsPerSecond
    }
  }

  /// Another name for ``Element``.
  public typealias Ring = Element

  /// An element at rest, in pixels from the top left corner of the upright picture.
  public struct Element: Sendable, Hashable {
    /// Of its centre.
    public let x: Double
    /// Of its centre.
    public let y: Double
    /// Along the middle of a stroke, or the edge of a disc. For a box, the side of a square of its area.
    public let diameter: Double
    /// A ring's is its diameter.
    public let width: Double
    /// A ring's is its diameter.
    public let height: Double
    /// A ring's is half its diameter.
    public let cornerRadius: Double
    /// Whether it is circular. Named text or an icon is neither a ring nor a box.
    public let isRing: Bool
    /// Whether it is a rectangle with any corner radius.
    public let isBox: Bool

    init(_ pose: Pose) {
      (x, y, diameter) = (pose.x, pose.y, pose.diameter)
      (width, height, cornerRadius) = (pose.width, pose.height, pose.cornerRadius)
      (isRing, isBox) = (pose.shape == .ring, pose.shape == .box)
    }
  }

  /// What is on screen between an element's two rests. It is not an enum, so that a release can add a verdict
  /// without breaking a `switch`.
  public struct Verdict: Sendable, Hashable, CustomStringConvertible {
    /// One object passes through the sizes in between and arrives.
    public static let scale: Verdict = Verdict(.scale)
    /// One object keeps its size and makes the whole journey.
    public static let slide: Verdict = Verdict(.slide)
    /// One object fades in or out where it rests.
    public static let fade: Verdict = Verdict(.fade)
    /// Two objects. At least one travels, and one gives way to the other.
    public static let slideCrossfade: Verdict = Verdict(.slideCrossfade)
    /// Two objects of fixed size. Neither travels.
    public static let crossfade: Verdict = Verdict(.crossfade)
    /// Two objects that each grow or shrink in their own place while fading.
    public static let zoomCrossfade: Verdict = Verdict(.zoomCrossfade)
    /// One object travels, and its size or its place jumps.
    public static let slideSnap: Verdict = Verdict(.slideSnap)
    /// Before and after, with no frame between.
    public static let cut: Verdict = Verdict(.cut)
    /// Too few frames, or evidence that conflicts.
    public static let inconclusive: Verdict = Verdict(.inconclusive)

    /// As in the JSON and on the command line, such as "slide-crossfade".
    public let rawValue: String

    public var description: String { rawValue }

    init(_ verdict: RingGeometry.Verdict) {
      rawValue = verdict.rawValue
    }
  }
}
