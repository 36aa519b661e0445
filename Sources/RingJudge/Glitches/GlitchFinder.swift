import RingGeometry

/// Finds the passing faults of a real motion: what its frames show that a smooth motion would not.
///
/// A false alarm costs more than a miss, so whatever a recorder could have done is only ever a stall.
package struct GlitchFinder {
  /// The contract: glitches count this long before and after a flight.
  package static let reachSeconds: Double = 0.75

  /// The move from one distinct pose to the next.
  private struct Move {
    var start: Match
    var end: Match
    /// When `start` was first and last seen, and when `end` was first seen.
    var heldSince: Double
    var leftAt: Double
    var time: Double
    /// Whether the object went unseen on the way.
    var isBlind: Bool
    var content: Change
    var offsetPx: Double

    var change: SIMD4<Double> { GlitchFinder.change(from: start.pose, to: end.pose) }
  }

  let frames: [Frame]
  let route: Route
  private let gauge: ProgressGauge
  /// The usual time from one frame in flight to the next.
  let frameSeconds: Double
  /// Whether the recorder dropped and held no frame, so that any leap is the app's.
  private let isStepped: Bool
  private var moves: [Move] = []

  /// - Parameter frames: The flight's, and those of the rests within reach of it.
  package init(
    frames: [Frame], route: Route, kind: Transition.Kind = .resize, frameSeconds: Double,
    isStepped: Bool = false
  ) {
    (self.frames, self.route, self.frameSeconds, self.isStepped) = (frames, route, frameSeconds, isStepped)
    gauge = ProgressGauge(of: kind, along: route)
    var held: (match: Match, since: Double, lastIndex: Int)?
    for (index, frame) in frames.enumerated() {
      guard let match: Match = frame.match else { continue }
      if let last = held {
        let offsetPx: Double =
          gauge.measure == .opacity
          ? GlitchLimits.fadeLengthPx * abs(match.opacity - last.match.opacity)
          : match.pose.offsetPx(from: last.match.pose)
        guard offsetPx > GlitchLimits.stillPx else {
          held?.lastIndex = index
          continue
        }
        moves.append(
          Move(
            start: last.match, end: match, heldSince: last.since, leftAt: frames[last.lastIndex].time,
            time: frame.time, isBlind: index - last.lastIndex > 1, content: frame.change, offsetPx: offsetPx))
      }
      held = (match, frame.time, index)
    }
  }

  /// In time order. One event can show in several ways, and is reported as the first of them here.
  package func glitches() -> [Glitch] {
    let faults: [Glitch] = [
      lapses(), absences(), vanishing(), flashes(), restylings(), coverings(), jumps(), clips(), cutLanding(),
      corners(),
    ]
    .reduce([]) {
      kept, found in
      kept + found.filter { own in !kept.contains { covers($0, time: own.time) } }
    }
    return (faults + stalls() + stretches()).sorted { $0.time < $1.time }
  }

  /// Milliseconds by which frames came late, for each second of the flight. Nil with too few frames to tell.
  package var hitchMillisecondsPerSecond: Double? {
    let waits: [Double] = movesInFlight.map { $0.time - $0.heldSince }
    guard Double(waits.count) >= GlitchLimits.minStallFrames else { return nil }
    // A slow object takes several frames to move measurably, and then has only just done so.
    let late: [Double] = movesInFlight.filter { $0.offsetPx > 2 * GlitchLimits.stillPx }.map {
      Double(max(frameCount(in: $0.time - $0.heldSince) - 1, 0)) * frameSeconds
    }
    return 1000 * late.reduce(0, +) / waits.reduce(0, +)
  }

  /// Whether a frame lasts long enough to hide a quick change, and to let a loose match slip.
  private var isSlow: Bool { frameSeconds > GlitchLimits.maxPopSeconds }

  /// Whether either frame plainly shows the object as it is known.
  func hasWitness(_ first: Int, _ second: Int) -> Bool {
    [first, second].contains { frames[$0].match?.score ?? 0 >= GlitchLimits.witnessScore }
  }

  /// Whether a time lies in a glitch, or in the frame that ends it.
  private func covers(_ glitch: Glitch, time: Double) -> Bool {
    let isLasting: Bool = glitch.frameCount > 1 || glitch.kind == .blink
    return (0...(isLasting ? glitch.duration : 0) + frameSeconds / 2).contains(time - glitch.time)
  }

  private static func change(from start: Pose, to end: Pose) -> SIMD4<Double> {
    SIMD4(lowHalf: end.centre - start.centre, highHalf: (end.size - start.size) / 2)
  }

  private static func cosine(_ first: SIMD4<Double>, _ second: SIMD4<Double>) -> Double {
    (first * second).sum() / ((first * first).sum() * (second * second).sum()).squareRoot()
  }

  private func jumps() -> [Glitch] {
    moves.indices.filter { gauge.measure != .opacity && isJump($0) }.map { index in
      let move: Move = moves[index]
      return Glitch(
        kind: .jump, time: move.time, duration: min(move.time - move.leftAt, frameSeconds),
        before: move.start.pose, after: move.end.pose)
    }
  }

  private func isJump(_ index: Int) -> Bool {
    let move: Move = moves[index]
    guard move.offsetPx >= GlitchLimits.minJumpPx, !move.isBlind, move.content.confirmsMove,
      move.content.isSamePicture || move.start.isWhole && move.end.isWhole, !isStale(index)
    else {
      return false
    }
    let beside: [Move] = [index - 1, index + 1].filter(moves.indices.contains).map { moves[$0] }
    // The rest before may have lasted any time, so only a later move can have had longer than its neighbours.
    let seconds: Double = index == 0 ? 0 : move.time - move.leftAt
    let isInPace: Bool = beside.contains { other in
      let ownSeconds: Double = max(other.time - other.leftAt, 1e-3)
      return !isSharpTurn(from: other, to: move)
        && move.offsetPx <= GlitchLimits.maxPaceRatio * (other.offsetPx - GlitchLimits.stillPx / 2)
          * (other.offsetPx < GlitchLimits.minJumpPx ? 1 : max(seconds / ownSeconds, 1))
    }
    // A recorder that drops or delays frames only moves the object along its path.
    let whole: SIMD4<Double> = Self.change(from: route.from, to: route.to)
    // Size and place count alike, however long the journey.
    let weights: SIMD4<Double> = SIMD4(
      lowHalf: .one, highHalf: .one * (gauge.measure == .size ? route.journeyPx / whole.highHalf.length : 1))
    let isOvershooting: Bool = [move.start, move.end].allSatisfy { progress(of: $0) >= 1 }
    let isOnPath: Bool = ([whole] + beside.filter { $0.offsetPx >= GlitchLimits.minJumpPx }.map(\.change))
      .contains {
        path in
        // A spring that has passed its rest comes back along the path.
        let cosine: Double = Self.cosine(path * weights, move.change * weights)
        return (isOvershooting ? abs(cosine) : cosine) >= GlitchLimits.parallelCosine
      }
    // One size that is measured now at a stroke's edge and now at its middle is no jump.
    let isExact: Bool = min(move.start.score, move.end.score) > GlitchLimits.exactScore
    let isMeasured: Bool =
      move.start.pose.distance(to: move.end.pose) >= GlitchLimits.minJumpPx && (isExact || !isSlow)
      || move.offsetPx > GlitchLimits.looseShare * move.end.pose.diameter && isExact
    return !isInPace && (isStepped || !isOnPath) && isMeasured
  }

  /// Whether the move goes back for a single frame, as when a recorder gives an old frame again.
  private func isStale(_ index: Int) -> Bool {
    guard !isStepped, index + 1 < moves.count else { return false }
    let (move, next): (Move, Move) = (moves[index], moves[index + 1])
    let shares: [Double] = [move.start, move.end, next.end].map(progress(of:))
    return shares[1] < shares[0] - GlitchLimits.looseShare
      && shares[2] > shares[0] - GlitchLimits.looseShare
      && frameCount(in: next.time - move.time) <= 1
  }

  /// A path may bend, or swing straight back. It does not turn by more than a right angle in one frame.
  private func isSharpTurn(from first: Move, to second: Move) -> Bool {
    min(first.offsetPx, second.offsetPx) >= 2 * GlitchLimits.minJumpPx
      && (-GlitchLimits.parallelCosine..<0).contains(Self.cosine(first.change, second.change))
  }

  private func corners() -> [Glitch] {
    guard !isSlow else { return [] }
    let seen: [(frame: Int, time: Double, pose: Pose)] = frames.enumerated().compactMap { index, frame in
      frame.match.flatMap { $0.hasMeasuredCorners ? (index, frame.time, $0.pose) : nil }
    }
    func roundness(_ index: Int) -> Double {
      let pose: Pose = seen[min(max(index, 0), seen.count - 1)].pose
      return 2 * pose.cornerRadius / pose.size.min()
    }
    return seen.indices.dropFirst().compactMap { index in
      let (before, after): (Pose, Pose) = (seen[index - 1].pose, seen[index].pose)
      // A radius may keep its length or grow with the outline, and a morph spreads its change over the flight.
      let pop: Double = min(
        abs(roundness(index) - roundness(index - 1)),
        2 * abs(after.cornerRadius - before.cornerRadius) / after.size.min())
      let progress: Double = abs(route.sizeProgress(of: after) - route.sizeProgress(of: before))
      let pace: Double = max(
        abs(roundness(index - 1) - roundness(index - 2)), abs(roundness(index + 1) - roundness(index)),
        progress / GlitchLimits.maxPaceRatio)
      // One frame may be measured poorly. Across more, or much of the flight, the radius had time to change smoothly.
      guard seen[index].frame - seen[index - 1].frame <= (progress <= GlitchLimits.maxPopProgress ? 2 : 1),
        frames[seen[index - 1].frame + 1...seen[index].frame].contains(where: \.change.confirmsCorners),
        hasWitness(seen[index - 1].frame, seen[index].frame), !frames[seen[index].frame - 1].isEmpty,
        pop >= GlitchLimits.minPopShare,
        pop > GlitchLimits.maxPaceRatio * pace,
        abs(after.cornerRadius - before.cornerRadius) >= GlitchLimits.minJumpPx
      else { return nil }
      return Glitch(
        kind: .corner, time: seen[index].time,
        duration: min(seen[index].time - seen[index - 1].time, frameSeconds),
        before: before, after: after)
    }
  }

  private func stalls() -> [Glitch] {
    movesInFlight.compactMap { move in
      let seconds: Double = move.time - move.heldSince
      // A weak match can stick to the page while the object flies on.
      guard Double(frameCount(in: seconds)) >= GlitchLimits.minStallFrames,
        move.start.score >= GlitchLimits.wholeShare,
        move.offsetPx >= GlitchLimits.minJumpPx
      else {
        return nil
      }
      return Glitch(
        kind: .stall, time: move.heldSince, duration: seconds, frameCount: frameCount(in: seconds))
    }
  }

  /// Near either rest an object is slow enough to seem to hold.
  private var movesInFlight: [Move] {
    moves.filter { move in
      !move.isBlind && abs(progress(of: move.start) - 0.5) < 0.5 - GlitchLimits.looseShare
    }
  }

  private func progress(of match: Match) -> Double { gauge.share(at: match.pose, opacity: match.opacity) }

  func frameCount(in seconds: Double) -> Int { Int((seconds / frameSeconds).rounded()) }
}
