import Foundation
import RingMotion
import RingScenes
import RingTracking
import RingVideo

/// Runs the named search on labelled recordings, and lists the choices that it faced with their right answers.
struct NamedMeasuring: Sendable {
  /// A crossing is a labelled flight if its motion starts and ends within this, plus the flight's length.
  private static let slackSeconds: Double = 0.2
  /// Its stills are good ones if they leave out no more than these shares of the flight's start and end, and this
  /// much more. A spring spends its last half nearly at rest.
  private static let lateShare: Double = 0.1
  private static let earlyShare: Double = 0.4
  private static let frameSeconds: Double = 0.06
  /// Of the hundreds of crossings of one motion, the table keeps this many right and wrong ones: the likeliest.
  private static let keptCounts: (right: Int, wrong: Int) = (2, 5)
  /// A rectangle that overlaps a rest by this share is neither right nor wrong.
  private static let nestedShare: Double = 0.6
  /// This share of the recordings also gets an element that is named where none flies.
  private static let ghostShare: Double = 0.25
  /// In a rough folder this share of the elements is misplaced, and padded by up to this share of the smaller rest.
  private static let roughShare: Double = 0.5
  private static let paddingShare: Double = 0.2

  let label: LabelledRecording
  let video: URL
  /// Whether the rectangles are padded and misplaced, as a test may give them.
  let isRough: Bool

  /// The labelled routes as they are named, and perhaps one more.
  var namedRoutes: [Route] {
    var random = SeededRandom(seed: label.file.utf8.reduce(isRough ? 1 : 0) { $0 &* 31 &+ Int($1) })
    var routes: [Route] = label.routes
    for index in routes.indices where isRough && random.chance(Self.roughShare) {
      let paddingPx: Double =
        Self.paddingShare * min(routes[index].from.size.min(), routes[index].to.size.min())
      routes[index].from = routes[index].from.roughened(maxPaddingPx: paddingPx, by: &random)
      routes[index].to = routes[index].to.roughened(maxPaddingPx: paddingPx, by: &random)
    }
    if label.complete != false, random.chance(Self.ghostShare), let first: Route = routes.first {
      // The ghost lies on what changes. Half of them start as a true element does, and end where it does not.
      let stray: Pose = first.to.scaled(by: random.number(in: 0.5...1)).placed(
        at: pointwiseMax(
          first.to.centre + first.to.size * SIMD2(random.number(in: -0.5...0.5), random.pick([-0.8, 0.8])),
          first.to.size / 4))
      let start: Pose =
        random.chance(0.5)
        ? first.from : first.from.placed(at: first.from.centre + SIMD2(0.7, -0.7) * first.from.size)
      if stray.overlapShare(with: first.to) < Self.nestedShare / 3, start.y > 0 {
        routes.append(Route(from: start, to: stray))
      }
    }
    return routes
  }

  func searches() throws -> [ElementSearch] {
    try ElementSearch.run(namedRoutes, in: RecordingFootage(source: .file(video.path), threadCount: 1))
  }

  func secondRestSearches() throws -> [SecondRestSearch] {
    let rects: [Pose] = namedRoutes.prefix(label.routes.count).map(\.from)
    return try SecondRestSearch.run(
      from: rects, in: RecordingFootage(source: .file(video.path), threadCount: 1))
  }

  /// For each element, the choice of its second rest.
  func choices(of searches: [SecondRestSearch]) -> [[ChoiceTable.Option]] {
    let model: LinearModel<SecondRestFeature> = .fitted
    return zip(label.routes, searches).compactMap { route, search in
      let options: [ChoiceTable.Option] = search.candidates.sorted {
        model.score($0.features) > model.score($1.features)
      }.compactMap { rest in
        let isRight: Bool = label.transitions.contains {
          label.isReturn($0, on: Route(from: route.from, to: rest.pose)) == false
            && rest.motion.overlaps($0.start - Self.slackSeconds...$0.end + Self.slackSeconds)
        }
        // The right place at another time would serve as well, and so might a card for its picture.
        return !isRight && rest.pose.overlapShare(with: route.to) > Self.nestedShare
          ? nil : ChoiceTable.Option(isRight: isRight, values: rest.features.values)
      }
      return options.isEmpty ? nil : Self.likeliest(options)
    }
  }

