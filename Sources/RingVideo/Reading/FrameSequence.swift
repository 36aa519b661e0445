import CFFmpeg

/// One pass through a file's frames, decoded and timed.
final class FrameSequence: FrameSupply {
  /// Frame rates that a header may believably give.
  private static let believableRates: ClosedRange<Double> = 1...240

  let stream: VideoStream
  private let decoder: Decoder
  private let frameRate: Double?
  private let structuralDamage: Damage?
  private var skipper: StillFrameSkipper?
  private var timeline: Timeline<DecodedFrame> = Timeline()
  private var latestStamp: Double?
  /// Frames a second, going by the latest two that had stamps.
  private var latestRate: Double = 0
  private var hasEnded: Bool = false

  var durationSeconds: Double? { frameRate == nil ? stream.durationSeconds : nil }
  var isSeekable: Bool { stream.container.format.isSeekable }

  var damage: Damage? {
    if stream.isIndexedBeyondTheEnd { return .truncated }
    return structuralDamage ?? (stream.hasBrokenPackets || decoder.hasBrokenFrames ? .corrupt : nil)
  }

  /// - Parameter frameRate: Frames a second, if the file turns out to hold no times.
  init(
    stream: VideoStream, frameRate: Double? = nil, threadCount: Int, skipsStillFrames: Bool = false
  ) throws(VideoError) {
    self.stream = stream
    self.frameRate = stream.container.format.isUntimed ? frameRate : nil
    let structure: FileStructure = FileStructure(stream.container.file, format: stream.container.format)
    guard !structure.isJoined else { throw Diagnosis.joined }
    structuralDamage = structure.damage
    decoder = try Decoder(stream: stream, threadCount: threadCount)
    skipper = skipsStillFrames ? StillFrameSkipper(stream: stream, decoder: decoder) : nil
  }

  func next() throws(VideoError) -> TimedFrame? {
    while true {
      if let settled: TimedFrame = timeline.next() { return settled }
      if hasEnded { return nil }
      if var frame: DecodedFrame = try decodeNext() {
        frame.durationSeconds = duration(of: frame)
        timeline.add(frame, stamp: stamp(of: frame))
      } else {
        timeline.finish()
        hasEnded = true
      }
    }
  }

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
    let hasTimes: Bool =
      frameRate == nil && stream.container.context.pointee.iformat.pointee.flags & AVFMT_NOTIMESTAMPS == 0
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

  private func duration(of frame: DecodedFrame) -> Double? {
    if stream.container.format.isUntimed { return frameRate.map { 1 / $0 } }
    let seconds: Double = Double(shim_frame_duration(frame.buffer.raw)) * stream.secondsPerTick
    return seconds > 0 && seconds < Timeline<DecodedFrame>.longestGapSeconds ? seconds : nil
  }

  private var nominalStepSeconds: Double {
    if let frameRate { return 1 / frameRate }
    let rates: [Double] = [latestRate, decoder.frameRate, av_q2d(stream.raw.pointee.avg_frame_rate)]
    return rates.first(where: Self.believableRates.contains).map { 1 / $0 }
      ?? Timeline<DecodedFrame>.usualStepSeconds
  }
}
