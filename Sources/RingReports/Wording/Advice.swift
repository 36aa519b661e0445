import RingGeometry
import RingResults

/// What to do about a fault. Its sentences are Markdown whose only markup is `code`, so that they read as
/// plain text too.
struct Advice: Hashable {
  /// Code with the fault, and the same put right.
  struct Example: Hashable {
    /// As a Markdown fence names it.
    var language: String
    var before: String
    var after: String
  }

  var cause: String?
  var fix: String
  var example: Example?
  /// Whether another `--platform` would give other advice, and none was named.
  private(set) var lacksPlatform: Bool = false
  /// What introduces the cause. A transition may have several glitches, so it names which.
  private(set) var causeLabel: String = "Likely cause"

  /// Said once wherever advice `lacksPlatform`.
  static let platformHint: String =
    "For another framework's fix, add `--platform` with "
    + listed(Platform.allCases.dropFirst().map(\.rawValue), joiner: "or") + "."
}

extension Advice {
  init(on fault: Fault, platform: Platform?) {
    let general: Advice = Self.general(on: fault)
    let entry: Advice? = (adviceTable[fault] ?? contentAdviceTable[fault] ?? motionAdviceTable[fault])?[
      platform ?? .swiftUI]
    self = entry ?? general
    if case .glitch(let kind) = fault { causeLabel += " of the \(kind.noun)" }
    guard let entry, platform == nil else { return }
    cause = general.cause
    fix = "\(general.fix) In SwiftUI, \(entry.fix.prefix(1).lowercased() + entry.fix.dropFirst())"
    lacksPlatform = true
  }

  /// In words that hold for any framework.
  private static func general(on fault: Fault) -> Advice {
    switch fault {
    case .fixedSize:
      Advice(
        cause: "The two views are linked, so they travel together, but each keeps a size of its own and "
          + "ignores the one that the animation gives it.",
        fix: "Let the content fill the animated bounds.")
    case .unlinked:
      Advice(
        cause: "The two views are not linked at all, so each fades or rides with its own page. There is no "
          + "shared element, or its two ends have different ids.",
        fix: "Make them one shared element.")
    case .notAnimated, .popsInOrOut, .movesAtOnce:
      Advice(
        cause: "The change is not animated, or the recorder stalled for all of it. Test devices often have "
          + "animations turned off, and an app may skip its own under Reduce Motion.",
        fix: "Turn animations on for the recorded test.")
    case .replaced:
      Advice(
        cause: "The framework takes it for two elements, so it removes the one and inserts the other.",
        fix:
          "Give it a key or id that stays with it, and not its index. If it changes its parent, make it a shared element."
      )
    case .glitch(.blink):
      Advice(
        cause: "One copy is hidden before the other is drawn, often because an image is still loading.",
        fix: "Have the image ready, and swap the copies in one frame.")
    case .glitch(.jump):
      Advice(
        cause:
          "The flight's start or target was measured before layout had settled, or in other coordinates.",
        fix: "Measure both ends after layout.")
    case .glitch(.corner):
      Advice(
        cause: "The rounding is applied outside what flies, or differs between the ends and is not animated.",
        fix: "Round the flying view itself, and animate its radius.")
    case .glitch(.stall):
      Advice(
        cause: "The app was busy, often building the new screen, or the recorder dropped frames.",
        fix: "Record again on an idle machine. If it stays in one place, do less work during the flight.")
    case .glitch(.flash):
      Advice(
        cause: "One end loads its picture again, or is bound to another item, as a reused cell may be.",
        fix:
          "Show the picture that is already loaded until the next is ready, and link the ends by the item's id."
      )
    case .glitch(.clip):
      Advice(
        cause:
          "What flies is cut by a parent's bounds, lies under a sibling, or is drawn above a bar that it rests beneath.",
        fix: "Fly it above its siblings and outside any clipping parent, and keep the bars above it.")
    case .glitch(.stretch):
      Advice(
        cause:
          "A snapshot is scaled to bounds of another aspect, or width and height follow different curves.",
        fix: "Crop the content to the animated bounds, and give both sides one curve.")
    case .doubt(.tooFewFrames):
      Advice(
        fix: "Record at a higher frame rate, or slow the animation (Slow Animations in the Simulator, "
          + "`animator_duration_scale 5` on Android).")
    case .doubt(.ringLost):
      Advice(
        fix:
          "Record at a higher quality, keep it on screen and uncovered, or give its exact rests with `--element`."
      )
    case .doubt(.conflictingEvidence):
      Advice(
        fix: "Slow the animation so that dropped frames matter less, or give its exact rests with "
          + "`--element`. If it stays inconclusive, look at the frames: it may be animated only in part.")
    case .doubt(.unsurePair):
      Advice(
        fix:
          "If they are one element, name it by two close rectangles. If not, leave them out with `--ignore`.")
    case .doubt(.cutOff):
      Advice(
        fix: "Start recording before the animation and stop half a second after it, or widen `--from` and "
          + "`--to`.")
    }
  }
}

extension JudgedTransition {
  /// The verdict's fault, then one for each kind of glitch.
  var faults: [Fault] {
    [fault].compactMap { $0 }
      + Glitch.Kind.allCases.filter { kind in transition.glitches.contains { $0.kind == kind } }.map(
        Fault.glitch)
  }
}