  private static func likeliest(_ options: [ChoiceTable.Option]) -> [ChoiceTable.Option] {
    Array(options.filter(\.isRight).prefix(keptCounts.right))
      + options.filter { !$0.isRight }.prefix(keptCounts.wrong)
  }

  /// The choices of the crossing and the link.
  func choices(of searches: [ElementSearch]) -> [[[ChoiceTable.Option]]] {
    var tables: [[[ChoiceTable.Option]]] = [[], []]
    for (index, search) in searches.enumerated() {
      let flights: [(flight: LabelledRecording.Flight, isReturn: Bool)] = label.transitions.compactMap {
        flight in
        label.routes.dropFirst(index).first.flatMap { label.isReturn(flight, on: $0) }.map { (flight, $0) }
      }
      tables[0] += grouped(
        search.crossings.map { ($0, $0.features.values) }, by: flights, needsGoodStills: true
      )
      .map(Self.likeliest)
      let links: [(Crossing, [Double])] = zip(search.judged, search.judged.linkFeatures)
        .compactMap { $0.hasStaleRest ? nil : ($0.crossing, $1.values) }
      tables[1] += grouped(links, by: flights, needsGoodStills: false).flatMap {
        $0.contains(where: \.isRight) ? [$0] : $0.map { [$0] }
      }
    }
    return tables
  }

  /// For each flight, the crossings that claim its motion; then those that claim none, if the label lists all.
  private func grouped(
    _ crossings: [(Crossing, [Double])], by flights: [(flight: LabelledRecording.Flight, isReturn: Bool)],
    needsGoodStills: Bool
  ) -> [[ChoiceTable.Option]] {
    var groups: [[ChoiceTable.Option]] = flights.map { flight, isReturn in
      crossings.compactMap { crossing, values in
        guard crossing.isReturn == isReturn, matches(crossing, flight) else {
          let isAnother: Bool = flights.contains {
            crossing.isReturn == $0.isReturn && matches(crossing, $0.flight)
          }
          return !isAnother && crossing.motion.overlaps(flight.start...flight.end)
            ? ChoiceTable.Option(isRight: false, values: values) : nil
        }
        if !needsGoodStills || holds(crossing, flight) {
          return ChoiceTable.Option(isRight: true, values: values)
        }
        return holds(crossing, flight, leeway: 2) ? nil : ChoiceTable.Option(isRight: false, values: values)
      }
    }.filter { $0.contains(where: \.isRight) }
    if label.complete != false {
      groups.append(
        crossings.filter { crossing, _ in
          !flights.contains {
            matches(crossing, $0.flight) || crossing.motion.overlaps($0.flight.start...$0.flight.end)
          }
        }.map { ChoiceTable.Option(isRight: false, values: $1) })
    }
    return groups.filter { !$0.isEmpty }
  }

  private func matches(_ crossing: Crossing, _ flight: LabelledRecording.Flight) -> Bool {
    let slack: Double = Self.slackSeconds + flight.end - flight.start
    return crossing.motion.overlaps(flight.start - Self.slackSeconds...flight.end + Self.slackSeconds)
      && abs(crossing.motion.lowerBound - flight.start) <= slack
      && abs(crossing.motion.upperBound - flight.end) <= slack
  }

  private func holds(_ crossing: Crossing, _ flight: LabelledRecording.Flight, leeway: Double = 1) -> Bool {
    let seconds: Double = (flight.end - flight.start) * leeway
    return matches(crossing, flight)
      && crossing.stills.lowerBound <= flight.start + Self.frameSeconds + Self.lateShare * seconds
      && crossing.stills.upperBound >= flight.end - Self.frameSeconds - Self.earlyShare * seconds
  }
}
