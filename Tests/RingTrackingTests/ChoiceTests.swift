import RingMotion
import Testing

@testable import RingTracking

struct ChoiceTests {
  /// Each pair keeps its own score.
  static let model = LinearModel<TransitionFeature>(bias: 0) { $0 == .pair ? 1 : 0 }
  static let (small, large) = (Pose(x: 40, y: 40, diameter: 40), Pose(x: 200, y: 300, diameter: 200))

  static func rest(_ pose: Pose, _ span: ClosedRange<Double>) -> Rest {
    Rest(pose: pose, since: span.lowerBound, until: span.upperBound, solid: span, isClear: true)
  }

  static func pair(
    _ verdict: Verdict, score: Double, from: Rest = rest(small, 0...1), to: Rest = rest(large, 1.5...3),
    isUnfinished: Bool = false
  ) -> JudgedPair {
    let evidence = Evidence(
      framesInFlight: 9, framesBetweenSizes: 9, framesWithBoth: 0, sizeRangeSeen: 1, longestGapSeconds: 0)
    return JudgedPair(
      pair: Pair(
        departure: from, arrival: to, span: from.until - 0.1...to.since + 0.1, features: Features { _ in 0 },
        score: score),
      transition: Transition(
        verdict: verdict, start: from.until, end: to.since, from: from.pose, to: to.pose, tracks: [],
        evidence: evidence),
      reading: Reading(margin: 0, fake: .crossfade), evidence: FlightEvidence(),
      isUnfinished: isUnfinished)
  }

  static func outcomes(_ pairs: JudgedPair...) -> [String] {
    choose(among: pairs, model: model).map {
      $0.transition.map { $0.doubt?.rawValue ?? $0.verdict.rawValue } ?? "none"
    }
  }

  static func part(_ verdict: Verdict, score: Double) -> JudgedPair {
    pair(
      verdict, score: score, from: rest(small.scaled(by: 0.5), 0...1),
      to: rest(large.scaled(by: 0.5), 1.5...3))
  }

  @Test func aFakeFailsOnlyWhenThePairIsSure() {
    #expect(
      [5, 1, -1].flatMap { Self.outcomes(Self.pair(.crossfade, score: $0)) } == [
        "crossfade", "unsure-pair", "none",
      ])
    #expect([1.5, 0.5].flatMap { Self.outcomes(Self.pair(.scale, score: $0)) } == ["scale", "none"])
  }

  @Test func aFakeWhoseRestsLookAlikeIsNeverDropped() {
    let doubter = LinearModel<TransitionFeature>(bias: -3) { _ in 0 }
    let choices = [3.0, 1].flatMap { choose(among: [Self.pair(.crossfade, score: $0)], model: doubter) }
    #expect(choices.map(\.transition?.doubt) == [.unsurePair, nil])
  }

  @Test func aRestIsTakenOnce() {
    let sibling = Self.rest(Self.small.placed(at: SIMD2(40, 100)), 0...1)
    #expect(
      Self.outcomes(Self.pair(.crossfade, score: 4, from: sibling), Self.pair(.scale, score: 5)) == [
        "none", "scale",
      ])
  }

  @Test func aPartGivesWayToItsWholeUnlessItIsAHeroInAPageThatFades() {
    #expect(Self.outcomes(Self.part(.crossfade, score: 6), Self.pair(.scale, score: 5)) == ["none", "scale"])
    #expect(Self.outcomes(Self.part(.scale, score: 6), Self.pair(.scale, score: 5)) == ["none", "scale"])
    #expect(Self.outcomes(Self.part(.scale, score: 6), Self.pair(.crossfade, score: 5)) == ["scale", "none"])
  }

  @Test func aScaleToAMomentsPauseDoesNotHideTheFakeThatItIsPartOf() {
    let pause = Self.rest(Self.small.moved(towards: Self.large, by: 0.7), 1.2...1.45)
    #expect(
      Self.outcomes(Self.pair(.scale, score: 6, to: pause), Self.pair(.slideSnap, score: 5)) == [
        "none", "slide-snap",
      ])
  }

  @Test func aFlightThatIsCutOffPassesOnlyIfItsRestIsKnown() {
    let back = Self.pair(
      .scale, score: 5, from: Self.rest(Self.large, 1.5...3), to: Self.rest(Self.small, 3.5...3.5),
      isUnfinished: true)
    #expect(Self.outcomes(back) == ["cut-off"])
    #expect(Self.outcomes(Self.pair(.scale, score: 5), back) == ["scale", "scale"])
  }
}
