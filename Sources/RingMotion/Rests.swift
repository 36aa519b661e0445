/// A stretch of time for which a followed ring held one place and size. In flight it lasts one frame.
package struct Stay: Sendable {
  package var pose: Pose
  /// Seconds. `until` is when it was first seen elsewhere or gone, or the present while it lasts.
  package var since: Double
  package var until: Double
  /// Whether it was plainly a ring for most of that time.
  package var isClear: Bool
  /// Whether the recording starts or ends during it, so that it may have lasted much longer.
  package var touchesEdge: Bool

  package var seconds: Double { until - since }

  package init(pose: Pose, since: Double, until: Double, isClear: Bool, touchesEdge: Bool) {
    self.pose = pose
    self.since = since
    self.until = until
    self.isClear = isClear
    self.touchesEdge = touchesEdge
  }
}

/// The stays of one followed ring that make up one rest.
package struct RestSpan: Sendable, Equatable {
  package var stays: ClosedRange<Int>
  /// The longest of them, which gives the rest its circle.
  package var core: Int
  /// False for the short pause between back-to-back transitions.
  package var isFirm: Bool

  fileprivate func shifted(by offset: Int) -> RestSpan {
    RestSpan(
      stays: stays.lowerBound + offset...stays.upperBound + offset, core: core + offset, isFirm: isFirm)
  }
}

/// The rests of one followed ring, in order.
///
/// - Parameter hasEnded: Whether the ring is gone, so that no stay will follow.
package func findRests(in stays: [Stay], hasEnded: Bool) -> [RestSpan] {
  var rests: [RestSpan] = []
  for index in stays.indices where isFirm(index, in: stays) {
    if let last: RestSpan = rests.last,
      (last.core + 1...index).allSatisfy({
        stays[$0].pose.isSettling(at: stays[last.core].pose)
          && stays[$0].since - stays[$0 - 1].until <= MotionLimits.longestBlinkSeconds
      })
    {
      let core: Int = stays[index].seconds > stays[last.core].seconds ? index : last.core
      rests[rests.count - 1] = RestSpan(stays: last.stays.lowerBound...index, core: core, isFirm: true)
    } else {
      rests.append(RestSpan(stays: index...index, core: index, isFirm: true))
    }
  }
  var all: [RestSpan] = rests + findPauses(in: stays, between: rests, hasEnded: hasEnded)
  // A ring that vanishes and returns may also pause once in each of its appearances.
  for run in appearances(in: stays) where run != stays.indices {
    let firm: [RestSpan] = rests.filter { run.contains($0.core) }.map { $0.shifted(by: -run.lowerBound) }
    let pauses: [RestSpan] = findPauses(
      in: Array(stays[run]), between: firm, hasEnded: hasEnded || run.upperBound < stays.count)
    all += pauses.map { $0.shifted(by: run.lowerBound) }.filter { pause in
      !all.contains { $0.stays.overlaps(pause.stays) }
    }
  }
  return all.sorted { $0.core < $1.core }
}

/// The runs of stays between the times when the ring was gone for longer than a blink.
private func appearances(in stays: [Stay]) -> [Range<Int>] {
  let starts: [Int] = stays.indices.filter {
    $0 == 0 || stays[$0].since - stays[$0 - 1].until > MotionLimits.longestBlinkSeconds
  }
  return zip(starts, starts.dropFirst() + [stays.count]).map { $0..<$1 }
}

private func isFirm(_ index: Int, in stays: [Stay]) -> Bool {
  let stay: Stay = stays[index]
  guard stay.isClear else { return false }
  if stay.touchesEdge || stay.seconds >= MotionLimits.certainRestSeconds { return true }
  let paceSeconds: Double = stepSeconds(around: index...index, in: stays) ?? 0
  return stay.seconds >= max(MotionLimits.firmRestSeconds, MotionLimits.restContrast * paceSeconds)
}

/// How long one step of the motion just before or after `span` lasts, whichever is less. Nil if there is
/// none.
///
/// A stay that is one of `turns` is no step of a motion.
private func stepSeconds(around span: ClosedRange<Int>, in stays: [Stay], turns: [Int] = []) -> Double? {
  [(span.lowerBound, -1), (span.upperBound, 1)].compactMap { edge, direction -> Double? in
    guard stays.indices.contains(edge + direction), !turns.contains(edge + direction) else { return nil }
    // A creeping ring's stays vary in length, so the longest of a few tells its pace.
    let creeping: [Double] = (1...MotionLimits.creepStays).map { edge + direction * $0 }
      .prefix { stays.indices.contains($0) && stays[$0].pose.isSettling(at: stays[$0 - direction].pose) }
      .map { stays[$0].seconds }
    let seconds: Double = stays[edge + direction].seconds
    return creeping.max() ?? (seconds <= MotionLimits.slowestFrameSeconds ? seconds : nil)
  }.min()
}

