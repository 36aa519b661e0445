import CFFmpeg

/// A decoded frame as the file stores it, and its time in seconds from the first.
typealias TimedBuffer = (item: FrameBuffer, time: Double)

/// One pass through a file's frames, decoded and timed.
final class FrameSequence {
  /// Frame rates that a header may believably give.
  private static let believableRates: ClosedRange<Double> = 1...240

  let stream: VideoStream
  private let decoder: Decoder
  private var timeline: Timeline<FrameBuffer> = Timeline()
  private var latestStamp: Double?
  private var hasEnded: Bool = false

  var isDamaged: Bool { stream.hasBrokenPackets || decoder.hasBrokenFrames }

  init(file: InputFile, threadCount: Int) throws(VideoError) {
    stream = try VideoStream(file: file)
    decoder = try Decoder(stream: stream, threadCount: threadCount)
  }

  func next() throws(VideoError) -> TimedBuffer? {
    while true {
      if let settled: TimedBuffer = timeline.next() { return settled }
      if hasEnded { return nil }
      if let frame: FrameBuffer = try decoder.nextFrame(from: stream.nextPacket) {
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
    timeline = Timeline(origin: origin)
    hasEnded = false
    return true
  }

  /// Seconds on the stream's own clock. `best_effort_timestamp` is of no use: after one repeated
  /// `pts` it switches to decoding times for good.
  private func stamp(of frame: FrameBuffer) -> Double {
    let hasTimes: Bool = stream.container.context.pointee.iformat.pointee.flags & AVFMT_NOTIMESTAMPS == 0
    // AVI stores no showing times, so any `pts` is libavformat's guess.
    let usesPTS: Bool = frame.raw.pointee.pts != shim_no_timestamp && stream.container.format != .avi
    let ticks: Int64 = usesPTS ? frame.raw.pointee.pts : frame.raw.pointee.pkt_dts
    let stated: Double = Double(ticks) * stream.secondsPerTick
    let isUsable: Bool = hasTimes && ticks != shim_no_timestamp && stated.isFinite
    let stamp: Double = isUsable ? stated : latestStamp.map { $0 + nominalStepSeconds } ?? 0
    latestStamp = stamp
    return stamp
  }

  private var nominalStepSeconds: Double {
    let rates: [Double] = [decoder.frameRate, av_q2d(stream.raw.pointee.avg_frame_rate)]
    return rates.first(where: Self.believableRates.contains).map { 1 / $0 }
      ?? Timeline<FrameBuffer>.usualStepSeconds
  }
}
