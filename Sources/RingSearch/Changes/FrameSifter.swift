import RingDetection
import RingGeometry
import RingImaging

/// How much something changed in one frame. Tiles add up by the roots of their excess, so that a faint element is not
/// lost beside a stark one.
struct Amount: Sendable {
  var whole: Double = 0
  /// Without what busy tiles do all the time.
  var fresh: Double = 0
}

/// The tiles that changed in one frame.
struct TileChanges {
  let tilePx: Double
  let tiles: [(centrePx: SIMD2<Double>, amount: Amount)]
  /// False if it shows only more of a timer's ticking, or the like.
  let isWorthKeeping: Bool

  /// Each area counts by its length, so that a small one is not lost beside a large one.
  func amount(in areas: [Pose]) -> Amount {
    var sum = Amount()
    for area in areas {
      let reachPx: SIMD2<Double> = (area.size + tilePx) / 2
      let weight: Double = tilePx / (reachPx.x * reachPx.y).squareRoot()
      for (centre, amount) in tiles
      where abs(centre.x - area.x) < reachPx.x && abs(centre.y - area.y) < reachPx.y {
        sum.whole += weight * amount.whole
        sum.fresh += weight * amount.fresh
      }
    }
    return sum
  }
}

/// Finds the tiles that change in frames of one size, and tells those that always do.
struct FrameSifter {
  /// A run of changes of one tile.
  private struct Burst {
    var start: Double = -.infinity
    var end: Double = -.infinity
    var usualAmount: Double = 0
  }

  /// For the chroma layout of the latest frame, which can change in mid-stream.
  private var detector: (changes: ChangeDetector, chromaShifts: [Int])?
  private var bursts: [Burst] = []
  private var unkeptExcess: Int = 0
  private var firstTime: Double?

  /// Nil if nothing changed. The first frame has changed, though in no tile.
  mutating func changes(in frame: Frame) -> TileChanges? {
    firstTime = firstTime ?? frame.time
    // What changes before there has been a still was playing before the recording began.
    let wasPlaying: Bool = frame.time - (firstTime ?? 0) < StillLimits.minStillSeconds
    let reduction: Int = 1 << FrameWindow.halvingCount(for: frame.picture)
    let shifts: [Int] = [frame.picture.chromaShiftX, frame.picture.chromaShiftY]
    if detector?.chromaShifts != shifts {
      detector = (ChangeDetector(like: frame.picture, reduction: reduction), shifts)
    }
    guard
      let map: ChangeMap = detector?.changes.changes(in: frame.picture, minExcess: ChangeLimits.minExcess)
    else { return nil }
    if bursts.isEmpty { bursts = Array(repeating: Burst(), count: map.columns * map.rows) }
    let tilePx = Double(ChangeMap.tilePx * reduction)
    var isBusy: Bool = !map.excesses.isEmpty
    let tiles: [(centrePx: SIMD2<Double>, amount: Amount)] = map.excesses.map { tile, levels in
      let whole: Double = Double(levels).squareRoot()
      var burst: Burst = bursts[tile]
      if frame.time - burst.end > ChangeLimits.idleSeconds {
        (burst.start, burst.usualAmount) = (wasPlaying ? -.infinity : frame.time, whole)
      }
      let busyness: Double = (frame.time - burst.start).ramp(
        from: ChangeLimits.busySeconds.from, to: ChangeLimits.busySeconds.full)
      let fresh: Double = whole - busyness * min((1 - ChangeLimits.busyShare) * whole, 2 * burst.usualAmount)
      burst.usualAmount +=
        (whole - burst.usualAmount) * min((frame.time - burst.end) / ChangeLimits.busySeconds.from, 1)
      burst.end = frame.time
      bursts[tile] = burst
      isBusy = isBusy && busyness > 0
      unkeptExcess += Int(levels)
      let place = SIMD2(Double(tile % map.columns), Double(tile / map.columns))
      return ((place + 0.5) * tilePx, Amount(whole: whole, fresh: fresh))
    }
    let isWorthKeeping: Bool = !isBusy || unkeptExcess >= ChangeLimits.minBusyExcess
    if isWorthKeeping { unkeptExcess = 0 }
    return TileChanges(tilePx: tilePx, tiles: tiles, isWorthKeeping: isWorthKeeping)
  }
}
