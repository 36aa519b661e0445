import RingImaging
import RingMotion

/// A moment to picture, and the objects that were measured in its frame.
struct Shot {
  /// Seconds from the recording's first frame.
  var time: Double
  var objects: [(role: Track.Role, pose: Pose)]
}

/// Chooses the frames of a transition to show, and the part of them.
struct Storyboard {
  /// Even steps of progress, not of time: a spring spends most of its time almost at rest.
  private static let filmstripProgress: [Double] = [0.15, 0.38, 0.62, 0.85]
  /// Keeps a GIF small enough for a pull request.
  private static let mostAnimationFrames: Int = 40
  /// Context around the rings, as a share of the larger diameter.
  private static let marginShare: Double = 0.3
  /// Neither side of the crop is shorter than this share of the other, where the frame allows.
  private static let leastAspect: Double = 0.56

  private let flight: FlightPlot
  /// Every measured moment in time order, from one rest to the other.
  private let measured: [Shot]

  init(_ transition: Transition) {
    let flight: FlightPlot = FlightPlot(transition)
    var shots: [Double: Shot] = [:]
    for track in transition.tracks {
      for sample in flight.samples(of: track) {
        shots[sample.time, default: Shot(time: sample.time, objects: [])].objects.append(
          (track.role, sample.pose))
      }
    }
    var ordered: [Shot] = shots.values.sorted { $0.time < $1.time }
    func rest(_ pose: Pose, of track: Track?, at time: Double) -> Shot {
      Shot(time: time, objects: transition.doubt == .cutOff ? [] : [(track?.role ?? .whole, pose)])
    }
    if ordered.first?.time ?? .infinity > transition.start {
      ordered.insert(rest(transition.from, of: transition.tracks.first, at: flight.window.lowerBound), at: 0)
    }
    if ordered.last?.time ?? 0 < transition.end {
      ordered.append(rest(transition.to, of: transition.tracks.last, at: flight.window.upperBound))
    }
    self.flight = flight
    measured = ordered
  }

  /// Both rests, and up to four frames between.
  var filmstrip: [Shot] {
    var candidates: [Shot] = animation.dropFirst().dropLast().filter { $0.time > flight.transition.start }
    var chosen: [Shot] = []
    for target in Self.filmstripProgress {
      let errors: [Double] = candidates.map { abs(flight.progress(at: $0.time) - target) }
      guard let best: Int = errors.indices.min(by: { errors[$0] < errors[$1] }) else { break }
      chosen.append(candidates.remove(at: best))
    }
    return measured.prefix(1) + chosen.sorted { $0.time < $1.time } + measured.dropFirst().suffix(1)
  }

  /// The measured frames, thinned if they are many, and other frames where the ring was lost.
  var animation: [Shot] {
    let longestGapSeconds: Double = flight.transition.evidence.longestGapSeconds
    var shots: [Shot] = []
    for (shot, next) in zip(measured, measured.dropFirst()) {
      shots.append(shot)
      guard flight.transition.evidence.framesInFlight > 0, longestGapSeconds > 0 else { continue }
      // A wait longer than any between two frames hides a frame in which nothing was measured.
      let (start, end): (Double, Double) = (
        max(shot.time, flight.transition.start), min(next.time, flight.transition.end)
      )
      let times: StrideTo<Double> = stride(
        from: start + longestGapSeconds, to: end - longestGapSeconds / 2,
        by: max(longestGapSeconds, (end - start) / Double(Self.mostAnimationFrames)))
      shots += times.map { Shot(time: $0, objects: []) }
    }
    shots += measured.suffix(1)
    guard shots.count > Self.mostAnimationFrames else { return shots }
    return (0..<Self.mostAnimationFrames).map {
      shots[$0 * (shots.count - 1) / (Self.mostAnimationFrames - 1)]
    }
  }

  /// The part of a frame of this size in which everything happens.
  func crop(width: Int, height: Int) -> PixelRect {
    let transition: Transition = flight.transition
    let circles: [Pose] = [transition.from, transition.to] + measured.flatMap { $0.objects.map(\.pose) }
    let marginPx: Double = Self.marginShare * max(transition.from.diameter, transition.to.diameter)
    func extent(_ centre: (Pose) -> Double, limit: Int) -> (middle: Double, length: Double) {
      let low: Double = max((circles.map { centre($0) - $0.radius }.min() ?? 0) - marginPx, 0)
      let high: Double = min((circles.map { centre($0) + $0.radius }.max() ?? 0) + marginPx, Double(limit))
      return high - low >= 1 ? ((low + high) / 2, high - low) : (Double(limit) / 2, Double(limit))
    }
    func span(_ extent: (middle: Double, length: Double), across: Double, limit: Int) -> (
      start: Int, length: Int
    ) {
      let length: Int = min(Int(max(extent.length, across * Self.leastAspect)), limit)
      return (min(max(Int(extent.middle) - length / 2, 0), limit - length), length)
    }
    let horizontal: (middle: Double, length: Double) = extent(\.x, limit: width)
    let vertical: (middle: Double, length: Double) = extent(\.y, limit: height)
    let columns: (start: Int, length: Int) = span(horizontal, across: vertical.length, limit: width)
    let rows: (start: Int, length: Int) = span(vertical, across: horizontal.length, limit: height)
    return PixelRect(x: columns.start, y: rows.start, width: columns.length, height: rows.length)
  }
}
