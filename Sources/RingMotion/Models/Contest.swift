import Foundation

/// Lets each verdict's model compete to explain a flight.
///
/// A model's cost is the evidence that it leaves unexplained, plus a price for each freedom that it takes.
package struct Contest: Sendable {
  package let flight: Flight
  package let paths: FlightPaths
  package let continuity: Continuity
  /// The frames in which something shows that is neither rest. A flight also holds a few on either side.
  package let active: Range<Int>
  package private(set)
    var costs: [Verdict: Double] = [:]
  package private(set) var verdict: Verdict = .cut
  /// By how much the winner beat the best model on the other side of the gate: `scale`, or the best fake.
  package private(set) var margin: Double = 0

  var parameters: MotionParameters { flight.parameters }

  package init(_ flight: Flight) {
    self.flight = flight
    paths = FlightPaths(flight)
    continuity = Continuity(of: paths.whole, in: flight)
    active = Self.activeFrames(of: flight, paths: paths)
    costs = modelCosts()
    let fakes: [Verdict] = Verdict.allCases.filter { $0 != .scale && costs[$0] != nil }
    let fake: Verdict = fakes.min { costs[$0, default: 0] < costs[$1, default: 0] } ?? .cut
    let lead: Double = costs[fake, default: 0] - costs[.scale, default: 0]
    margin = abs(lead)
    verdict = margin < parameters.minMargin ? .inconclusive : lead > 0 ? .scale : fake
  }

  private static func activeFrames(of flight: Flight, paths: FlightPaths) -> Range<Int> {
    func showsOnly(_ own: Track.Role, _ other: Track.Role, in frame: Int) -> Bool {
      let otherEnd: Flight.End = other == .arriving ? flight.arrival : flight.departure
      func isResting(_ role: Track.Role, at rest: Pose) -> Bool {
        paths[role][frame].map { flight.parameters.isStill($0.pose, at: rest) } ?? false
      }
      // A solid element measures within a few hundredths of 1.
      return isResting(own, at: flight.rest(of: own)) && paths[own][frame]?.opacity(as: own) ?? 0 >= 0.95
        && (paths[other][frame] == nil || (otherEnd.remains && isResting(other, at: otherEnd.pose)))
        && (paths.whole[frame] == nil || [flight.from, flight.to].contains { isResting(.whole, at: $0) })
    }
    let first: Int =
      flight.inFlight.first { !showsOnly(.departing, .arriving, in: $0) } ?? flight.inFlight.upperBound
    let last: Int = flight.inFlight.last { !showsOnly(.arriving, .departing, in: $0) } ?? 0
    return first..<max(last + 1, first)
  }

  // MARK: Costs

  private func modelCosts() -> [Verdict: Double] {
    let (jump, freedom): (Double, Double) = (parameters.jumpPrice, parameters.freedomPrice)
    guard !active.isEmpty else { return [.cut: 0, .scale: jump] }
    func priced(_ share: Double, against limit: Double = parameters.snapShare) -> Double {
      jump * min(pow(share / limit, 2), 4)
    }
    // One object cannot have a travelling copy of a fixed size on top of it, change size in two places at once,
    // leap across the screen or vanish.
    let oneObject: Double =
      evidence(of: isRival) + jump * evidence(of: zoomsApart)
      + priced(continuity.leapShare, against: parameters.leapShare)
      + (shrinksAway ? 2 * jump : 0)
    let lostShare: Double = continuity.jumpShare + continuity.faintShare

    // Two objects must be seen to hand over, and it would be chance if they made one smooth change of size.
    let twoObjects: Double =
      freedom + jump * (1 - handover) + min(solidEvidenceBetweenSizes, 1)
      * (1 - continuity.leapShare).clampedToUnit + jump * continuity.witnessedShare
    let moved: Double = evidence { role, frame in isAway(role, in: frame) }
    let zoomed: Double = evidence { role, frame in isZoomed(role, in: frame) }
    let fadingInFlight: Double = fading(along: [.departing, .arriving]) { !flight.isAtRest($0) }
    // One object keeps its look, and a snap is not seen if much of the journey passes with it.
    let unlike: Double = (1 - flight.likeness) * 0.9
    let unwatched: Double =
      max((widestStep?.travel.length ?? 0) / flight.journeyPx - 0.45, 0) * (flight.travels ? 4 : 0)
    let apart: Double =
      evidence { _, frame in
        [.departing, .arriving].allSatisfy { isAway($0, in: frame) && !isZoomed($0, in: frame) }
      } / 2
    var costs: [Verdict: Double] = [
      .slideSnap: oneObject + jump + jump
        * (fadingInFlight + apart + unlike + unwatched).clampedToUnit,
      .crossfade: twoObjects + moved + zoomed,
      .zoomCrossfade: twoObjects + freedom + moved,
      .slideCrossfade: twoObjects + freedom + min(zoomed, freedom),
      .cut: jump * Double(active.count { !showsOneRest(in: $0) }),
    ]
    // Thin evidence is no evidence against a scale, but with it a scale can at best tie.
    // So it is when a scale explains the frames poorly, however poorly the others do.
    let isThin: Bool =
      doubt != nil || oneObject > (flight.hasBox ? jump / 2 : jump)
      || priced(lostShare + continuity.doubtfulShare) > jump - parameters.minMargin
    // A frame or two without a handover may be a fast scale that was measured poorly.
    let isStarved: Bool = active.count < 3 && handover < 0.5 && costs[.cut] != 0
    costs[.scale] = max(
      isStarved && isThin ? 0 : oneObject + priced(lostShare),
      isThin
        ? max(
          costs.values.min() ?? 0,
          isStarved ? 0 : oneObject + jump + priced(fixedSizeTravelShare) + jump * pageRiding) : 0)
    // With no jump and no plain second object, no fake fits either: least of all if the sizes between were seen.
    let isWatched: Bool = oneObject < freedom && continuity.unseenShare < parameters.maxUnseenShare / 2
    if let best: Double = costs.values.min(), best >= (isWatched ? 1.5 : 2) * jump, oneObject < jump,
      continuity.jumpShare < parameters.snapShare / 2
    {
      costs[.scale] = best
    }
    return costs
  }

  /// Whether a frame shows one rest and nothing else. A pressed element dims a little before it goes.
  private func showsOneRest(in frame: Int) -> Bool {
    let seen: [Track.Role] = [.departing, .arriving].filter { paths[$0][frame] != nil }
    guard seen.count == 1, let own: Flight.Candidate = paths[seen[0]][frame] else { return false }
    return own.opacity(as: seen[0]) >= parameters.fadingOpacity
      && [own, paths.whole[frame] ?? own].allSatisfy {
        parameters.isStill($0.pose, at: flight.rest(of: seen[0]))
      }
  }

  /// What one frame is worth.
  var frameWeight: Double {
    min((parameters.independentFrames / Double(max(active.count, 1))).squareRoot(), 1)
  }

  /// The weight of the departing and arriving candidates that `counts` picks.
  func evidence(of counts: (Track.Role, Int) -> Bool) -> Double {
    [Track.Role.departing, .arriving].reduce(0) { sum, role in
      active.reduce(sum) {
        $0 + (isEvident(role, in: $1) && counts(role, $1) ? frameWeight * (paths[role][$1]?.score ?? 0) : 0)
      }
    }
  }

  /// The faintest outlines are as often the page's own, or the ghosts of compression.
  private func isEvident(_ role: Track.Role, in frame: Int) -> Bool {
    paths[role][frame]?.opacity(as: role) ?? 0 >= parameters.faintOpacity / 2
  }

  func isAway(_ role: Track.Role, in frame: Int) -> Bool {
    paths[role][frame].map { !flight.hasPlaceOnPage($0.pose, of: flight.rest(of: role)) } ?? false
  }

  func isZoomed(_ role: Track.Role, in frame: Int) -> Bool {
    paths[role][frame].map { !flight.hasSize($0.pose, of: flight.rest(of: role)) } ?? false
  }

  private func isRival(_ role: Track.Role, in frame: Int) -> Bool {
    guard let rival: Pose = paths[role][frame]?.pose, isAway(role, in: frame), !isZoomed(role, in: frame),
      paths.whole[frame].map({ rival.overlaps($0.pose) && !flight.hasSize($0.pose, of: rival) }) ?? true
    else { return false }
    // Beside a solid object that matches better, it is some other outline that happens to have the size.
    if let own: Flight.Candidate = paths.whole[frame], own.opacity(as: .whole) >= parameters.fadingOpacity,
      !flight.isAtRestSize(own.pose), own.score > paths[role][frame]?.score ?? 0
    {
      return false
    }
    // A recorder that blends frames shows the object twice, both times on its own path.
    return !continuity.steps.contains { step in
      step.sizeShare < parameters.maxUnseenShare && step.sizeShare > 0
        && (0...4).contains {
          parameters.isNear(rival, step.start.moved(towards: step.end, by: Double($0) / 4))
        }
    }
  }

  /// Whether one object changes size at its own rest while the other changes size at the other rest.
  private func zoomsApart(_ role: Track.Role, in frame: Int) -> Bool {
    [Track.Role.departing, .arriving].allSatisfy {
      paths[$0][frame] != nil && isZoomed($0, in: frame) && !isAway($0, in: frame)
    }
      && !flight.from.overlaps(flight.to) && paths[role][frame] != paths.whole[frame]
  }

  /// From 0 to 1: how plainly one object gives way to another, by fading or by sharing the screen with it.
  private var handover: Double {
    let together: Int = active.count { isEvident(.departing, in: $0) && isEvident(.arriving, in: $0) }
    let seen: Double = max(frameWeight * Double(together), fading(along: [.departing, .arriving]))
    return (seen + continuity.leapShare + (shrinksAway ? 1 : 0)).clampedToUnit
  }

  /// The weight of the frames in which an object on one of these paths is fading.
  func fading(along roles: [Track.Role], where counts: (Pose) -> Bool = { _ in true }) -> Double {
    active.reduce(0) { sum, frame in
      let depths: [Double] = roles.compactMap { role in
        guard let candidate: Flight.Candidate = paths[role][frame], counts(candidate.pose),
          isEvident(role, in: frame)
        else { return nil }
        // Motion blurs an outline. At rest, opacity is measured better.
        let errorShare: Double = (1 - parameters.fadingOpacity) / (flight.isAtRest(candidate.pose) ? 3 : 1.2)
        return (1 - errorShare - candidate.opacity(as: role))
          / (parameters.fadingOpacity - parameters.faintOpacity)
      }
      return sum + frameWeight * (depths.max() ?? 0).clampedToUnit
    }
  }
}
