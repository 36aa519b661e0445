import Foundation
import RingGeometry
import RingResults
import Testing

@testable import RingCheckCore

extension Baseline.Recording {
  static func approving(_ transitions: [Transition]) -> Baseline.Recording {
    Baseline.Recording(
      name: "a", width: 1000, height: 2000, transitions: transitions.map(ApprovedTransition.init))
  }
}

@Suite struct BaselineJudgementTests {
  /// The mismatches and notes of a run on `now`, against a baseline of `was` that went through its file.
  private func judge(
    was: [Transition], now: [Transition], zoom: Int = 1, isDamaged: Bool = false,
    isFromEarlierJudge: Bool = false, settings: Settings = Settings()
  ) throws -> (status: Status, words: [String]) {
    var baseline = Baseline()
    baseline.recordings = [.approving(was.map(seenOnce))]
    for index in was.indices where isFromEarlierJudge {
      baseline.recordings[0].transitions[index].exact = nil
    }
    baseline = try Baseline(parsing: Data(jsonText(of: baseline).utf8))
    let entry = BaselineEntry(recording: baseline.recordings[0], tolerance: baseline.tolerance)
    let result = Judgement(settings: settings, baseline: entry).result(
      for: .of(now.map(seenOnce), zoom: zoom, isDamaged: isDamaged), label: RecordingLabel(path: "a"))
    return (result.status, result.transitions.flatMap { $0.mismatches + $0.notes } + result.notes)
  }

  /// A scale that has no track gets one sample, as it sets out.
  private func seenOnce(_ transition: Transition) -> Transition {
    guard transition.verdict == .scale, transition.tracks.isEmpty else { return transition }
    var seen = transition
    let samples = [0, 0.025].map {
      Sample(
        time: seen.start + $0 * (seen.end - seen.start), pose: seen.from.moved(towards: seen.to, by: $0),
        opacity: 1)
    }
    seen.tracks = [Track(role: .whole, samples: samples)]
    return seen
  }

  private func changed(_ change: (inout Transition) -> Void) -> Transition { .shrinking(.scale, change) }
  private let open = Transition.shrinking(.scale)
  private let back = Transition.shrinking(.scale) { ($0.from, $0.to) = ($0.to, $0.from) }
  private let blink = Glitch(kind: .blink, time: 1.7, duration: 0.1)

