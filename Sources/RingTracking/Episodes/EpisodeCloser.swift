import RingImaging
import RingMotion

/// Waits for each bout of departures and arrivals to be over, and then turns it into transitions.
///
/// Episodes are made of elements' rests, not of the screen's, since a timer or a spinner never lets that rest.
final class EpisodeCloser {
  /// Rests are looked at this often.
  private static let intervalSeconds: Double = 0.25

  private let tracker: Tracker
  private let workers: Workers
  private let trace: Trace?
  private let pool: PicturePool = PicturePool()
  private var findings: Findings = Findings()
  /// The chosen pairings that later ones could still clash with or continue.
  private var recent: [Pairing] = []
  private var nextTime: Double = 0

  private var parameters: TrackingParameters { tracker.parameters }

  init(tracker: Tracker, workers: Workers, trace: Trace?) {
    self.tracker = tracker
    self.workers = workers
    self.trace = trace
  }

  func advance(to time: Double) {
    guard time >= nextTime else { return }
    nextTime = time + Self.intervalSeconds
    // Until a hold has outlasted any stall, it is not known to be a rest.
    close(before: time - parameters.motion.maxStallSeconds, isFinal: false)
  }

  func finish() -> Findings {
    tracker.finish()
    close(before: .infinity, isFinal: true)
    return findings
  }

  private func close(before horizon: Double, isFinal: Bool) {
    let rests: [TrackedRest] = tracker.tracks.flatMap {
      TrackedRest.all(on: $0, lastFrame: tracker.history.frames.upperBound - 1, parameters: parameters.motion)
    }.filter { !$0.isStale(parameters) }
    let arrivals: [TrackedRest] = rests.filter { !$0.isArrivalClosed && $0.first.firstFrame > 0 }
    let departures: [TrackedRest] = rests.filter {
      !$0.isDepartureClosed && $0.next == nil && $0.track.hasEnded && !$0.isOngoing
    }
    let times: [Double] = arrivals.map(\.rest.solid.lowerBound) + departures.map(\.retreatUntil)
    // One episode is judged as a whole, unless it goes on for so long that its pictures would be gone.
    let isOver: Bool = times.allSatisfy { $0 < horizon }
    if !times.isEmpty, isOver || times.contains(where: { $0 < horizon - parameters.motion.maxStallSeconds }) {
      judge(
        arrivals: arrivals.filter { $0.rest.solid.lowerBound < horizon },
        departures: departures.filter { $0.retreatUntil < horizon },
        among: rests)
    }
    forget(before: isFinal ? .infinity : horizon - Self.memorySeconds, rests: rests)
  }

  /// An ended track is kept this long, in case its element is still on its way somewhere.
  private static let memorySeconds: Double = 8

  private func judge(arrivals: [TrackedRest], departures: [TrackedRest], among rests: [TrackedRest]) {
    let elements: [TrackedRest] = rests.filter { $0.isElement(among: rests, parameters) }
    let identities: Set<ObjectIdentifier> = Set(elements.map(ObjectIdentifier.init))
    func isElement(_ rest: TrackedRest) -> Bool { identities.contains(ObjectIdentifier(rest)) }
    let proposer: PairProposer = PairProposer(tracker: tracker, rests: elements, pool: pool)
    let pairings: [Pairing] = proposer.pairings(
      arrivals: arrivals.filter(isElement).filter { arrival in
        !recent.contains { $0.explainsArrival(of: arrival.rest) && $0.arrival.pose.shape == .ring }
      },
      departures: departures.filter(isElement).filter { departure in
        !recent.contains { $0.explainsDeparture(of: departure.rest) }
      }, workers: workers)
    let chosen: [Pairing] = associate(pairings, after: recent)
    trace?.record(pairings, chosen: chosen)
    // A container may settle later than its content, which has been judged by then.
    recent.removeAll { earlier in chosen.contains { $0.fadesThrough(earlier) } }
    for pairing in chosen.sorted(by: { $0.departure.since < $1.departure.since }) {
      recent.append(joined(pairing, by: proposer, among: rests) ?? pairing)
    }
    let outcomes: [(pairing: Pairing, isChosen: Bool)] =
      pairings.sorted { $0.link.score < $1.link.score }.map { ($0, false) } + chosen.map { ($0, true) }
    for (pairing, isChosen) in outcomes
    where isChosen || !recent.contains(where: { $0.departure.isSame(as: pairing.departure) }) {
      rests.first { $0.rest == pairing.departure }?.core.fate = pairing.fate(isChosen: isChosen)
    }
    for arrival in arrivals { arrival.core.isArrivalClosed = true }
    for departure in departures { departure.core.isDepartureClosed = true }
  }

  /// A change of size that goes on after a mere moment is one transition. Its first part is taken back.
  private func joined(_ pairing: Pairing, by proposer: PairProposer, among rests: [TrackedRest]) -> Pairing? {
    let pause: ClosedRange<Double> = pairing.departure.solid
    guard let index: Int = recent.firstIndex(where: { $0.arrival.isSame(as: pairing.departure) }),
      recent[index].contest.flight.sizeProgress(of: pairing.arrival.pose) > 1,
      pause.upperBound - pause.lowerBound < parameters.motion.minPauseSeconds
        || recent[index].isResumed(by: pairing),
      let departure: TrackedRest = rests.first(where: { $0.rest.isSame(as: recent[index].departure) }),
      let arrival: TrackedRest = rests.first(where: { $0.rest.isSame(as: pairing.arrival) }),
      let whole: Pairing = proposer.pairing(from: departure, to: arrival), whole.link.score > 0
    else { return nil }
    recent.remove(at: index)
    trace?.record([whole], chosen: [whole])
    return whole
  }

  /// Writes what is older than `time` into the findings, and drops it.
  private func forget(before time: Double, rests: [TrackedRest]) {
    func isOld(_ track: ElementTrack) -> Bool { track.hasEnded && track.current.hold.until < time }
    // A track that goes on keeps the latest of its old rests, which a flight may yet start from.
    let old: [TrackedRest] = rests.filter {
      isOld($0.track) || $0.neighbours.after?.hold.since ?? .infinity < time
    }
    for rest in old {
      trace?.record(rest.rest)
      if findings.rests.count < Capacity.listedRests {
        findings.rests.append(rest.listing(among: rests, comparer: Comparer(parameters: parameters)))
      } else {
        findings.unlistedRestCount += 1
      }
    }
    for track in tracker.tracks where !isOld(track) {
      let expired: Int = track.holds.firstIndex { $0.hold.until >= time - Capacity.historySeconds } ?? 0
      track.holds.removeFirst(max(old.last { $0.track === track }?.next ?? 0, expired))
    }
    tracker.tracks.removeAll(where: isOld)
    findings.transitions += workers.map(recent.filter { $0.arrival.since < time }) { $0.transition() }
    recent.removeAll { $0.arrival.since < time }
  }
}
