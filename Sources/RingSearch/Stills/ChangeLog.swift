/// When the watched part of the screen changed, and by how much. Each entry lasts until the next.
struct ChangeLog: Sendable {
  private(set) var times: [Double] = []
  private var freshAmounts: [Double] = []
  /// All the change up to each entry.
  private var totals: [Double] = []
  /// The time of the latest frame.
  var now: Double = 0

  mutating func add(_ amount: Amount, at time: Double) {
    times.append(time)
    freshAmounts.append(amount.fresh)
    totals.append((totals.last ?? 0) + amount.whole)
  }

  func end(of entry: Int) -> Double { entry + 1 < times.count ? times[entry + 1] : now }

  func seconds(of entries: ClosedRange<Int>) -> Double {
    end(of: entries.upperBound) - times[entries.lowerBound]
  }

  func amount(from first: Int, to second: Int) -> Double { abs(totals[second] - totals[first]) }

  /// A timer that ticks beside a flight is no part of it. What changes from the first frame on may be either.
  func isMotion(_ entry: Int) -> Bool {
    if entry == 1, seconds(of: 0...0) < StillLimits.minStillSeconds { return true }
    func isNear(_ other: Int) -> Bool { abs(times[other] - times[entry]) <= StillLimits.motionSeconds }
    let near: [Int] =
      (entry..<times.count).prefix(while: isNear) + (0..<entry).reversed().prefix(while: isNear)
    return near.allSatisfy { StillLimits.motionShare * freshAmounts[$0] <= freshAmounts[entry] }
  }

  /// Whether entries without motion last long enough for a still. Each frame of a slow recording is none.
  func isStill(_ entries: ClosedRange<Int>) -> Bool {
    guard seconds(of: entries) > StillLimits.minStillSeconds else { return false }
    let waitsSeconds: [Double] = [
      waitSeconds(from: entries.lowerBound, by: -1), waitSeconds(from: entries.upperBound + 1, by: 1),
    ].compactMap { $0 }
    return seconds(of: entries) > StillLimits.minStillFrames * (waitsSeconds.min() ?? 0)
  }

  /// The time from an entry to the app's nearest frame on one side, if there is one. A faint change that comes quickly
  /// is none, as an encoder goes on polishing a frame that is repeated.
  private func waitSeconds(from entry: Int, by step: Int) -> Double? {
    sequence(first: entry + step) { $0 + step }
      .prefix { times.indices.contains($0) && abs(times[$0] - times[entry]) <= StillLimits.maxFrameSeconds }
      .first { abs(times[$0] - times[$0 - step]) > StillLimits.minStillSeconds || isMotion($0) }
      .map { abs(times[$0] - times[entry]) }
  }

  /// The entries round this one that are calm beside a motion of so much change, as far as that can matter.
  func calm(around entry: Int, beside change: Double) -> ClosedRange<Int> {
    func isCalm(_ other: Int) -> Bool {
      amount(from: entry, to: other) <= StillLimits.calmShare * change
        && abs(times[other] - times[entry]) <= 2 * StillLimits.maxStallSeconds
    }
    let (earlier, later): ([Int], Range<Int>) = (
      Array((0..<entry).reversed().prefix(while: isCalm)), (entry + 1..<times.count).prefix(while: isCalm)
    )
    return entry - earlier.count...entry + later.count
  }

  /// The entry that lasts longest and ends most gently, beside a motion of so much change.
  ///
  /// - Parameter landing: After this time a later entry counts for more, as an earlier one may be a stall in a slow tail.
  func stillest(of entries: some Sequence<Int>, beside change: Double, after landing: Double = .infinity)
    -> Int?
  {
    func stillness(_ entry: Int) -> Double {
      seconds(of: entry...entry) * (StillLimits.leadSeconds + max(times[entry] - landing, 0))
        / (StillLimits.calmShare * change + amount(from: entry, to: min(entry + 1, times.count - 1)) + 1e-9)
    }
    return entries.max { stillness($0) < stillness($1) }
  }
}
