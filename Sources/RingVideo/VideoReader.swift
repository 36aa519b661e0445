import RingImaging

/// Reads a recording as timed, upright frames. Use it on one thread; its frames may go to any.
package final class VideoReader {
  /// A nearer start is reached sooner by decoding up to it, as key frames are seconds apart.
  private static let shortestSeekSeconds: Double = 1
  /// Stamps are rounded to ticks, so a frame this close to `from` or `to` is at it.
  private static let roundingSeconds: Double = 1e-6
  /// A still stretch still gives a frame this often, so that the caller can show progress or stop.
  private static let longestSilenceSeconds: Double = 1

  /// Of the latest frame, upright and in square pixels. Before the first, of the one to come.
  package private(set) var width: Int = 0
  package private(set) var height: Int = 0
  /// The frames shown so far, skipped still ones included.
  package private(set) var frameCount: Int = 0
  /// The container's estimate, good enough for showing progress.
  package let durationSeconds: Double?
  /// Once `nextFrame` has returned nil: why the file is damaged, or nil if it is sound.
  package private(set) var damage: String?

  private let file: InputFile
  private let endTime: Double
  private let converter: PictureConverter
  private var frames: FrameSequence
  /// Frames that were read ahead.
  private var pending: [TimedFrame] = []
  private var latestTime: Double = -.infinity
  private var hasEnded: Bool = false

  /// - Parameters:
  ///   - source: The recording.
  ///   - from: Seconds from the first frame. The frame on screen then comes first, with that time.
  ///   - to: Seconds from the first frame. Later frames are not read.
  ///   - threadCount: The most threads to decode with. It never changes the frames.
  ///   - skipsStillFrames: Whether to leave out frames in the middle of a still stretch, to save time.
  ///   - decodesRoughly: Whether block edges may go unsmoothed, to save time. It moves no ring.
  /// - Throws: If the source holds no frame that can be read.
  package init(
    source: VideoSource, from: Double? = nil, to: Double? = nil, threadCount: Int,
    skipsStillFrames: Bool = false, decodesRoughly: Bool = false
  ) throws(VideoError) {
    setUpFFmpeg()
    file = try InputFile.open(source)
    frames = try FrameSequence(
      file: file, threadCount: threadCount, skipsStillFrames: skipsStillFrames, decodesRoughly: decodesRoughly
    )
    endTime = to ?? .infinity
    durationSeconds = frames.stream.durationSeconds
    converter = PictureConverter(stream: frames.stream)

    guard var shown: TimedFrame = try frames.next() else {
      throw findDamage().map(Diagnosis.undecodable) ?? Diagnosis.noFrames
    }
    let startTime: Double = max(0, from ?? 0)
    if startTime >= Self.shortestSeekSeconds, frames.stream.container.format.isSeekable {
      if frames.seek(to: startTime), let landed: TimedFrame = try frames.next(), landed.time <= startTime {
        shown = landed
      } else {
        frames = try FrameSequence(
          file: file, threadCount: threadCount, skipsStillFrames: skipsStillFrames,
          decodesRoughly: decodesRoughly)
      }
    }
    while startTime > 0, pending.isEmpty, let next: TimedFrame = try frames.next() {
      if next.time <= startTime + Self.roundingSeconds { shown = next } else { pending = [next] }
    }
    pending.insert((shown.item, startTime), at: 0)
    (width, height) = try converter.uprightSize(of: shown.item.buffer)
  }

  /// The next frame, or nil at the end.
  package func nextFrame() throws(VideoError) -> Frame? {
    guard var next: TimedFrame = try take() else {
      if !hasEnded { damage = findDamage()?.explanation }
      hasEnded = true
      return nil
    }
    // A repeat right before a change is given, since it tells until when the picture stood still.
    while next.item.change == .identical, next.time < latestTime + Self.longestSilenceSeconds,
      try peek()?.item.change ?? .unknown != .unknown, let later: TimedFrame = try take()
    {
      next = later
    }
    let picture: Picture = try converter.picture(of: next.item.buffer)
    (width, height, latestTime) = (picture.width, picture.height, next.time)
    return Frame(time: next.time, picture: picture)
  }

  private func peek() throws(VideoError) -> TimedFrame? {
    if pending.isEmpty, let next: TimedFrame = try frames.next() { pending = [next] }
    return pending.first.flatMap { $0.time <= endTime + Self.roundingSeconds ? $0 : nil }
  }

  private func take() throws(VideoError) -> TimedFrame? {
    guard try peek() != nil else { return nil }
    frameCount += 1
    return pending.removeFirst()
  }

  private func findDamage() -> Damage? {
    if frames.stream.isIndexed(beyond: file.byteCount) { return .truncated }
    return FileStructure.damage(in: file, format: frames.stream.container.format)
      ?? (frames.isDamaged ? .corrupt : nil)
  }
}
