import RingDetection
import RingGeometry
import RingJudge

/// What discovery saw besides its transitions, for a report to show when one is missing.
struct Inventory {
  /// In the frame's pixels and in order of their start. Those that have not left yet have no end.
  private var rests: [RestingElement] = []
  private var unlistedCount: Int = 0
  private var present: [Detection] = []
  private var latestTime: Double?
  /// The largest and the likeliest first.
  private var changes: [Episode] = []
  private var pairs: [(pair: LikelyPair, score: Double)] = []

  /// Takes the episodes in order of their end.
  mutating func add(_ pairing: Pairing, viewport: Viewport, since start: Double) {
    let motion: ClosedRange<Double> = pairing.episode.motion
    func route(_ pair: Pair) -> Route {
      Route(from: viewport.poseInFrame(pair.route.from), to: viewport.poseInFrame(pair.route.to))
    }
    pairs =
      (pairs
      + pairing.pairs.filter { $0.score > ChoiceLimits.minPairScore(of: $0.kind) }.map {
        (LikelyPair(route: route($0), seconds: motion), $0.score)
      })
      .sorted { $0.1 > $1.1 }.reduce(into: []) { kept, own in
        if kept.count < ChoiceLimits.listedCount,
          !kept.contains(where: { $0.pair.route.hasRests(of: own.0.route) })
        {
          kept.append(own)
        }
      }
    guard pairing.episode.pauseTimes.isEmpty, pairing.episode.calmSeconds > 0 else { return }
    changes = Array(
      (changes + [pairing.episode]).sorted { $0.amount > $1.amount }.prefix(ChoiceLimits.listedCount))
    for (seen, time) in [
      (pairing.departures, max(latestTime ?? start, start)), (pairing.arrivals, motion.upperBound),
    ] {
      let plain: [Detection] = seen.filter {
        $0.pose.shape == .ring ? $0.isClear : $0.coverage >= ChoiceLimits.minListedCoverage
      }
      for gone in present where !seen.contains(where: { $0.pose.isSameOutline(as: gone.pose) }) {
        let pose: Pose = viewport.poseInFrame(gone.middlePose)
        guard let index: Int = rests.lastIndex(where: { $0.pose == pose && $0.fate == .stayed }) else {
          continue
        }
        rests[index].end = max(motion.lowerBound, rests[index].start)
        rests[index].fate =
          pairing.pairs.first { $0.departure.pose.isSameOutline(as: gone.pose) }.map {
            $0.score > 0 ? .outdone(route($0).to) : .unlikely(route($0).to, chance: chance($0.score))
          } ?? .nothingArrived
      }
      let new: [Detection] = plain.filter { own in !present.contains { $0.pose.isSameOutline(as: own.pose) } }
      present = present.filter { own in seen.contains { $0.pose.isSameOutline(as: own.pose) } } + new
      let listed: ArraySlice<Detection> = new.prefix(ChoiceLimits.listedRestCount - rests.count)
      unlistedCount += new.count - listed.count
      rests += listed.map {
        RestingElement(pose: viewport.poseInFrame($0.middlePose), start: time, end: .infinity, fate: .stayed)
      }
    }
    latestTime = motion.upperBound
  }

  /// - Parameter end: When the last frame left the screen.
  func describe(in findings: inout Findings, until end: Double) {
    findings.rests = rests.map { rest in
      let flight: Transition? = findings.transitions.first {
        $0.from.isSameOutline(as: rest.pose) && $0.end >= rest.start
          && $0.start <= rest.end + StillLimits.leadSeconds
      }
      return RestingElement(
        pose: rest.pose, start: rest.start, end: min(rest.end, end),
        fate: flight.map { .paired(to: $0.to) } ?? rest.fate)
    }
    findings.unlistedRestCount = unlistedCount
    findings.biggestChanges = changes.map(\.motion)
    findings.likeliestPairs = pairs.map(\.pair)
  }
}
