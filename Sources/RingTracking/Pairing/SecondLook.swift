import RingImaging
import RingMotion

/// Goes over a flight's frames again with a matched filter, for rings too faint for blind detection.
struct SecondLook {
  private let builder: FlightBuilder
  private let pool: PicturePool
  private var flight: Flight

  /// The judge of the flight, with whatever more could be found in it.
  static func judge(_ first: Judge, builder: FlightBuilder, pool: PicturePool) -> Judge {
    var look: SecondLook = SecondLook(builder: builder, pool: pool, flight: first.flight)
    var judge: Judge = first
    // What is found of one ring shows where to look for the other, so a fake gets a second round.
    for _ in 0..<2 {
      let verdict: Verdict = judge.ruling.verdict
      let roles: [Track.Role] =
        verdict == .scale
        ? [.whole] : verdict == .inconclusive ? [.whole, .departing, .arriving] : [.departing, .arriving]
      let foundCount: Int = roles.reduce(0) { $0 + look.extend($1, paths: judge.paths) }
      guard foundCount > 0 else { break }
      judge = Judge(look.flight)
    }
    return judge
  }

  /// Seeks the ring in the frames that its path misses. Returns how often it was found.
  private mutating func extend(_ role: Track.Role, paths: FlightPaths) -> Int {
    var path: [Pose?] = paths[role].map { $0?.pose }
    var other: [Pose?] = paths[role == .arriving ? .departing : .arriving].map { $0?.pose }
    var moments: [Int] = Array(flight.moments.indices)
    if role == .arriving {
      path.reverse()
      other.reverse()
      moments.reverse()
    }
    var (foundCount, misses): (Int, Int) = (0, 0)
    for index in flight.inFlight {
      guard path[index] == nil else {
        misses = 0
        continue
      }
      let next: Pose? = path[index...].lazy.compactMap { $0 }.first
      guard next != nil || misses < PairingLimits.mostMisses else { break }
      let lines: [Line] = lines(for: role, at: index, along: path, beside: other, next: next)
      if let candidate: Flight.Candidate = seek(role, along: lines, moment: moments[index]) {
        flight.moments[moments[index]].candidates.append(candidate)
        path[index] = candidate.pose
        foundCount += 1
        misses = 0
      } else {
        misses += 1
      }
    }
    return foundCount
  }

  private typealias Line = (start: Pose, end: Pose)

  /// Where the ring could be: on its way to where it is next seen, carrying on, or keeping pace with the
  /// other.
  private func lines(
    for role: Track.Role, at index: Int, along path: [Pose?], beside other: [Pose?], next: Pose?
  ) -> [Line] {
    let seen: [Int] = path[..<index].indices.filter { path[$0] != nil }.suffix(2)
    guard let lastIndex: Int = seen.last, let last: Pose = path[lastIndex] else { return [] }
    var lines: [Line] = next.map { [(last, $0)] } ?? []
    if seen.count == 2, let earlier: Pose = path[seen[0]] {
      lines.append(
        (
          last,
          earlier.moved(towards: last, by: 1 + 2 * Double(index - lastIndex) / Double(lastIndex - seen[0]))
        ))
    }
    guard role != .whole else { return lines }
    func placed(_ x: Double, _ y: Double) -> Pose { Pose(x: x, y: y, diameter: last.diameter) }
    let goal: Pose = role == .arriving ? flight.from : flight.to
    if next == nil { lines.append((last, placed(goal.x, goal.y))) }
    if let partner: Pose = other[index] {
      lines.append((placed(partner.x, partner.y), placed(partner.x, partner.y)))
      if let earlier: Pose = other[lastIndex] {
        let paced: Pose = placed(last.x + partner.x - earlier.x, last.y + partner.y - earlier.y)
        lines.append((paced, paced))
      }
      // SwiftUI may pin the two rings' top left corners together in place of their centres.
      let shift: Double = last.radius - partner.radius
      lines.append(
        (placed(partner.x + shift, partner.y + shift), placed(partner.x + shift, partner.y + shift)))
    }
    return lines
  }

