import RingGeometry
import RingResults

/// Judges approved transitions at their known rests, so that a run does not depend on finding them again.
struct ApprovedRests {
  /// Two measurements of one rest share at least this much of their area.
  private static let minSameRestShare: Double = 0.8
  /// A rest that has moved a little, or a card and the picture in it, share at least this much.
  private static let minRelatedRestShare: Double = 0.5
  /// Two elements that fly together may start this far apart, in either order.
  private static let simultaneousSeconds: Double = 0.2

  private let baseline: BaselineEntry
  /// One for each approved pair of rests that is not named in this run, in whichever direction it is flown.
  private(set) var elements: [NamedElement] = []

  /// - Parameter size: Of the recording's first frame.
  init(in baseline: BaselineEntry, named: [NamedElement], size: Findings.FrameSize) {
    self.baseline = baseline
    for approved in baseline.comparison(of: [], size: (size.width, size.height)).lost
    where approved.isCertain && !named.contains(where: { $0.name == approved.element })
      && approved.rests.allSatisfy({ $0.isVisible(inWidth: size.width, height: size.height) })
      && !elements.contains(where: { Self.element($0, hasRestsOf: approved) })
    {
      elements.append(approved.namedElement("\(elements.count)"))
    }
  }

  /// All the recording's transitions, in order of their start. Each approved one that was not found with certainty
  /// where it was gains one flight at most: others between its rests were not seen when it was approved, and may be
  /// no news.
  ///
  /// - Parameter judged: What the judge made of `elements`.
  func transitions(of analysis: Analysis, adding judged: [ElementFindings]) -> [Transition] {
    var transitions: [Transition] = analysis.findings.transitions
    let comparison: BaselineComparison = baseline.comparison(of: transitions, in: analysis)
    // The indices of the transitions that stand for an approved one already.
    var settled: [Int] = transitions.indices.filter { index in
      transitions[index].verdict != .inconclusive
        && comparison.partners[index].map { comparison.hasSameRests(transitions[index], as: $0) } == true
    }
    var (found, latestStart): ([Int], Double) = (settled, -.infinity)
    for approved in baseline.comparison(of: [], in: analysis).lost {
      if let place: Int = found.firstIndex(where: { comparison.partners[$0] == approved }) {
        latestStart = transitions[found.remove(at: place)].start
        continue
      }
      let flights: [Transition] =
        (judged.first { Self.element($0.element, hasRestsOf: approved) }?.transitions ?? []).filter {
          flight in
          approved.isCertain
            && (approved.hasOneRest
              ? flight.kind == approved.kind
              : flight.from.offsetPx(from: approved.from.pose) < flight.from.offsetPx(from: approved.to.pose))
            && !settled.contains { Self.isSameFlight(transitions[$0], flight) }
        }
      // A baseline keeps no times, but it does keep the order.
      guard
        var flight: Transition = flights.first(where: { $0.start >= latestStart - Self.simultaneousSeconds })
          ?? flights.last
      else { continue }
      (flight.element, latestStart) = (approved.element, flight.start)
      // A rectangle with no outline in it is not measured, so it cannot show that the rest has stayed.
      let isConfirmed: Bool =
        flight.from.shape != .other && flight.to.shape != .other
        && comparison.hasSameRests(flight, as: approved)
      settled.append(Self.merge(flight, isConfirmed: isConfirmed, into: &transitions, besides: settled))
    }
    return transitions.sorted { $0.start < $1.start }
  }

  /// - Returns: The index of the transition that stands for the flight.
  private static func merge(
    _ flight: Transition, isConfirmed: Bool, into transitions: inout [Transition], besides settled: [Int]
  ) -> Int {
    let rival: Int? = transitions.indices.first { index in
      !settled.contains(index) && transitions[index].isDuring(flight)
        && restShares(transitions[index], flight).max() > minRelatedRestShare
    }
    if let rival {
      let found: Transition = transitions[rival]
      let isSame: Bool = isSameFlight(found, flight)
      // A name was judged at its own rests, and a flight that is cut off has no second rest to be judged at.
      let foundStands: Bool =
        found.element != nil || found.doubt == .cutOff || flight.verdict == .inconclusive && isSame
      if !foundStands, isSame, isConfirmed || found.verdict == .inconclusive {
        transitions[rival] = flight
        if !isConfirmed { (transitions[rival].from, transitions[rival].to) = (found.from, found.to) }
      }
      if foundStands || isSame || !isConfirmed { return rival }
    }
    transitions.append(flight)
    return transitions.count - 1
  }

  private static func element(_ element: NamedElement, hasRestsOf approved: ApprovedTransition) -> Bool {
    let rests: [Pose] = approved.rests.map(\.bounds)
    return [rests, rests.reversed()].contains([element.from, element.to].compactMap { $0 })
  }

  private static func isSameFlight(_ first: Transition, _ second: Transition) -> Bool {
    first.isDuring(second) && restShares(first, second).min() > minSameRestShare
  }

  /// How much area their first rests share, and their second.
  private static func restShares(_ first: Transition, _ second: Transition) -> SIMD2<Double> {
    SIMD2(first.from.overlapShare(with: second.from), first.to.overlapShare(with: second.to))
  }
}
