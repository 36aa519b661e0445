import Foundation
import RingDetection
import RingGeometry
import RingJudge
import RingSearch
import RingVideo

/// Searches a labelled recording in every way, and lists the choices that it faced with their right answers.
struct Measuring: Sendable {
  enum Way: String, CaseIterable {
    case named
    /// By the first rest alone. It is slow, so only real apps with exact rectangles are searched so.
    case open
    case rings
    case boxes
  }

  /// Of the many pairs of one motion, the table keeps this many right and wrong ones: the likeliest.
  private static let keptCounts: (right: Int, wrong: Int) = (2, 7)
  /// A wrong pair that scores less than this, in log odds, teaches nothing.
  private static let minWrongScore: Double = -6

  private let label: LabelledRecording
  /// For each decision, the options of each choice.
  private(set) var choices: [String: [(way: Way, options: [ChoiceTable.Option])]] = [:]
  /// Each pair that was judged and has a right answer, if they were asked for.
  private(set) var examples: [Example] = []
  /// What became of each labelled flight, and each transition that was invented.
  private(set) var outcomes: [(way: Way, kind: String, text: String)] = []

  /// - Parameter isRough: Whether the rectangles are padded and misplaced, as a test may give them.
  init(label: LabelledRecording, video: URL, isRough: Bool, keepsExamples: Bool = false) throws {
    self.label = label
    let routes: [Route] = label.namedRoutes(isRough: isRough)
    let searches: [(way: Way, subjects: [Subject])] = Way.allCases.map { way in
      switch way {
      case .named: (way, routes.map { .element(NamedElement(name: "", from: $0.from, to: $0.to)) })
      case .open:
        (
          way,
          routes.prefix(label.isFromTheWild && !isRough ? label.routes.count : 0).map {
            .element(NamedElement(name: "", from: $0.from, to: nil))
          }
        )
      // A real app's boxes may fly too, though its label lists only rings.
      case .rings:
        (way, label.soughtShapes == [.ring] ? [.shapes(label.isFromTheWild ? [.ring] : [.ring, .box])] : [])
      case .boxes: (way, label.soughtShapes == [.ring, .box] ? [.shapes([.ring, .box])] : [])
      }
    }.filter { !$0.subjects.isEmpty }
    guard !searches.isEmpty else { return }
    let fold: Int = Example.fold(ofApp: label.appName)
    var maps: [[[FlightMap]]] = searches.map { $0.subjects.map { _ in [] } }
    let logs: [SearchLog] = searches.enumerated().map { index, search in
      SearchLog(for: search.subjects, network: Network.trained.members(blindTo: fold), isThorough: true) {
        subject, step in
        if keepsExamples, case .judged(_, let flight, _) = step { maps[index][subject].append(flight.map) }
      }
    }
    try SearchLog.run(logs, on: RecordingFootage(source: .file(video.path), threadCount: 1))
    for (way, (log, maps)) in zip(searches.map(\.way), zip(logs, maps)) {
      for (index, steps) in log.steps.enumerated() {
        let flights: [LabelledRecording.Flight] = label.transitions.filter { flight in
          way == .rings || way == .boxes
            || label.routes.dropFirst(index).first.flatMap { label.isReturn(flight, on: $0) } != nil
        }
        add(steps, of: flights, way: way, isGhost: way == .named && index >= label.routes.count)
        for (judged, map) in zip(steps.judged, maps[index]) {
          guard let answers: [Verdict?] = answers(to: judged.pair, among: flights, way: way) else { continue }
          examples.append(Example(map, name: "\(way) \(label.file)", fold: fold, answers: answers))
        }
      }
    }
  }

  private mutating func add(
    _ steps: SearchLog.Steps, of flights: [LabelledRecording.Flight], way: Way, isGhost: Bool
  ) {
    let isComplete: Bool = label.complete != false
    let pairs: [Pair] = steps.pairings.flatMap(\.pairs).sorted { $0.score > $1.score }
    choices[way == .named ? "named-pair" : "pair", default: []] += grouped(
      pairs.filter { $0.kind != .displaced }.map { ($0, $0.features.values) }, of: pairs, by: flights,
      isComplete: isComplete, way: way
    ).map { options in
      (
        way,
        Array(options.filter { $0.1.isRight }.map(\.1).prefix(Self.keptCounts.right))
          + options.filter { !$0.1.isRight && $0.0.score > Self.minWrongScore }.map(\.1).prefix(
            Self.keptCounts.wrong)
      )
    }.filter { !$0.1.isEmpty }
    choices["link", default: []] += grouped(
      zip(steps.judged, steps.linkFeatures).filter { $0.0.pair.kind != .displaced }.map {
        ($0.pair, $1.values)
      }, of: pairs, by: flights, isComplete: isComplete, way: way
    ).map { (way, $0.map(\.1)) }

    for flight in flights where flight.optional != true {
      let explanation = Explanation(of: label.expected(flight, way: way), steps: steps)
      let isRight: Bool = explanation.transition.map { flight.allows($0.verdict) } ?? false
      let kind: String =
        isRight ? "right" : explanation.stage == .judged ? "misjudged" : explanation.stage.rawValue
      outcomes.append((way, kind, "\(flight.verdict) at \(flight.start.text) s, \(explanation.detail)"))
    }
    for choice in steps.choices where isComplete {
      guard let found: Transition = choice.transition,
        !flights.contains(where: { label.expected($0, way: way).matches(found) })
      else { continue }
      outcomes.append(
        (
          way, isGhost ? "ghost" : found.verdict == .inconclusive ? "invented unsure" : "invented",
          "\(found.verdict.rawValue) at \(found.start.text) s, \(found.from.text) to \(found.to.text), with a score of \(choice.score.text)"
        ))
    }
  }

