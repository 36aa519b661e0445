/// Turns a file's timestamps, which may be missing, repeated or out of order, into rising times from 0.
struct Timeline<Item> {
  /// The frame time of most screens. It spaces frames whose own stamps are of no use.
  static var usualStepSeconds: Double { 1.0 / 60 }
  /// How many frames may wait for a later stamp. Each holds a whole picture in memory.
  private static var mostWaiting: Int { 6 }
  /// Stamps that fall back further than this and stay there are a new clock, as in joined files.
  private static var restartSeconds: Double { 0.5 }
  /// No screen is recorded standing still for a day: such a stamp is a new clock too.
  private static var longestGapSeconds: Double { 24 * 3600 }

  /// The stamp of time 0, in seconds.
  private(set) var origin: Double?
  private var latestTime: Double?
  private var waiting: [(item: Item, stamp: Double)] = []
  private var ready: [(item: Item, time: Double)] = []

  /// Pass the `origin` of an earlier timeline to carry on after a seek.
  init(origin: Double? = nil) {
    self.origin = origin
  }

  /// Takes the next frame in showing order, with its stamp in seconds.
  mutating func add(_ item: Item, stamp: Double) {
    let start: Double = origin ?? stamp
    origin = start
    guard let latest: Double = latestTime else { return release(item, at: max(stamp - start, 0)) }
    let gap: Double = stamp - start - latest
    if gap > 0, gap < Self.longestGapSeconds {
      let step: Double = min(gap / Double(waiting.count + 1), Self.usualStepSeconds)
      for (index, held) in waiting.enumerated() { release(held.item, at: latest + step * Double(index + 1)) }
      waiting = []
      release(item, at: stamp - start)
    } else {
      waiting.append((item, stamp))
      if waiting.count > Self.mostWaiting { stopWaitingForOne() }
    }
  }

  /// Releases the frames that still wait, when no more will come.
  mutating func finish() {
    while !waiting.isEmpty { stopWaitingForOne() }
  }

  /// The next frame whose time is settled.
  mutating func next() -> (item: Item, time: Double)? {
    ready.isEmpty ? nil : ready.removeFirst()
  }

  private mutating func stopWaitingForOne() {
    let held: [(item: Item, stamp: Double)] = waiting
    guard let first = held.first, let latest: Double = latestTime, let start: Double = origin else { return }
    let time: Double = latest + Self.usualStepSeconds
    if abs(first.stamp - start - latest) > Self.restartSeconds { origin = first.stamp - time }
    release(first.item, at: time)
    waiting = []
    for later in held.dropFirst() { add(later.item, stamp: later.stamp) }
  }

  private mutating func release(_ item: Item, at time: Double) {
    latestTime = time
    ready.append((item, time))
  }
}