  private func seek(_ role: Track.Role, along lines: [Line], moment: Int) -> Flight.Candidate? {
    let snapshot: Snapshot = builder.history[builder.frames.lowerBound + moment]
    guard let level: Level = snapshot.picture else { return nil }
    let pyramid: Pyramid = Pyramid(working: level, frame: nil, pool: pool)
    func response(_ pose: Pose) -> Float {
      let isNearerStart: Bool =
        abs(pose.diameter - flight.from.diameter) < abs(pose.diameter - flight.to.diameter)
      let rest: Rest =
        role == .departing || (role == .whole && isNearerStart) ? builder.departure : builder.arrival
      return rest.core.look.response(
        to: RimProbe(outer: outer(of: pose), strokePx: strokePx(of: pose), in: pyramid))
    }
    var spots: [(pose: Pose, response: Float)] = lines.compactMap { line in
      let lengthPx: Double = line.start.distance(to: line.end) + abs(line.start.radius - line.end.radius)
      let spacingPx: Double = max(0.05 * min(line.start.radius, line.end.radius), 1)
      let count: Int = Int(min(lengthPx / spacingPx, Double(PairingLimits.mostSpotsPerLine)))
      return (0...count).map { line.start.moved(towards: line.end, by: Double($0) / Double(max(count, 1))) }
        .filter { $0.radius > 3 }.map { ($0, response($0)) }.max { $0.1 < $1.1 }
    }
    spots.sort { $0.response > $1.response }
    for spot in spots.prefix(3) {
      let peak: (pose: Pose, response: Float) = Self.climb(from: spot, resizing: role == .whole, response)
      guard peak.response >= PairingLimits.leastResponse else { continue }
      let guess: Outline = outer(of: peak.pose)
      let capturePx: Float = 0.04 * guess.radius + level.scale
      let levels: [Level] = pyramid.levels.prefix(3).filter {
        $0.scale == level.scale || guess.radius >= DetectionLimits.smallestReducedRadiusPx * $0.scale
      }
      let isSmeared: Bool = [builder.departure, builder.arrival].contains(where: \.core.latest.rim.isSmeared)
      for attempt in levels.indices {
        guard
          let rim: Rim = isSmeared && attempt == 0
            ? RimGauge.measureSmeared(guess, capturePx: capturePx, in: pyramid)
            : RimGauge.measure(guess, capturePx: capturePx, on: levels[attempt], of: pyramid),
          !snapshot.sightings.contains(where: {
            builder.isBystander($0.station) && $0.sighting.rim.isSame(as: rim)
          }),
          let candidate: Flight.Candidate = builder.candidate(Sighting(rim, in: pyramid), isFollowed: false),
          flight.hasSize(candidate.pose, of: peak.pose),
          !flight.moments[moment].candidates.contains(where: {
            flight.hasSize($0.pose, of: candidate.pose)
              && $0.pose.distance(to: candidate.pose) < Double(capturePx)
          })
        else { continue }
        return candidate
      }
    }
    return nil
  }

  /// Hill-climbs the response with ever smaller steps.
  private static func climb(
    from start: (pose: Pose, response: Float), resizing: Bool, _ response: (Pose) -> Float
  ) -> (pose: Pose, response: Float) {
    var best: (pose: Pose, response: Float) = start
    for share in [0.12, 0.12, 0.06, 0.06, 0.03, 0.015] {
      let (here, stepPx): (Pose, Double) = (best.pose, share * start.pose.radius)
      var trials: [Pose] = SIMD2<Float>.directions(count: 8).map {
        Pose(x: here.x + Double($0.x) * stepPx, y: here.y + Double($0.y) * stepPx, diameter: here.diameter)
      }
      if resizing {
        trials += [-stepPx, stepPx].map { Pose(x: here.x, y: here.y, diameter: here.diameter + $0) }
      }
      for trial in trials {
        let value: Float = response(trial)
        if value > best.response { best = (trial, value) }
      }
    }
    return best
  }

  private func strokePx(of pose: Pose) -> Float {
    Float(builder.strokePx(outerDiameter: pose.diameter + builder.strokePx(outerDiameter: pose.diameter)))
  }

  private func outer(of pose: Pose) -> Outline {
    Outline(
      centre: SIMD2(Float(pose.x), Float(pose.y)), radius: Float(pose.radius) + strokePx(of: pose) / 2
    )
  }
}

extension Look {
  /// The matched filter: the mean opacity at which this ring would have to be under `probe`.
  fileprivate func response(to probe: RimProbe) -> Float {
    var (sum, total): (Float, Float) = (0, 0)
    var possible: Float = 1
    for (direction, spoke) in zip(Self.directions, spokes) where spoke.isOnScreen {
      let weight: Float = (spoke.ink - spoke.ground).length
      possible += weight
      guard probe.isOnScreen(direction) else { continue }
      let ground: YCbCr = probe.ground(direction).weighted
      let (seen, expected): (YCbCr, YCbCr) = (probe.ink(direction).weighted - ground, spoke.ink - ground)
      let along: Float = seen.dot(expected) / (expected.dot(expected) + 100)
      // Colour that the ring cannot explain counts against it.
      let across: Float = (seen - expected * along).length / (expected.length + 10)
      sum += weight * min(max(along - across, -0.2), 1)
      total += weight
    }
    return sum / max(total, 0.4 * possible)
  }
}
