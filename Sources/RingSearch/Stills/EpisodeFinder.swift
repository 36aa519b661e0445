import RingJudge

/// Finds the stills of the watched part of the screen as its frames pass, and the episodes between them.
struct EpisodeFinder {
  enum Urgency {
    /// Episodes wait until no later one can hold the same flight.
    case none
    /// The frames' memory is needed.
    case pressing
    /// No frame follows.
    case final
  }

  /// A run of the log's entries without motion.
  private struct Still {
    var entries: ClosedRange<Int>
    /// The change since the still before.
    let arrivalAmount: Double
  }

  private var log = ChangeLog()
  /// Those from which an episode may yet start, and those at which none has ended yet.
  private var stills: [Still] = []
  /// The entries since the latest motion, as far as it is known that they have none.
  private var run: ClosedRange<Int> = 0...0
  /// The first entry of the latest still whose episodes were given out.
  private var doneEntry: Int = 0
  /// How long the frame before the first change was shown, and the latest frame.
  private var edgeFrameSeconds: (first: Double, last: Double) = (0, 0)

  /// No frame that has left the screen by then can be part of an episode to come, or of its glitches.
  var earliestNeededTime: Double {
    let entries: ClosedRange<Int> = stills.first?.entries ?? run
    return log.end(of: entries.upperBound) - StillLimits.leadSeconds - GlitchFinder.reachSeconds
  }

  /// Takes every frame, changed or not.
  mutating func add(_ amount: Amount, at time: Double) {
    edgeFrameSeconds.last = time - log.now
    if log.times.count == 1 { edgeFrameSeconds.first = edgeFrameSeconds.last }
    log.now = time
    if log.times.isEmpty || amount.whole > 0 { log.add(amount, at: time) }
  }

  /// The episodes that have ended since the last call, and whose frames have all come.
  mutating func takeEpisodes(urgency: Urgency) -> [Episode] {
    let knownUntil: Double = urgency == .final ? .infinity : log.now - StillLimits.motionSeconds
    for entry in (run.upperBound + 1..<log.times.count).prefix(while: { log.times[$0] <= knownUntil }) {
      let isMotion: Bool = log.isMotion(entry)
      if isMotion, run.lowerBound == 0 || log.isStill(run) { stills.append(still(run)) }
      run = (isMotion ? entry : run.lowerBound)...entry
    }
    let isOpenStill: Bool = urgency == .final || log.isStill(run)
    let all: [Still] = stills + (isOpenStill ? [still(run)] : [])
    var calms: [Int: Double] = [:]
    func calmSeconds(_ index: Int) -> Double {
      if let known: Double = calms[index] { return known }
      let entries: ClosedRange<Int> = calm(of: index, in: all)
      // Nobody knows how long a calm at an end of the recording lasted.
      let isAtEdge: Bool =
        min(entries.lowerBound, all[index].entries.lowerBound) == 0
        || urgency == .final && max(entries.upperBound, all[index].entries.upperBound) == log.times.count - 1
      calms[index] = isAtEdge ? .infinity : log.seconds(of: entries)
      return calmSeconds(index)
    }
    let waiting: [Int] = all.indices.filter {
      all[$0].entries.lowerBound > doneEntry
        && log.times[all[$0].entries.lowerBound] + StillLimits.settlingSeconds <= knownUntil
    }
    guard
      let last: Int = waiting.last(where: {
        urgency != .none || calmSeconds($0) >= StillLimits.maxStallSeconds
      })
    else { return [] }
    let episodes: [Episode] = waiting.filter { $0 <= last }.flatMap { second in
      starts(before: second, in: all, calmSeconds: calmSeconds).filter {
        isTight(from: $0, to: second, in: all, calmSeconds: calmSeconds)
      }.map {
        episode(from: $0, to: second, in: all, isFinal: urgency == .final, calmSeconds: calmSeconds)
      }
    }
    doneEntry = all[last].entries.lowerBound
    // A later episode may pass over this still, as a later still that lasts longer would.
    let kept: Int = starts(before: last + 1, in: all) { $0 > last ? .infinity : calmSeconds($0) }.last ?? last
    stills.removeFirst(min(kept, stills.count))
    return episodes
  }

  private func still(_ entries: ClosedRange<Int>) -> Still {
    Still(
      entries: entries,
      arrivalAmount: log.amount(
        from: stills.last?.entries.upperBound ?? max(doneEntry, 0), to: entries.lowerBound))
  }

  /// A still is measured against the larger of the motions on its two sides.
  private func calm(of index: Int, in all: [Still]) -> ClosedRange<Int> {
    let change: Double = all[index...].prefix(2).reduce(0) { max($0, $1.arrivalAmount) }
    return log.calm(around: log.stillest(of: all[index].entries, beside: change) ?? 0, beside: change)
  }

