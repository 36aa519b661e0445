import CFFmpeg

/// A decoded frame, and its time in seconds from the first.
typealias TimedFrame = (item: DecodedFrame, time: Double)

/// One pass through a file's frames, decoded and timed.
final class FrameSequence {
  /// Frame rates that a header may believably give.
  private static let believableRates: ClosedRange<Double> = 1...240

  let stream: VideoStream
  private let decoder: Decoder
  private var skipper: StillFrameSkipper?
  private var timeline: Timeline<DecodedFrame> = Timeline()
  private var latestStamp: Double?
  /// Frames a second, going by the latest two that had stamps.
  private var latestRate: Double = 0
  private var hasEnded: Bool = false

  /// Whether any packet or frame so far was broken.
  var isDamaged: Bool { stream.hasBrokenPackets || decoder.hasBrokenFrames }

  init(file: InputFile, threadCount: Int, skipsStillFrames: Bool, decodesRoughly: Bool) throws(VideoError) {
    stream = try VideoStream(file: file)
    decoder = try Decoder(stream: stream, threadCount: threadCount, isRough: decodesRoughly)
    skipper = skipsStillFrames ? StillFrameSkipper(stream: stream, decoder: decoder) : nil
  }

  func next() throws(VideoError) -> TimedFrame? {
    while true {
      if let settled: TimedFrame = timeline.next() { return settled }
      if hasEnded { return nil }
      if let frame: DecodedFrame = try decodeNext() {
        timeline.add(frame, stamp: stamp(of: frame))
      } else {
        timeline.finish()
        hasEnded = true
      }
    }
  }

  /// Carries on from a key frame near `time`, once a frame has been read. False if the file refused.
  func seek(to time: Double) -> Bool {
    guard let origin: Double = timeline.origin, stream.seek(toSeconds: origin + time) else { return false }
    decoder.restart()
    if skipper != nil { skipper = StillFrameSkipper(stream: stream, decoder: decoder) }
    timeline = Timeline(origin: origin)
    hasEnded = false
    return true
  }

  private func decodeNext() throws(VideoError) -> DecodedFrame? {
    if let skipper { return try skipper.next() }
    return try decoder.nextFrame(from: stream.nextPacket).map { DecodedFrame($0) }
  }

  /// Seconds on the stream's own clock. `best_effort_timestamp` is of no use: after one repeated
  /// `pts` it switches to decoding times for good.
  private func stamp(of frame: DecodedFrame) -> Double {
    let hasTimes: Bool = stream.container.context.pointee.iformat.pointee.flags & AVFMT_NOTIMESTAMPS == 0
    // AVI stores no showing times, so any that it seems to have are libavformat's guesses.
    let tick: Int64? = (stream.container.format == .avi ? nil : frame.showingTick) ?? frame.decodingTick
    var stamp: Double = latestStamp.map { $0 + nominalStepSeconds } ?? 0
    if hasTimes, let tick, stream.secondsPerTick.isNormal {
      stamp = Double(tick) * stream.secondsPerTick
      latestRate = latestStamp.map { 1 / (stamp - $0) } ?? 0
    }
    latestStamp = stamp
    return stamp
  }

  private var nominalStepSeconds: Double {
    let rates: [Double] = [latestRate, decoder.frameRate, av_q2d(stream.raw.pointee.avg_frame_rate)]
    return rates.first(where: Self.believableRates.contains).map { 1 / $0 }
      ?? Timeline<DecodedFrame>.usualStepSeconds
  }
}
