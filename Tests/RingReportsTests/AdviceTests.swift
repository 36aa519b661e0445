import RingGeometry
import RingResults
import Testing

@testable import RingReports

@Suite struct AdviceTests {
  /// A slide-crossfade whose copies are at these offsets from their own rests, by the share of the flight.
  private func fault(departing: (Double) -> (Double, Double), arriving: (Double) -> (Double, Double))
    -> Fault?
  {
    var transition = Transition.example(.slideCrossfade)
    for step in 0...10 {
      let share = Double(step) / 10
      for (track, rest, offset) in [
        (0, transition.from, departing(share)), (1, transition.to, arriving(1 - share)),
      ] {
        transition.tracks[track].samples[step].pose = Pose(
          x: rest.x + offset.0, y: rest.y + offset.1, diameter: rest.diameter)
      }
    }
    return Fault(behind: transition)
  }

  @Test func linkedCopiesAreToldFromUnlinkedOnes() {
    #expect(Fault(behind: .example(.slideCrossfade)) == .fixedSize)
    // Joined at their top left corners.
    #expect(fault(departing: { (855 * $0, -545 * $0) }, arriving: { (-855 * $0, 545 * $0) }) == .fixedSize)
    // One flies in from the other, which its list keeps.
    #expect(fault(departing: { _ in (0, 0) }, arriving: { (-600 * $0, 800 * $0) }) == .fixedSize)
    // A push and a pop, in which each rides its page.
    #expect(fault(departing: { (-350 * $0, 0) }, arriving: { (1170 * $0, 0) }) == .unlinked)
    #expect(fault(departing: { (1170 * $0, 0) }, arriving: { (-350 * $0, 0) }) == .unlinked)
    // A sheet rises over one that stays put.
    #expect(fault(departing: { _ in (0, 0) }, arriving: { (0, 2000 * $0) }) == .unlinked)
  }

  @Test(arguments: [
    Fault.fixedSize, .unlinked, .notAnimated, .glitch(.blink), .glitch(.corner), .glitch(.flash),
    .glitch(.clip), .glitch(.stretch),
  ])
  func eachPlatformHasAdviceOfItsOwn(fault: Fault) {
    let all = Platform.allCases.map { Advice(on: fault, platform: $0) }
    #expect(Set(all.map(\.fix)).count == Platform.allCases.count)
    #expect(
      all.allSatisfy { $0.cause != nil && $0.example?.before != $0.example?.after && !$0.lacksPlatform })
  }

  @Test(arguments: [
    (Fault.notAnimated, Platform.compose, "mainClock.autoAdvance"),
    (.glitch(.corner), .androidViews, "`Shapeable`"), (.fixedSize, .web, "FLIP"),
    (.unlinked, .web, "lightbox"),
    (.notAnimated, .web, "With a library"),
  ])
  func aFixCoversTheOtherUsualCause(fault: Fault, platform: Platform, words: String) {
    #expect(Advice(on: fault, platform: platform).fix.contains(words))
  }

  @Test func withNoPlatformTheCauseIsNeutralAndTheFixIsSwiftUIs() {
    let advice = Advice(on: .unlinked, platform: nil)
    #expect(advice.cause?.contains("`") == false && advice.fix.contains("In SwiftUI") && advice.lacksPlatform)
    #expect(!Advice(on: .doubt(.cutOff), platform: nil).lacksPlatform)
  }

  @Test(arguments: [
    (
      Platform.swiftUI, ".spring(duration: 0.5, bounce: 0.2)",
      ".timingCurve(0.25, 0.1, 0.25, 1, duration: 0.4)"
    ),
    (
      .uiKit, "UIView.animate(springDuration: 0.5, bounce: 0.2)",
      "UIViewPropertyAnimator(duration: 0.4, controlPoint1: CGPoint(x: 0.25, y: 0.1), controlPoint2: CGPoint(x: 0.25, y: 1))"
    ),
    (.compose, "spring(dampingRatio = 0.8f, stiffness = 158f)", "tween(400, easing = Ease)"),
    (
      .androidViews, "SpringForce().setDampingRatio(0.8f).setStiffness(158f)",
      "setDuration(400).setInterpolator(PathInterpolator(0.25f, 0.1f, 0.25f, 1f))"
    ),
    (
      .flutter, "SpringDescription.withDampingRatio(mass: 1, stiffness: 158, ratio: 0.8)",
      "duration: Duration(milliseconds: 400), curve: Curves.ease"
    ),
    (
      .reactNative, "withSpring(to, { mass: 1, stiffness: 158, damping: 20.1 })",
      "withTiming(to, { duration: 400, easing: Easing.bezier(0.25, 0.1, 0.25, 1) })"
    ),
    (.web, #"{ type: "spring", mass: 1, stiffness: 158, damping: 20.1 }"#, "400ms ease"),
  ])
  func aCurveIsSpelledForThePlatform(platform: Platform, spring: String, ease: String) {
    #expect(Curve(kind: .spring, start: 0, duration: 0.5, bounce: 0.2).code(for: platform) == spring)
    #expect(Curve(kind: .ease, start: 0, duration: 0.402).code(for: platform) == ease)
  }

  @Test func aFreeCurveKeepsItsPoints() {
    let curve = Curve(kind: .cubicBezier, start: 0, duration: 0.3, controlPoints: .init(0.2, 0, 0, 1))
    #expect(curve.code(for: .web) == "300ms cubic-bezier(0.2, 0, 0, 1)")
    #expect(curve.code(for: .compose) == "tween(300, easing = CubicBezierEasing(0.2f, 0f, 0f, 1f))")
  }
}
