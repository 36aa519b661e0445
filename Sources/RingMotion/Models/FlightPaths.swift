/// The rival accounts of a flight: one element that goes all the way, or one that leaves and one that comes.
package struct FlightPaths: Sendable {
  /// One entry for each of the flight's frames: nil where the element was not found.
  package typealias Path = [Flight.Candidate?]

  /// From rest to rest, at any sizes.
  package let whole: Path
  /// From the rest before. It shares no candidate with `arriving`.
  package let departing: Path
  /// Into the rest after.
  package let arriving: Path

  package init(_ flight: Flight) {
    var outermost: Flight = flight
    for frame in flight.inFlight {
      let all: [Flight.Candidate] = flight.frames[frame].candidates
      outermost.frames[frame].candidates = all.filter { inner in
        !all.contains { flight.isDetail(inner, of: $0) }
      }
    }
    whole = PathSearch(flight: outermost, role: .whole).bestPath()
    let departing: Path = PathSearch(flight: outermost, role: .departing).bestPath()
    let arriving: Path = PathSearch(flight: outermost, role: .arriving).bestPath()
    // What both claim belongs to the rest whose place it has or, failing that, whose size is nearer.
    func isDeparting(_ pose: Pose) -> Bool {
      let places: [Bool] = [flight.from, flight.to].map { flight.hasPlace(pose, of: $0) }
      let hasRestSize: Bool = flight.isAtRestSize(pose)
      return places[0] != places[1] && !hasRestSize ? places[0] : flight.sizeProgress(of: pose) < 0.5
    }
    self.departing = zip(departing, arriving).map { own, other in
      own.flatMap { $0 == other && !isDeparting($0.pose) ? nil : $0 }
    }
    self.arriving = zip(arriving, departing).map { own, other in
      own.flatMap { $0 == other && isDeparting($0.pose) ? nil : $0 }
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
  /// Whether `inner` is part of a travelling object of fixed size, which would pass for a size in between.
  fileprivate func isDetail(_ inner: Candidate, of outer: Candidate) -> Bool {
    guard isAtRestSize(outer.pose), !isAtRest(outer.pose), !isAtRestSize(inner.pose) else { return false }
    // Two copies that overlap make boxes out of each other's sides.
    let offsets: SIMD4<Double> = inner.pose.sides - outer.pose.sides
    let sharedSideCount: Int = (0..<4).count { abs(offsets[$0]) < 2 * parameters.stillPx }
    if outer.pose.shape == .box, inner.pose.shape == .box, sharedSideCount >= 2, outer.score > 0.5 {
      return true
    }
    return outer.pose.contains(inner.pose)
      && outer.score >= inner.score
      && outer.opacity(as: .whole) >= parameters.fadingOpacity * inner.opacity(as: .whole)
  }
}

/// Finds the path that meets the element in most frames for the least motion, by dynamic programming.
private struct PathSearch {
  private struct Node {
    var frame: Int
    var candidate: Flight.Candidate
    var score: Double
    var previous: Int?
  }

  /// A path may miss this many frames in a row before it is linked to its rest instead. It bounds the time.
  private static let maxMissedFrames: Int = 12

  let flight: Flight
  let role: Track.Role

  func bestPath() -> FlightPaths.Path {
    let order: [Int] = role == .arriving ? flight.frames.indices.reversed() : Array(flight.frames.indices)
    let (first, last): (Int, Int) = (order[0], order[order.count - 1])
    var nodes: [Node] = [Node(frame: first, candidate: atRest(flight.rest(of: role), in: first), score: 0)]
    for frame in order.dropFirst().dropLast() {
      let recent: Int = nodes.lastIndex { abs($0.frame - frame) > Self.maxMissedFrames } ?? 0
      nodes += flight.frames[frame].candidates.compactMap { candidate in
        gain(of: candidate).flatMap {
          bestLink(to: candidate, in: frame, gain: $0, from: nodes, since: recent)
        }
      }
    }
    var cursor: Node? =
      role == .whole
      ? bestLink(to: atRest(flight.to, in: last), in: last, gain: 1, from: nodes, since: 0)
      : nodes.max { $0.score < $1.score }
    var path: FlightPaths.Path = FlightPaths.Path(repeating: nil, count: flight.frames.count)
    while let node: Node = cursor {
      path[node.frame] = node.candidate
      cursor = node.previous.map { nodes[$0] }
    }
    return path
  }

  private func atRest(_ rest: Pose, in frame: Int) -> Flight.Candidate {
    let seen: Flight.Candidate? = flight.frames[frame].candidates
      .filter { flight.parameters.isStill($0.pose, at: rest) }.max { $0.score < $1.score }
    return Flight.Candidate(pose: seen?.pose ?? rest)
  }

  /// What meeting a candidate is worth. Nil if it cannot be this path's.
  private func gain(of candidate: Flight.Candidate) -> Double? {
    let pose: Pose = candidate.pose
    // Copies may stay at the rests, so the element in flight is worth more than they are.
    let isResting: Bool = [flight.from, flight.to].contains { flight.parameters.isStill(pose, at: $0) }
    guard role != .whole else { return candidate.score * (isResting ? 0.8 : 1) }
    let (own, other): (Pose, Pose) = role == .departing ? (flight.from, flight.to) : (flight.to, flight.from)
    // Among boxes, one that matches poorly is some other box.
    let worth: Double = flight.hasBox ? 2 * candidate.score - 1 : candidate.score
    guard worth > 0 else { return nil }
    if flight.hasSize(pose, of: own) { return worth }
    // One of two objects is likelier to keep its size than to zoom, keeps its aspect, and never is the other.
    let isOther: Bool =
      flight.hasSize(pose, of: other) && (flight.hasPlace(pose, of: other) || !flight.hasPlace(pose, of: own))
      || (flight.hasBox && pose.isVariant(of: other))
    let isOwnAspect: Bool =
      abs(pose.width * own.height / (pose.height * own.width) - 1) <= flight.parameters.looseShare
    return isOther || !isOwnAspect ? nil : 0.5 * worth
  }

  private func bestLink(
    to candidate: Flight.Candidate, in frame: Int, gain: Double, from nodes: [Node], since: Int
  ) -> Node? {
    var best: Node?
    // The latest nodes score highest and no step is free, so most of the others need no look.
    for place in (since - 1..<nodes.count).reversed() {
      let index: Int = place < since ? 0 : place
      guard nodes[index].score + gain >= best?.score ?? -.infinity,
        let cost: Double = cost(from: nodes[index], to: candidate.pose, in: frame)
      else { continue }
      let score: Double = nodes[index].score + gain - cost
      if score >= best?.score ?? -.infinity {
        best = Node(frame: frame, candidate: candidate, score: score, previous: index)
      }
    }
    return best
  }

  /// The step's share of the path's kinetic energy. Nil for a step that one of two objects would not make.
  private func cost(from node: Node, to pose: Pose, in frame: Int) -> Double? {
    let frameShare: Double = Double(abs(frame - node.frame)) / Double(flight.frames.count - 1)
    let timeShare: Double = max(
      abs(flight.frames[frame].time - flight.frames[node.frame].time) / flight.seconds, frameShare / 2)
    let largestPx: Double = max(flight.from.size.max(), flight.to.size.max())
    let travel: Double = node.candidate.pose.distance(to: pose) / max(flight.journeyPx, largestPx / 2)
    let growth: Double = pose.sizeDifferencePx(from: node.candidate.pose) / largestPx
    // A recorder may have lost any number of frames next to a rest.
    let touchesRest: Bool =
      role == .whole && frame - node.frame == 1
      && (flight.parameters.isStill(node.candidate.pose, at: flight.from)
        || flight.parameters.isStill(pose, at: flight.to))
    let energy: Double =
      flight.parameters.motionPrice * (travel * travel + growth * growth)
      / max(timeShare, touchesRest ? 0.4 : 0)
    // Every whole path changes size once over, so only one that strays and comes back pays for its changes.
    let progress: [Double] = [pose, node.candidate.pose].map { flight.sizeProgress(of: $0).clampedToUnit }
    guard role != .whole else { return energy + abs(progress[0] - progress[1]) / flight.parameters.snapShare }
    let pace: Double = flight.parameters.maxPaceRatio
    guard max(travel, pace * growth) <= 1 / pace + pace * pace * timeShare else { return nil }
    // A fading object may be seen only once, so a possible step to it must cost less than it brings.
    return min(energy, max(2 * travel - 0.3, 0.5)) + 0.1 * Double(abs(frame - node.frame) - 1)
  }
}
