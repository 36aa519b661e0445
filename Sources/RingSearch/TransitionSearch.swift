import RingGeometry
import RingImaging
import RingJudge

/// Finds and judges the subjects' transitions, in one reading of a recording.
///
/// - Parameters:
///   - region: The part of each frame in which shapes are sought. Results stay in the whole frame's pixels.
///   - threadCount: How many frames may be searched at once. It never changes the result.
package func findTransitions(
  of subjects: [Subject], in footage: some Footage, region: PixelRect? = nil, threadCount: Int = 1
) throws -> Findings {
  // A region does not limit an element, so with one the two kinds of subject need a search each.
  let isSplit: Bool = region != nil
  let groups: [[Subject]] = [
    subjects.filter { !isSplit || !$0.isElement }, subjects.filter { isSplit && $0.isElement },
  ]
  let searches: [TransitionSearch] = zip(groups, [region, nil]).filter { !$0.0.isEmpty }.map {
    TransitionSearch(for: $0, region: $1, threadCount: threadCount)
  }
  try footage.forEachFrame { frame in
    for search in searches { search.add(frame) }
  }
  let all: [Findings] = searches.map { $0.finish().findings }
  var findings: Findings = all.first ?? Findings()
  findings.elements = all.flatMap(\.elements)
  return findings
}

/// Takes a recording frame by frame, judges each flight as its motion ends, and keeps only a summary of it.
package final class TransitionSearch {
  /// What a stage hands on, for `ringcheck-dev` to draw and to fit on.
  package enum Step {
    /// With the pictures before and after.
    case paired(Pairing, pictures: [Pyramid])
    /// Only a winner has a ruling.
    case judged(JudgedPair, MappedFlight, Ruling?)
  }

  private let region: PixelRect?
  private let network: Network
  private let isThorough: Bool
  private let threadCount: Int
  private let trace: (_ subject: Int, Step) -> Void
  private var watches: [Watch]
  private var findings = Findings()
  private var latestTime: Double = 0
  /// These are for frames of one size.
  private var viewport: Viewport?
  private var sifter = FrameSifter()
  private var window = FrameWindow()
  private var supply = RestSupply()

  /// - Parameter isThorough: Whether poor pairs are judged in full too. Models are fitted so, as they learn from those.
  package init(
    for subjects: [Subject], region: PixelRect? = nil, network: Network = .trained, isThorough: Bool = false,
    threadCount: Int = 1,
    trace: @escaping (_ subject: Int, Step) -> Void = { _, _ in }
  ) {
    (watches, self.region, self.threadCount, self.trace) = (
      subjects.map(Watch.init), region, threadCount, trace
    )
    (self.network, self.isThorough) = (network, isThorough)
  }

  package func add(_ whole: Frame) {
    let (width, height): (Int, Int) = (whole.picture.width, whole.picture.height)
    guard region?.clipped(toWidth: width, height: height).isEmpty != true else { return }
    if findings.frameSizes.last.map({ $0.width != width || $0.height != height }) ?? true {
      for index in watches.indices where viewport != nil { watches[index].add(nil, at: whole.time.nextDown) }
      judge(urgency: .final)
      findings.frameSizes.append(Findings.FrameSize(since: whole.time, width: width, height: height))
      (viewport, sifter, window, supply) = (
        Viewport(of: whole.picture, region: region), FrameSifter(), FrameWindow(), RestSupply()
      )
    }
    guard let viewport else { return }
    latestTime = whole.time
    let frame = Frame(time: whole.time, picture: whole.picture.cropped(to: viewport.rect))
    let (isFirst, changes): (Bool, TileChanges?) = (window.frames.isEmpty, sifter.changes(in: frame))
    let isChanged: Bool = changes?.isWorthKeeping == true
    let isFading: [Bool] = watches.indices.map { watches[$0].motions?.seesChange(in: frame.picture) == true }
    if isChanged || isFading.contains(true) { window.add(frame) }
    if isChanged { findings.distinctFrameCount += 1 }
    let firstSizePx = SIMD2(findings.frameSizes[0].width, findings.frameSizes[0].height)
    for index in watches.indices {
      if isFirst { watches[index].begin(at: window.frames[0], in: viewport, firstSizePx: firstSizePx) }
      watches[index].add(changes, at: frame.time)
    }
    judge(urgency: .none)
    guard window.isFull else { return }
    judge(urgency: .pressing)
    window.makeRoom()
  }

  /// - Returns: What was found, and for each subject what became of its winners.
  package func finish() -> (findings: Findings, choices: [[Choice]]) {
    judge(urgency: .final)
    let choices: [[Choice]] = choose(among: watches.map(\.winners))
    for (watch, own) in zip(watches, choices) {
      let transitions: [Transition] = own.compactMap(\.transition)
      guard case .element(let element) = watch.subject else {
        findings.transitions = transitions.inOrder
        watch.inventory.describe(in: &findings, until: latestTime)
        continue
      }
      let gaps: (lost: [Transition], departures: [ElementFindings.Departure]) = watch.sightings.gaps(
        of: element, besides: own.flights, and: choices.flatMap(\.flights))
      var found = ElementFindings(
        element: element, transitions: (transitions + gaps.lost).inOrder,
        absence: transitions.isEmpty ? watch.sightings.absence(of: element) : nil)
      found.departures = gaps.departures
      findings.elements.append((watch.motions?.findings(beside: found) ?? found).attributed())
    }
    return (findings, choices)
  }

  private func judge(urgency: EpisodeFinder.Urgency) {
    guard let viewport else { return }
    func contest(_ index: Int) -> Contest {
      Contest(
        window: window.frames, latestTime: latestTime, viewport: viewport, network: network,
        isThorough: isThorough,
        threadCount: threadCount
      ) { self.trace(index, $0) }
    }
    let rounds: [(index: Int, round: Watch.Round)] = watches.indices.map {
      ($0, watches[$0].takeRound(urgency: urgency, supply: supply, contest: contest($0)))
    }.filter { !$0.1.episodes.isEmpty }
    // The likeliest goes first, as a sure flight spares the others their poor pairs.
    for (index, round) in rounds.sorted(by: { $0.round.bestScore > $1.round.bestScore }) {
      let others: [JudgedPair] =
        round.pairs.isEmpty
        ? [] : watches.indices.filter { $0 != index }.flatMap { watches[$0].latestWinners }
      watches[index].judge(round, beside: others, contest: contest(index))
    }
    window.drop(before: watches.map(\.finder.earliestNeededTime).min() ?? .infinity)
  }
}

extension ElementFindings {
  /// With the element's name on each transition, and a delay on the first that ends after the action.
  fileprivate func attributed() -> ElementFindings {
    var result: ElementFindings = self
    for index in transitions.indices { result.transitions[index].element = element.name }
    if let actionTime: Double = element.actionTime,
      let next: Int = transitions.firstIndex(where: { $0.end >= actionTime })
    {
      // A start lies between two frames, so it may be measured a little before the action.
      result.transitions[next].delay = max(transitions[next].start - actionTime, 0)
    }
    return result
  }
}

extension [Transition] {
  fileprivate var inOrder: Self {
    sorted { ($0.start, $0.from.y, $0.from.x) < ($1.start, $1.from.y, $1.from.x) }
  }
}
