import RingImaging
import RingMotion
import RingTracking
import RingVideo

/// What each stage of one search found. All but `findings` is in the pixels that were searched.
struct StageRecord {
  typealias Judged = (pairing: Pairing, isChosen: Bool)

  /// Aspects that differ by less than this share differ by rounding.
  private static let aspectError: Double = 0.02

  let findings: Findings
  var frames: [Trace.Frame]
  /// In order of their start.
  var rests: [Rest]
  /// In the order in which they were judged.
  var pairings: [Judged]
  /// Each frame's time, and its width over its height as it was recorded.
  private let recordedAspects: [(time: Double, aspect: Double)]

  /// Searches a recording as `ringcheck` does, which opens it again if it seems stretched.
  static func searching(shapes: Set<Shape>, open: () throws -> VideoReader) throws -> StageRecord {
    try allowingForStretch(findings: \.findings) { stretch throws in
      try StageRecord(shapes: shapes, stretch: stretch, nextFrame: open().nextFrame)
    }
  }

  init(
    shapes: Set<Shape>, stretch: Double = 1, parameters: TrackingParameters = TrackingParameters(),
    nextFrame: () throws -> Frame?
  ) throws {
    let trace: Trace = Trace()
    var aspects: [(time: Double, aspect: Double)] = []
    findings = try findTransitions(
      shapes: shapes, stretch: stretch, threadCount: 1, parameters: parameters, trace: trace
    ) {
      guard let frame: Frame = try nextFrame() else { return nil }
      aspects.append((frame.time, Double(frame.picture.width) / Double(frame.picture.height)))
      return frame
    }
    recordedAspects = aspects
    frames = trace.frames
    rests = trace.rests.sorted { ($0.since, $0.track) < ($1.since, $1.track) }
    pairings = trace.pairings.enumerated().map { index, judged in
      let isReplaced: Bool = trace.pairings[(index + 1)...].contains {
        $0.isChosen && $0.pairing.sharesRest(with: judged.pairing)
          && $0.pairing.span.contains(judged.pairing.span.middle)
      }
      // Two parts of one flight are chosen first, and then joined.
      return (judged.pairing, judged.isChosen && !isReplaced)
    }
  }

  /// How many times wider the recording is than what was searched, at a time.
  func stretch(at time: Double) -> Double {
    guard let recorded: Double = recordedAspects.last(where: { $0.time <= time })?.aspect,
      let searched: Double = frames.last(where: { $0.time <= time })?.aspect,
      abs(recorded / searched - 1) > Self.aspectError
    else { return 1 }
    return recorded / searched
  }
}

extension Pairing {
  /// From the flight's first frame to its last, in seconds.
  var span: ClosedRange<Double> {
    let times: [Double] = contest.flight.frames.map(\.time)
    return (times.min() ?? 0)...(times.max() ?? 0)
  }

  func sharesRest(with other: Pairing) -> Bool {
    departure.isSame(as: other.departure) || arrival.isSame(as: other.arrival)
  }
}

extension ClosedRange<Double> {
  var middle: Double { (lowerBound + upperBound) / 2 }
}
