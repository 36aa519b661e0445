import RingImaging

/// The size and length of a recording, as `VideoReader` defines them.
package struct RecordingFacts: Sendable {
  package let width: Int
  package let height: Int
  package let frameCount: Int
  package let durationSeconds: Double?
  package let damage: String?

  fileprivate init(of reader: VideoReader) {
    (width, height, frameCount) = (reader.width, reader.height, reader.frameCount)
    (durationSeconds, damage) = (reader.durationSeconds, reader.damage)
  }
}

/// A recording, or the part of it between two times. It is decoded once if its frames fit a cache, or else for each pass.
package final class RecordingFootage: Footage {
  package typealias Window = (fromSeconds: Double?, toSeconds: Double?)

  /// A seek decodes from the key frame before, and those are seconds apart. A nearer span is read up to.
  private static let minSeekSeconds: Double = 3
  /// With a decoder beside the cache, or the frames of a flight, a phone's screen then stays within 250 MB.
  package static let usualCacheBytes: Int = 64 << 20

  /// What a whole pass has found out. The picture's size is known at once, and the rest at its end.
  package private(set) var facts: RecordingFacts
  /// It was opened for those facts. No reader is kept after its pass, as a decoder holds many frames.
  private var unusedReader: VideoReader?
  /// Every frame, once a whole pass has ended.
  private var cache: FrameCache?
  private var maxCacheBytes: Int

  private let source: VideoSource
  private let window: Window
  private let threadCount: Int
  private let progress: (Double) -> Void

  /// - Parameter progress: Told the share of a whole pass that is done, when the length is known.
  package init(
    source: VideoSource, window: Window = (nil, nil), threadCount: Int, maxCacheBytes: Int = usualCacheBytes,
    progress: @escaping (Double) -> Void = { _ in }
  ) throws(VideoError) {
    (self.source, self.window, self.threadCount, self.progress) = (source, window, threadCount, progress)
    self.maxCacheBytes = maxCacheBytes
    let reader: VideoReader = try Self.wholePass(of: source, window: window, threadCount: threadCount)
    (unusedReader, facts) = (reader, RecordingFacts(of: reader))
  }

  package func forEachFrame(_ body: (Frame) throws -> Void) throws {
    let startSeconds: Double = window.fromSeconds ?? 0
    let endSeconds: Double? = [window.toSeconds, facts.durationSeconds].compactMap { $0 }.min()
    func take(_ frame: Frame) throws {
      if let endSeconds, endSeconds > startSeconds {
        progress((frame.time - startSeconds) / (endSeconds - startSeconds))
      }
      try body(frame)
    }
    if let cache { return try cache.forEachFrame(during: [-.infinity ... .infinity], take) }
    let reader: VideoReader =
      try unusedReader.take() ?? Self.wholePass(of: source, window: window, threadCount: threadCount)
    defer { facts = RecordingFacts(of: reader) }
    var filling: FrameCache? = FrameCache(maxBytes: maxCacheBytes)
    while let frame: Frame = try reader.nextFrame() {
      // What did not fit once is not tried again.
      if filling?.add(frame) == false { (filling, maxCacheBytes) = (nil, 0) }
      try take(frame)
    }
    filling?.finish()
    cache = filling
  }

  package func forEachFrame(during spans: [ClosedRange<Double>], _ body: (Frame) throws -> Void) throws {
    let (first, last): (Double, Double) = (window.fromSeconds ?? 0, window.toSeconds ?? .infinity)
    let spans: [ClosedRange<Double>] = spans.filter { $0.upperBound >= first && $0.lowerBound <= last }
    if let cache { return try cache.forEachFrame(during: spans, body) }
    var pass: VideoReader?
    var upcoming: Frame?
    for span in spans {
      let start: Double = max(span.lowerBound, first)
      let isFar: Bool = upcoming.map { start - $0.time > Self.minSeekSeconds } ?? false
      if pass == nil || isFar && pass?.isSeekable == true {
        // The old decoder's frames are freed before the new one takes its own.
        (pass, upcoming) = (nil, nil)
        pass = try VideoReader(
          source: source, from: start, to: window.toSeconds, threadCount: threadCount, skipsStillFrames: true)
        upcoming = try pass?.nextFrame()
      }
      while let frame: Frame = upcoming, frame.time <= span.upperBound {
        upcoming = try pass?.nextFrame()
        let isReplacedBeforeSpan: Bool = frame.time < start && upcoming.map { $0.time <= start } == true
        if !isReplacedBeforeSpan { try body(frame) }
      }
    }
  }

  private static func wholePass(of source: VideoSource, window: Window, threadCount: Int)
    throws(VideoError) -> VideoReader
  {
    try VideoReader(
      source: source, from: window.fromSeconds, to: window.toSeconds, threadCount: threadCount,
      skipsStillFrames: true)
  }
}
