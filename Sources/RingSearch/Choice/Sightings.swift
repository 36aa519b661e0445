import RingGeometry
import RingImaging
import RingJudge

/// What a named element's rectangles showed in each still, to tell where it was when no flight was found.
struct Sightings {
  /// A rectangle with less detail than this holds one flat colour.
  static let minDetail: Double = 0.1

  private var stills: [(time: Double, aspect: Double, looks: [Thumbnail])] = []
  /// The episode with the likeliest pair.
  private var likeliest: (motion: ClosedRange<Double>, score: Double)?
  /// The contract: a stale frame at an end of the recording is no rest.
  private var staleSeconds: [Range<Double>] = []

  /// Takes the stills in time order. Those that come again are passed over.
  mutating func add(_ picture: Pyramid, at time: Double, rects: [Pose]) {
    guard time > stills.last?.time ?? -.infinity else { return }
    stills.append(
      (
        time, picture.screen.aspect,
        rects.map { Thumbnail(of: $0, in: picture) }
      ))
  }

  mutating func add(_ pairing: Pairing) {
    let score: Double = pairing.pairs.first?.score ?? -.infinity
    if score >= likeliest?.score ?? -.infinity { likeliest = (pairing.episode.motion, score) }
    let (start, end): (Double, Double) = (
      pairing.episode.motion.lowerBound, pairing.episode.motion.upperBound
    )
    if pairing.episode.isStale[0] { staleSeconds.append(start - StillLimits.maxStaleSeconds..<start) }
    if pairing.episode.isStale[1] { staleSeconds.append(end..<end + StillLimits.maxStaleSeconds) }
  }

  /// Why an element has no transition.
  func absence(of element: NamedElement) -> ElementFindings.Absence {
    guard let to: Pose = element.to else {
      return likeliest.map { .noSecondRest(seconds: $0.motion) } ?? .still
    }
    guard element.from.differsInSize(from: to) else { return .alike }
    let blank: Pose? = [element.from, to].enumerated().first { side, _ in
      stills.allSatisfy { $0.looks[side].detail < Self.minDetail }
    }?.element
    return blank.map { .blank($0) } ?? likeliest.map { .unrelatedChange(seconds: $0.motion) } ?? .still
  }

  /// Each time that the element left a rest outside its flights, unless it is next seen there again. If it is next
  /// seen at its other rest, a flight was lost.
  ///
  /// - Parameter others: Every subject's flights. A twin that flies to a shared rest explains the element's look there.
  func gaps(of element: NamedElement, besides flights: [Pair], and others: [Pair]) -> (
    lost: [Transition], departures: [ElementFindings.Departure]
  ) {
    var (lost, departures): ([Transition], [ElementFindings.Departure]) = ([], [])
    guard let to: Pose = element.to else { return (lost, departures) }
    let named: [Pose] = [element.from, to]
    let large: Int = element.from.diameter > to.diameter ? 0 : 1
    var known: [[Thumbnail]] = [[], []]
    var opened: [Int] = []
    for flight in flights.filter({ $0.kind == .named }).prefix(ChoiceLimits.neighbourCount) {
      let motion: ClosedRange<Double> = flight.episode.motion
      // The first frame of a motion no longer shows the rest before. In a cut it shows the rest after.
      let ends: [Int?] = [
        stills.lastIndex { $0.time < motion.lowerBound }, stills.firstIndex { $0.time >= motion.upperBound },
      ]
      let sides: [Int] =
        flight.departure.pose.diameter > flight.arrival.pose.diameter
        ? [large, 1 - large] : [1 - large, large]
      for case (let index?, let side) in zip(ends, sides) {
        known[side].append(stills[index].looks[side])
        if side == large { opened.append(index) }
      }
    }
    func isThere(_ side: Int, in index: Int) -> Bool {
      known[side].contains { $0.concordance(with: stills[index].looks[side]) >= ChoiceLimits.sameLookShare }
    }
    let sharing: [Pair] = others.filter { flight in
      flight.kind == .named
        && [flight.departure, flight.arrival].contains { rest in
          named.contains(where: rest.pose.isSameOutline)
        }
    }
    // A list may keep the small one while the large one is shown. If it does not, a large one beside it is a sibling.
    let sides: [Int] =
      opened.contains { isThere(1 - large, in: $0) } ? [large, 1 - large] : [1 - large, large]
    let fresh: [Int] = stills.indices.filter { index in
      !staleSeconds.contains { $0.contains(stills[index].time) }
    }
    let seen: [(index: Int, side: Int)] = fresh.compactMap { index in
      sides.first { isThere($0, in: index) }.map { (index, $0) }
    }
    for (position, own) in seen.enumerated() {
      let next: (index: Int, side: Int)? = seen.dropFirst(position + 1).first
      guard own.index != fresh.last, next?.side != own.side else { continue }
      let span: ClosedRange<Double> = stills[own.index].time...stills[next?.index ?? stills.count - 1].time
      guard
        !(flights + sharing).contains(where: {
          $0.episode.motion.upperBound > span.lowerBound && $0.episode.motion.lowerBound <= span.upperBound
        })
      else { continue }
      if let next {
        lost.append(Transition(lostAlong: Route(from: named[own.side], to: named[next.side]), seconds: span))
        continue
      }
      // After a change of shape, a second still shows that something moved.
      let isReshaped: Bool =
        stills[own.index...].count { !Viewport.isSameAspect($0.aspect, stills[own.index].aspect) } > 1
      departures.append(
        ElementFindings.Departure(
          rest: named[own.side], seconds: span.lowerBound...stills[own.index + 1].time,
          isPictureReshaped: isReshaped))
    }
    return (lost, departures)
  }
}

extension Transition {
  /// One of which only the two rests were seen.
  fileprivate init(lostAlong route: Route, seconds: ClosedRange<Double>) {
    let samples: [Sample] = [
      Sample(time: seconds.lowerBound, pose: route.from, opacity: 1),
      Sample(time: seconds.upperBound, pose: route.to, opacity: 1),
    ]
    self.init(
      verdict: .inconclusive, doubt: .ringLost, start: seconds.lowerBound, end: seconds.upperBound,
      from: route.from, to: route.to, tracks: [Track(role: .whole, samples: samples)],
      evidence: Evidence(
        framesInFlight: 0, framesBetweenSizes: 0, framesWithBoth: 0, sizeRangeSeen: 0,
        longestGapSeconds: seconds.upperBound - seconds.lowerBound))
  }
}
