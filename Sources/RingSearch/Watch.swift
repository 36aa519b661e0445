import RingGeometry
import RingJudge

/// What is to be found in a recording.
package enum Subject: Sendable {
  /// Any element of these shapes.
  case shapes(Set<Shape>)
  /// One element, by its rectangles in the first frame's pixels.
  case element(NamedElement)

  var isElement: Bool { if case .element = self { true } else { false } }
}

/// Follows one subject through a recording. Whatever it is, it only decides which rectangles are watched and paired.
struct Watch {
  /// What is ready to be judged.
  struct Round {
    var episodes: [Episode] = []
    var pairs: [Pair] = []

    var bestScore: Double { pairs.map(\.score).max() ?? -.infinity }
  }

  let subject: Subject
  /// In time order.
  private(set) var winners: [JudgedPair] = []
  private(set) var inventory = Inventory()
  private(set) var sightings = Sightings()
  /// For an element that moves, comes and goes, or may be an accordion.
  var motions: MotionWatch?
  private(set) var finder = EpisodeFinder()
  /// Those that were named, and the parts of the screen whose changes count. Both are in the viewport's pixels.
  private var rects: [Pose] = []
  private var areas: [Pose] = []
  private var approvedRests: [Pose] = []
  private var start: Double = 0

  var latestWinners: [JudgedPair] { winners.suffix(ChoiceLimits.neighbourCount) }

  init(_ subject: Subject) {
    self.subject = subject
    if case .element(let element) = subject { motions = MotionWatch(element) }
  }

  /// Starts on frames of a new size. No flight leads from the old ones to those.
  mutating func begin(at frame: TimedPyramid, in viewport: Viewport, firstSizePx: SIMD2<Int>) {
    (finder, areas, start) = (EpisodeFinder(), [viewport.screen], frame.time)
    guard case .element(let element) = subject else { return }
    rects = element.rects.map { viewport.rectangle($0, givenIn: firstSizePx) }
    approvedRests = element.approvedRests.map { viewport.rectangle($0, givenIn: firstSizePx) }
    areas = rects + (rects.count == 2 ? [rects[0].union(rects[1])] : areas)
    sightings.add(frame.pyramid, at: frame.time, rects: rects)
    motions?.begin(at: frame.time, rects: rects, approvedRests: approvedRests)
  }

  mutating func add(_ changes: TileChanges?, at time: Double) {
    finder.add(changes?.amount(in: areas) ?? Amount(), at: time)
  }

  /// The episodes that have ended, and the pairs of their rests.
  mutating func takeRound(urgency: EpisodeFinder.Urgency, supply: RestSupply, contest: Contest) -> Round {
    var round = Round()
    var waiting: ArraySlice<Episode> = finder.takeEpisodes(urgency: urgency)[...]
    while let episode: Episode = waiting.popFirst() {
      guard let views = EpisodeViews(of: episode, in: contest.window) else { continue }
      if episode.calmSeconds > 0, let turn: ClosedRange<Double> = views.turn {
        waiting = episode.split(at: turn) + waiting
      }
      round.episodes.append(episode)
      guard motions?.element.kind ?? .resizes == .resizes else { continue }
      var pairing: Pairing
      switch subject {
      case .shapes(let shapes):
        pairing = supply.pairing(of: shapes, in: views)
        inventory.add(pairing, viewport: contest.viewport, since: start)
      case .element(let element):
        pairing = supply.pairing(ofNamed: rects, in: views)
        for (index, pair) in pairing.pairs.enumerated() {
          (pairing.pairs[index].origin, pairing.pairs[index].approvedRests) = (element.origin, approvedRests)
          pairing.pairs[index].isPromised =
            element.origin == .steppedTest && pair.kind == .named && pair.departure.pose == rects[0]
        }
        sightings.add(pairing)
        sightings.add(views.pictures[0], at: episode.span.lowerBound, rects: rects)
        sightings.add(views.pictures[1], at: episode.span.upperBound, rects: rects)
      }
      contest.trace(.paired(pairing, pictures: views.pictures))
      round.pairs += pairing.pairs
    }
    return round
  }

  /// - Parameter others: The latest winners of the other subjects.
  mutating func judge(_ round: Round, beside others: [JudgedPair], contest: Contest) {
    let own: [JudgedPair] = contest.winners(among: round.pairs, after: latestWinners, beside: others)
    winners += own
    // An accordion is sought only where the judge has found no scale, as that search is far slower.
    let scales: [Episode] = own.filter {
      $0.transition?.verdict == .scale && ($0.isSureFlight || $0.ownScore >= ChoiceLimits.decidingScore)
    }.map(\.pair.episode)
    motions?.judge(
      round.episodes.filter { own in !scales.contains { $0.motion.overlaps(own.motion) } }
        .compactMap { EpisodeViews(of: $0, in: contest.window) },
      in: contest.viewport)
  }
}
