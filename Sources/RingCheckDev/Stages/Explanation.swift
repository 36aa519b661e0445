import RingImaging
import RingMotion
import RingTracking

/// How far an expected transition got through the stages.
struct Explanation {
  enum Stage: String {
    case noChange = "no change seen"
    case notDetected = "not detected"
    case noRest = "detected but no rest"
    case notProposed = "pair not proposed"
    case unrelated = "link lost to \"unrelated\""
    case outdone = "lost to another pairing"
    case judged
  }

  /// A rest may end or begin this long from a moment in flight.
  private static let reachSeconds: Double = 1.5
  /// The moment may miss the flight by this long.
  private static let slackSeconds: Double = 0.25

  let stage: Stage
  let detail: String
  /// Its place in the record's pairings, if it got so far.
  let pairingIndex: Int?

  var text: String { "\(stage.rawValue): \(detail)" }

  init(of expected: ExpectedTransition, in record: StageRecord) {
    let sought: ExpectedTransition = expected.unstretched(by: record.stretch(at: expected.time))
    pairingIndex = Self.bestPairing(for: sought, in: record)
    let loss: (stage: Stage, detail: String) =
      pairingIndex.map { Self.outcome(of: record.pairings[$0], in: record) }
      ?? Self.lossBeforePairing(of: sought, in: record)
    stage = loss.stage
    detail = loss.detail
  }

  /// Of the pairings that join the two rests, the chosen one, or else the one with the best link.
  private static func bestPairing(for expected: ExpectedTransition, in record: StageRecord) -> Int? {
    func rank(_ index: Int) -> (Int, Double) {
      (record.pairings[index].isChosen ? 1 : 0, record.pairings[index].pairing.link.score)
    }
    return record.pairings.indices.filter { index in
      let pairing: Pairing = record.pairings[index].pairing
      return expected.matches(pairing.contest.flight.from, at: .departure)
        && expected.matches(pairing.contest.flight.to, at: .arrival)
        && pairing.span.overlaps(expected.time - slackSeconds...expected.time + slackSeconds)
    }.max { rank($0) < rank($1) }
  }

  private static func outcome(of judged: StageRecord.Judged, in record: StageRecord) -> (Stage, String) {
    let pairing: Pairing = judged.pairing
    if judged.isChosen { return (.judged, pairing.contest.text) }
    guard pairing.link.score > 0 else { return (.unrelated, pairing.linkText) }
    let winner: Pairing? = record.pairings.first {
      $0.isChosen
        && ($0.pairing.sharesRest(with: pairing) || $0.pairing.explainsDeparture(of: pairing.departure)
          || $0.pairing.explainsArrival(of: pairing.arrival))
    }?.pairing
    let rival: String = winner.map { "\($0.text), with link \($0.link.score.text)" } ?? "one that holds it"
    return (.outdone, "with link \(pairing.link.score.text), it gave way to \(rival)")
  }

  private static func lossBeforePairing(of expected: ExpectedTransition, in record: StageRecord) -> (
    Stage, String
  ) {
    let window: ClosedRange<Double> = expected.time - reachSeconds...expected.time + reachSeconds
    // The first frame differs from nothing, so all of it counts as changed.
    let changes: [PixelRect] = record.frames.dropFirst().filter { window.contains($0.time) }.flatMap(
      \.changes)
    guard changes.contains(where: { touches($0, expected.from) || touches($0, expected.to) }) else {
      return (
        .noChange,
        "no shape changed at either rest from \(max(window.lowerBound, 0).text) s to \(window.upperBound.text) s"
      )
    }
    var rests: [Rest] = []
    for end in ExpectedTransition.End.allCases {
      let times: ClosedRange<Double> =
        end == .departure
        ? window.lowerBound...expected.time + slackSeconds : expected.time - slackSeconds...window.upperBound
      guard
        let rest: Rest = record.rests.first(where: {
          expected.matches($0.pose, at: end) && $0.since <= times.upperBound && $0.until >= times.lowerBound
        })
      else { return lossBeforeRest(of: expected, at: end, during: times, in: record) }
      rests.append(rest)
    }
    return (.notProposed, "both rests were found: \(rests.map(\.text).joined(separator: " and "))")
  }

  private static func lossBeforeRest(
    of expected: ExpectedTransition, at end: ExpectedTransition.End, during times: ClosedRange<Double>,
    in record: StageRecord
  ) -> (Stage, String) {
    // The frame that was already on screen counts too.
    let since: Double = record.frames.last { $0.time <= times.lowerBound }?.time ?? times.lowerBound
    let frames: [Trace.Frame] = record.frames.filter { (since...times.upperBound).contains($0.time) }
    let seenCount: Int = frames.count { frame in
      frame.detections.contains { expected.matches($0.detection.pose, at: end) }
    }
    return (
      seenCount == 0 ? .notDetected : .noRest,
      "the \(end.rawValue), \(expected[end].text), was seen in \(seenCount) of \(frames.count) distinct frames"
    )
  }

  private static func touches(_ area: PixelRect, _ pose: Pose) -> Bool {
    let bounds: Pose = Pose(area)
    return abs(bounds.x - pose.x) <= (bounds.width + pose.width) / 2
      && abs(bounds.y - pose.y) <= (bounds.height + pose.height) / 2
  }
}

extension Pose {
  init(_ area: PixelRect) {
    self.init(
      x: Double(area.x + area.maxX) / 2, y: Double(area.y + area.maxY) / 2, width: Double(area.width),
      height: Double(area.height), cornerRadius: 0)
  }
}