  @Test func eachChangeIsNamed() throws {
    let cases: [(Transition, String)] = [
      (changed { $0.end = 1.8 }, "It takes 0.80 s, was 0.60 s."),
      (changed { $0.end = 1.4 }, "It takes 0.40 s, was 0.60 s."),
      (changed { $0.to.diameter = 160 }, "It ends at 160 px, was 150 px."),
      (changed { $0.from.y = 30 }, "It starts at (0, 30), was (0, 0)."),
      (changed { $0.glitches = [blink] }, "It has a blink, which the baseline does not."),
      (
        changed { $0.to = Pose(x: 9, y: 9, width: 200, height: 112, cornerRadius: 0) },
        "It ends at 200×112 px, was 150 px."
      ),
    ]
    for (now, words) in cases { #expect(try judge(was: [open], now: [now]) == (.fail, [words])) }
  }

  @Test func anUnsteadyTrackIsNeverApprovedNorHeldToTheBaseline() throws {
    func tracked(noise: Double) -> Transition {
      changed { flight in
        let samples = (0...20).map {
          let progress = Double($0) / 20 + ($0 > 4 && $0 % 2 == 1 ? noise : 0)
          return Sample(
            time: 1 + 0.03 * Double($0), pose: flight.from.moved(towards: flight.to, by: progress), opacity: 1
          )
        }
        flight.tracks = [Track(role: .whole, samples: samples)]
        (flight.evidence.framesInFlight, flight.evidence.longestGapSeconds) = (19, 0.03)
      }
    }
    let (steady, unsteady) = (tracked(noise: 0), tracked(noise: -0.2))
    #expect(ApprovedTransition(steady).samples != nil && ApprovedTransition(unsteady).samples == nil)
    let unguarded = try judge(was: [unsteady], now: [steady])
    #expect(unguarded.status == .pass && unguarded.words.first?.contains("are not guarded") == true)
    #expect(try judge(was: [steady], now: [unsteady]).status == .inconclusive)
  }

  @Test func whatAnEarlierJudgeMayHaveGotWrongFailsNoRecording() throws {
    func photo(height: Double = 200, width: Double = 300) -> Transition {
      changed {
        ($0.element, $0.from) = ("a", Pose(x: 200, y: 200, width: width, height: height, cornerRadius: 0))
      }
    }
    let harmless = [
      (photo(height: 170), photo()), (.shrinking(.crossfade), .shrinking(.slideCrossfade)),
      (.shrinking(.crossfade), .shrinking(.crossfade) { $0.end = 2.4 }),
      (open, changed { $0.glitches = [Glitch(kind: .stretch, time: 1.2, duration: 0.1)] }),
    ]
    for (was, now) in harmless {
      #expect(try judge(was: [was], now: [now], isFromEarlierJudge: true).status == .pass)
      #expect(try judge(was: [was], now: [now]).status == .fail)
    }
    let regressions = [
      (photo(), photo(height: 170)), (photo(height: 170, width: 255), photo()),
      (open, .shrinking(.crossfade)),
      (open, changed { $0.glitches = [blink] }),
    ]
    for (was, now) in regressions {
      #expect(try judge(was: [was], now: [now], isFromEarlierJudge: true).status == .fail)
    }
  }

  @Test func whatTheRecorderDecidesDoesNotMatter() throws {
    let later = changed { ($0.start, $0.end) = (7, 7.62) }
    let dropped = changed { ($0.end, $0.evidence.longestGapSeconds) = (1.8, 0.1) }
    let stalled = changed { $0.glitches = [Glitch(kind: .stall, time: 1.2, duration: 0.1)] }
    for now in [later, dropped, stalled] {
      #expect(try judge(was: [open], now: [now]) == (.pass, []))
      #expect(try judge(was: [now], now: [open]) == (.pass, []))
    }
    let doubled = changed {
      ($0.from, $0.to) = (Pose(x: 0, y: 0, diameter: 1320), Pose(x: 18, y: 18, diameter: 300))
    }
    #expect(try judge(was: [open], now: [doubled], zoom: 2) == (.pass, []))
  }

  @Test func oneLostTransitionDoesNotShiftTheRest() throws {
    let lost = "Lost since the baseline: scale, 660 px at (0, 0) → 150 px at (9, 9)."
    #expect(try judge(was: [open, back], now: [back]) == (.fail, [lost]))
    #expect(try judge(was: [open, back], now: [back], isDamaged: true).status == .inconclusive)
  }

  @Test func aKnownFakeExcusesOnlyItself() throws {
    let fake = Transition.shrinking(.crossfade)
    #expect(try judge(was: [fake], now: [fake]).status == .pass)
    #expect(try judge(was: [fake], now: [fake, fake]).status == .fail)
    #expect(try judge(was: [fake], now: [.shrinking(.cut)]).status == .fail)
    #expect(try judge(was: [open, fake], now: [fake, open]).status == .fail)
  }

  @Test func aKnownGlitchPassesEvenUnderFailOn() throws {
    var settings = Settings()
    settings.expectation.failOn = [.blink]
    let blinking = changed { $0.glitches = [blink] }
    #expect(
      try judge(was: [blinking], now: [blinking], settings: settings) == (
        .pass, ["A known blink: the baseline lets it pass."]
      ))
  }

