import RingImaging
import RingJudge

/// The latest frames that changed, within a bound on memory.
package struct FrameWindow {
  /// In time order.
  package private(set) var frames: [TimedPyramid] = []
  private let pool = PicturePool()

  package init() {}

  var isFull: Bool { exceeds(share: 1) }

  /// How often a frame is halved before it is kept.
  static func halvingCount(for picture: Picture) -> Int {
    (0...).first { (picture.width * picture.height) >> (2 * $0) <= ChangeLimits.maxFrameAreaPx } ?? 0
  }

  package mutating func add(_ frame: Frame) {
    let pyramid: Pyramid = Pyramid(of: frame.picture, pool: pool).compacted(
      droppingLevels: Self.halvingCount(for: frame.picture), pool: pool)
    frames.append(TimedPyramid(time: frame.time, pyramid: pyramid))
  }

  /// Lets go of the frames that have left the screen by then.
  package mutating func drop(before time: Double) { frames.removeFirst(frames.index(at: time)) }

  /// Halves the frames that are shown most briefly, once each, and then lets go of them. The oldest go first, and
  /// stills last.
  package mutating func makeRoom() {
    while exceeds(share: ChangeLimits.roomShare), let latest: TimedPyramid = frames.last {
      func worth(_ index: Int) -> Double {
        (frames[index + 1].time - frames[index - 1].time)
          / (1 + latest.time - frames[index].time).squareRoot()
      }
      let inner: [Int] = frames.indices.dropFirst().dropLast().sorted { worth($0) < worth($1) }
      guard let least: Int = inner.first else { return }
      if Double(frames.count) <= ChangeLimits.roomShare * Double(ChangeLimits.maxFrameCount),
        let whole: Int = inner.first(where: {
          frames[$0].pyramid.levels.count == latest.pyramid.levels.count
            && frames[$0 + 1].time - frames[$0].time < StillLimits.leadSeconds
        }
        ),
        latest.pyramid.levels.count > 1
      {
        frames[whole].pyramid = frames[whole].pyramid.compacted(droppingLevels: 1, pool: pool)
      } else {
        frames.remove(at: least)
      }
    }
  }

  private func exceeds(share: Double) -> Bool {
    Double(frames.count) > share * Double(ChangeLimits.maxFrameCount)
      || Double(frames.reduce(0) { $0 + $1.pyramid.compactByteCount }) > share
        * Double(ChangeLimits.maxWindowBytes)
  }
}

extension [TimedPyramid] {
  /// Those that are on screen during a span. The first has the span's start as its time, unless it came later.
  package func during(_ span: ClosedRange<Double>) -> [TimedPyramid] {
    var own: [TimedPyramid] = Array(self[index(at: span.lowerBound)...index(at: span.upperBound)])
    own[0].time = Swift.max(own[0].time, span.lowerBound)
    return own
  }
}
