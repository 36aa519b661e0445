import CFFmpeg
import RingImaging

/// Reads a recording as timed, upright frames. Use it on one thread; its frames may go to any.
package final class VideoReader {
  /// A nearer start is reached sooner by decoding up to it, as key frames are seconds apart.
  private static let shortestSeekSeconds: Double = 1
  /// Stamps are rounded to ticks, so a frame this close to `from` or `to` is at it.
  private static let roundingSeconds: Double = 1e-6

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
  /// Frames that were read while looking for the start.
  private var pending: [TimedBuffer] = []
  private var hasEnded: Bool = false

  /// - Parameters:
  ///   - from: Seconds from the first frame. The frame on screen then comes first, with that time.
  ///   - to: Seconds from the first frame. Later frames are not read.
  ///   - skipsStillFrames: Whether frames that change nothing may be left out, undecoded.
  package init(
    source: VideoSource, from: Double? = nil, to: Double? = nil, threadCount: Int,
    skipsStillFrames: Bool = false
  ) throws(VideoError) {
    silenceFFmpeg()
    file = try InputFile.open(source)
    frames = try FrameSequence(file: file, threadCount: threadCount)
    endTime = to ?? .infinity
    durationSeconds = frames.stream.durationSeconds
    converter = PictureConverter(stream: frames.stream)

    guard var shown: TimedBuffer = try frames.next() else {
      throw frames.isDamaged ? Diagnosis.undecodable : Diagnosis.noFrames
    }
    let startTime: Double = max(0, from ?? 0)
    if startTime >= Self.shortestSeekSeconds, frames.stream.container.format.isSeekable {
      if frames.seek(to: startTime), let landed: TimedBuffer = try frames.next(), landed.time <= startTime {
        shown = landed
      } else {
        frames = try FrameSequence(file: file, threadCount: threadCount)
      }
    }
    while startTime > 0, pending.isEmpty, let next: TimedBuffer = try frames.next() {
      if next.time <= startTime + Self.roundingSeconds { shown = next } else { pending = [next] }
    }
    pending.insert((shown.item, startTime), at: 0)
    (width, height) = try converter.uprightSize(of: shown.item)
  }

  /// The next frame, or nil at the end.
  package func nextFrame() throws(VideoError) -> Frame? {
    guard !hasEnded else { return nil }
    let next: TimedBuffer? = pending.isEmpty ? try frames.next() : pending.removeFirst()
    guard let next, next.time <= endTime + Self.roundingSeconds else {
      hasEnded = true
      damage = frames.isDamaged ? "some of its frames are damaged; copy or record it again" : nil
      return nil
    }
    let picture: Picture = try converter.picture(of: next.item)
    (width, height) = (picture.width, picture.height)
    frameCount += 1
    return Frame(time: next.time, picture: picture)
  }
}
