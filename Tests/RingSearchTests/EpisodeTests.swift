import Testing

@testable import RingSearch

struct EpisodeTests {
  /// The episodes of a recording at 50 fps, with the time at which each was given out.
  static func episodes(seconds: Double = 6, amount: (Double) -> Amount) -> [(episode: Episode, time: Double)]
  {
    var finder = EpisodeFinder()
    var found: [(Episode, Double)] = []
    for frame in 0...Int(seconds * 50) {
      let time = Double(frame) / 50
      finder.add(amount(time), at: time)
      found += finder.takeEpisodes(urgency: .none).map { ($0, time) }
    }
    return found + finder.takeEpisodes(urgency: .final).map { ($0, .infinity) }
  }

  static func motions(_ spans: ClosedRange<Double>..., else idle: Amount = Amount()) -> (Double) -> Amount {
    { time in spans.contains { $0.contains(time) } ? Amount(whole: 100 + idle.whole, fresh: 100) : idle }
  }

  @Test func eachMotionIsAnEpisodeSoonAfterItEnds() {
    let found = Self.episodes(amount: Self.motions(1...1.4, 3...3.3))
    #expect(found.map(\.episode.motion) == [1...1.4, 3...3.3])
    #expect(found.allSatisfy { $0.episode.span.lowerBound < $0.episode.motion.lowerBound })
    #expect(found.allSatisfy { $0.time < $0.episode.motion.upperBound + 1.2 })
  }

  @Test func aStallIsBothSpannedAndStoppedAt() {
    let found = Self.episodes(amount: Self.motions(1...1.2, 1.6...1.8))
    #expect(Set(found.map(\.episode.motion)) == [1...1.2, 1.6...1.8, 1...1.8])
    #expect(Set(found.map(\.time)).count == 1)
  }

  @Test func anEpisodeKnowsWhereShorterOnesStartAndEnd() throws {
    // Its pauses last 0.2 s and then 0.5 s, so none spans the second alone from the first.
    let found = Self.episodes(amount: Self.motions(1...1.2, 1.4...1.6, 2.1...3)).map(\.episode)
    let whole = try #require(found.first { $0.motion == 1...3 })
    #expect(whole.innerEndTimes == whole.pauseTimes && whole.innerStartTimes == [whole.pauseTimes[1]])
  }

  @Test func aMotionSoonAfterALandingMakesNoEpisodeTooLong() throws {
    let found = Self.episodes(amount: Self.motions(1...1.4, 1.6...1.8)).map(\.episode)
    #expect(try #require(found.first { $0.motion == 1...1.8 }).innerEndTimes == [])
  }

  @Test func aFaintTailIsNoMotionButLiesInTheEpisode() throws {
    let found = try #require(
      Self.episodes {
        (1...1.4).contains($0)
          ? Amount(whole: 100, fresh: 100) : (1...1.7).contains($0) ? Amount(whole: 1, fresh: 1) : Amount()
      }
      .first)
    #expect(found.episode.motion == 1...1.4 && found.episode.span.upperBound == 1.7)
  }

  @Test(arguments: [0.0, 3])
  func aSlowAppsRepeatedFramesAreNoStillsThoughTheEncoderPolishesThem(polish: Double) {
    let found = Self.episodes { time in
      let amount = !(1..<1.7).contains(time) ? 0 : Int((50 * time).rounded()) % 6 == 2 ? 100 : polish
      return Amount(whole: amount, fresh: amount)
    }
    #expect(found.map(\.episode.motion) == [1...1.6])
  }

  @Test func aVideoHidesNoStill() {
    let found = Self.episodes(amount: Self.motions(3...3.4, else: Amount(whole: 80, fresh: 2)))
    #expect(found.contains { $0.episode.motion == 3...3.4 })
  }

  @Test func aMotionMayTakeAnyTime() {
    #expect(Self.episodes(seconds: 60, amount: Self.motions(1...55)).map(\.episode.motion) == [1...55])
  }

  @Test(arguments: [(5.98, true), (5.88, false)])
  func onlyAFrameOrTwoAtTheEndAreStale(time: Double, isStale: Bool) {
    #expect(
      Self.episodes(amount: Self.motions(time - 0.001...time + 0.001)).map(\.episode.hasStaleStill) == [
        isStale
      ])
  }

  @Test func aStillScreenHasNone() { #expect(Self.episodes(amount: Self.motions()).isEmpty) }
}
