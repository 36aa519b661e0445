import RingAlignment
import RingImaging
import RingMotion

/// Gathers the distinct frames of one span, within a bound on memory.
package struct FlightReel {
  let span: ClosedRange<Double>
  private(set) var frames: [TimedPyramid] = []
  /// Frames that show nothing new along it are passed over. Nil to keep every frame.
  private let route: Route?
  private let expectedCount: Int
  private var latest: Overview?
  /// How many of each frame's largest sizes are let go.
  private var droppedLevelCount: Int = 0
  /// Frames that follow one another more closely than this are passed over.
  private var minStepSeconds: Double = 0

  /// - Parameter expectedCount: Frames are reduced from the start so that this many would fit.
  package init(route: Route?, span: ClosedRange<Double>, expectedCount: Int) {
    (self.route, self.span) = (route, span)
    self.expectedCount = min(expectedCount, NamingLimits.maxFlightFrames)
  }

  /// Takes any frame that was on screen during the span.
  fileprivate mutating func add(_ frame: SharedFrame, pool: PicturePool) {
    func isTooLarge(count: Int) -> Bool {
      count * (frame.byteCount >> (2 * droppedLevelCount)) > NamingLimits.maxFlightBytes
    }
    while frames.isEmpty, isTooLarge(count: expectedCount) { droppedLevelCount += 1 }
    let pyramid: Pyramid = frame.pyramid(droppingLevels: droppedLevelCount)
    if let overview: Overview = route.map({ Overview(of: $0, in: pyramid) }) {
      guard latest.map(overview.differs) ?? true else { return }
      latest = overview
    }
    // The last frame shows the rest, so it is the one before it that gives way.
    if frames.count >= 2, frames[frames.count - 1].time - frames[frames.count - 2].time < minStepSeconds {
      frames.removeLast()
    }
    frames.append(TimedPyramid(time: max(frame.time, span.lowerBound), pyramid: pyramid))
    if frames.count > NamingLimits.maxFlightFrames {
      minStepSeconds = 2 * (frame.time - frames[0].time) / Double(frames.count)
      frames = frames.indices.filter { $0 % 2 == 0 || $0 == frames.count - 1 }.map { frames[$0] }
    }
    if isTooLarge(count: frames.count) {
      droppedLevelCount += 1
      for index in frames.indices {
        frames[index].pyramid = frames[index].pyramid.compacted(droppingLevels: 1, pool: pool)
      }
    }
  }
}

/// One frame, whose reduced pictures are made once for all the reels that hold it.
private final class SharedFrame {
  private let frame: Frame
  private let pool: PicturePool
  private lazy var whole = Pyramid(of: frame.picture, pool: pool)
  /// By how many sizes each has let go.
  private var compacted: [Int: Pyramid] = [:]

  var time: Double { frame.time }
  /// What it takes up at full size.
  var byteCount: Int { Pyramid.compactBytesPerPx * frame.picture.width * frame.picture.height }

  init(_ frame: Frame, pool: PicturePool) { (self.frame, self.pool) = (frame, pool) }

  func pyramid(droppingLevels count: Int) -> Pyramid {
    let pyramid: Pyramid = compacted[count] ?? whole.compacted(droppingLevels: count, pool: pool)
    compacted[count] = pyramid
    return pyramid
  }
}

extension Footage {
  /// Reads the spans in one pass, and calls `body` with each one's index and distinct frames once it is over.
  /// A span that shows no change is passed over.
  package func forEachReel(of wanted: [FlightReel], pool: PicturePool, _ body: (Int, [TimedPyramid]) -> Void)
    throws
  {
    guard !wanted.isEmpty else { return }
    let spans: [ClosedRange<Double>] = wanted.map(\.span).sorted { $0.lowerBound < $1.lowerBound }.reduce(
      into: []) { merged, span in
        guard let last: ClosedRange<Double> = merged.last, last.overlaps(span) else {
          return merged.append(span)
        }
        merged[merged.count - 1] = last.lowerBound...max(last.upperBound, span.upperBound)
      }
    var reels: [FlightReel?] = wanted
    /// A frame is on screen until the next one comes.
    func take(_ frame: Frame, until end: Double) {
      let shared = SharedFrame(frame, pool: pool)
      for index in wanted.indices
      where reels[index] != nil && end > wanted[index].span.lowerBound + timeSlackSeconds {
        reels[index]?.add(shared, pool: pool)
        if end > wanted[index].span.upperBound + timeSlackSeconds,
          let frames: [TimedPyramid] = reels[index].take()?.frames, frames.count >= 2
        {
          body(index, frames)
        }
      }
    }
    var shown: Frame?
    try forEachFrame(during: spans) { frame in
      if let shown { take(shown, until: frame.time) }
      shown = frame
    }
    if let shown { take(shown, until: .infinity) }
  }
}

/// Frame times come back exactly, but this guards comparisons against rounding.
let timeSlackSeconds: Double = 1e-5

extension [TimedPyramid] {
  /// The frame that is on screen at a time, or else the first.
  func picture(at time: Double) -> Pyramid {
    (last { $0.time <= time + timeSlackSeconds } ?? self[0]).pyramid
  }
}
