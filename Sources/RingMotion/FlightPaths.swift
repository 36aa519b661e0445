/// The rival accounts of a flight: one ring that goes all the way, or one that leaves and one that comes.
package struct FlightPaths: Sendable {
  /// One entry for each of the flight's moments: nil where the ring was not found.
  package typealias Path = [Flight.Candidate?]

  /// From rest to rest, at any sizes.
  package let whole: Path
  /// From the rest before, keeping its size or its place.
  package let departing: Path
  /// Into the rest after, keeping its size or its place.
  package let arriving: Path

  package init(_ flight: Flight) {
    func admits(_ pose: Pose, rest: Pose, other: Pose) -> Bool {
      flight.hasSize(pose, of: rest)
        || (flight.hasPlace(pose, of: rest) && !flight.hasSize(pose, of: other))
    }
    let (from, to): (Pose, Pose) = (flight.from, flight.to)
    var outermost: Flight = flight
    for moment in flight.inFlight {
      let all: [Flight.Candidate] = flight.moments[moment].candidates
      outermost.moments[moment].candidates = all.filter { inner in
        !all.contains { flight.isDetail(inner, of: $0) }
      }
    }
    whole = outermost.bestPath(from: from, to: to, backwards: false) { _ in true }
    let departing: Path = flight.bestPath(from: from, to: nil, backwards: false) {
      admits($0, rest: from, other: to)
    }
    let arriving: Path = flight.bestPath(from: to, to: nil, backwards: true) {
      admits($0, rest: to, other: from)
    }
    // Where both claim one ring, it belongs to the rest whose place it has or, failing that, whose size.
    func isNearerFrom(_ pose: Pose) -> Bool {
      if flight.hasSize(pose, of: from) != flight.hasSize(pose, of: to), flight.hasPlace(from, of: to) {
        return flight.hasSize(pose, of: from)
      }
      return flight.hasPlace(from, of: to)
        ? flight.sizeProgress(of: pose) < 0.5 : pose.distance(to: from) < pose.distance(to: to)
    }
    self.departing = zip(departing, arriving).map { own, other in
      own.flatMap { $0 == other && !isNearerFrom($0.pose) ? nil : $0 }
    }
    self.arriving = zip(arriving, departing).map { own, other in
      own.flatMap { $0 == other && isNearerFrom($0.pose) ? nil : $0 }
    }
  }

  package subscript(role: Track.Role) -> Path {
    switch role {
    case .whole: whole
    case .departing: departing
    case .arriving: arriving
    }
  }
}

extension Flight {
  /// Whether `inner` is a circle within a ring of fixed size that shows at least as well, such as one in a
  /// photo.
  /// It would otherwise pass for a size in between.
  fileprivate func isDetail(_ inner: Candidate, of outer: Candidate) -> Bool {
    func hasRestSize(_ pose: Pose) -> Bool { hasSize(pose, of: from) || hasSize(pose, of: to) }
    return hasRestSize(outer.pose) && !hasRestSize(inner.pose)
      && inner.pose.diameter < outer.pose.diameter
      && inner.pose.distance(to: outer.pose) < outer.pose.radius - 0.8 * inner.pose.radius
      && outer.opacity(as: .whole) >= MotionLimits.fadingOpacity * inner.opacity(as: .whole)
  }

  private struct Node {
    var moment: Int
    var candidate: Candidate
    var score: Double
    var previous: Int?
  }

  /// The path that finds the ring in most frames for the least motion, by dynamic programming.
  fileprivate func bestPath(
    from origin: Pose, to goal: Pose?, backwards: Bool, admits: (Pose) -> Bool
  ) -> FlightPaths.Path {
    func atRest(_ pose: Pose, in moment: Int) -> Candidate {
      let seen: Candidate? = moments[moment].candidates.filter { $0.pose.isStill(at: pose) }
        .max { $0.weight < $1.weight }
      return Candidate(pose: seen?.pose ?? pose, departingOpacity: 1, arrivingOpacity: 1, weight: 1)
    }
    let (first, last): (Int, Int) = backwards ? (moments.count - 1, 0) : (0, moments.count - 1)
    var nodes: [Node] = [Node(moment: first, candidate: atRest(origin, in: first), score: 0)]
    func link(_ candidate: Candidate, at moment: Int, reach: Int) -> Node? {
      var best: Node?
      let recent: [Int] = nodes.indices.reversed().prefix { abs(nodes[$0].moment - moment) <= reach }
      for index in recent + [0] where nodes[index].moment != moment {
        guard
          let price: Double = price(
            from: nodes[index], to: candidate.pose, at: moment, isBounded: goal == nil)
        else { continue }
        let score: Double = nodes[index].score + candidate.weight - price
        if score > best?.score ?? -.infinity {
          best = Node(moment: moment, candidate: candidate, score: score, previous: index)
        }
      }
      return best
    }
    for moment in backwards ? Array(inFlight.reversed()) : Array(inFlight) {
      for candidate in moments[moment].candidates where admits(candidate.pose) {
        if let node: Node = link(candidate, at: moment, reach: MotionLimits.mostMissedFrames + 1) {
          nodes.append(node)
        }
      }
    }
    var cursor: Node? =
      goal.flatMap { link(atRest($0, in: last), at: last, reach: moments.count) }
      ?? nodes.max { $0.score < $1.score }
    var path: FlightPaths.Path = FlightPaths.Path(repeating: nil, count: moments.count)
    while let node: Node = cursor {
      path[node.moment] = node.candidate
      cursor = node.previous.map { nodes[$0] }
    }
    return path
  }

  /// The step's share of the path's kinetic energy. Nil for a bounded step that no animation would make.
  private func price(from node: Node, to pose: Pose, at moment: Int, isBounded: Bool) -> Double? {
    let frameShare: Double = Double(abs(moment - node.moment)) / Double(moments.count - 1)
    let timeShare: Double = max(
      abs(moments[moment].time - moments[node.moment].time) / seconds, frameShare / 2)
    let longestPx: Double = max(journeyPx, max(from.radius, to.radius))
    let travel: Double = node.candidate.pose.distance(to: pose) / longestPx
    let growth: Double = (pose.diameter - node.candidate.pose.diameter) / max(from.diameter, to.diameter)
    if isBounded, travel > MotionLimits.stepAllowance + MotionLimits.fastestFlightPace * timeShare {
      return nil
    }
    let price: Double = MotionLimits.motionPrice * (travel * travel + growth * growth) / timeShare
    return isBounded ? min(price, MotionLimits.dearestBoundedStep) : price
  }
}
