import RingGeometry
import RingImaging
import RingJudge

/// Follows a named element that moves, comes and goes, or opens as an accordion, from episode to episode.
struct MotionWatch {
  let element: NamedElement
  /// The same in the viewport's pixels.
  private var placed: NamedElement
  /// For each episode, the likelier first.
  private var readings: [[MotionReading]] = []
  private var judgedUntil: Double = -.infinity
  /// How much its latest transition changed its rectangles.
  private var latestLevels: Float = -1
  /// Why the latest change in its rectangles was no transition.
  private var absence: ElementFindings.Absence?
  private var departures: [ElementFindings.Departure] = []
  /// Which of its two rectangles it was last seen in.
  private var side: Int = 0
  /// Its rectangles, when they were last seen to change.
  private var latestLooks: RectangleLooks?

  /// Nil for an element that can only be a scale's.
  init?(_ element: NamedElement) {
    guard
      element.kind != .resizes || element.to.flatMap({ Route(from: element.from, to: $0).openingSide }) != nil
    else { return nil }
    (self.element, placed) = (element, element)
  }

  /// Starts on frames of a new size, in whose pixels these are.
  mutating func begin(at time: Double, rects: [Pose], approvedRests: [Pose]) {
    // A check that starts later may have skipped a transition.
    if time > 0 { placed.showsAtFirst = nil }
    (placed.from, placed.to, placed.approvedRests) = (rects[0], rects.dropFirst().first, approvedRests)
  }

  /// Whether its rectangles have changed since this last said so, however faintly. The first and the last of a fade are
  /// too faint to count as a change of the screen.
  mutating func seesChange(in picture: Picture) -> Bool {
    guard element.kind != .resizes else { return false }
    let whole = Pyramid(
      levels: [Level(picture: picture, scale: 1)],
      sizePx: SIMD2(Double(picture.width), Double(picture.height)))
    let looks = RectangleLooks(of: placed.rects, in: whole)
    guard latestLooks.map(looks.levels) ?? .infinity >= MotionWatchLimits.minFaintLevels else { return false }
    latestLooks = looks
    return true
  }

  /// - Parameter episodes: They may overlap. The longest counts, as a still within it may be a stall.
  mutating func judge(_ episodes: [EpisodeViews], in viewport: Viewport) {
    func rank(_ views: EpisodeViews) -> (Double, Double) {
      (views.episode.motion.lowerBound, -views.episode.motion.upperBound)
    }
    for views in episodes.sorted(by: { rank($0) < rank($1) })
    where views.episode.motion.lowerBound > judgedUntil {
      let (episode, motion): (MotionEpisode, ClosedRange<Double>) = (
        MotionEpisode(views, of: placed), views.episode.motion
      )
      if episode.isTurn {
        (absence, judgedUntil) = (.turned(seconds: motion), motion.upperBound)
      } else if !episode.isTail(ofLevels: latestLevels), episode.isWorthJudging {
        absence = element.kind == .comesAndGoes ? .stayed(seconds: motion) : .unrelatedChange(seconds: motion)
        let found: [MotionReading] = read(episode).map { own in
          var reading: MotionReading = own
          reading.transition =
            (episode.cutsOff(own.transition) ? own.transition.doubted(.cutOff) : own.transition)
            .mapped(by: viewport.poseInFrame)
          return reading
        }
        guard !found.isEmpty else { continue }
        readings.append(found)
        judgedUntil = motion.upperBound
        if found[0].isSure { latestLevels = episode.levels }
      }
    }
  }

  /// - Parameter scales: What the search for scales found, which bears only on an accordion.
  func findings(beside scales: ElementFindings) -> ElementFindings {
    guard element.kind != .resizes else { return accordionFindings(beside: scales) }
    let known: [MotionReading] = readings.map(\.[0]).filter(\.isSure)
    let (looks, pages): ([Thumbnail], [Thumbnail]) = (known.flatMap(\.looks), known.compactMap(\.page))
    // A scrim may outlast the element, so a page is compared but for its dimming.
    func isKnown(_ reading: MotionReading) -> Bool {
      reading.looks.allSatisfy { own in
        looks.contains { $0.concordance(with: own) >= ChoiceLimits.sameLookShare }
      }
        && reading.page.map { own in pages.contains { $0.correlation(with: own) >= PairLimits.stayingShare } }
          != false
    }
    let sure: [MotionReading] = readings.compactMap { $0.first(where: isKnown) ?? $0.first(where: \.isSure) }
    // A stepped test says that its element makes a transition, so the change in its place is that.
    let taken: [MotionReading] = sure.isEmpty && element.origin == .steppedTest ? readings.map(\.[0]) : sure
    // What changes far less of the rectangle than the element's own motion does may only cover a part of it.
    let minShare: Double =
      MotionWatchLimits.maxCoveredShare
      * (taken.filter(\.transition.verdict.isReal).map(\.changedShare).min() ?? 0)
    let transitions: [Transition] = taken.map {
      $0.changedShare < minShare ? $0.transition.doubted(.conflictingEvidence) : $0.transition
    }
    var found = ElementFindings(
      element: element, transitions: transitions, absence: transitions.isEmpty ? absence ?? .still : nil)
    found.departures = departures.outside(transitions)
    return found
  }

  private mutating func read(_ episode: MotionEpisode) -> [MotionReading] {
    if element.kind == .comesAndGoes {
      // Only a slide is sure of its direction: a page that is covered may seem to shrink, or to fade.
      return episode.passages(
        knowing: readings.last { $0[0].transition.verdict == .slide }?[0].looks[0],
        showsBefore: readings.contains { $0[0].isSure } ? nil : placed.showsAtFirst)
    }
    guard element.kind == .moves else { return [episode.opening].compactMap { $0 } }
    guard let (found, arrival) = episode.move(from: side) else { return [] }
    let left: Rest = episode.rest(placed.rects[side], at: 0)
    if found[0].isSure {
      side = arrival
    } else if let last: MotionReading = readings.last(where: \.[0].isSure)?[0], left.hasLeft,
      last.looks[1].concordance(with: left.surroundings) >= ChoiceLimits.sameLookShare
    {
      departures.append(
        .init(rest: element.rects[side], seconds: episode.views.episode.motion))
    }
    return found
  }

  /// A scale stands against a fake, and a fake against a doubt. On a tie, the search for scales comes first.
  private func accordionFindings(beside scales: ElementFindings) -> ElementFindings {
    func rank(_ own: Transition) -> Int { own.verdict == .scale ? 2 : own.verdict == .inconclusive ? 0 : 1 }
    let own: [Transition] = readings.joined().filter(\.isSure).map(\.transition).filter { own in
      !scales.transitions.contains { $0.isDuring(own) && rank($0) >= rank(own) }
    }
    guard !own.isEmpty else { return scales }
    var found = ElementFindings(
      element: element,
      transitions: (scales.transitions.filter { !own.contains(where: $0.isDuring) } + own).sorted {
        $0.start < $1.start
      })
    found.departures = scales.departures.outside(own)
    return found
  }
}

extension [ElementFindings.Departure] {
  fileprivate func outside(_ transitions: [Transition]) -> Self {
    filter { left in !transitions.contains { left.seconds.overlaps($0.start...$0.end) } }
  }
}
