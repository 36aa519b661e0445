import RingGeometry
import RingResults
import Testing

@testable import RingReports

@Suite struct GlitchTests {
  private func sentence(_ glitch: Glitch) -> String { describe(glitch, in: .example(.scale), units: Units()) }

  @Test func eachHasItsTimeAndSize() {
    let rest = Transition.example(.scale).to
    let (low, square) = (
      Pose(x: 1000, y: 210, diameter: 150), Pose(x: 0, y: 0, width: 80, height: 80, cornerRadius: 0)
    )
    #expect(sentence(.lateBlink) == "Blink at 2.20 s: missing for 3 frames, 120 ms, after landing.")
    #expect(
      sentence(Glitch(kind: .jump, time: 2.1, duration: 0.1, before: low, after: rest))
        == "Jump at 2.10 s: landed 10 px low, then jumped.")
    #expect(
      sentence(
        Glitch(kind: .jump, time: 1.1, duration: 0.1, before: low, after: Pose(x: 970, y: 210, diameter: 170))
      )
        == "Jump at 1.10 s: went 30 px left and 20 px larger in one frame, in flight.")
    #expect(
      sentence(Glitch(kind: .corner, time: 2, duration: 0.1, before: square, after: rest))
        == "Corner pop at 2.00 s: the radius went from 0 px to 75 px in one frame, on landing.")
    #expect(
      sentence(Glitch(kind: .stall, time: 1.3, duration: 0.3, frameCount: 3)).contains(
        "300 ms, in flight; the recorder"))
  }

  @Test(arguments: [
    (
      Glitch.Kind.flash, 3, Glitch.Detail.placeholder,
      "Flash at 1.20 s: showed a placeholder for 300 ms, in flight."
    ),
    (.flash, 1, .otherPicture, "Flash at 1.20 s: popped to another picture, in flight."),
    (
      .clip, 1, .cutOff(.top, share: 0.3, time: 1.2),
      "Clip at 1.20 s: the top 30% was cut off in one frame, in flight."
    ),
    (
      .clip, 1, .cutOff(.left, share: 0.3, time: 1.1),
      "Clip at 1.20 s: the left 30% was uncovered in one frame, in flight."
    ),
    (
      .clip, 3, .cutOff(.bottom, share: 0.5, time: 1.5),
      "Clip at 1.20 s: hidden for 300 ms, and the bottom 50% cut off at 1.50 s, in flight."
    ),
    (
      .stretch, 3, .distorted(ratio: 1.42, time: 1.3),
      "Stretch at 1.20 s: 1.4 times too wide at 1.30 s, in flight."
    ),
    (
      .stretch, 3, .distorted(ratio: 0.5, time: 1.3),
      "Stretch at 1.20 s: 2 times too tall at 1.30 s, in flight."
    ),
  ])
  func whatHappensToTheContentIsSaid(
    kind: Glitch.Kind, frameCount: Int, detail: Glitch.Detail, expected: String
  ) {
    let glitch = Glitch(
      kind: kind, time: 1.2, duration: 0.1 * Double(frameCount), frameCount: frameCount, detail: detail)
    #expect(sentence(glitch) == expected)
  }

  @Test func aFlightThatPlaysAgainSaysSo() {
    let flight = Transition.example(.scale)
    #expect(
      sentence(Glitch(kind: .jump, time: 2.1, duration: 0.1, before: flight.to, after: flight.from))
        == "Jump at 2.10 s: snapped back towards its start, and played again.")
  }

  @Test func aStretchIsMarkedWhereItIsWorst() {
    var transition = Transition.example(.scale)
    transition.glitches = [
      Glitch(kind: .stretch, time: 1.2, duration: 0.5, detail: .distorted(ratio: 2, time: 1.5))
    ]
    #expect(
      Storyboard(transition).filmstrip.filter { $0.glitch == .stretch }.map { fixed($0.time, 1) } == ["1.5"])
  }

  @Test func everyFormatReportsOneAndStillPasses() {
    var transition = Transition.example(.scale)
    (transition.glitches, transition.evidence.hitchMillisecondsPerSecond) = ([.lateBlink], 26)
    var run = RunResult(recordings: [.example("a", transition)])
    for text in [
      TextFormat().block(for: run.recordings[0]), MarkdownFormat.render(run, maxBytes: .max),
      JUnitFormat.render(run),
      GitHubFormat.annotations(for: run), HTMLReport.render(run, footage: [NoiseFootage()]),
    ] {
      #expect(
        text.contains("missing for 3 frames, 120 ms") && text.contains("26 ms/s, for which the recorder"))
    }
    #expect(GitHubFormat.annotations(for: run).hasPrefix("::warning file=a,"))
    #expect(
      JSONFormat.render(run).oneLine.contains(#""hitchRatio": 26"#)
        && JSONFormat.render(run).oneLine.contains(#""kind": "blink""#))
    #expect(CSVFormat.remarks(on: run) == ["a: " + sentence(.lateBlink)])
    run.recordings[0].includesBoxes = true
    #expect(CSVFormat.render(run).hasSuffix(",ring,150.00,150.00,75.00,blink,26.0\n"))
  }

  @Test func aLineBreaksWhereTheObjectWasNotSeen() {
    func spans(_ transition: Transition) -> [String] {
      FlightPlot(transition).lines(of: transition.tracks[0]).filter { $0.count > 1 }.map {
        "\(fixed($0[0].time, 2))–\(fixed($0[$0.count - 1].time, 2))"
      }
    }
    var transition = Transition.example(.scale)
    #expect(spans(transition) == ["0.94–2.06"])
    transition.glitches = [.lateBlink]
    transition.tracks[0].samples.remove(at: 4)
    #expect(spans(transition) == ["0.92–1.30", "1.50–2.20", "2.32–2.40"])
    #expect(SVGChart(transition, units: Units()).text.contains(">blink</text>"))
    #expect(MermaidChart(transition: transition, units: Units()).markdown.contains("150, 0, 0"))
  }

  @Test func aCopyThatIsMissedWhereTheOtherIsSeenBreaksItsLine() {
    var transition = Transition.example(.slideCrossfade)
    transition.tracks[0].samples.remove(at: 4)
    transition.evidence.longestGapSeconds = 0.3
    #expect(transition.tracks.map { FlightPlot(transition).lines(of: $0).count } == [2, 1])
  }

  @Test func aLongWaitForTheRecorderBreaksNoLine() {
    var transition = Transition.example(.scale)
    transition.tracks[0].samples.removeSubrange(4...5)
    (transition.evidence.framesInFlight, transition.evidence.longestGapSeconds) = (7, 0.3)
    #expect(FlightPlot(transition).lines(of: transition.tracks[0]).count == 1)
  }

  @Test func theFilmstripShowsItsFrames() {
    var transition = Transition.example(.scale)
    transition.glitches = [Glitch(kind: .jump, time: 1.9, duration: 0.1), .lateBlink]
    let shots = Storyboard(transition).filmstrip
    #expect(shots.suffix(4).map { fixed($0.time, 1) } == ["1.8", "1.9", "2.2", "2.4"])
    #expect(shots.map(\.glitch) == [nil, nil, nil, .jump, .blink, nil] && shots[4].objects.isEmpty)
  }
}
