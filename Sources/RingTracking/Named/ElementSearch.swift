import RingAlignment
import RingDetection
import RingImaging
import RingMotion

/// Finds and judges every flight of each named element.
///
/// - Parameter threadCount: How many frames may be searched at once. It never changes the result.
/// - Returns: One entry for each element, in order.
package func judgeElements(_ elements: [NamedElement], in footage: some Footage, threadCount: Int = 1) throws
  -> [ElementFindings]
{
  let open: [Int] = elements.indices.filter { elements[$0].to == nil }
  let secondRests = [Int: SecondRestSearch](
    uniqueKeysWithValues: zip(
      open, try SecondRestSearch.run(from: open.map { elements[$0].from }, in: footage)))
  let routes: [(index: Int, route: Route)] = elements.enumerated().compactMap { index, element in
    (element.to ?? secondRests[index]?.best).map { (index, Route(from: element.from, to: $0)) }
  }
  let found: [ElementSearch] = try ElementSearch.run(
    routes.map(\.route), in: footage, threadCount: threadCount)
  let searches = [Int: ElementSearch](uniqueKeysWithValues: zip(routes.map(\.index), found))
  let flown = [Int: [Transition]](
    uniqueKeysWithValues: zip(routes.map(\.index), flights(among: found.map(\.judged))))
  return elements.enumerated().map { index, element in
    var transitions: [Transition] = flown[index] ?? []
    for own in transitions.indices { transitions[own].element = element.name }
    guard transitions.isEmpty else {
      return ElementFindings(element: element, transitions: transitions, absence: nil)
    }
    let absence: ElementFindings.Absence? =
      element.to == nil
      ? secondRests[index]?.motions.first.map { .noSecondRest(seconds: $0) } : searches[index]?.absence
    return ElementFindings(element: element, transitions: [], absence: absence ?? .still)
  }
}

/// What each stage found for one element whose two rectangles are known.
package struct ElementSearch: Sendable {
  package let route: Route
  package private(set) var judged: [JudgedCrossing] = []
  private let finder: CrossingFinder

  /// Every crossing that was measured, best first.
  package var crossings: [Crossing] { mayFly ? finder.crossings().sorted { $0.score > $1.score } : [] }

  /// Whether its rectangles differ in size, and are both on the screen at some time.
  private var mayFly: Bool {
    route.from.differsInSize(from: route.to)
      && finder.stills.contains { $0.looks.allSatisfy { $0.visibleShare >= NamingLimits.minVisibleShare } }
  }

  /// Reads the footage twice: once to find the moments, and then just those moments.
  ///
  /// - Parameter trace: Given each alignment and its frames, with the index of its route.
  package static func run(
    _ routes: [Route], in footage: some Footage, threadCount: Int = 1,
    trace: (Int, Alignment, [TimedPyramid]) -> Void = { _, _, _ in }
  ) throws -> [ElementSearch] {
    let pool = PicturePool()
    var watches: [RestWatch] = routes.map(RestWatch.init)
    try footage.forEachFrame { frame in
      let picture = Pyramid(of: frame.picture, pool: pool)
      for index in watches.indices { watches[index].add(picture, at: frame.time) }
    }
    var searches: [ElementSearch] = zip(routes, watches).map {
      ElementSearch(route: $0, finder: CrossingFinder(watch: $1))
    }
    let wanted: [(element: Int, crossing: Crossing)] = searches.indices.flatMap { index in
      searches[index].mayFly ? shortlist(searches[index].finder.crossings()).map { (index, $0) } : []
    }
    let flown: [Route] = wanted.map {
      $0.crossing.isReturn ? routes[$0.element].reversed : routes[$0.element]
    }
    let changeTimes: [[Double]] = watches.map { $0.log.spells.map(\.start) }
    let spans: [FlightSpans] = zip(flown, wanted).map { route, own in
      let (earlier, later) = searches[own.element].finder.surroundings(of: own.crossing)
      return FlightSpans(
        route: route, earlier: earlier, flight: own.crossing.span, later: later,
        changeTimes: changeTimes[own.element])
    }
    try footage.forEachFlight(of: spans, pool: pool) { index, earlier, frames, later in
      let (element, crossing): (Int, Crossing) = wanted[index]
      guard !searches[element].judged.contains(where: { $0.outdoes(crossing) }) else { return }
      let alignment = Alignment(
        flown[index], frames: frames, earlier: earlier, later: later, threadCount: threadCount
      ) { reading in
        // Its tracks can only lower its score, so they are not needed once it has lost.
        crossing.isCutOff
          || LinearModel<LinkFeature>.fitted.score(Features(ends: crossing.score, reading: reading))
            > NamingLimits.minLinkScore
      }
      trace(element, alignment, frames)
      let ruling = Ruling(alignment.flight)
      let reported = Route(
        from: alignment.flight.route.from.reported(given: flown[index].from, in: frames[0].pyramid),
        to: alignment.flight.route.to.reported(given: flown[index].to, in: frames[frames.count - 1].pyramid))
      searches[element].judged.append(
        JudgedCrossing(
          crossing: crossing, ruling: ruling,
          transition: ruling.transition().translated(to: reported).withMeasuredRims(in: frames.picture)))
    }
    return searches
  }

  fileprivate var absence: ElementFindings.Absence {
    guard route.from.differsInSize(from: route.to) else { return .sameSize }
    let blank: Pose? = [route.from, route.to].enumerated().first { side, _ in
      finder.stills.allSatisfy { $0.looks[side].isBlank }
    }?.element
    if let blank { return .blank(blank) }
    let best: Crossing? = mayFly ? finder.crossings().max { $0.score < $1.score } : nil
    return best.map { .unrelatedChange(seconds: $0.motion) } ?? .still
  }
}