  @Test func anUnrelatedDoubtDoesNotStandInForALostTransition() throws {
    var settings = Settings()
    settings.allowsInconclusive = true
    let other = Transition.shrinking(.inconclusive) { ($0.from.x, $0.to.x) = (500, 600) }
    #expect(try judge(was: [open, back], now: [other, back], settings: settings).status == .fail)
    #expect(
      try judge(was: [open, back], now: [.shrinking(.inconclusive), back], settings: settings).status == .pass
    )
  }

  @Test func aVerdictThatIsAskedForIsRequiredOfAKnownFakeToo() throws {
    var settings = Settings()
    settings.expectation.verdicts = [.scale]
    #expect(try judge(was: [.shrinking(.cut)], now: [.shrinking(.cut)], settings: settings).status == .fail)
  }

  @Test func aDoubtHidesNothingThatWasMeasured() throws {
    var settings = Settings()
    settings.allowsInconclusive = true
    func status(_ change: (inout Transition) -> Void) throws -> Status {
      try judge(was: [open, back], now: [.shrinking(.inconclusive, change), back], settings: settings).status
    }
    #expect(try status { $0.to.x = 500 } == .fail)
    #expect(try status { $0.end = 1.03 } == .fail)
    #expect(try status { $0.doubt = .conflictingEvidence } == .inconclusive)
    #expect(try status { ($0.doubt, $0.to.diameter, $0.end) = (.cutOff, 300, 1.3) } == .pass)
  }

  @Test(arguments: [false, true]) func aNewlyLostFlightIsNotExcusedByABaseline(wasApproved: Bool) throws {
    var settings = Settings()
    settings.allowsInconclusive = true
    let lost = Transition.shrinking(.inconclusive) {
      ($0.doubt, $0.from, $0.to, $0.end, $0.evidence.framesInFlight) = (.ringLost, $0.to, $0.from, 9, 0)
    }
    let was = wasApproved ? [open, back] : [open]
    #expect(try judge(was: was, now: [open, lost], settings: settings).status == .inconclusive)
  }

  @Test func aDoubtfulDotDoesNotKeepTheHeroFromBeingApproved() throws {
    let dot = Transition.shrinking(.inconclusive) {
      ($0.doubt, $0.from, $0.to) = (
        .ringLost, Pose(x: 900, y: 900, diameter: 30), Pose(x: 900, y: 900, diameter: 20)
      )
    }
    let update = BaselineEntry(tolerance: Tolerance(), blank: Baseline.Recording(name: "a"))
    let approval = Approval(of: .of([open, dot]), settings: Settings(), in: update)
    #expect(approval?.entry == .approving([open, dot]))
    var settings = Settings()
    settings.allowsInconclusive = true
    for now in [[open, dot], [open]] {
      #expect(try judge(was: [open, dot], now: now, settings: settings).status == .pass)
    }
    #expect(try judge(was: [open, dot], now: [dot], settings: settings).status == .fail)
  }

  @Test func aDoubtfulHeroDoesNotPassByGoing() throws {
    let thumb = changed { ($0.from.diameter, $0.from.x, $0.to.x) = (200, 500, 500) }
    #expect(try judge(was: [.shrinking(.inconclusive), thumb], now: [thumb]).status == .inconclusive)
  }

  @Test func aPartialToleranceTakesTheDefaults() throws {
    var expected = Tolerance()
    expected.duration = 0.3
    let text = #"{"baselineVersion": 2, "recordings": [], "tolerance": {"duration": 0.3}}"#
    #expect(try Baseline(parsing: Data(text.utf8)).tolerance == expected)
  }

  @Test func whatIsNoLongerSelectedIsNotLost() throws {
    var settings = Settings()
    settings.minSizePx = 300
    let thumb = changed { $0.from.diameter = 200 }
    #expect(try judge(was: [thumb, open], now: [thumb, open], settings: settings).status == .pass)
  }

  @Test(arguments: [
    (#""duration": 0.6"#, #""duration": "long""#, #"line 9: "duration" must be a number of seconds"#),
    (#""duration": 0.6"#, #""duration": -1"#, "0 or more"),
    (#""name": "a","#, "", #""name" is missing"#),
    (#""size": 0.05"#, #""size": 5"#, "a share from 0 to 1"),
    (#""recordings""#, "<<<<<<< HEAD", "not valid JSON"),
  ])
  func aBadEditIsNamed(old: String, new: String, message: String) {
    var baseline = Baseline()
    baseline.recordings = [.approving([open])]
    let text = jsonText(of: baseline).replacing(old, with: new)
    let error = #expect(throws: InputError.self) { try Baseline(parsing: Data(text.utf8)) }
    #expect(error?.message.contains(message) == true, "\(String(describing: error))")
  }
}