  /// Nil unless the label tells. A pair with a flight's rests that holds only a piece of it is neither right nor wrong.
  private func answers(to pair: Pair, among flights: [LabelledRecording.Flight], way: Way) -> [Verdict?]? {
    let near: [LabelledRecording.Flight] = label.transitions.filter {
      label.expected($0, way: way).overlaps(pair.episode.motion)
    }
    let route: Route = pair.route
    let isGrowing: Bool = route.from.diameter < route.to.diameter
    let alike: [LabelledRecording.Flight] = near.filter {
      ($0.from.pose.diameter < $0.to.pose.diameter) == isGrowing
    }
    if let own: LabelledRecording.Flight = alike.first(where: {
      label.expected($0, way: .rings).matches(route)
    }) {
      let isWhole: Bool =
        label.expected(own, way: way).isTimed(as: pair.episode)
        && !near.contains {
          $0.route.competes(with: route.reversed) && ($0.start > own.end || $0.end < own.start)
        }
      let isSeen: Bool =
        own.answers != [.scale]
        || own.framesInFlight ?? 1 > 0 && pair.episode.motion.upperBound > pair.episode.motion.lowerBound
      return isWhole && isSeen && !own.answers.isEmpty ? own.answers : nil
    }
    // What lies in a flight's rests, or round them, may well fly with it.
    guard pair.kind != .displaced,
      !alike.contains(where: {
        $0.route.isNested(with: route) && !route.isMisfit(for: $0.route)
          || route.overlapShares(with: $0.route).max() > 0.8
            && (!label.expected($0, way: way).isTimed(as: pair.episode)
              || !route.isMisfit(for: $0.route))
      })
    else { return nil }
    return label.complete != false
      || near.contains { $0.route.competes(with: route) || $0.route.competes(with: route.reversed) }
      ? [nil] : nil
  }

  /// For each flight, the pairs that claim it. Then those of each other motion, if the label lists all.
  private func grouped(
    _ pairs: [(pair: Pair, values: [Double])], of all: [Pair], by flights: [LabelledRecording.Flight],
    isComplete: Bool,
    way: Way
  )
    -> [[(Pair, ChoiceTable.Option)]]
  {
    let expected: [ExpectedTransition] = flights.map { label.expected($0, way: way) }
    var groups: [[(Pair, ChoiceTable.Option)]] = flights.map { _ in [] }
    // A sibling's flight to the only rectangle is a flight too, though not of the element that was meant.
    let siblings: [ExpectedTransition] =
      way == .open ? label.transitions.map { label.expected($0, way: way) } : []
    for (pair, values) in pairs {
      let near: [Int] = expected.indices.filter { expected[$0].overlaps(pair.episode.motion) }
      let own: Int? = near.first { index in
        expected[index].matches(pair)
          && !near.contains {
            $0 != index && expected[$0].isTimed(as: pair.episode)
              && expected[$0].route.competes(with: pair.route.reversed)
              && !expected[$0].seconds.overlaps(expected[index].seconds)
          }
      }
      // In a real app, a part of the element or the card round it is neither right nor wrong.
      guard
        own != nil
          || !siblings.contains(where: { $0.matches(pair) })
            && !near.contains(where: {
              expected[$0].takesCard && expected[$0].isPart(pair.route)
                && expected[$0].isTimed(as: pair.episode)
            })
      else { continue }
      // An episode that holds other motion too is right only if no shorter one holds the flight.
      let isRight: Bool =
        own.map { index in
          !expected[index].isOverrun(by: pair.episode)
            || !all.contains { $0.isPiece(of: pair) && expected[index].matches($0) }
        } ?? false
      let option = ChoiceTable.Option(isRight: isRight, values: values)
      if let index: Int = own
        ?? near.first(where: { pair.kind != .discovered || pair.route.competes(with: expected[$0].route) })
      {
        groups[index].append((pair, option))
      } else if isComplete {
        let index: Int? = groups.indices.dropFirst(flights.count).first {
          groups[$0][0].0.episode.motion.overlaps(pair.episode.motion)
        }
        if let index { groups[index].append((pair, option)) } else { groups.append([(pair, option)]) }
      }
    }
    // A piece of a flight or a part of its element should lose to the right pair, but is better than nothing.
    for (index, own) in expected.enumerated() where !groups[index].contains(where: \.1.isRight) {
      groups[index].removeAll { own.isPart($0.0.route) }
    }
    return groups.filter { !$0.isEmpty }
  }
}

extension LabelledRecording {
  fileprivate func expected(_ flight: Flight, way: Measuring.Way) -> ExpectedTransition {
    ExpectedTransition(
      route: flight.route, seconds: flight.start...max(flight.start, flight.end),
      toleranceShare: way == .named ? 0.5 : toleranceShare,
      takesCard: isFromTheWild && soughtShapes != [.ring])
  }
}

extension LabelledRecording.Flight {
  /// Whether a verdict is on the right side of the gate. With under three frames, `inconclusive` is too.
  fileprivate func allows(_ found: Verdict) -> Bool {
    let right: [Verdict] = ([verdict] + (alsoRight ?? [])).compactMap(Verdict.init)
    guard found != .inconclusive else {
      return right.contains(found) || framesInFlight ?? 3 < 3 && verdict != "cut"
    }
    return right.contains { $0 != .inconclusive && ($0 == .scale) == (found == .scale) }
  }
}
