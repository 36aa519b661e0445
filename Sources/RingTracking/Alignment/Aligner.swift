import RingImaging
import RingMotion

/// Goes over a flight's frames with the two rests' templates, for what detection missed.
///
/// With both ends known, a few lines through place and size hold the element, so a matched filter can find one
/// that is too faint or too cluttered to be found blind.
struct Aligner {
  private typealias Line = (start: Pose, end: Pose)
  private typealias Peak = (pose: Pose, response: Float)

  /// The search for a fading object stops after this many frames without it.
  private static let maxMisses: Int = 2
  /// The best pose on a line is nearly always among this many that are best at a glance.
  private static let closeLookCount: Int = 4

  private let builder: FlightBuilder
  private let detectors: Detectors
  private let pyramids: PyramidCache
  private var flight: Flight

  /// The contest again, with whatever more could be found in its flight.
  static func refined(_ first: Contest, builder: FlightBuilder, detectors: Detectors, pyramids: PyramidCache)
    -> Contest
  {
    var aligner: Aligner = Aligner(
      builder: builder, detectors: detectors, pyramids: pyramids, flight: first.flight)
    var contest: Contest = first
    // What is found of one object shows where to look for the other, so there is a second round.
    for _ in 0..<2 {
      var foundCount: Int = aligner.extend(.whole, in: contest, keepingSize: false)
      // No copy counts against an object that is solid all the way, so none is sought then.
      let isSolid: Bool = contest.paths.whole.allSatisfy {
        $0?.opacity(as: .whole) ?? 1 >= contest.flight.parameters.fadingOpacity
      }
      for role in [Track.Role.departing, .arriving] where contest.verdict != .scale || !isSolid {
        // A copy of fixed size may hide under one that scales, so it is sought even where that one was found.
        foundCount += aligner.extend(role, in: contest, keepingSize: contest.verdict != .zoomCrossfade)
      }
      guard foundCount > 0 else { break }
      contest = Contest(aligner.flight)
    }
    return contest
  }

  /// The template's strongest response in a frame, anywhere between two poses. Nil if they cannot be looked at.
  static func response(
    in snapshot: Snapshot, from start: Pose, to end: Pose, flight: Flight, builder: FlightBuilder,
    pyramids: PyramidCache
  ) -> Double? {
    guard let pyramid: Pyramid = pyramids.pyramid(of: snapshot),
      [start, end].allSatisfy({ pyramid.finest.contains(Outline($0).centre) })
    else { return nil }
    let aligner: Aligner = Aligner(
      builder: builder, detectors: Detectors(shapes: []), pyramids: pyramids, flight: flight)
    return aligner.best(.whole, along: (start, end), in: pyramid).map {
      Double($0.response)
    }
  }

  /// Seeks an object in the frames that its path misses. Returns how often it was found.
  private mutating func extend(_ role: Track.Role, in contest: Contest, keepingSize: Bool) -> Int {
    var order: [Int] = Array(flight.frames.indices)
    if role == .arriving { order.reverse() }
    var path: [Pose?] = order.map { frame in
      contest.paths[role][frame].flatMap {
        !keepingSize || flight.hasSize($0.pose, of: flight.rest(of: role)) ? $0.pose : nil
      }
    }
    let other: [Pose?] = order.map {
      contest.paths[role == .arriving ? .departing : .arriving][$0]?.pose ?? contest.paths.whole[$0]?.pose
    }
    var (foundCount, misses): (Int, Int) = (0, 0)
    for index in flight.inFlight {
      guard path[index] == nil else {
        misses = 0
        continue
      }
      let next: Pose? = path[index...].lazy.compactMap { $0 }.first
      guard next != nil || misses < Self.maxMisses else { break }
      let lines: [Line] = lines(for: role, at: index, along: path, beside: other, next: next)
      if let candidate: Flight.Candidate = seek(role, along: lines, frame: order[index]) {
        flight.frames[order[index]].candidates.append(candidate)
        path[index] = candidate.pose
        (foundCount, misses) = (foundCount + 1, 0)
      } else {
        misses += 1
      }
    }
    return foundCount
  }

