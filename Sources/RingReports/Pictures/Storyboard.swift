import RingGeometry
import RingImaging

/// Chooses the frames of a transition to show, and the part of them.
struct Storyboard {
  /// Even steps of progress, not of time: a spring spends most of its time almost at rest.
  private static let filmstripProgress: [Double] = [0.15, 0.38, 0.62, 0.85]
  /// Keeps a GIF small enough for a pull request.
  private static let maxAnimationFrames: Int = 40
  /// Each takes up to two frames of a filmstrip.
  private static let maxGlitchesShown: Int = 3
  /// Times that are this close are those of one frame.
  private static let sameFrameSeconds: Double = 0.002
  /// Context around the objects, as a share of the larger diameter.
  private static let marginShare: Double = 0.3
  /// Neither side of the crop is shorter than this share of the other, where the frame allows.
  private static let minAspect: Double = 0.56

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
    for glitch in transition.glitches.prefix(Self.maxGlitchesShown) {
      Self.mark(glitch, in: &shots)
    }
    var ordered: [Shot] = shots.values.sorted { $0.time < $1.time }
    func rest(_ pose: Pose, of track: Track?, at time: Double) -> Shot {
      Shot(time: time, objects: transition.doubt == .cutOff ? [] : [(track?.role ?? .whole, pose)])
    }
    if ordered.first.map({ $0.time > transition.start || $0.glitch != nil }) != false {
      ordered.insert(rest(transition.from, of: transition.tracks.first, at: flight.window.lowerBound), at: 0)
    }
    if ordered.last.map({ $0.time < transition.end || $0.glitch != nil }) != false {
      ordered.append(rest(transition.to, of: transition.tracks.last, at: flight.window.upperBound))
    }
    self.flight = flight
    measured = ordered
  }

  /// Marks a glitch's frames, adding those that have no sample.
  private static func mark(_ glitch: Glitch, in shots: inout [Double: Shot]) {
    func require(_ time: Double, pose: Pose?, showing kind: Glitch.Kind?) {
      let key: Double = shots.keys.filter { abs($0 - time) < sameFrameSeconds }.min() ?? time
      var shot: Shot = shots[key] ?? Shot(time: key, objects: pose.map { [(.whole, $0)] } ?? [])
      (shot.glitch, shot.isEssential) = (shot.glitch ?? kind, true)
      shots[key] = shot
    }
    switch (glitch.kind, glitch.detail) {
    case (.jump, _), (.corner, _):
      require(glitch.span.lowerBound, pose: glitch.before, showing: nil)
      require(glitch.span.upperBound, pose: glitch.after, showing: glitch.kind)
    case (_, .cutOff(_, _, let time)), (_, .covered(_, let time)), (_, .distorted(_, let time)):
      require(time, pose: nil, showing: glitch.kind)
    default:
      require(glitch.span.lowerBound, pose: nil, showing: glitch.kind)
    }
  }

  /// Both rests, the frames of each glitch, and others between to make up four.
  var filmstrip: [Shot] {
    let between: [Shot] = animation.dropFirst().dropLast()
    var candidates: [Shot] = between.filter { !$0.isEssential && $0.time > flight.transition.start }
    var chosen: [Shot] = between.filter(\.isEssential)
    for target in Self.filmstripProgress.dropLast(chosen.count) {
      let errors: [Double] = candidates.map { abs(flight.progress(at: $0.time) - target) }
      guard let best: Int = errors.indices.min(by: { errors[$0] < errors[$1] }) else { break }
      chosen.append(candidates.remove(at: best))
    }
    return measured.prefix(1) + chosen.sorted { $0.time < $1.time } + measured.dropFirst().suffix(1)
  }

  /// The measured frames, thinned if they are many, and other frames where the object was lost.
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
        by: max(longestGapSeconds, (end - start) / Double(Self.maxAnimationFrames)))
      shots += times.map { Shot(time: $0, objects: []) }
    }
    shots += measured.suffix(1)
    return shots.thinned(to: Self.maxAnimationFrames)
  }

  /// The part of a frame of this size in which everything happens.
  func crop(width: Int, height: Int) -> PixelRect {
    let transition: Transition = flight.transition
    let poses: [Pose] = [transition.from, transition.to] + measured.flatMap { $0.objects.map(\.pose) }
    let marginPx: Double = Self.marginShare * max(transition.from.diameter, transition.to.diameter)
    func extent(_ centre: (Pose) -> Double, _ size: (Pose) -> Double, limit: Int) -> (
      middle: Double, length: Double
    ) {
      let low: Double = max((poses.map { centre($0) - size($0) / 2 }.min() ?? 0) - marginPx, 0)
      let high: Double = min((poses.map { centre($0) + size($0) / 2 }.max() ?? 0) + marginPx, Double(limit))
      return high - low >= 1 ? ((low + high) / 2, high - low) : (Double(limit) / 2, Double(limit))
    }
    func span(_ extent: (middle: Double, length: Double), across: Double, limit: Int) -> (
      start: Int, length: Int
    ) {
      let length: Int = min(Int(max(extent.length, across * Self.minAspect)), limit)
      return (min(max(Int(extent.middle) - length / 2, 0), limit - length), length)
    }
    let horizontal: (middle: Double, length: Double) = extent(\.x, \.width, limit: width)
    let vertical: (middle: Double, length: Double) = extent(\.y, \.height, limit: height)
    let columns: (start: Int, length: Int) = span(horizontal, across: vertical.length, limit: width)
    let rows: (start: Int, length: Int) = span(vertical, across: horizontal.length, limit: height)
    return PixelRect(x: columns.start, y: rows.start, width: columns.length, height: rows.length)
  }
}
