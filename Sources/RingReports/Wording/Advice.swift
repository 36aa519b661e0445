import RingMotion

/// What to do about a transition that did not pass.
package struct Advice: Sendable, Hashable {
  /// SwiftUI with the fault, and the same put right.
  package struct Example: Sendable, Hashable {
    package var before: String
    package var after: String
  }

  /// Markdown whose only markup is `code`, so that it reads as plain text too.
  package var cause: String?
  package var fix: String
  package var example: Example?

  /// Nil for `scale`, which has no fault to explain.
  package static func advice(for transition: Transition) -> Advice? {
    switch transition.verdict {
    case .scale: nil
    case .slideCrossfade, .slideSnap: fixedFrame
    case .crossfade, .zoomCrossfade: unlinkedViews
    case .cut: noAnimation
    case .inconclusive: Advice(fix: remedy(for: transition.doubt))
    }
  }

  private static func remedy(for doubt: Doubt?) -> String {
    switch doubt {
    case .tooFewFrames:
      "Record at a higher frame rate, or slow the animation (Slow Animations in the Simulator, "
        + "`animator_duration_scale 5` on Android)."
    case .ringLost:
      "Record at a higher quality, keep the ring on screen and uncovered, or narrow `--region` to its path."
    case .conflictingEvidence, nil:
      "Slow the animation so that dropped frames matter less, or narrow `--region` to leave out "
        + "other circles."
    case .cutOff:
      "Start recording before the animation and stop half a second after it, or widen `--from` and `--to`."
    }
  }

  private static let fixedFrame: Advice = Advice(
    cause: "In SwiftUI, `matchedGeometryEffect` only proposes a size, and a fixed `.frame` inside it "
      + "ignores the proposal. On the web, `object-fit: none` on a view transition does the same.",
    fix: "Let the ring fill what it is offered, and put `.frame` after the effect. "
      + "`.transition(.scale(scale: 1))` only hides the fade.",
    example: Example(
      before: """
        Ring()
          .frame(width: size, height: size)
          .matchedGeometryEffect(id: "ring", in: hero)
        """,
      after: """
        Ring()
          .matchedGeometryEffect(id: "ring", in: hero)
          .frame(width: size, height: size)
        """))

  private static let unlinkedViews: Advice = Advice(
    cause: "The two views are not linked: there is no `matchedGeometryEffect` (or shared element), "
      + "or their ids or namespaces differ.",
    fix: "Give both views the same id in the same namespace, with `.frame` after the effect.",
    example: Example(
      before: """
        if isExpanded {
          Ring().frame(width: large, height: large)
        } else {
          Ring().frame(width: small, height: small)
        }
        """,
      after: """
        if isExpanded {
          Ring().matchedGeometryEffect(id: "ring", in: hero).frame(width: large, height: large)
        } else {
          Ring().matchedGeometryEffect(id: "ring", in: hero).frame(width: small, height: small)
        }
        """))

  private static let noAnimation: Advice = Advice(
    cause: "The change is not animated: no `withAnimation`, Reduce Motion is on, or the recorder stalled. "
      + "On Android CI, animations are off by default.",
    fix: "Change the state inside `withAnimation`, and turn animations on for the recorded test.",
    example: Example(
      before: "isExpanded.toggle()",
      after: "withAnimation(.spring(duration: 0.6)) { isExpanded.toggle() }"))
}