/// Short rests: where the size turns back without being an overshoot, and where a ring is first or last seen.
private func findPauses(in stays: [Stay], between firm: [RestSpan], hasEnded: Bool) -> [RestSpan] {
  let turns: [Int] = sizeTurns(in: stays)
  func size(_ turn: Int) -> Double { stays[turns[turn]].pose.diameter }
  var pauses: [RestSpan] = []
  var lastRestSize: Double?
  for turn in turns.indices {
    let plateau: ClosedRange<Int> = plateau(around: turns[turn], in: stays)
    let lower: Int = turn > 0 ? turns[turn - 1] + 1 : 0
    let upper: Int = turn + 1 < turns.count ? turns[turn + 1] - 1 : stays.count - 1
    if let before: RestSpan = firm.last(where: { $0.core >= lower - 1 && $0.core <= turns[turn] }) {
      lastRestSize = stays[before.core].pose.diameter
    }
    // A firm rest nearby at about this size is the real one, and this is the swing into or out of it.
    let isTaken: Bool = firm.contains {
      (lower...upper).overlaps($0.stays)
        && sizeRatio(stays[$0.core].pose.diameter, size(turn)) < MotionLimits.leastSizeRatio
    }
    let isLast: Bool = turn == turns.count - 1
    guard !isTaken, hasEnded || !isLast else { continue }
    if !isLast, let from: Double = lastRestSize {
      let next: RestSpan? = firm.first { $0.core > turns[turn] && $0.core <= turns[turn + 1] }
      let to: Double = next.map { stays[$0.core].pose.diameter } ?? size(turn + 1)
      let (there, back): (Double, Double) = (abs(size(turn) - from), abs(size(turn) - to))
      guard min(there, back) >= MotionLimits.overshootShare * max(there, back) else { continue }
    }
    guard let pause: RestSpan = longestPause(in: stays, plateau: plateau, turns: turns) else { continue }
    pauses.append(pause)
    lastRestSize = stays[pause.core].pose.diameter
  }
  return pauses
}

/// The stays at which the size is largest or smallest between changes big enough to be transitions.
private func sizeTurns(in stays: [Stay]) -> [Int] {
  guard !stays.isEmpty else { return [] }
  var turns: [Int] = []
  var (smallest, largest): (Int, Int) = (0, 0)
  var isGrowing: Bool?
  func size(_ index: Int) -> Double { stays[index].pose.diameter }
  for index in stays.indices {
    if size(index) > size(largest) { largest = index }
    if size(index) < size(smallest) { smallest = index }
    if isGrowing != true, size(index) >= MotionLimits.leastSizeRatio * size(smallest) {
      turns.append(smallest)
      (isGrowing, largest) = (true, index)
    } else if isGrowing != false, size(largest) >= MotionLimits.leastSizeRatio * size(index) {
      turns.append(largest)
      (isGrowing, smallest) = (false, index)
    }
  }
  let longest: Int = stays.indices.max { stays[$0].seconds < stays[$1].seconds } ?? 0
  return turns + [isGrowing.map { $0 ? largest : smallest } ?? longest]
}

/// The stays around `index` that are too near it in size to be another rest.
private func plateau(around index: Int, in stays: [Stay]) -> ClosedRange<Int> {
  func isNear(_ other: Int) -> Bool {
    stays.indices.contains(other)
      && stays[other].pose.isNearInSize(to: stays[index].pose)
  }
  var (lower, upper): (Int, Int) = (index, index)
  while isNear(lower - 1) { lower -= 1 }
  while isNear(upper + 1) { upper += 1 }
  return lower...upper
}

/// The longest run of nearly equal stays on a plateau, if the ring really paused there.
private func longestPause(in stays: [Stay], plateau: ClosedRange<Int>, turns: [Int]) -> RestSpan? {
  var best: (span: RestSpan, seconds: Double)?
  for core in plateau where stays[core].isClear {
    var (lower, upper): (Int, Int) = (core, core)
    while lower > plateau.lowerBound, stays[lower - 1].pose.isSettling(at: stays[core].pose) {
      lower -= 1
    }
    while upper < plateau.upperBound, stays[upper + 1].pose.isSettling(at: stays[core].pose) {
      upper += 1
    }
    let seconds: Double = stays[upper].until - stays[lower].since
    // One frame is no pause, however slow the recording.
    let frameSeconds: Double =
      stepSeconds(around: lower...upper, in: stays, turns: turns) ?? MotionLimits.assumedFrameSeconds
    guard seconds >= max(MotionLimits.briefRestSeconds, 1.5 * frameSeconds),
      seconds + stays[core].seconds > best?.seconds ?? 0
    else { continue }
    best = (RestSpan(stays: lower...upper, core: core, isFirm: false), seconds + stays[core].seconds)
  }
  return best?.span
}

/// The larger of two sizes over the smaller.
package func sizeRatio(_ first: Double, _ second: Double) -> Double {
  max(first, second) / min(first, second)
}

extension Pose {
  /// Whether the two differ in size by too little for a transition.
  package func isNearInSize(to other: Pose) -> Bool {
    sizeRatio(diameter, other.diameter) < MotionLimits.leastSizeRatio
  }

  /// Whether this is `rest`, within measuring error.
  package func isStill(at rest: Pose) -> Bool {
    isWithin(max(MotionLimits.stillPx, MotionLimits.stillShare * rest.diameter), of: rest)
  }

  fileprivate func isSettling(at rest: Pose) -> Bool {
    isWithin(max(2 * MotionLimits.stillPx, MotionLimits.settlingShare * rest.diameter), of: rest)
  }

  private func isWithin(_ tolerancePx: Double, of rest: Pose) -> Bool {
    distance(to: rest) <= tolerancePx && abs(diameter - rest.diameter) <= tolerancePx
  }
}