  /// The stills from which an episode ends at this one, the nearest first. It passes only over stills that are briefer
  /// than both of its own, as those may be stalls.
  private func starts(before second: Int, in all: [Still], calmSeconds: (Int) -> Double) -> [Int] {
    var (starts, pauseSeconds): ([Int], Double) = ([], -1)
    for first in (0..<second).reversed() {
      let seconds: Double =
        log.times[all[second - 1].entries.lowerBound] - log.end(of: all[first].entries.upperBound)
      guard pauseSeconds < min(calmSeconds(second), StillLimits.maxStallSeconds),
        seconds <= StillLimits.maxDragSeconds
      else { break }
      if calmSeconds(first) > pauseSeconds { starts.append(first) }
      pauseSeconds = max(pauseSeconds, calmSeconds(first))
    }
    return starts
  }

  /// False if a shorter episode holds all but a negligible motion at either end.
  private func isTight(from first: Int, to second: Int, in all: [Still], calmSeconds: (Int) -> Double) -> Bool
  {
    let minAmount: Double =
      StillLimits.negligibleShare * all[first + 1...second].reduce(0) { $0 + $1.arrivalAmount }
    return ![(first + 1, first + 1, second), (second, first, second - 1)].contains { edge, start, end in
      all[edge].arrivalAmount < minAmount
        && starts(before: end, in: all, calmSeconds: calmSeconds).contains(start)
    }
  }

  private func episode(
    from first: Int, to second: Int, in all: [Still], isFinal: Bool, calmSeconds: (Int) -> Double
  )
    -> Episode
  {
    let (before, after): (ClosedRange<Int>, ClosedRange<Int>) = (all[first].entries, all[second].entries)
    let motion: ClosedRange<Double> = log.end(of: before.upperBound)...log.times[after.lowerBound]
    let amount: Double = log.amount(from: before.upperBound, to: after.lowerBound)
    let leaving: Int =
      log.stillest(
        of: before.filter { log.end(of: $0) >= motion.lowerBound - StillLimits.leadSeconds }, beside: amount)
      ?? before.upperBound
    let tail: ClosedRange<Int> =
      after.lowerBound...log.calm(around: after.upperBound, beside: amount).upperBound
    let settled: Int =
      log.stillest(
        of: tail.filter { log.times[$0] <= motion.upperBound + StillLimits.settlingSeconds }, beside: amount,
        after: motion.upperBound)
      ?? after.lowerBound
    func time(_ index: Int) -> Double { log.times[log.stillest(of: all[index].entries, beside: amount) ?? 0] }
    func isAtEdge(_ index: Int, within seconds: Double) -> Bool {
      calmSeconds(index) == .infinity
        && max(
          log.seconds(of: all[index].entries),
          log.seconds(of: log.calm(around: all[index].entries.upperBound, beside: amount))) <= seconds
    }
    func isStale(_ index: Int, cutAfter earlier: Int, frameSeconds: Double) -> Bool {
      all[earlier].entries.upperBound + 1 == all[earlier + 1].entries.lowerBound
        && isAtEdge(
          index, within: min(StillLimits.maxStaleFrames * frameSeconds, StillLimits.maxStaleSeconds))
    }
    return Episode(
      span: max(log.times[leaving], log.end(of: leaving) - StillLimits.minStillSeconds)...log.times[settled],
      motion: motion, amount: amount, calmSeconds: min(calmSeconds(first), calmSeconds(second)),
      pauseSeconds: (first + 1..<second).map(calmSeconds).max() ?? 0,
      pauseTimes: (first + 1..<second).map(time),
      restTimes: [
        (0..<first).last { calmSeconds($0) >= StillLimits.maxStallSeconds },
        (second + 1..<all.count).first { calmSeconds($0) >= StillLimits.maxStallSeconds },
      ].compactMap { $0.map(time) },
      innerStartTimes: starts(before: second, in: all, calmSeconds: calmSeconds).filter { $0 > first }.map(
        time),
      // What follows a landing closely may be its glitch, so an episode that holds both is none too long.
      innerEndTimes: (first + 1..<second).filter {
        log.times[all[$0].entries.lowerBound] + GlitchFinder.reachSeconds < motion.upperBound
          && starts(before: $0, in: all, calmSeconds: calmSeconds).contains(first)
      }.map(time),
      opensInMotion: isAtEdge(first, within: StillLimits.minStillSeconds),
      isCutOff: isAtEdge(second, within: StillLimits.minStillSeconds),
      isStale: [
        isStale(first, cutAfter: first, frameSeconds: edgeFrameSeconds.first),
        isStale(second, cutAfter: second - 1, frameSeconds: edgeFrameSeconds.last),
      ])
  }
}