  /// Where the object could be: on its way to where it is next seen, carrying on, or keeping pace with the other.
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
    if next == nil {
      lines.append((last, last.placed(at: (role == .arriving ? flight.from : flight.to).centre)))
    }
    guard let partner: Pose = other[index] else { return lines }
    // The two may share their centres, as SwiftUI's do, or their top left corners, or just their speed.
    let centres: [SIMD2<Double>?] = [
      partner.centre, partner.centre + (last.size - partner.size) / 2,
      other[lastIndex].map { last.centre + partner.centre - $0.centre },
    ]
    return lines + centres.compactMap { $0 }.map { (last.placed(at: $0), last.placed(at: $0)) }
  }

  private func seek(_ role: Track.Role, along lines: [Line], frame: Int) -> Flight.Candidate? {
    let snapshot: Snapshot = builder.history[builder.frames.lowerBound + frame]
    guard let pyramid: Pyramid = pyramids.pyramid(of: snapshot) else { return nil }
    func response(_ pose: Pose) -> Float { self.response(of: role, at: pose, in: pyramid) }
    let peaks: [Peak] = lines.compactMap { best(role, along: $0, in: pyramid) }.sorted {
      $0.response > $1.response
    }
    for start in peaks.prefix(3) {
      let peak: Peak = Self.climb(
        from: start, resizing: role == .whole || !flight.hasSize(start.pose, of: flight.rest(of: role)),
        response)
      guard peak.response >= builder.comparer.parameters.minResponse else { continue }
      var guess: Detection = template(of: role, at: peak.pose).detection
      guess.pose = outer(peak.pose)
      guess.resolutionPx = pyramid.finest.scale
      if let candidate: Flight.Candidate = measure(guess, near: peak.pose, in: pyramid),
        !flight.frames[frame].candidates.contains(where: { flight.parameters.isNear($0.pose, candidate.pose) }
        )
      {
        return candidate
      }
    }
    return nil
  }

  private func template(of role: Track.Role, at pose: Pose) -> Observation {
    let isDeparting: Bool = role == .departing || (role == .whole && flight.sizeProgress(of: pose) < 0.5)
    return isDeparting ? builder.departure.core.usual : builder.arrival.core.usual
  }

  private func response(of role: Track.Role, at pose: Pose, in pyramid: Pyramid, isGlance: Bool = false)
    -> Float
  {
    OutlineProbe(pose: outer(pose), strokePx: strokePx(of: pose), in: pyramid)
      .response(of: template(of: role, at: pose).appearance, isGlance: isGlance)
  }

  /// Measures the outline at a peak, in ever more blurred pictures.
  private func measure(_ guess: Detection, near peak: Pose, in pyramid: Pyramid) -> Flight.Candidate? {
    let capturePx: Double = flight.parameters.looseShare * guess.pose.radius + Double(guess.resolutionPx)
    for (attempt, level) in pyramid.levels.prefix(3).enumerated()
    where attempt == 0 || guess.pose.size.min() >= 22 * Double(level.scale) {
      var guess: Detection = guess
      (guess.resolutionPx, guess.isSmeared) = (level.scale, guess.isSmeared && attempt == 0)
      guard let found: Detection = detectors.measure(guess, capturePx: capturePx, in: pyramid),
        !builder.isBystander(found.pose),
        let candidate: Flight.Candidate = builder.candidate(
          Observation(found, in: pyramid), isTracked: false),
        flight.hasSize(candidate.pose, of: peak)
      else { continue }
      return candidate
    }
    return nil
  }

  /// A glance at every pose, and a full look at the likeliest few.
  private func best(_ role: Track.Role, along line: Line, in pyramid: Pyramid) -> Peak? {
    let lengthPx: Double = line.start.distance(to: line.end) + line.start.sizeDifferencePx(from: line.end) / 2
    let spacingPx: Double = max(0.05 * min(line.start.radius, line.end.radius), 1)
    let count: Int = Int(min(lengthPx / spacingPx, Double(Capacity.posesPerLine)))
    var poses: [Pose] = (0...count).map {
      line.start.moved(towards: line.end, by: Double($0) / Double(max(count, 1)))
    }
    .filter { $0.size.min() > 6 }
    if poses.count > 2 * Self.closeLookCount {
      let glances: [Peak] = poses.map {
        ($0, response(of: role, at: $0, in: pyramid, isGlance: true))
      }
      poses = glances.sorted { $0.response > $1.response }.prefix(Self.closeLookCount).map(\.pose)
    }
    return poses.map { ($0, response(of: role, at: $0, in: pyramid)) }.max { $0.response < $1.response }
  }

  /// Hill-climbs the response with ever smaller steps.
  private static func climb(from start: Peak, resizing: Bool, _ response: (Pose) -> Float) -> Peak {
    var best: Peak = start
    for share in [0.12, 0.12, 0.06, 0.06, 0.03, 0.015] {
      let (here, stepPx): (Pose, Double) = (best.pose, share * start.pose.size.min() / 2)
      let moved: [Pose] = compass.map { here.placed(at: here.centre + $0 * stepPx) }
      for trial in moved + (resizing ? [-stepPx / 2, stepPx / 2].map(here.inset) : []) {
        let value: Float = response(trial)
        if value > best.response { best = (trial, value) }
      }
    }
    return best
  }

  private static let compass: [SIMD2<Double>] = SIMD2<Float>.directions(count: 8).map(SIMD2<Double>.init)

  private func strokePx(of pose: Pose) -> Double {
    builder.strokePx(outerDiameter: pose.diameter + builder.strokePx(outerDiameter: pose.diameter))
  }

  private func outer(_ pose: Pose) -> Pose { pose.inset(by: -strokePx(of: pose) / 2) }
}
